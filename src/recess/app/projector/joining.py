"""The panel that tells pupils how to join, and the reminder of it during play."""

import re
from typing import NamedTuple

from recess.app.projector.style import draw_card
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.graphics.text import BODY, TextStyle, shorten
from recess.engine.i18n import _, ngettext
from recess.engine.simulation.geometry import Rect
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
LONG_ADDRESS_STYLE = ADDRESS_STYLE._replace(size=32)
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

REMINDER = Rect(860, 12, 400, 80)
REMINDER_LINE_WIDTH = 224
"""A wider line would reach the King's health."""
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
    _draw_address(canvas, joining.address)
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


def _draw_address(canvas: Canvas, address: str) -> None:
    area = ADDRESS
    if canvas.text_width(address, ADDRESS_STYLE) <= area.width:
        words = canvas.text(_("Go to"), area, STEP_STYLE, LEFT)
        area = area.trimmed(left=words.width + 12)
    parts = _split(canvas, address, LONG_ADDRESS_STYLE, area.width)
    style = ADDRESS_STYLE if len(parts) == 1 else LONG_ADDRESS_STYLE
    for part, row in zip(parts, area.rows(len(parts)), strict=True):
        canvas.text(part, row, style, LEFT)


def _split(canvas: Canvas, address: str, style: TextStyle, width: float) -> list[str]:
    """Break an address that is too wide in two, after a dot, a hyphen or a slash."""
    breaks = [found.end() for found in re.finditer(r"[./-](?=.)", address)]
    if canvas.text_width(address, style) <= width or not breaks:
        return [address]
    cut = min(breaks, key=lambda each: abs(2 * each - len(address)))
    return [address[:cut], address[cut:]]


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


def draw_reminder(canvas: Canvas, joining: Joining) -> None:
    """Draw the address and the code in a corner, for a pupil who comes late."""
    canvas.cached_layer(_draw_reminder, joining)


def _draw_reminder(canvas: Canvas, joining: Joining) -> None:
    style = REMINDER_STYLE
    parts = _split(canvas, joining.address, style, REMINDER_LINE_WIDTH)
    lines = [(shorten(part, style, REMINDER.width), style) for part in parts]
    if joining.code:
        lines.append((joining.code, style._replace(size=34, colour=theme.GOLD)))
    else:
        lines.append((_("Use your login card"), style._replace(colour=theme.GOLD)))
    width = max(canvas.text_width(*line) for line in lines) + 2
    height = sum(each.size + 2 for _text, each in lines)
    area = Rect(REMINDER.right - width, REMINDER.y, width, height)
    canvas.box(area.inset(-12, -4), theme.INK, radius=16, alpha=0.85)
    for text, each in lines:
        canvas.text(text, area._replace(height=each.size + 2), each)
        area = area.trimmed(top=each.size + 2)
