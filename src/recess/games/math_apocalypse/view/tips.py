"""The pictures and sentences of How to play."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import Point
from recess.game_api.view import Tip
from recess.games.math_apocalypse.rules.enemies import BirdKind
from recess.games.math_apocalypse.rules.player import STREAK_TO_DOUBLE
from recess.games.math_apocalypse.view import labels, style
from recess.games.math_apocalypse.view.enemies import ARMOUR, draw_bird
from recess.games.math_apocalypse.view.hud import draw_multiplier
from recess.games.math_apocalypse.view.style import art


def _label(canvas: Canvas, at: Point, text: str, fill: int = style.CREAM) -> None:
    with canvas.moved(*at, scale=0.75):
        labels.draw_label(canvas, text, fill)


def _casting(canvas: Canvas) -> None:
    canvas.sprite(art("wizard-cast"), (-105, 56), 0.6)
    canvas.sprite(art("fireball-0"), (25, 14), 0.65, angle=10)
    canvas.sprite(art("red-shock"), (105, 30), 0.55, mirror=True)
    _label(canvas, (100, -32), "7 × 8")


def _red(canvas: Canvas) -> None:
    canvas.sprite(art("red-1"), scale=0.95)


def _blue(canvas: Canvas) -> None:
    draw_bird(
        canvas,
        BirdKind.BLUE,
        art("blue-1"),
        (0, 2),
        mirror=False,
        armour=len(ARMOUR),
        scale=0.95,
    )


def _combo(canvas: Canvas) -> None:
    for index in range(STREAK_TO_DOUBLE):
        canvas.sprite(
            art(f"rune-{index}"), (-128 + 42 * (index % 3), -22 + 44 * (index // 3))
        )
    canvas.sprite(art("pointer"))
    draw_multiplier(canvas, (72, 0), multiplier=2, meter=0)
    canvas.sprite(art("imp-0-0"), (128, 26))


def _hearts(canvas: Canvas) -> None:
    for x, sprite in ((-75, "heart"), (0, "heart"), (75, "heart-empty")):
        canvas.sprite(art(sprite), (x, 0), 1.4)


def _target(canvas: Canvas) -> None:
    for x, text, fill in ((-75, "6 + 9", style.GOLD), (85, "12 − 5", style.CREAM)):
        canvas.sprite(art("red-1"), (x, 30), 0.55, mirror=x > 0)
        _label(canvas, (x, -32), text, fill)
    labels.draw_pointers(canvas, (-75, 28), 56)


TIPS = (
    Tip(N_("Type any bird’s answer, then press [[cast]] or tap the flame."), _casting),
    Tip(N_("A red bird is worth 50, less 1 for each second that it flies."), _red),
    Tip(N_("A blue owl is slow, takes three answers, and is worth 60."), _blue),
    Tip(
        N_("Six right in a row double your multiplier. A wrong answer halves it."),
        _combo,
    ),
    Tip(
        N_("A bird that arrives takes a heart. Spare hearts wait for the next stage."),
        _hearts,
    ),
    Tip(N_("The nearest bird is marked. [[target]] or a tap marks another."), _target),
)
