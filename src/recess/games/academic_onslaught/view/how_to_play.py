"""How to play, in six pictures."""

from functools import partial

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_
from recess.game_api.view import Tip
from recess.games.academic_onslaught.view.player import Pose, draw_head
from recess.games.academic_onslaught.view.style import art

SPRITE_SPACING = 100
ITEM_SCALE = 0.76
FINAL_SCALE = 0.6
FACE_SCALE = 1.4
CHIN = (0, 96)
LEFT_ARROW = (-104, 10)
RIGHT_ARROW = (104, 10)


def _draw_row(names: tuple[str, ...], scale: float, canvas: Canvas) -> None:
    for index, name in enumerate(names):
        x = SPRITE_SPACING * (index - (len(names) - 1) / 2)
        canvas.sprite(art(name), (x, 0), scale)


def _draw_moving_head(canvas: Canvas) -> None:
    with canvas.moved(scale=0.55):
        draw_head(canvas, character=1, at=CHIN, pose=Pose("happy"))
    canvas.sprite(art("arrow"), LEFT_ARROW, scale=0.8, mirror=True)
    canvas.sprite(art("arrow"), RIGHT_ARROW, scale=0.8)


TIPS = (
    Tip(
        N_("Move with [[move]], the mouse or a finger. Choose one in Settings."),
        _draw_moving_head,
    ),
    Tip(
        N_("Catch work to raise your GPA. Missing it costs twice as much."),
        partial(_draw_row, ("homework-0", "quiz-0", "exam-0"), ITEM_SCALE),
    ),
    Tip(
        N_("Dodge anything with horns. Close calls score the most."),
        partial(_draw_row, ("tv-1", "sleep-0", "games-0"), ITEM_SCALE),
    ),
    Tip(
        N_("Each semester ends with a final, which counts five times."),
        partial(_draw_row, ("final-0",), FINAL_SCALE),
    ),
    Tip(
        N_("Below 1.0 you are ITR: Ineligible To Re-register."),
        partial(_draw_row, ("mood-0", "mood-1", "mood-3"), FACE_SCALE),
    ),
    Tip(
        N_("In Slack or Die, catch the distractions and dodge the work."),
        partial(_draw_row, ("chill-1", "chill-2", "chill-3"), FACE_SCALE),
    ),
)
