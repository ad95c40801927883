"""What is drawn on and around the board: arrows, the cursor, a suggested shift, and False lines."""

from collections.abc import Sequence
from functools import lru_cache

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_out
from recess.engine.simulation.geometry import Point, Rect
from recess.games.boolean_bonanza import layout
from recess.games.boolean_bonanza.layout import BOARD, PIXEL
from recess.games.boolean_bonanza.rules.board import (
    Axis,
    Line,
    Shift,
    lines_that_are,
    newly_false,
    shifted,
    size_of,
)
from recess.games.boolean_bonanza.rules.commands import Nudge
from recess.games.boolean_bonanza.rules.hand import NUDGE_WAIT, Hand
from recess.games.boolean_bonanza.view import style
from recess.games.boolean_bonanza.view.style import art

WAYS = {Axis.ROW: ("left", "right"), Axis.COLUMN: ("up", "down")}
DEMONSTRATION_SECONDS = 1.8


def draw_arrows(canvas: Canvas, size: int, lit: Nudge | None) -> None:
    for nudge, rect in layout.arrows(size).items():
        name = (
            f"arrow-{WAYS[nudge.axis][nudge.forward]}{'-lit' if nudge == lit else ''}"
        )
        canvas.sprite(art(name), layout.snap(rect.centre))


def lit_arrow(hand: Hand, guide: Sequence[Shift], size: int) -> Nudge | None:
    if hand.line and hand.offset:
        return Nudge(*hand.line, hand.offset > 0)
    return Nudge(*guide[0].line, guide[0].shortest(size) > 0) if guide else None


def draw_hand(canvas: Canvas, hand: Hand, size: int, carried: Point) -> None:
    if (
        hand.line and hand.lets_go_in
    ):  # A fuse along the line shows when it will be let go.
        lane = layout.line_rect(hand.line, size)
        left = PIXEL * (hand.lets_go_in * BOARD.width // NUDGE_WAIT // PIXEL)
        across = hand.line.axis is Axis.ROW
        canvas.box(
            lane._replace(
                width=left if across else 2 * PIXEL,
                height=2 * PIXEL if across else left,
            ),
            style.GOLD,
        )
    if not hand.uses_keys:
        return
    cell = layout.cells(size)[hand.cursor[Axis.ROW] * size + hand.cursor[Axis.COLUMN]]
    x, y = cell.moved(*carried).centre
    centre = layout.snap(
        (BOARD.x + (x - BOARD.x) % BOARD.width, BOARD.y + (y - BOARD.y) % BOARD.height)
    )
    frame = Rect.around(centre, cell.width, cell.height).inset(
        PIXEL if hand.grabbing else 0
    )
    if canvas.high_contrast:
        style.outline(canvas, frame.inset(-PIXEL), style.INK, 4 * PIXEL)
        style.outline(canvas, frame, style.GOLD, 2 * PIXEL)
    if hand.grabbing:
        style.outline(canvas, frame.inset(-2 * PIXEL), style.SKY, 3 * PIXEL)
    for x, mirror in ((frame.x, False), (frame.right, True)):
        canvas.sprite(art("cursor-corner"), (x, frame.y), mirror=mirror)
        canvas.sprite(art("cursor-corner-low"), (x, frame.bottom), mirror=mirror)


def _draw_lanes(canvas: Canvas, board: str, shift: Shift) -> None:
    """Dims all but the line to move and the lines that it will make."""
    size = size_of(board)
    made = _lines_made(board, shift)
    lit = {cell for line in (shift.line, *made) for cell in line.cells(size)}
    for cell, rect in enumerate(layout.cells(size)):
        if cell not in lit:
            canvas.box(rect, style.INK, alpha=0.5)
    for line, colour in (
        *((each, style.WHITE) for each in made),
        (shift.line, style.GOLD),
    ):
        lane = layout.line_rect(line, size)
        style.outline(canvas, lane.inset(-2 * PIXEL), style.INK)
        style.outline(
            canvas,
            lane.inset(-PIXEL),
            colour,
            2 * PIXEL if colour == style.GOLD else PIXEL,
        )


@lru_cache(maxsize=4)
def _lines_made(board: str, shift: Shift) -> list[Line]:
    after = shifted(board, shift)
    return lines_that_are(True, after) or newly_false(board, after)


def draw_suggestion(
    canvas: Canvas, board: str, shift: Shift, time: float, on_arrow: bool
) -> None:
    """A glove shows the shift over and over, holding the block that finishes the line if it can."""
    canvas.cached_layer(_draw_lanes, board, shift)
    size = size_of(board)
    cells = shift.shortest(size)
    share = time % DEMONSTRATION_SECONDS / DEMONSTRATION_SECONDS
    if on_arrow:
        x, y = layout.arrows(size)[Nudge(*shift.line, cells > 0)].centre
        pressing = (
            share % 0.5 > 0.3
        )  # Between presses it draws back, to show the arrow.
        at = layout.snap((x, y + PIXEL * (3 if pressing else 7)))
        canvas.sprite(art("hand-down" if pressing else "hand"), at)
        return
    sources = (
        line.number - cells
        for line in _lines_made(board, shift)
        if line.axis is not shift.line.axis
    )
    place = next((each for each in sources if 0 <= each < size), 0 if cells > 0 else -1)
    start = layout.cells(size)[shift.line.cells(size)[place]]
    reach = cells * BOARD.width / size
    x, y = start.moved(
        *layout.along(shift.line.axis, reach * ease_out((share - 0.2) / 0.55))
    ).centre
    canvas.sprite(
        art("hand-down" if 0.15 < share < 0.8 else "hand"),
        layout.snap((x, y + start.height / 4)),
    )


def draw_false(canvas: Canvas, line: Line, size: int) -> None:
    lane = layout.line_rect(line, size)
    style.outline(canvas, lane.inset(-2 * PIXEL), style.WHITE)
    style.outline(canvas, lane.inset(-PIXEL), style.RED, 2 * PIXEL)
    badge = Rect.around((lane.right - PIXEL, lane.y + PIXEL), 52, 52).moved(2, 2)
    style.plate(canvas, badge, style.WHITE)
    canvas.sprite(art("icon-false"), (lane.right - PIXEL, lane.y + PIXEL))
