"""Assembles the site. All but three small files are in folders named by their contents, so a page can
never mix two releases."""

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
from recess.games import catalogue
from recess.platforms.browser.site_builder.library import split
from recess.platforms.browser.site_builder.runtime import VERSION, Runtime
from recess.platforms.browser.wire import OPCODES
from recess.storage.exports import MAX_BYTES

SOURCES = Path(__file__).parents[1] / "site"
ENTRY_FILES = ("sw.js", "manifest.webmanifest", "index.html")
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"
)
HASHED_FOLDER = re.compile(r"(?:recess|pyodide)-[0-9a-f]{12}")
_MARK = '<meta name="generator" content="Recess">'
_NOTICE = f"""\
Pyodide {VERSION} is under the Mozilla Public License 2.0, and its source is at
https://github.com/pyodide/pyodide. It includes CPython, under the Python Software Foundation License.
"""

Site = dict[str, bytes]


def _hashed(prefix: str, files: Mapping[str, bytes]) -> tuple[str, Site]:
    digest = sha256()
    for name in sorted(files):
        digest.update(name.encode() + sha256(files[name]).digest())
    folder = f"{prefix}-{digest.hexdigest()[:12]}"
    return folder, {f"{folder}/{name}": data for name, data in files.items()}


def _packed(data: bytes) -> bytes:
    """Many file hosts compress nothing, so the large files are gzipped here and the page unpacks them."""
    return gzip.compress(data, compresslevel=9, mtime=0)


def _baked() -> Site:
    """Less what Python reads, which is in the library."""
    paths = (
        path
        for path in assets.BAKED.rglob("*.*")
        if not path.name.endswith((".stamp", "index.json", ".mo"))
    )
    return {
        path.relative_to(assets.BAKED).as_posix(): path.read_bytes() for path in paths
    }


def _contents(files: Site, python: Site, runtime: Runtime) -> dict[str, object]:
    """What the page needs to know before it fetches anything else."""
    packs = ("shell", *catalogue.GAME_IDS)
    sprites = [f"{pack}/{id}" for pack in packs for id in assets.index(f"{pack}/art")]
    music = {
        f"{pack}/{id}": tune
        for pack in packs
        for id, tune in assets.index(f"{pack}/sound")["music"].items()
    }
    return {
        "sizes": {name: len(data) for name, data in files.items()}
        | {f"../{name}": len(data) for name, data in python.items()},
        "pictures": {name: assets.sprite_info(name)[:3] for name in sprites},
        "music": {
            assets.music_file(name): tune["seconds"] for name, tune in music.items()
        },
        "faces": list(assets.index("fonts")),
        "pyodide": f"../{next(iter(python)).partition('/')[0]}/",
        "lock": {
            "info": json.loads(runtime["pyodide-lock.json"])["info"],
            "packages": {},
        },
        "largestImport": MAX_BYTES,
    }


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


def assemble(runtime: Runtime, library: bytes) -> Site:
    _, python = _hashed(
        "pyodide",
        {  # Some hosts give .mjs a type that browsers refuse to run.
            "loader.js": runtime["pyodide.mjs"],
            "module.js": runtime["pyodide.asm.mjs"],
            "wasm.bin": _packed(runtime["pyodide.asm.wasm"]),
            "NOTICE.txt": _NOTICE.encode(),
        },
    )
    sources = {path.name: path.read_bytes() for path in SOURCES.iterdir()}
    sources["list.js"] = _with_opcodes(sources["list.js"])
    hub, games = split(library)
    files = _baked() | {"library.bin": _packed(hub)}
    files |= {f"{game_id}/code.bin": _packed(code) for game_id, code in games.items()}
    contents = json.dumps(
        _contents(files, python, runtime), separators=(",", ":"), sort_keys=True
    )
    release, site = _hashed(
        "recess", files | sources | {"contents.json": contents.encode()}
    )
    templates = {
        name: Template(site.pop(f"{release}/{name}").decode()) for name in ENTRY_FILES
    }
    site |= python
    page = templates["index.html"].substitute(release=release, policy=POLICY)
    offline = json.dumps({"release": release, "page": page, "files": sorted(site)})
    return site | {
        "sw.js": templates["sw.js"].safe_substitute(offline=offline).encode(),
        "manifest.webmanifest": templates["manifest.webmanifest"]
        .substitute(release=release)
        .encode(),
        "index.html": page.encode(),
    }


def write(site: Site, folder: Path) -> None:
    """The release before stays, for pages still open on it. Files that are not ours are left alone."""
    try:
        index = folder / "index.html"
        worker = folder / "sw.js"
        ours = index.exists() and _MARK in index.read_text("utf-8", "replace")
        if not ours and (
            taken := [name for name in ENTRY_FILES if (folder / name).exists()]
        ):
            raise BadInputError(
                f"{folder} already has another site's {taken[0]}. Choose an empty folder."
            )
        before = worker.read_bytes() if worker.exists() else b""
        for (
            name,
            data,
        ) in (
            site.items()
        ):  # index.html is last, so it never names a file that is not there yet.
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            partial = folder / f"{name}.partial"
            partial.write_bytes(data)
            partial.replace(folder / name)
        if before != site["sw.js"]:
            in_use = HASHED_FOLDER.findall(
                (before + site["sw.js"]).decode(errors="replace")
            )
            for path in folder.iterdir():
                if HASHED_FOLDER.fullmatch(path.name) and path.name not in in_use:
                    shutil.rmtree(path)
    except OSError as error:
        raise BadInputError(
            f"{error.filename or folder} cannot be written: {error.strerror}."
        ) from None
