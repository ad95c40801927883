"""A door's code while it is being entered, and the pad for entering it by touch."""

from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.games.the_station import layout
from recess.games.the_station.keys import Hands, spelled
from recess.games.the_station.rules.doors import SYMBOLS
from recess.games.the_station.rules.floor import Entry
from recess.games.the_station.view import style
from recess.games.the_station.view.hud import panel

BELOW = Rect(380, 578, 520, 134)
ABOVE_THE_PAD = Rect(layout.PAD.x, 150, layout.PAD.width, 134)
TILE_WIDTH = 80
BUTTON_WIDTH = 100
TILE_HEIGHT = 78
DONE = style.MOSS, style.CODE._replace(size=36, colour=style.BLOOM)
NEXT = style.AMBER, style.CODE._replace(size=58, colour=style.VOID)
LATER = style.NIGHT, style.CODE._replace(size=58, colour=style.BONE)


def _draw_entry(
    canvas: Canvas,
    rect: Rect,
    heading: str,
    symbols: tuple[str, ...],
    typed: int,
    wrong: bool,
) -> None:
    panel(canvas, rect, style.ALARM if wrong else style.SCREEN_BLUE)
    canvas.text(
        heading,
        rect.trimmed(10, 6, 10, rect.height - 38),
        style.LABEL._replace(colour=style.ICE),
    )
    are_buttons = symbols[0] not in SYMBOLS
    width = min(
        rect.width - 20, (BUTTON_WIDTH if are_buttons else TILE_WIDTH) * len(symbols)
    )
    row = Rect.around((rect.centre[0], rect.bottom - 50), width, TILE_HEIGHT)
    for index, (symbol, room) in enumerate(
        zip(symbols, row.columns(len(symbols), gap=6), strict=True)
    ):
        fill, ink = DONE if index < typed else NEXT if index == typed else LATER
        canvas.box(
            room.inset(0, 8 if index < typed else 0),
            fill,
            FULLY_ROUND if are_buttons else 8,
        )
        with canvas.without_narration():
            canvas.text(symbol, room.inset(2, 4), ink)


def _draw_pad(canvas: Canvas) -> None:
    panel(canvas, layout.PAD.inset(-8))
    with canvas.without_narration():
        for symbol, rect in layout.PAD_KEYS.items():
            canvas.box(rect, style.SLATE, 10, style.STEEL, 2)
            canvas.text(
                symbol, rect.inset(4), style.CODE._replace(size=40, colour=style.BONE)
            )
    canvas.box(layout.PAD_CANCEL, style.WINE, 10, style.ALARM, 2)
    canvas.text(_("Cancel"), layout.PAD_CANCEL.inset(8), style.HEADING)


def heading(entry: Entry, hands: Hands) -> str:
    if hands is Hands.PAD:
        return (
            _("Press these to unlock")
            if entry.door.locked
            else _("Press these to shut it")
        )
    return (
        _("Type the code to unlock")
        if entry.door.locked
        else _("Type the code to shut it")
    )


def draw_entry(
    canvas: Canvas, entry: Entry, hands: Hands, wrong: bool, shake: float
) -> None:
    rect = ABOVE_THE_PAD if hands is Hands.TOUCH else BELOW
    symbols = spelled(entry.door.code, hands)
    with canvas.moved(shake):
        canvas.cached_image(
            rect, _draw_entry, rect, heading(entry, hands), symbols, entry.typed, wrong
        )
    if hands is Hands.TOUCH:
        canvas.cached_image(layout.PAD.inset(-8), _draw_pad)
