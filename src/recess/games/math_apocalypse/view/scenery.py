"""Each stage's sky, with what drifts across it."""

from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.easing import linear, wave
from recess.engine.i18n import N_
from recess.engine.simulation.rng import Rng
from recess.games.math_apocalypse.view import wildlife
from recess.games.math_apocalypse.view.style import art

CROSSFADE_SECONDS = 0.35
MOTES = 10
DRIFTERS = (("a", 0.08, 150, 7), ("b", 0.66, 122, 5))
"""Which shape, where it starts across the sky, its height, and pixels a second. They pass above the runes."""


class Place(NamedTuple):
    name: str
    music: str
    wind: tuple[float, float]
    """How its motes move, in pixels a second."""
    life: wildlife.Life


PLACES = (
    Place(N_("Buttercup Meadow"), "meadow", (34, 16), wildlife.meadow),
    Place(N_("Ember Canyon"), "meadow", (48, -8), wildlife.canyon),
    Place(N_("Moonlit Marsh"), "marsh", (6, -9), wildlife.marsh),
    Place(N_("Aurora Peaks"), "marsh", (-16, 42), wildlife.peaks),
    Place(N_("The Eye of the Storm"), "storm", (-70, -46), wildlife.storm),
)


def place_of(stage: int) -> Place:
    return PLACES[_number(stage) - 1]


def _number(stage: int) -> int:
    return (stage - 1) % len(PLACES) + 1


class Scenery:
    def __init__(self) -> None:
        self._stage = 1
        self._time = 0.0
        self._since_change = CROSSFADE_SECONDS
        chance = Rng("", "motes")
        self._motes = [
            (chance.uniform(0, 1), chance.uniform(0, 1), chance.uniform(0.6, 1.2))
            for _ in range(MOTES)
        ]

    def change_to(self, stage: int) -> None:
        self._stage = stage
        self._since_change = 0

    def update(self, seconds: float, still: bool) -> None:
        self._since_change += seconds
        self._time += 0 if still else seconds

    def draw(self, canvas: Canvas) -> None:
        number = _number(self._stage)
        shown = linear(self._since_change / CROSSFADE_SECONDS)
        if shown < 1:
            canvas.sprite(art(f"sky-{_number(self._stage - 1)}"))
        else:
            canvas.preload(art(f"sky-{_number(self._stage + 1)}"))
            canvas.preload(art(f"mote-{_number(self._stage + 1)}"))
        canvas.sprite(art(f"sky-{number}"), alpha=shown)
        if shown == 1:
            with canvas.moved(alpha=linear(self._since_change / CROSSFADE_SECONDS - 1)):
                self._draw_weather(canvas, number)

    def _draw_weather(self, canvas: Canvas, number: int) -> None:
        time = self._time
        place = place_of(self._stage)
        for shape, start, level, speed in DRIFTERS:
            canvas.sprite(
                art(f"drift-{number}-{shape}"),
                (wildlife.crossing(start, speed, time), level),
            )
        place.life(canvas, time)
        (wind_x, wind_y) = place.wind
        mote = art(f"mote-{number}")
        pieces = []
        for across, down, pace in self._motes:
            x = (
                across * SCREEN.width
                + wind_x * pace * time
                + 14 * wave(time + down * 9, 3.1)
            )
            y = down * SCREEN.height + wind_y * pace * time
            pieces.append((mote, x % SCREEN.width, y % SCREEN.height, across < 0.5))
        canvas.sprite_batch(pieces)
