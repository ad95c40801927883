"""Measures a folder of PNG files, as the frames of a film."""

import re
import struct
from pathlib import Path

from recess.cli.dev.flashes.screens import MeteredScreen, Size
from recess.engine.errors import BadInputError

MAX_SIDE = 8192
PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
PNG_SIZE = struct.Struct(">II")


def measure_folder(folder: Path, shown_at: Size | None) -> float:
    """Return the worst share, in percent, at the frames' own size or `shown_at`."""
    files = _frames_in(folder)
    size = _size_of(files[0])
    for file in files:
        if (other := _size_of(file)) != size:
            raise BadInputError(
                f"{file} is {other[0]}x{other[1]}, "
                f"but {files[0].name} is {size[0]}x{size[1]}. "
                "All the frames must be the same size."
            )
    screen = MeteredScreen(shown_at or size)
    for file in files:
        data = _read(file)
        try:
            screen.show_png(data)
        except BadInputError as error:
            raise BadInputError(f"{file} cannot be read: {error}.") from None
    return screen.take_reading()


def _frames_in(folder: Path) -> list[Path]:
    try:
        files = [path for path in folder.iterdir() if path.suffix.lower() == ".png"]
    except OSError as error:
        raise BadInputError(
            f"The folder {folder} cannot be read: {error.strerror}."
        ) from None
    files = [file for file in files if not file.name.startswith(".")]
    if not files:
        raise BadInputError(f"The folder {folder} has no PNG files.")
    return sorted(files, key=_with_numbers_padded)


def _with_numbers_padded(file: Path) -> str:
    """Return a name by which 2.png sorts before 10.png."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(20), file.name)


def _read(file: Path, max_bytes: int = -1) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(max_bytes)
    except OSError as error:
        raise BadInputError(f"{file} cannot be read: {error.strerror}.") from None


def _size_of(file: Path) -> Size:
    header_bytes = len(PNG_START) + PNG_SIZE.size
    header = _read(file, header_bytes)
    if len(header) < header_bytes or not header.startswith(PNG_START):
        raise BadInputError(f"{file} is not a PNG file.")
    width, height = PNG_SIZE.unpack_from(header, len(PNG_START))
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise BadInputError(
            f"{file} is {width}x{height}. "
            f"A frame may be up to {MAX_SIDE} pixels a side."
        )
    return width, height
