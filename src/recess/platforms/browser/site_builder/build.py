"""Assembles the static site, and writes it to a folder.

All but three small files are in folders that are named by their contents, so a page can
never mix two releases.
"""

import gzip
import json
import re
import shutil
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from string import Template

from recess.engine import assets
from recess.engine.errors import BadInputError
from recess.platforms.browser.site_builder.library import split_library
from recess.platforms.browser.site_builder.runtime import VERSION, Runtime
from recess.platforms.browser.wire import OPCODES
from recess.storage import exports

SOURCE_FOLDER = Path(__file__).parents[1] / "site"
ENTRY_FILES = ("sw.js", "manifest.webmanifest", "index.html")
"""The files that keep their names from release to release."""
HASH_LENGTH = 12
HASHED_FOLDER = re.compile(rf"(?:recess|pyodide)-[0-9a-f]{{{HASH_LENGTH}}}")
CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)

_GENERATOR_TAG = '<meta name="generator" content="Recess">'
_PYODIDE_NOTICE = (
    f"Pyodide {VERSION} is under the Mozilla Public License 2.0, and its source is at\n"
    "https://github.com/pyodide/pyodide. It includes CPython, under the Python "
    "Software Foundation License.\n"
)
# Python reads the indexes and translations from its library. Stamps are the baker's.
_UNSERVED_ASSETS = (".stamp", "index.json", ".mo")
PROJECTOR_FILES = ("projector", "live/", "raid/")
"""How the names begin of the files that no player's device need keep for offline."""

Site = dict[str, bytes]
"""Files, by their paths."""


def assemble(runtime: Runtime, library: bytes) -> Site:
    """Make the whole site from Pyodide's files and a zip of the Python to run."""
    pyodide_folder, pyodide = _in_hashed_folder("pyodide", _pyodide_files(runtime))
    downloads = _baked_assets() | _python_archives(library)
    contents = _contents_json(downloads, pyodide_folder, pyodide, runtime)
    release, site = _in_hashed_folder(
        "recess", downloads | _page_sources() | {"contents.json": contents}
    )
    templates = {
        name: Template(site.pop(f"{release}/{name}").decode()) for name in ENTRY_FILES
    }
    site |= pyodide

    page = templates["index.html"].substitute(
        release=release, policy=CONTENT_SECURITY_POLICY
    )
    manifest = templates["manifest.webmanifest"].substitute(release=release)
    for_projector = tuple(f"{release}/{start}" for start in PROJECTOR_FILES)
    kept = sorted(name for name in site if not name.startswith(for_projector))
    offline = json.dumps({"release": release, "page": page, "files": kept})
    service_worker = templates["sw.js"].safe_substitute(offline=offline)
    # index.html is written last, so that it never names a file that is not there yet.
    return site | {
        "sw.js": service_worker.encode(),
        "manifest.webmanifest": manifest.encode(),
        "index.html": page.encode(),
    }


def _in_hashed_folder(prefix: str, files: Mapping[str, bytes]) -> tuple[str, Site]:
    """Name a folder by some files' contents. Return its name, and the files in it."""
    digest = sha256()
    for name in sorted(files):
        digest.update(name.encode() + sha256(files[name]).digest())
    folder = f"{prefix}-{digest.hexdigest()[:HASH_LENGTH]}"
    return folder, {f"{folder}/{name}": data for name, data in files.items()}


def _packed(data: bytes) -> bytes:
    """Gzip a large file for the page to unpack, since many hosts compress nothing."""
    return gzip.compress(data, compresslevel=9, mtime=0)


def _pyodide_files(runtime: Runtime) -> Site:
    # Some hosts give .mjs files a type that browsers refuse to run.
    return {
        "loader.js": runtime["pyodide.mjs"],
        "module.js": runtime["pyodide.asm.mjs"],
        "wasm.bin": _packed(runtime["pyodide.asm.wasm"]),
        "NOTICE.txt": _PYODIDE_NOTICE.encode(),
    }


def _baked_assets() -> Site:
    return {
        path.relative_to(assets.BAKED).as_posix(): path.read_bytes()
        for path in assets.BAKED.rglob("*.*")
        if not path.name.endswith(_UNSERVED_ASSETS)
    }


def _python_archives(library: bytes) -> Site:
    """Return the hub's Python, and the archives that a page fetches on demand."""
    hub, on_demand = split_library(library)
    files = {"library.bin": _packed(hub)}
    for archive_id, code in on_demand.items():
        files[f"{archive_id}/code.bin"] = _packed(code)
    return files


def _page_sources() -> Site:
    sources = {path.name: path.read_bytes() for path in SOURCE_FOLDER.iterdir()}
    sources["list.js"] = _with_opcodes(sources["list.js"])
    return sources


def _with_opcodes(source: bytes) -> bytes:
    """Fill in `list.js` with the display list's opcode table."""
    codes = {kind.__name__: opcode.code for kind, opcode in OPCODES.items()}
    in_order = sorted(OPCODES.values())
    script = Template(source.decode()).substitute(
        codes=json.dumps(codes),
        sizes=json.dumps([opcode.size for opcode in in_order]),
        item_sizes=json.dumps([opcode.item_size for opcode in in_order]),
    )
    return script.encode()


def _contents_json(
    downloads: Site, pyodide_folder: str, pyodide: Site, runtime: Runtime
) -> bytes:
    """Describe what the page needs to know before it fetches anything else."""
    sizes = {name: len(data) for name, data in downloads.items()}
    sizes |= {f"../{name}": len(data) for name, data in pyodide.items()}
    pictures = {}
    music_seconds = {}
    for pack in _packs_with("art"):
        for sprite_id in assets.index(f"{pack}/art"):
            sprite = assets.sprite_info(f"{pack}/{sprite_id}")
            pictures[f"{pack}/{sprite_id}"] = (sprite.sheet, sprite.cell, sprite.box)
    for pack in _packs_with("sound"):
        for tune_id, tune in assets.index(f"{pack}/sound")["music"].items():
            music_seconds[assets.music_file(f"{pack}/{tune_id}")] = tune["seconds"]
    lock_info = json.loads(runtime["pyodide-lock.json"])["info"]
    contents = {
        "sizes": sizes,
        "pictures": pictures,
        "music": music_seconds,
        "faces": list(assets.index("fonts")),
        "pyodide": f"../{pyodide_folder}/",
        "lock": {"info": lock_info, "packages": {}},
        "largestImport": exports.MAX_BYTES,
    }
    return json.dumps(contents, separators=(",", ":"), sort_keys=True).encode()


def _packs_with(kind: str) -> list[str]:
    """Return the names of the packs that have some `art`, or some `sound`."""
    return [path.parts[-3] for path in assets.BAKED.glob(f"*/{kind}/index.json")]


def write(site: Site, folder: Path) -> None:
    """Write a site to a folder, leaving alone any files there that are not ours.

    The release before stays too, for the pages that are still open on it.
    """
    try:
        _refuse_another_site(folder)
        worker_path = folder / "sw.js"
        old_worker = worker_path.read_bytes() if worker_path.exists() else b""
        for name, data in site.items():
            _write_atomically(folder / name, data)
        if old_worker != site["sw.js"]:
            _remove_old_releases(folder, workers=old_worker + site["sw.js"])
    except OSError as error:
        path = error.filename or folder
        raise BadInputError(f"{path} cannot be written: {error.strerror}.") from None


def _refuse_another_site(folder: Path) -> None:
    index = folder / "index.html"
    if index.exists() and _GENERATOR_TAG in index.read_text("utf-8", "replace"):
        return
    for name in ENTRY_FILES:
        if (folder / name).exists():
            raise BadInputError(
                f"{folder} already has another site's {name}. Choose an empty folder."
            )


def _write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(data)
    partial.replace(path)


def _remove_old_releases(folder: Path, workers: bytes) -> None:
    """Remove the hashed folders that the last two service workers do not name."""
    in_use = HASHED_FOLDER.findall(workers.decode(errors="replace"))
    for path in folder.iterdir():
        if HASHED_FOLDER.fullmatch(path.name) and path.name not in in_use:
            shutil.rmtree(path)
