"""Draws the inside of a safehouse, and the tally of the bonus for reaching it."""

from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.games.safehouse.rules.scoring import Bonus
from recess.games.safehouse.view import style
from recess.games.safehouse.view.style import art, frame_at
from recess.games.safehouse.view.widgets import draw_panel

FIRE_FRAMES = 3
FIRE_FRAMES_PER_SECOND = 3
CAT_FRAMES_PER_SECOND = 1
WREN_LOOP_SECONDS = 4
WREN_STILL_SECONDS = 3

ODILE_RESTING = 0
ODILE_TALKING = 1
ODILE_DELIGHTED = 2
GREETING_SECONDS = 2
GREETING_FRAMES_PER_SECOND = 6

TALLY = Rect(440, 120, 792, 460)
TALLY_HEADING, *TALLY_ROWS = TALLY.inset(56, 32).rows(4, gap=12)
TALLY_ICON_X = TALLY_HEADING.x + 28
TALLY_LABEL_TEXT = style.HEADING._replace(size=36)
TALLY_ROW_SECONDS = 0.45


def draw_room(
    canvas: Canvas,
    seconds_inside: float,
    is_odile_delighted: bool,
    reduced_motion: bool,
) -> None:
    time = 0 if reduced_motion else seconds_inside
    frames = {
        "fire": frame_at(time, FIRE_FRAMES_PER_SECOND, FIRE_FRAMES),
        "cat": frame_at(time, CAT_FRAMES_PER_SECOND),
        "wren": 1 if time % WREN_LOOP_SECONDS > WREN_STILL_SECONDS else 0,
        "odile": _odile_frame(seconds_inside, is_odile_delighted),
    }
    canvas.sprite(art("inside"))
    for name, frame in frames.items():
        canvas.sprite(art("inside", name, frame))


def _odile_frame(seconds_inside: float, is_delighted: bool) -> int:
    if is_delighted:
        return ODILE_DELIGHTED
    is_mouth_open = seconds_inside * GREETING_FRAMES_PER_SECOND % 2 > 1
    if seconds_inside < GREETING_SECONDS and is_mouth_open:
        return ODILE_TALKING
    return ODILE_RESTING


def draw_tally(
    canvas: Canvas, heading: str, bonus: Bonus, seconds_inside: float
) -> None:
    """List the parts of a bonus, which appear one after another."""
    draw_panel(canvas, TALLY, style.GOLD, style.NIGHT)
    canvas.text(heading, TALLY_HEADING, style.BANNER)
    lines = (
        ("hud-house", _("Reached the safehouse"), bonus.level),
        ("heart", _("Hearts kept"), bonus.hearts),
        ("icon-road", _("Time to spare"), bonus.time),
    )
    shown = lines[: int(seconds_inside / TALLY_ROW_SECONDS)]
    for (icon, label, points), row in zip(shown, TALLY_ROWS, strict=False):
        canvas.sprite(art(icon), (TALLY_ICON_X, row.centre[1]))
        canvas.text(label, row.trimmed(left=80, right=200), TALLY_LABEL_TEXT, LEFT)
        canvas.text(f"+{points}", row, style.POINTS, RIGHT)
