"""How to play, in six pictures."""

from functools import partial

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_
from recess.game_api.view import Tip
from recess.games.the_station.view import signs
from recess.games.the_station.view.style import art


def _row(pieces: tuple[tuple[str, float, float, float], ...], canvas: Canvas) -> None:
    for name, x, y, scale in pieces:
        canvas.sprite(art(name), (x, y), scale)


def _door(canvas: Canvas) -> None:
    _row((("hero-e-type-0", -95, 48, 0.8), ("door-front-0", -10, 14, 0.8)), canvas)
    with canvas.moved(92, 0):
        signs.draw_code(canvas, tuple("K7M"), locked=False)


def _tip(text: str, *pieces: tuple[str, float, float, float]) -> Tip:
    return Tip(text, partial(_row, pieces))


TIPS = (
    _tip(
        N_("Walk with [[move]], or drag. Start the generator, then find the way down."),
        *(
            ("hero-e-1", -95, 48, 0.8),
            ("generator-0", 0, 30, 0.55),
            ("lift-0", 100, 14, 0.8),
        ),
    ),
    _tip(
        N_("It roars before it runs, and it is faster than you. Use the head start."),
        *(
            ("runner-roar-0", -60, 52, 0.75),
            ("icon-alert", 0, -20, 0.9),
            ("hero-e-3", 75, 48, 0.8),
        ),
    ),
    Tip(N_("Go through a door, press [[act]] or the hand, and enter its code."), _door),
    _tip(
        N_("These two are slow. Go round them, for one touch restarts the floor."),
        *(("limper-e-walk-0", -60, 52, 0.8), ("crawler-e-walk-0", 55, 40, 0.9)),
    ),
    _tip(
        N_(
            "A flashlight is hidden in a side room. Press [[torch]] to see further, and to blind."
        ),
        *(
            ("flashlight", -85, 5, 1.2),
            ("battery", -20, 8, 1.1),
            ("runner-blind-0", 70, 52, 0.75),
        ),
    ),
    _tip(
        N_(
            "Maps stay on the wall, so remember the way. [[logs]] shows the logs you find."
        ),
        *(("wall-map", -60, 6, 1.1), ("terminal-new", 65, 20, 0.8)),
    ),
)
