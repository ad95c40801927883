"""The pictures that end a run, with the student's own head on each."""

from enum import Enum

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import wave
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.games.academic_onslaught.rules.game_rules import Phase, Rules
from recess.games.academic_onslaught.view import style
from recess.games.academic_onslaught.view.player import Pose, draw_head

DROPOUT_PAUSE_SECONDS = 1
"""A player who is out first sees what did it."""
PORTRAIT = (270, 400)
NOD_PIXELS = 3
NOD_SECONDS = 1.4
PENNANT = Rect.around((290, 111), 240, 40)
PENNANT_TEXT = style.HEADING._replace(size=34, colour=style.RED_PEN)


class Ending(Enum):
    """How a run ends. Each value is the name of a backdrop."""

    GRADUATION = "ceremony"
    DROPOUT = "rain"
    SLACKER_GRADUATION = "beach"
    DEANS_LIST = "podium"


def ending_delay_seconds(rules: Rules) -> float:
    """Return how long the page stays on the screen before the ending replaces it."""
    return DROPOUT_PAUSE_SECONDS if rules.phase is Phase.OUT else 0


def current_ending(rules: Rules, phase_seconds: float) -> Ending | None:
    is_slacker = rules.mode.is_slacker
    if rules.phase is Phase.GRADUATING:
        return Ending.SLACKER_GRADUATION if is_slacker else Ending.GRADUATION
    if rules.phase is not Phase.OUT or phase_seconds <= DROPOUT_PAUSE_SECONDS:
        return None
    if is_slacker:
        return Ending.DEANS_LIST
    return Ending.GRADUATION if rules.has_graduated else Ending.DROPOUT


def draw_portrait(
    canvas: Canvas, rules: Rules, ending: Ending, student: int, time: float
) -> None:
    """Draw the student's head, on the body that is part of the backdrop."""
    face = "cool" if rules.mode.is_slacker else "proud"
    if rules.phase is Phase.OUT:
        face = "sob"
    nod = NOD_PIXELS + round(NOD_PIXELS * wave(time, NOD_SECONDS))
    pose = Pose(face, wears_cap=ending is Ending.GRADUATION)
    draw_head(canvas, student, (PORTRAIT[0], PORTRAIT[1] + nod), pose)


def draw_pennant(canvas: Canvas, ending: Ending) -> None:
    if ending is Ending.GRADUATION:
        canvas.text(_("You did it!"), PENNANT, PENNANT_TEXT)
