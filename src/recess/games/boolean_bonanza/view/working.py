"""The panel beside the board. It works out the last line that was made, and otherwise says what to do."""

from dataclasses import dataclass

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.graphics.text import LINE_HEIGHT, TextStyle, fit_text
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.games.boolean_bonanza.content.logic import AND, NOT, OR
from recess.games.boolean_bonanza.layout import PIXEL
from recess.games.boolean_bonanza.view import chips, style
from recess.games.boolean_bonanza.view.style import art

PANEL = Rect(880, 164, 384, 464)
MARGIN = 20
HEADING_HEIGHT = 48
CRIB_HEIGHT = 52
ASIDE = style.SMALL._replace(size=20)
ASIDE_GAP = 16
TALLEST_ASIDE = 120
MIDDLE = PANEL.centre[0]
STEP_SECONDS = 0.32
LINGER_SECONDS = 3.2
MOST_ROWS = 4
"""Several lines that need more than this between them take turns."""
CRIB = {
    NOT: N_("flips what comes next"),
    AND: N_("needs both sides True"),
    OR: N_("needs one side True"),
}


@dataclass(frozen=True)
class Note:
    heading: str
    words: str = ""
    lines: tuple[str, ...] = ()
    """To work out. Without words, the reason for its last step is given."""
    true: bool | None = None
    crib: str = ""
    """Operators to remind the player of, in their order."""
    brief: bool = False
    aside: str = ""
    """Set apart, in smaller letters."""


def _text_height(
    canvas: Canvas, words: str, room: Rect, lettering: TextStyle = style.WORDS
) -> float:
    block = fit_text(
        canvas.with_key_names(words),
        lettering.face,
        canvas.text_size(lettering),
        room.width,
        room.height,
    )
    return min(
        room.height, PIXEL * (len(block.lines) * block.size * LINE_HEIGHT // PIXEL + 2)
    )


def _rows(lines: tuple[str, ...]) -> int:
    return sum(len(chips.steps_of(line)) + 1 for line in lines)


def _draw_note(
    canvas: Canvas, note: Note, lines: tuple[str, ...], steps_shown: int
) -> None:
    words = note.words or (
        chips.steps_of(lines[0])[-1].reason if len(lines) == 1 else ""
    )
    below: float = (
        _rows(lines) * chips.ROW_HEIGHT - 8 if lines else len(note.crib) * CRIB_HEIGHT
    )
    inside = PANEL.inset(MARGIN, 16)
    if note.aside:
        below = ASIDE_GAP + _text_height(
            canvas, note.aside, inside._replace(height=TALLEST_ASIDE), ASIDE
        )
    room = inside.trimmed(top=HEADING_HEIGHT, bottom=below + 4)
    room = room._replace(height=_text_height(canvas, words, room) if words else 0)
    top = room.bottom + 8
    rim = {None: style.HAZE, True: style.GREEN, False: style.ROSE}[note.true]
    style.panel(canvas, PANEL._replace(height=top + below + 12 - PANEL.y), rim)

    head = inside._replace(height=HEADING_HEIGHT - 4)
    heading = style.HEADING._replace(colour=style.GOLD if note.true is None else rim)
    filled = canvas.text(
        note.heading, head if note.true is None else head.trimmed(left=48), heading
    )
    if note.true is not None:
        canvas.sprite(
            art("icon-true" if note.true else "icon-false"),
            (PIXEL * (filled.x // PIXEL) - 32, head.y + 20),
        )
    if words:
        canvas.text(words, room, style.WORDS)
    if note.aside:
        canvas.box(Rect(inside.x, top, inside.width, PIXEL), style.SLATE)
        canvas.text(
            note.aside,
            Rect(inside.x, top + ASIDE_GAP - PIXEL, inside.width, below - ASIDE_GAP),
            ASIDE,
        )
    for index, line in enumerate(lines):
        chips.draw_reduction(
            canvas,
            line,
            (MIDDLE, top + _rows(lines[:index]) * chips.ROW_HEIGHT),
            steps_shown,
        )
    for row, operator in enumerate(note.crib):
        y = top + row * CRIB_HEIGHT
        chips.draw_chips(canvas, operator, (inside.x + 36, y + 4))
        canvas.text(
            _(CRIB[operator]),
            Rect(inside.x + 80, y, inside.width - 80, 44),
            style.SMALL,
            LEFT,
        )


class Working:
    def __init__(self, speaker: Speaker) -> None:
        self.note: Note | None = None
        self._speaker = speaker
        self._age = 0.0
        self._shown: tuple[tuple[str, ...], int] = (), 0

    def show(self, note: Note | None) -> None:
        self.note = note
        self._age = 0
        self.update(0)

    def update(self, seconds: float) -> None:
        self._age += seconds
        if not self.note:
            return
        lines = self.note.lines
        pages = [lines] if _rows(lines) <= MOST_ROWS else [(line,) for line in lines]
        steps = max((len(chips.steps_of(line)) for line in lines), default=0)
        turn = LINGER_SECONDS + STEP_SECONDS * steps
        lap, since = divmod(self._age, turn) if len(pages) > 1 else (0, self._age)
        shown = pages[int(lap) % len(pages)], min(int(since / STEP_SECONDS), steps)
        if shown != self._shown and shown[1] and self._age < turn:
            self._speaker.play(art("step"), shown[1] - 1)
        self._shown = shown
        if self.note.brief and self._age > turn * len(pages):
            self.note = None

    def draw(self, canvas: Canvas, otherwise: Note) -> None:
        canvas.cached_layer(
            _draw_note,
            *((self.note, *self._shown) if self.note else (otherwise, (), 0)),
        )
