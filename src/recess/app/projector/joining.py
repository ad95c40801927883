"""The panel that tells pupils how to join, and the reminder of it during play."""

import re
from typing import NamedTuple

from recess.app.projector.style import draw_card
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.graphics.text import BODY, TextStyle, shorten
from recess.engine.i18n import _, ngettext
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.ui import theme

PANEL = Rect(0, 0, 560, 330)
ADDRESS = Rect(70, 12, 474, 76)
CODE_LABEL = Rect(70, 92, 266, 44)
CODE = Rect(18, 144, 322, 112)
CODE_RADIUS = 18
COUNT = Rect(70, 266, 270, 44)
COUNT_ICON_AT = (40, 288)
STEP_RADIUS = 20
ADDRESS_STYLE = TextStyle(50, theme.INK, BODY)
STEP_STYLE = TextStyle(32, theme.INK)
CODE_STYLE = TextStyle(104, theme.INK, BODY)
LOGIN_STYLE = TextStyle(38, theme.INK)
COUNT_STYLE = TextStyle(30, theme.PINE)

QR_CODE = Rect(350, 108, 198, 198)
WHITE = 0xFFFFFF
QUIET_MODULES = 2
"""The pale panel round the code makes up the rest of the margin that it needs."""
MODULE_OVERLAP = 0.25
"""Without this, some scales leave a seam between two rows."""

REMINDER = Rect(0, 0, 330, 66)
REMINDER_PADDING = 14
REMINDER_STYLE = TextStyle(20, theme.CREAM, BODY)


class Joining(NamedTuple):
    """How pupils get into a live game."""

    link: str
    """The address to type, such as `http://192.168.1.20:8000`."""
    code: str | None
    """This is None at a school, where pupils sign in with their login cards."""
    modules: tuple[str, ...] = ()
    """The QR code's rows, without a border. A `1` is dark and a `0` is light."""

    @property
    def address(self) -> str:
        """The link as it is typed. A browser adds the rest by itself."""
        return self.link.split("://")[-1].removesuffix("/")

    @property
    def in_words(self) -> str:
        if self.code is None:
            text = _("Go to {address} and sign in with your login card.")
        else:
            text = _("Go to {address} and enter the code {code}.")
        return text.format(address=self.address, code=" ".join(self.code or ""))


def count_in_words(count: int) -> str:
    if not count:
        return _("Who will be first?")
    return ngettext("{count} player is in", "{count} players are in", count).format(
        count=count
    )


def draw_joining(canvas: Canvas, area: Rect, joining: Joining, count: int) -> None:
    """Draw the whole panel, as large as fits an area."""
    scale = min(area.width / PANEL.width, area.height / PANEL.height)
    with canvas.moved(area.x, area.y, scale):
        canvas.cached_image(PANEL, _draw_panel, joining)
        canvas.sprite("shell/icon-people", COUNT_ICON_AT)
        canvas.text(count_in_words(count), COUNT, COUNT_STYLE, LEFT)


def _draw_panel(canvas: Canvas, joining: Joining) -> None:
    draw_card(canvas, PANEL)
    _draw_step(canvas, 1, ADDRESS)
    canvas.text(joining.address, ADDRESS, ADDRESS_STYLE, LEFT)
    _draw_step(canvas, 2, CODE_LABEL)
    if joining.code is None:
        canvas.text(_("Sign in"), CODE_LABEL, STEP_STYLE, LEFT)
        canvas.box(CODE, theme.GOLD, CODE_RADIUS, theme.INK, theme.EDGE_WIDTH)
        canvas.text(_("Use your login card"), CODE.inset(14), LOGIN_STYLE)
    else:
        canvas.text(_("Enter the code"), CODE_LABEL, STEP_STYLE, LEFT)
        canvas.box(CODE, theme.GOLD, CODE_RADIUS, theme.INK, theme.EDGE_WIDTH)
        canvas.text(joining.code, CODE.inset(10, 2), CODE_STYLE)
    if joining.modules:
        _draw_qr_code(canvas, joining.modules)


def _draw_step(canvas: Canvas, number: int, beside: Rect) -> None:
    centre = beside.x - STEP_RADIUS - 10, beside.centre[1]
    canvas.circle(centre, STEP_RADIUS, theme.PLUM)
    canvas.text_line(str(number), centre, theme.CAPTION._replace(size=28))


def _draw_qr_code(canvas: Canvas, modules: tuple[str, ...]) -> None:
    canvas.box(QR_CODE, WHITE, radius=10)
    side = QR_CODE.width / (len(modules) + 2 * QUIET_MODULES)
    for row, line in enumerate(modules, start=QUIET_MODULES):
        for run in re.finditer("1+", line):
            x = QR_CODE.x + (QUIET_MODULES + run.start()) * side
            dark = Rect(x, QR_CODE.y + row * side, len(run[0]) * side, side)
            canvas.box(dark.inset(-MODULE_OVERLAP), theme.INK)


def draw_reminder(canvas: Canvas, top_right: Point, joining: Joining) -> None:
    """Draw the address and the code small, for a pupil who comes late."""
    with canvas.moved(top_right[0] - REMINDER.width, top_right[1]):
        canvas.cached_image(REMINDER, _draw_reminder, joining)


def _draw_reminder(canvas: Canvas, joining: Joining) -> None:
    style = REMINDER_STYLE
    address = shorten(joining.address, style, REMINDER.width - 2 * REMINDER_PADDING)
    second_line = joining.code or _("Use your login card")
    code_style = style._replace(size=32 if joining.code else 20, colour=theme.GOLD)
    widths = (
        canvas.text_width(address, style),
        canvas.text_width(second_line, code_style),
    )
    width = min(REMINDER.width, max(widths) + 2 * REMINDER_PADDING)
    chip = REMINDER.trimmed(left=REMINDER.width - width)
    canvas.box(chip, theme.INK, radius=16, alpha=0.85)
    top, bottom = chip.inset(REMINDER_PADDING - 2, 4).rows(2)
    canvas.text(address, top, style)
    canvas.text(second_line, bottom.inset(0, -3).moved(0, -2), code_style)
