"""How to play, in six pictures."""

from functools import partial
from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import Point
from recess.game_api.view import Tip
from recess.games.the_station.view import world_labels
from recess.games.the_station.view.style import art


class _Figure(NamedTuple):
    """One sprite in a tip's picture."""

    sprite: str
    at: Point
    scale: float


WALKING = (
    _Figure("hero-e-1", at=(-95, 48), scale=0.8),
    _Figure("generator-0", at=(0, 30), scale=0.55),
    _Figure("lift-0", at=(100, 14), scale=0.8),
)
RUNNING = (
    _Figure("runner-roar-0", at=(-60, 52), scale=0.75),
    _Figure("icon-alert", at=(0, -20), scale=0.9),
    _Figure("hero-e-3", at=(75, 48), scale=0.8),
)
TYPING = (
    _Figure("hero-e-type-0", at=(-95, 48), scale=0.8),
    _Figure("door-front-0", at=(-10, 14), scale=0.8),
)
SLOW_ZOMBIES = (
    _Figure("limper-e-walk-0", at=(-60, 52), scale=0.8),
    _Figure("crawler-e-walk-0", at=(55, 40), scale=0.9),
)
BLINDING = (
    _Figure("flashlight", at=(-85, 5), scale=1.2),
    _Figure("battery", at=(-20, 8), scale=1.1),
    _Figure("runner-blind-0", at=(70, 52), scale=0.75),
)
READING = (
    _Figure("wall-map", at=(-60, 6), scale=1.1),
    _Figure("terminal-new", at=(65, 20), scale=0.8),
)
EXAMPLE_CODE = ("K", "7", "M")


def _draw_figures(figures: tuple[_Figure, ...], canvas: Canvas) -> None:
    for figure in figures:
        canvas.sprite(art(figure.sprite), figure.at, figure.scale)


def _draw_typing(canvas: Canvas) -> None:
    _draw_figures(TYPING, canvas)
    with canvas.moved(dx=92):
        world_labels.draw_code(canvas, EXAMPLE_CODE, is_locked=False)


TIPS = (
    Tip(
        N_("Walk with [[move]], or drag. Start the generator, then find the way down."),
        partial(_draw_figures, WALKING),
    ),
    Tip(
        N_("It roars before it runs, and it is faster than you. Use the head start."),
        partial(_draw_figures, RUNNING),
    ),
    Tip(
        N_("Go through a door, press [[act]] or the hand, and enter its code."),
        _draw_typing,
    ),
    Tip(
        N_("These two are slow. Go round them, for one touch restarts the floor."),
        partial(_draw_figures, SLOW_ZOMBIES),
    ),
    Tip(
        N_(
            "A flashlight is hidden in a side room."
            " Press [[torch]] to see further, and to blind."
        ),
        partial(_draw_figures, BLINDING),
    ),
    Tip(
        N_(
            "Maps stay on the wall, so remember the way."
            " [[logs]] shows the logs you find."
        ),
        partial(_draw_figures, READING),
    ),
)
