"""Finds Pyodide, the Python that runs in a browser, and trusts it only by its hashes."""

import os
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from platformdirs import user_cache_path
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress

from recess.engine.errors import BadInputError


class Pin(NamedTuple):
    size: int
    sha256: str


VERSION = "314.0.8"
PINS = {
    "pyodide.mjs": Pin(
        17_758, "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70"
    ),
    "pyodide.asm.mjs": Pin(
        1_250_259, "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972"
    ),
    "pyodide.asm.wasm": Pin(
        9_597_892, "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329"
    ),
    "pyodide-lock.json": Pin(
        119_077, "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010"
    ),
    "python_stdlib.zip": Pin(
        2_545_550, "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28"
    ),
}
MIRROR = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}"
NPM_SECONDS = 180
STALL_SECONDS = 30

Runtime = Mapping[str, bytes]
Source = Callable[[], Runtime]


def cache_folder() -> Path:
    return user_cache_path("recess", appauthor=False) / f"pyodide-{VERSION}"


def keep(path: Path, data: bytes) -> None:
    """Puts a file in the cache whole or not at all. A cache that cannot be written only costs time."""
    partial_path = path.with_name(f"{path.name}.{os.getpid()}.partial")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial_path.write_bytes(data)
            partial_path.replace(path)
        finally:
            partial_path.unlink(missing_ok=True)


def _checked(name: str, data: bytes) -> bytes:
    if sha256(data).hexdigest() != PINS[name].sha256:
        raise BadInputError(
            f"{name} is not the one from Pyodide {VERSION} (its SHA-256 differs)"
        )
    return data


def _progress() -> Progress:
    return Progress(
        "{task.description}",
        BarColumn(),
        DownloadColumn(),
        console=Console(stderr=True),
        transient=True,
    )


def from_folder(folder: Path) -> Runtime:
    """The folder holds the files, or the `package` folder that npm's archive unpacks to."""
    if not (folder / "pyodide.mjs").exists() and (folder / "package").is_dir():
        folder /= "package"
    try:
        return {name: _checked(name, (folder / name).read_bytes()) for name in PINS}
    except OSError as error:
        raise BadInputError(
            f"{error.filename} cannot be read ({error.strerror})"
        ) from None


def from_npm() -> Runtime:
    if not (npm := shutil.which("npm")):
        raise BadInputError("npm is not installed")
    with tempfile.TemporaryDirectory() as folder, _progress() as progress:
        progress.add_task("Fetching Pyodide with npm", total=None)
        try:
            command = [npm, "pack", f"pyodide@{VERSION}", "--fetch-retries=0"]
            subprocess.run(
                command,
                cwd=folder,
                check=True,
                capture_output=True,
                timeout=NPM_SECONDS,
            )
            with tarfile.open(Path(folder) / f"pyodide-{VERSION}.tgz") as archive:
                files = {name: archive.extractfile(f"package/{name}") for name in PINS}
                return {
                    name: _checked(name, file.read() if file else b"")
                    for name, file in files.items()
                }
        except (OSError, KeyError, subprocess.SubprocessError, tarfile.TarError):
            raise BadInputError("npm pack failed") from None


def from_mirror(address: str) -> Runtime:
    files = {}
    with _progress() as progress:
        task = progress.add_task(
            "Downloading Pyodide", total=sum(pin.size for pin in PINS.values())
        )
        for name, pin in PINS.items():
            data = bytearray()
            try:
                with urlopen(f"{address}/{name}", timeout=STALL_SECONDS) as response:
                    while len(data) <= pin.size and (chunk := response.read(1 << 16)):
                        data += chunk
                        progress.advance(task, len(chunk))
            except (OSError, HTTPException) as error:
                raise BadInputError(
                    f"the download failed ({getattr(error, 'reason', error)})"
                ) from None
            files[name] = _checked(name, bytes(data))
    return files


def find(
    folder: Path | None = None,
    sources: Sequence[Source] = (from_npm, partial(from_mirror, MIRROR)),
) -> Runtime:
    """From `folder` if one is given. Otherwise from the cache, or else the first source that has it."""
    if folder:
        try:
            return from_folder(folder)
        except BadInputError as error:
            raise BadInputError(f"--runtime: {error}.") from None
    with suppress(BadInputError):
        return from_folder(cache_folder())
    reasons = []
    for source in sources:
        try:
            runtime = source()
        except BadInputError as error:
            reasons.append(str(error))
        else:
            for name, data in runtime.items():
                keep(cache_folder() / name, data)
            return runtime
    raise BadInputError(
        f"Pyodide {VERSION} could not be had: {'; '.join(reasons)}.\n"
        f"Go online, or unpack `npm pack pyodide@{VERSION}` elsewhere and pass --runtime FOLDER."
    )
