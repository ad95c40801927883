"""What is read: a terminal, the logs that have been found, and what the chief says."""

from itertools import product

from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.graphics.easing import linear
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.games.the_station import layout
from recess.games.the_station.content.story import LOGS
from recess.games.the_station.keys import Hands
from recess.games.the_station.notebook import Notebook
from recess.games.the_station.rules.game_rules import DEATH_POINTS
from recess.games.the_station.view import style
from recess.games.the_station.view.hud import panel
from recess.games.the_station.view.style import art

LOG = Rect(220, 142, 840, 436)
SPEECH = Rect(150, 536, 980, 168)
MONITOR = LOG.inset(-24)
NOTEBOOK_LIFT = 84
NOTEBOOK_SHADE = 0.6
UNROLL_SECONDS = 0.3
"""Were a terminal's monitor to cover the scene all at once, it could complete a flash."""


def how_to_go_on(hands: Hands) -> str:
    if hands is Hands.UNKNOWN:
        return _("[[act]], or tap")
    return _("Tap to go on") if hands is Hands.TOUCH else _("[[act]] to go on")


def _draw_monitor(canvas: Canvas) -> None:
    canvas.box(MONITOR, style.VOID, 26)
    canvas.box(MONITOR.inset(3), style.STEEL, 24)
    canvas.box(MONITOR.trimmed(3, 8, 3, 3), style.SLATE, 24)
    canvas.box(LOG, style.GLASS_BLUE, 16, style.VOID, 4)
    for row in range(12, round(LOG.height) - 8, 8):
        canvas.box(
            Rect(LOG.x + 8, LOG.y + row, LOG.width - 16, 2), style.DEEP, alpha=0.14
        )
    for x, y in product(
        (MONITOR.x + 17, MONITOR.right - 17), (MONITOR.y + 19, MONITOR.bottom - 17)
    ):
        canvas.circle((x, y), 6, style.STEEL, style.VOID, 2)
    level = (LOG.bottom + MONITOR.bottom) / 2 - 1
    for index in range(9):
        x = LOG.x + 40 + 22 * index
        canvas.line(((x, level + 4), (x + 8, level - 4)), style.AMBER, 6)
    for index, colour in enumerate((style.BLOOM, style.AMBER, style.ALARM)):
        canvas.circle((LOG.right - 44 - 22 * index, level), 6, colour, style.VOID, 2)


def _draw_log(canvas: Canvas, name: str, tally: tuple[int, int], way_out: str) -> None:
    log = LOGS[name]
    inner = LOG.inset(36, 22)
    _draw_monitor(canvas)
    canvas.box(Rect(inner.x, inner.y + 84, inner.width, 2), style.DEEP)
    canvas.sprite(art("icon-log"), (inner.x + 28, inner.y + 38), 1.2)
    stamp = _("Received, day {day}") if log.incoming else _("Sent, day {day}")
    faint = style.SMALL._replace(colour=style.SCREEN_BLUE)
    canvas.text(
        stamp.format(day=log.day), Rect(inner.x + 72, inner.y + 2, 600, 28), faint, LEFT
    )
    canvas.text(
        _(log.heading),
        Rect(inner.x + 72, inner.y + 32, inner.width - 72, 42),
        style.HEADING,
        LEFT,
    )
    canvas.text(
        _(log.text),
        inner.trimmed(top=96, bottom=40),
        style.WORDS._replace(size=29, colour=style.ICE),
        LEFT,
    )
    count, hint = inner.trimmed(top=inner.height - 30).columns(2)
    canvas.text(
        _("Logs found: {found} of {all}").format(found=tally[0], all=tally[1]),
        count,
        faint,
        LEFT,
    )
    canvas.text(way_out, hint, faint, RIGHT)


def draw_log(canvas: Canvas, name: str, tally: tuple[int, int], hint: str) -> None:
    canvas.cached_image(MONITOR, _draw_log, name, tally, hint)


def unrolled(seconds: float) -> Rect:
    """Return the part of the monitor that shows so long after a terminal is opened."""
    return MONITOR._replace(height=MONITOR.height * linear(seconds / UNROLL_SECONDS))


def nothing_found() -> str:
    return _("No logs yet. Start the generator, and then read the terminals.")


def _draw_no_logs(canvas: Canvas) -> None:
    _draw_monitor(canvas)
    picture, words = LOG.inset(60, 30).rows(2)
    canvas.sprite(
        art("terminal-new"), (picture.centre[0], picture.bottom - 30), layout.ZOOM
    )
    canvas.text(nothing_found(), words, style.WORDS._replace(size=29, colour=style.ICE))


def choices(notebook: Notebook) -> tuple[str, str]:
    asking = _("Press again to restart. It can cost {points} points.").format(
        points=DEATH_POINTS
    )
    return _("Carry on"), asking if notebook.is_asking else _("Restart this floor")


def _draw_choice(canvas: Canvas, rect: Rect, words: str, focused: bool) -> None:
    panel(canvas, rect, *((style.CANDLE, style.AMBER) if focused else (style.STEEL,)))
    canvas.text(
        words,
        rect.inset(20, 5),
        style.HEADING._replace(colour=style.VOID if focused else style.BONE),
    )


def draw_notebook(canvas: Canvas, notebook: Notebook, log_count: int) -> None:
    pages = notebook.pages
    page = notebook.page
    canvas.fill_screen(style.BLACK, NOTEBOOK_SHADE)
    with canvas.moved(dy=-NOTEBOOK_LIFT):
        if pages:
            place = _("Page {number} of {count}").format(
                number=page + 1, count=len(pages)
            )
            draw_log(canvas, pages[page], (len(pages), log_count), place)
        else:
            canvas.cached_image(MONITOR, _draw_no_logs)
    for way, rect in layout.PAGE_BUTTONS.items():
        if 0 <= page + way < len(pages):
            panel(canvas, rect, style.SCREEN_BLUE, style.GLASS_BLUE)
            canvas.sprite(art("icon-arrow"), rect.centre, 1.1, mirror=way < 0)
    carry_on, restart = choices(notebook)
    _draw_choice(canvas, layout.CLOSE_BUTTON, carry_on, not notebook.on_restart)
    _draw_choice(canvas, layout.RESTART_BUTTON, restart, notebook.on_restart)


def _draw_speech(canvas: Canvas, words: str, hint: str) -> None:
    panel(canvas, SPEECH, style.AMBER)
    name, way_on = Rect(SPEECH.x + 176, SPEECH.y + 10, SPEECH.width - 196, 32).columns(
        2
    )
    canvas.text(_("Chief Marlow"), name, style.LABEL._replace(colour=style.AMBER), LEFT)
    canvas.text(
        words, SPEECH.trimmed(176, 44, 20, 12), style.WORDS._replace(size=28), LEFT
    )
    canvas.text(hint, way_on, style.SMALL, RIGHT)


def draw_speech(canvas: Canvas, words: str, face: str, hint: str) -> None:
    canvas.cached_image(SPEECH, _draw_speech, words, hint)
    canvas.sprite(art(f"chief-face-{face}"), (SPEECH.x + 88, SPEECH.centre[1]))
