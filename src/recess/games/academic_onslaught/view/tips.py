"""How to play, in six pictures."""

from functools import partial

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_
from recess.game_api.view import Tip
from recess.games.academic_onslaught.view.student import Pose, draw_head
from recess.games.academic_onslaught.view.style import art


def _row(names: tuple[str, ...], scale: float, canvas: Canvas) -> None:
    for index, name in enumerate(names):
        canvas.sprite(art(name), (100 * (index - (len(names) - 1) / 2), 0), scale)


def _moving(canvas: Canvas) -> None:
    with canvas.moved(scale=0.55):
        draw_head(canvas, 1, (0, 96), Pose("happy"))
    for side in (-1, 1):
        canvas.sprite(art("arrow"), (104 * side, 10), 0.8, mirror=side < 0)


def _tip(text: str, *names: str, scale: float = 0.76) -> Tip:
    return Tip(text, partial(_row, names, scale))


TIPS = (
    Tip(
        N_("Move with [[move]], the mouse or a finger. Choose one in Settings."),
        _moving,
    ),
    _tip(
        N_("Catch work to raise your GPA. Missing it costs twice as much."),
        "homework-0",
        "quiz-0",
        "exam-0",
    ),
    _tip(
        N_("Dodge anything with horns. Close calls score the most."),
        "tv-1",
        "sleep-0",
        "games-0",
    ),
    _tip(
        N_("Each semester ends with a final, which counts five times."),
        "final-0",
        scale=0.6,
    ),
    _tip(
        N_("Below 1.0 you are ITR: Ineligible To Re-register."),
        "mood-0",
        "mood-1",
        "mood-3",
        scale=1.4,
    ),
    _tip(
        N_("In Slack or Die, catch the distractions and dodge the work."),
        "chill-1",
        "chill-2",
        "chill-3",
        scale=1.4,
    ),
)
