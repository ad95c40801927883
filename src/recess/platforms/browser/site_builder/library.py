"""The Python that a page loads: the part of the standard library in use, the arcade, and each game."""

import zipfile
from collections.abc import Mapping
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path

import charset_normalizer

import recess
from recess.engine.serialization.text_files import DETECTED_ENCODINGS
from recess.games import catalogue
from recess.platforms.browser.page import TEXT_DECODER
from recess.platforms.browser.site_builder import node
from recess.platforms.browser.site_builder.runtime import Runtime, cache_folder, keep

PACKAGE = Path(recess.__file__).parent
NOT_FOR_BROWSERS = (
    "__main__.py",
    "cli/",
    "server/",
    "platforms/desktop/",
    "platforms/browser/site_builder/",
    "storage/folder_store.py",
)
BOT_FILES = (
    "game_api/balance.py",
    "game_api/bots.py",
    "games/*/bots/*.py",
    "platforms/headless.py",
)
"""No player needs these. Tests and benchmarks add them with `bot_archive`."""

STANDARD_LIBRARY = """
    __future__ _collections_abc _colorize _opcode_metadata _py_warnings _pyodide _sitebuiltins _ssl
    _weakrefset abc annotationlib ast asyncio base64 bisect bz2 codecs codeop collections compression
    concurrent contextlib contextvars copy copyreg dataclasses datetime difflib dis enum fnmatch functools
    genericpath gettext glob hashlib heapq importlib inspect io json keyword linecache locale logging lzma
    ntpath numbers opcode operator os pathlib pkgutil posixpath pyodide random re reprlib selectors shutil
    signal site socket ssl stat string struct subprocess tempfile textwrap threading token tokenize tomllib
    traceback types typing warnings weakref zipfile zipimport encodings/__init__ encodings/aliases
    encodings/ascii encodings/cp437 encodings/latin_1 encodings/utf_8 encodings/utf_8_sig
    encodings/utf_16 encodings/utf_16_be encodings/utf_16_le encodings/utf_32 encodings/utf_32_be
    encodings/utf_32_le
"""
"""What Pyodide imports as it starts, and what the arcade does. The tests run on this library alone."""
UNUSED_PARTS = (
    *(
        "asyncio/__main__",
        "asyncio/proactor_events",
        "asyncio/tools",
        "asyncio/windows_",
    ),
    *(
        "compression/gzip",
        "concurrent/futures/interpreter",
        "concurrent/futures/process",
        "concurrent/interpreters",
    ),
    *(
        "importlib/metadata",
        "importlib/resources",
        "json/tool",
        "logging/config",
        "logging/handlers",
    ),
    *("pyodide/_nodesock", "pyodide/console", "zipfile/__main__"),
)

DECODER_CODECS = {f"encodings/{name}" for name in DETECTED_ENCODINGS} - set(
    STANDARD_LIBRARY.split()
)
DECODER_PREFIXES = (
    "charset_normalizer/",
    "recess/engine/serialization/text_files.",
    *(f"{codec}." for codec in DECODER_CODECS),
)
"""The files that a page fetches only when a lesson file is opened."""

_COMPILE = """
import importlib.util, marshal, zipfile
header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile("in") as sources, zipfile.ZipFile("out", "w") as compiled:
    for name in sources.namelist():
        data = sources.read(name)
        if name.endswith(".py"):
            code = compile(data, name, "exec", dont_inherit=True, optimize=0 if "pyodide" in name else 2)
            name, data = name + "c", header + marshal.dumps(code)
        compiled.writestr(name, data)
"""


def _zip(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes. It is left uncompressed, because gzip of the whole is smaller."""
    output = BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, files[name])
    return output.getvalue()


def _unzip(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {
            name: archive.read(name)
            for name in archive.namelist()
            if not name.endswith("/")
        }


def _bot_paths() -> list[Path]:
    return [path for pattern in BOT_FILES for path in PACKAGE.glob(pattern)]


def bot_archive() -> bytes:
    """Return a zip of the bots, and of the modules that run them."""
    return _zip(
        {
            f"recess/{path.relative_to(PACKAGE).as_posix()}": path.read_bytes()
            for path in _bot_paths()
        }
    )


def with_bots(library: bytes) -> bytes:
    """Return a library that also holds the bots."""
    return _zip(_unzip(library) | _unzip(bot_archive()))


def _charset_normalizer_files() -> dict[str, bytes]:
    """Return the installed library's pure Python, and its licence."""
    folder = Path(charset_normalizer.__file__).parent
    files = {
        f"charset_normalizer/{path.name}": path.read_bytes()
        for path in folder.glob("*.py")
        if path.name != "__main__.py"
    }
    for path in distribution("charset-normalizer").files or ():
        if path.name == "LICENSE":
            files["charset_normalizer/LICENSE"] = path.read_binary()
    return files


def as_source(runtime: Runtime) -> bytes:
    wanted = set(STANDARD_LIBRARY.split()) | DECODER_CODECS
    files = {
        name: data
        for name, data in _unzip(runtime["python_stdlib.zip"]).items()
        if (name.removesuffix(".py") in wanted or name.partition("/")[0] in wanted)
        and not name.startswith(UNUSED_PARTS)
    }
    bots = set(_bot_paths())
    for path in (
        *PACKAGE.rglob("*.py"),
        *PACKAGE.glob("games/*/levels/*.txt"),
        *PACKAGE.glob("baked/**/index.json"),
        *PACKAGE.glob("baked/languages/*.mo"),
    ):
        name = path.relative_to(PACKAGE).as_posix()
        if not name.startswith(NOT_FOR_BROWSERS) and path not in bots:
            files[f"recess/{name}"] = path.read_bytes()
    return _zip(files | _charset_normalizer_files())


def split(library: bytes) -> tuple[bytes, dict[str, bytes]]:
    """A zip of all that the hub needs, and one of the rest of each game's package."""
    files = _unzip(library)
    games = {}
    for game_id in catalogue.GAME_IDS:
        folder = catalogue.package(game_id).replace(".", "/") + "/"
        parts = [name.removeprefix(folder) for name in files if name.startswith(folder)]
        games[game_id] = _zip(
            {
                name: files.pop(folder + name)
                for name in parts
                if not name.startswith(("__init__.", "card."))
            }
        )
    decoder = [name for name in files if name.startswith(DECODER_PREFIXES)]
    games[TEXT_DECODER] = _zip({name: files.pop(name) for name in decoder})
    return _zip(files), games


def compiled(runtime: Runtime) -> bytes:
    """Bytecode, which starts much sooner. Only Pyodide's own Python can make it, so this needs Node."""
    source = as_source(runtime)
    cached = (
        cache_folder()
        / f"compiled-{sha256(source + _COMPILE.encode()).hexdigest()[:16]}.zip"
    )
    try:
        return _zip(_unzip(cached.read_bytes()))
    except (OSError, zipfile.BadZipFile):
        library = _zip(_unzip(node.run(runtime, source, _COMPILE, {"in": source})))
    for old in cached.parent.glob("compiled-*.zip"):
        old.unlink(missing_ok=True)
    keep(cached, library)
    return library
