"""A door's code while it is being entered, and the pad for entering it by touch."""

from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.games.the_station import layout
from recess.games.the_station.controls import Device, code_labels
from recess.games.the_station.rules.doors import CODE_SYMBOLS
from recess.games.the_station.rules.floor import CodeEntry
from recess.games.the_station.view import style

PANEL = Rect(380, 578, 520, 134)
PANEL_ABOVE_PAD = Rect(layout.CODE_PAD.x, 150, layout.CODE_PAD.width, PANEL.height)
PANEL_MARGIN = 10
HEADING_HEIGHT = 32
HEADING_TEXT = style.LABEL._replace(colour=style.ICE)

SYMBOL_WIDTH = 80
GAMEPAD_BUTTON_WIDTH = 100
SYMBOL_HEIGHT = 78
SYMBOL_RADIUS = 8
SYMBOLS_ABOVE_BOTTOM = 50
TYPED_TEXT = style.CODE._replace(size=36, colour=style.BLOOM_GREEN)
NEXT_TEXT = style.CODE._replace(size=58, colour=style.VOID)
LATER_TEXT = style.CODE._replace(size=58, colour=style.BONE)

PAD_PANEL = layout.CODE_PAD.inset(-8)
PAD_KEY_PADDING = 4
PAD_KEY_TEXT = style.CODE._replace(size=40, colour=style.BONE)
CANCEL_LABEL = layout.CODE_PAD_CANCEL.inset(8)


def instruction(entry: CodeEntry, device: Device) -> str:
    """Return the panel's heading, which says what entering the code will do."""
    if device is Device.GAMEPAD:
        if entry.door.is_locked:
            return _("Press these to unlock")
        return _("Press these to shut it")
    if entry.door.is_locked:
        return _("Type the code to unlock")
    return _("Type the code to shut it")


def draw_code_panel(
    canvas: Canvas, entry: CodeEntry, device: Device, is_wrong: bool, shake: float
) -> None:
    rect = PANEL_ABOVE_PAD if device is Device.TOUCH else PANEL
    heading = instruction(entry, device)
    labels = code_labels(entry.door.code, device)
    with canvas.moved(dx=shake):
        canvas.cached_image(
            rect, _draw_panel, rect, heading, labels, entry.typed, is_wrong
        )
    if device is Device.TOUCH:
        canvas.cached_image(PAD_PANEL, _draw_touch_pad)


def _draw_panel(
    canvas: Canvas,
    rect: Rect,
    heading: str,
    labels: tuple[str, ...],
    typed: int,
    is_wrong: bool,
) -> None:
    style.draw_panel(canvas, rect, style.ALARM_RED if is_wrong else style.SCREEN_BLUE)
    inner = rect.inset(PANEL_MARGIN, dy=6)
    canvas.text(heading, inner._replace(height=HEADING_HEIGHT), HEADING_TEXT)
    are_buttons = labels[0] not in CODE_SYMBOLS
    label_width = GAMEPAD_BUTTON_WIDTH if are_buttons else SYMBOL_WIDTH
    radius = FULLY_ROUND if are_buttons else SYMBOL_RADIUS
    centre = rect.centre[0], rect.bottom - SYMBOLS_ABOVE_BOTTOM
    width = min(inner.width, label_width * len(labels))
    slots = Rect.around(centre, width, SYMBOL_HEIGHT).columns(len(labels), gap=6)
    for index, slot in enumerate(slots):
        if index < typed:
            canvas.box(slot.inset(dx=0, dy=8), style.MOSS, radius)
            text_style = TYPED_TEXT
        elif index == typed:
            canvas.box(slot, style.AMBER, radius)
            text_style = NEXT_TEXT
        else:
            canvas.box(slot, style.NIGHT, radius)
            text_style = LATER_TEXT
        with canvas.without_narration():
            canvas.text(labels[index], slot.inset(dx=2, dy=4), text_style)


def _draw_touch_pad(canvas: Canvas) -> None:
    style.draw_panel(canvas, PAD_PANEL)
    with canvas.without_narration():
        for symbol, rect in layout.CODE_PAD_KEYS.items():
            _draw_key(canvas, rect, style.SLATE, style.STEEL)
            canvas.text(symbol, rect.inset(PAD_KEY_PADDING), PAD_KEY_TEXT)
    _draw_key(canvas, layout.CODE_PAD_CANCEL, style.WINE, style.ALARM_RED)
    canvas.text(_("Cancel"), CANCEL_LABEL, style.HEADING)


def _draw_key(canvas: Canvas, rect: Rect, fill: int, edge: int) -> None:
    canvas.box(rect, fill, radius=10, edge=edge, edge_width=2)
