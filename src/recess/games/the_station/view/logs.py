"""A log on a terminal's monitor, and the browser of the logs that have been found."""

from itertools import product

from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.graphics.easing import linear
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.games.the_station import layout
from recess.games.the_station.content.story import LOGS
from recess.games.the_station.controls import LogBrowser
from recess.games.the_station.rules.scoring import RETRY_PENALTY
from recess.games.the_station.view import style
from recess.games.the_station.view.style import art

GLASS = Rect(220, 142, 840, 436)
MONITOR = GLASS.inset(-24)
BEZEL_HIGHLIGHT = MONITOR.inset(3)
BEZEL = MONITOR.trimmed(3, 8, 3, 3)
FIRST_SCANLINE = Rect(GLASS.x + 8, GLASS.y + 12, GLASS.width - 16, 2)
SCANLINES = 52
SCANLINE_SPACING = 8
SCREW_XS = (MONITOR.x + 17, MONITOR.right - 17)
SCREW_YS = (MONITOR.y + 19, MONITOR.bottom - 17)
STUD_RADIUS = 6
TRIM_Y = (GLASS.bottom + MONITOR.bottom) / 2 - 1
"""The level of the hazard stripes and the lamps, below the glass."""
TRIM_SPACING = 22
STRIPES = 9
STRIPES_X = GLASS.x + 40
STRIPE_SLANT = 8
LAMPS_X = GLASS.right - 44
LAMP_COLOURS = (style.BLOOM_GREEN, style.AMBER, style.ALARM_RED)
UNROLL_SECONDS = 0.3
"""Were the monitor to cover the scene all at once, it could complete a flash."""

PAGE = GLASS.inset(36, 22)
ICON = (PAGE.x + 28, PAGE.y + 38)
DATE = Rect(PAGE.x + 72, PAGE.y + 2, 600, 28)
HEADING = Rect(PAGE.x + 72, PAGE.y + 32, PAGE.width - 72, 42)
DIVIDER = Rect(PAGE.x, PAGE.y + 84, PAGE.width, 2)
MESSAGE = PAGE.trimmed(top=96, bottom=40)
FOOTER = PAGE.trimmed(top=PAGE.height - 30)
MESSAGE_TEXT = style.PROSE._replace(size=29, colour=style.ICE)
FAINT_TEXT = style.SMALL._replace(colour=style.SCREEN_BLUE)

EMPTY_PICTURE, EMPTY_MESSAGE = GLASS.inset(60, 30).rows(2)
EMPTY_TERMINAL = (EMPTY_PICTURE.centre[0], EMPTY_PICTURE.bottom - 30)

BROWSER_RAISED_BY = 84
BROWSER_DIMMING = 0.6
FOCUSED_BUTTON_TEXT = style.HEADING._replace(colour=style.VOID)


def unrolled_monitor(seconds: float) -> Rect:
    """Return the part of the monitor that shows so long after a log is opened."""
    return MONITOR._replace(height=MONITOR.height * linear(seconds / UNROLL_SECONDS))


def draw_log(canvas: Canvas, log_id: str, found: int, total: int, hint: str) -> None:
    """Draw a log, above a count of how many have been found."""
    canvas.cached_image(MONITOR, _draw_log, log_id, found, total, hint)


def no_logs_text() -> str:
    return _("No logs yet. Start the generator, and then read the terminals.")


def button_labels(browser: LogBrowser) -> tuple[str, str]:
    """Return the labels of the browser's buttons, which close it and restart."""
    restart = _("Restart this floor")
    if browser.is_confirming_restart:
        warning = _("Press again to restart. It can cost {points} points.")
        restart = warning.format(points=RETRY_PENALTY)
    return _("Carry on"), restart


def draw_log_browser(canvas: Canvas, browser: LogBrowser, total: int) -> None:
    found = len(browser.log_ids)
    canvas.fill_screen(style.BLACK, BROWSER_DIMMING)
    with canvas.moved(dy=-BROWSER_RAISED_BY):
        if found:
            template = _("Page {number} of {count}")
            page_label = template.format(number=browser.page + 1, count=found)
            draw_log(canvas, browser.log_ids[browser.page], found, total, page_label)
        else:
            canvas.cached_image(MONITOR, _draw_no_logs)
    for direction, rect in layout.PAGE_BUTTONS.items():
        if 0 <= browser.page + direction < found:
            style.draw_panel(canvas, rect, style.SCREEN_BLUE, style.GLASS_BLUE)
            is_back = direction < 0
            canvas.sprite(art("icon-arrow"), rect.centre, scale=1.1, mirror=is_back)
    close, restart = button_labels(browser)
    _draw_button(canvas, layout.CLOSE_BUTTON, close, not browser.is_restart_focused)
    _draw_button(canvas, layout.RESTART_BUTTON, restart, browser.is_restart_focused)


def _draw_monitor(canvas: Canvas) -> None:
    canvas.box(MONITOR, style.VOID, radius=26)
    canvas.box(BEZEL_HIGHLIGHT, style.STEEL, radius=24)
    canvas.box(BEZEL, style.SLATE, radius=24)
    canvas.box(GLASS, style.GLASS_BLUE, radius=16, edge=style.VOID, edge_width=4)
    for index in range(SCANLINES):
        scanline = FIRST_SCANLINE.moved(0, index * SCANLINE_SPACING)
        canvas.box(scanline, style.DEEP_BLUE, alpha=0.14)
    for screw in product(SCREW_XS, SCREW_YS):
        canvas.circle(screw, STUD_RADIUS, style.STEEL, style.VOID, edge_width=2)
    for index in range(STRIPES):
        x = STRIPES_X + TRIM_SPACING * index
        foot = x, TRIM_Y + STRIPE_SLANT / 2
        head = x + STRIPE_SLANT, TRIM_Y - STRIPE_SLANT / 2
        canvas.line((foot, head), style.AMBER, width=6)
    for index, colour in enumerate(LAMP_COLOURS):
        lamp = LAMPS_X - TRIM_SPACING * index, TRIM_Y
        canvas.circle(lamp, STUD_RADIUS, colour, style.VOID, edge_width=2)


def _draw_log(canvas: Canvas, log_id: str, found: int, total: int, hint: str) -> None:
    log = LOGS[log_id]
    date = _("Received, day {day}") if log.is_incoming else _("Sent, day {day}")
    tally = _("Logs found: {found} of {all}").format(found=found, all=total)
    tally_rect, hint_rect = FOOTER.columns(2)
    _draw_monitor(canvas)
    canvas.box(DIVIDER, style.DEEP_BLUE)
    canvas.sprite(art("icon-log"), ICON, scale=1.2)
    canvas.text(date.format(day=log.day), DATE, FAINT_TEXT, LEFT)
    canvas.text(_(log.heading), HEADING, style.HEADING, LEFT)
    canvas.text(_(log.text), MESSAGE, MESSAGE_TEXT, LEFT)
    canvas.text(tally, tally_rect, FAINT_TEXT, LEFT)
    canvas.text(hint, hint_rect, FAINT_TEXT, RIGHT)


def _draw_no_logs(canvas: Canvas) -> None:
    _draw_monitor(canvas)
    canvas.sprite(art("terminal-new"), EMPTY_TERMINAL, layout.ZOOM)
    canvas.text(no_logs_text(), EMPTY_MESSAGE, MESSAGE_TEXT)


def _draw_button(canvas: Canvas, rect: Rect, label: str, is_focused: bool) -> None:
    if is_focused:
        style.draw_panel(canvas, rect, edge=style.CANDLE, fill=style.AMBER)
    else:
        style.draw_panel(canvas, rect, edge=style.STEEL)
    text_style = FOCUSED_BUTTON_TEXT if is_focused else style.HEADING
    canvas.text(label, rect.inset(dx=20, dy=5), text_style)
