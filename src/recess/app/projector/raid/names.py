"""Fits pupils' names on their towers, and keeps namesakes apart."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.app.projector.raid.formation import Formation
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.text import DISPLAY, MIN_TEXT_SIZE, TextStyle, width_of
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.ui.theme import INK

MAX_SURNAME_LETTERS = 3
PADDING = 5
GAP = 2
WIDEST = 1.4
"""Beside short names, a long one may take this many times its share of the rank."""

SeatedName = tuple[str, Point]


class Label(NamedTuple):
    """A name as it is shown."""

    text: str
    size: int


def labels_for(seated: Sequence[SeatedName], formation: Formation) -> list[Label]:
    """Return each name in the fullest and largest form that there is room for."""
    all_words = [name.split() for name, _ in seated]
    labels = []
    for (_, seat), words in zip(seated, all_words, strict=True):
        room = _room_at(seat, seated, formation)
        text = _short_name(words, all_words, room, formation.name_size)
        fitting = int(room / max(1, width_of(text, DISPLAY, 100)) * 100)
        size = max(MIN_TEXT_SIZE, min(formation.name_size, fitting))
        labels.append(Label(text, size))
    return labels


def draw_plates(
    canvas: Canvas, plates: Sequence[tuple[Label, Point, int]], name_size: int
) -> None:
    """Draw each label at its place, on its colour."""
    for (text, size), at, colour in plates:
        width = width_of(text, DISPLAY, size) + 2 * PADDING
        canvas.box(Rect.around(at, width, name_size + 5), colour, 8, INK, 2)
        canvas.text_line(text, at, TextStyle(size, INK))
        canvas.drawn_texts.append(text)


def _room_at(seat: Point, seated: Sequence[SeatedName], formation: Formation) -> float:
    """Return how wide a name may be. It can have what its neighbours do not need."""
    x, y = seat
    spacing = formation.spacing
    width = min(WIDEST * spacing, 2 * x, 2 * (SCREEN.width - x))
    for name, (other_x, other_y) in seated:
        if other_y == y and 0 < abs(other_x - x) < 1.5 * spacing:
            needed = width_of(name, DISPLAY, formation.name_size) + 2 * PADDING + GAP
            width = min(width, 2 * spacing - min(needed, spacing))
    return width - 2 * PADDING - GAP


def _fits(text: str, width: float) -> bool:
    return width_of(text, DISPLAY, MIN_TEXT_SIZE) <= width


def _short_name(
    words: list[str], everyone: list[list[str]], width: float, full_size: int
) -> str:
    """Drop a surname before shrinking a name, which must be read from the back."""
    whole = " ".join(words)
    if width_of(whole, DISPLAY, full_size) <= width:
        return whole
    first = words[0]
    namesakes = [each for each in everyone if each[:1] == [first] and each != words]
    ending = f" {_telling_part(words, namesakes)}" if namesakes and words[1:] else ""
    if _fits(first + ending, width):
        return first + ending
    while len(first) > 1 and not _fits(f"{first}…{ending}", width):
        first = first[:-1]
    return f"{first}…{ending}"


def _telling_part(words: list[str], namesakes: list[list[str]]) -> str:
    """Return the shortest start of a later word that no namesake shares."""
    others = [word for each in namesakes for word in each[1:]]
    for word in words[1:]:
        for length in range(1, MAX_SURNAME_LETTERS + 1):
            if not any(other.startswith(word[:length]) for other in others):
                return word[:length]
    return words[-1][:MAX_SURNAME_LETTERS]
