"""Each stage's sky, with the clouds, wildlife and specks that drift across it."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.easing import linear, wave
from recess.engine.i18n import N_
from recess.engine.simulation.rng import Rng
from recess.games.math_apocalypse.view import wildlife
from recess.games.math_apocalypse.view.style import art


class Place(NamedTuple):
    """The setting of one stage."""

    name: str
    music: str
    wind: tuple[float, float]
    """How its motes move across and down, in pixels a second."""
    draw_wildlife: wildlife.Drawing


class _Cloud(NamedTuple):
    """A shape that drifts across the top of every sky, above the runes."""

    shape: str
    start_share: float
    y: float
    pixels_per_second: float


class _Mote(NamedTuple):
    """A speck on the wind. It starts at these shares of the screen's size."""

    across: float
    down: float
    speed_factor: float


PLACES = (
    Place(
        name=N_("Buttercup Meadow"),
        music="meadow",
        wind=(34, 16),
        draw_wildlife=wildlife.draw_meadow,
    ),
    Place(
        name=N_("Ember Canyon"),
        music="meadow",
        wind=(48, -8),
        draw_wildlife=wildlife.draw_canyon,
    ),
    Place(
        name=N_("Moonlit Marsh"),
        music="marsh",
        wind=(6, -9),
        draw_wildlife=wildlife.draw_marsh,
    ),
    Place(
        name=N_("Aurora Peaks"),
        music="marsh",
        wind=(-16, 42),
        draw_wildlife=wildlife.draw_peaks,
    ),
    Place(
        name=N_("The Eye of the Storm"),
        music="storm",
        wind=(-70, -46),
        draw_wildlife=wildlife.draw_storm,
    ),
)
CLOUDS = (
    _Cloud(shape="a", start_share=0.08, y=150, pixels_per_second=7),
    _Cloud(shape="b", start_share=0.66, y=122, pixels_per_second=5),
)

JOURNEY = (1, 2, 3, 4, 5)
RAID_JOURNEY = (2, 4, 5)
"""The number of the place in which each stage is set, in a game and in a raid."""

CROSSFADE_SECONDS = 0.35
MOTE_COUNT = 10
MOTE_SPEED_FACTORS = (0.6, 1.2)
MOTE_SWAY_PIXELS = 14
MOTE_SWAY_SECONDS = 3.1
MOTE_SWAY_STAGGER_SECONDS = 9


def place_of(stage: int) -> Place:
    return PLACES[_place_number(stage, JOURNEY) - 1]


def _place_number(stage: int, journey: Sequence[int]) -> int:
    """Return the number in the names of a stage's sprites. The places come round."""
    return journey[(stage - 1) % len(journey)]


class Scenery:
    """Draws the background, and fades from one stage's to the next."""

    def __init__(self, journey: Sequence[int] = JOURNEY) -> None:
        self._journey = journey
        self._stage = 1
        self._last_stage = 1
        self._time = 0.0
        self._seconds_since_change = CROSSFADE_SECONDS
        rng = Rng("", "motes")
        self._motes = [_random_mote(rng) for _ in range(MOTE_COUNT)]

    def change_to(self, stage: int) -> None:
        self._last_stage = self._stage
        self._stage = stage
        self._seconds_since_change = 0

    def update(self, seconds: float, reduced_motion: bool) -> None:
        self._seconds_since_change += seconds
        if not reduced_motion:
            self._time += seconds

    def draw(self, canvas: Canvas) -> None:
        """Fade the sky in over the last one, and then fade in what moves across it."""
        number = _place_number(self._stage, self._journey)
        fade = self._seconds_since_change / CROSSFADE_SECONDS
        if fade < 1:
            last_number = _place_number(self._last_stage, self._journey)
            canvas.sprite(art(f"sky-{last_number}"))
            canvas.sprite(art(f"sky-{number}"), alpha=fade)
            return
        next_number = _place_number(self._stage + 1, self._journey)
        canvas.preload(art(f"sky-{next_number}"))
        canvas.preload(art(f"mote-{next_number}"))
        canvas.sprite(art(f"sky-{number}"))
        with canvas.moved(alpha=linear(fade - 1)):
            self._draw_clouds(canvas, number)
            PLACES[number - 1].draw_wildlife(canvas, self._time)
            self._draw_motes(canvas, number)

    def _draw_clouds(self, canvas: Canvas, number: int) -> None:
        for cloud in CLOUDS:
            x = wildlife.wrapped_x(
                self._time, cloud.start_share, cloud.pixels_per_second
            )
            canvas.sprite(art(f"drift-{number}-{cloud.shape}"), (x, cloud.y))

    def _draw_motes(self, canvas: Canvas, number: int) -> None:
        time = self._time
        wind_x, wind_y = PLACES[number - 1].wind
        sprite = art(f"mote-{number}")
        batch = []
        for across, down, speed_factor in self._motes:
            sway = wave(time + down * MOTE_SWAY_STAGGER_SECONDS, MOTE_SWAY_SECONDS)
            x = across * SCREEN.width + wind_x * speed_factor * time
            x += MOTE_SWAY_PIXELS * sway
            y = down * SCREEN.height + wind_y * speed_factor * time
            is_mirrored = across < 0.5
            batch.append((sprite, x % SCREEN.width, y % SCREEN.height, is_mirrored))
        canvas.sprite_batch(batch)


def _random_mote(rng: Rng) -> _Mote:
    return _Mote(
        across=rng.uniform(0, 1),
        down=rng.uniform(0, 1),
        speed_factor=rng.uniform(*MOTE_SPEED_FACTORS),
    )
