"""Lays text out from baked font metrics, so that every front end wraps it alike."""

from functools import cache, lru_cache
from typing import NamedTuple

from recess.engine import assets

SMALLEST = 20
LINE_HEIGHT = 1.2
DISPLAY = "display"
BODY = "body"
PIXEL = "pixel"
FALLBACK = "fallback"
_UNKNOWN = "\ufffd"


class TextStyle(NamedTuple):
    size: int
    colour: int
    face: str = DISPLAY
    outline: int = 0
    outline_width: float = 0


class TextBlock(NamedTuple):
    face: str
    size: int
    cap_height: float
    lines: tuple[tuple[str, float], ...]
    """Each line, and its width."""
    clipped: bool


@cache
def _advances(face: str) -> dict[str, int]:
    metrics = assets.index("fonts")[face]
    return dict(zip(metrics["letters"], metrics["advances"], strict=True))


def _in_a_face(text: str, face: str) -> tuple[str, str]:
    """A text is set in one face throughout. Letters that no face has are shown as a stand-in."""
    if all(letter in _advances(face) for letter in text):
        return text, face
    known = _advances(FALLBACK)
    return "".join(letter if letter in known else _UNKNOWN for letter in text), FALLBACK


@lru_cache(maxsize=1024)
def width_of(text: str, face: str, size: float) -> float:
    text, face = _in_a_face(text, face)
    advances = _advances(face)
    return sum(advances[letter] for letter in text) * size / 1000


def shorten(text: str, style: TextStyle, width: float) -> str:
    """For a line whose end matters little, and may be cut on purpose."""
    return fit_text(text, style.face, SMALLEST, width, SMALLEST).lines[0][0]


@lru_cache(maxsize=1024)
def fit_text(text: str, face: str, size: int, width: float, height: float) -> TextBlock:
    """The largest setting, up to `size`, that fits. At the smallest it splits words, then cuts the end."""
    text, face = _in_a_face(" ".join(text.split()), face)
    while True:
        smallest = size <= SMALLEST
        lines = _wrap(text, face, width * 1000 / size, split_words=smallest)
        room = max(
            1, int(height / (size * LINE_HEIGHT) + 0.17)
        )  # The last line needs no leading.
        if smallest or (lines is not None and len(lines) <= room and size <= height):
            break
        size -= 1
    lines = lines or [""]
    clipped = len(lines) > room
    if clipped:
        last = lines[room - 1]
        while last and width_of(last + "…", face, size) > width:
            last = last[:-1]
        lines = [*lines[: room - 1], last + "…"]
    cap_height = assets.index("fonts")[face]["cap_height"] * size / 1000
    return TextBlock(
        face,
        size,
        cap_height,
        tuple((line, width_of(line, face, size)) for line in lines),
        clipped,
    )


def _wrap(text: str, face: str, limit: float, split_words: bool) -> list[str] | None:
    """`limit` is in thousandths of an em. None when a word is too long and may not be split."""
    advances = _advances(face)
    lines: list[str] = []
    start = 0
    space = -1
    used = 0
    for index, letter in enumerate(text):
        used += advances[letter]
        if letter == " ":
            space = index
        elif used > limit + 1 and index > start:
            if space < start and not split_words:
                return None
            end, resume = (space, space + 1) if space >= start else (index, index)
            lines.append(text[start:end])
            start = resume
            used = sum(advances[each] for each in text[resume : index + 1])
    return [*lines, text[start:]]
