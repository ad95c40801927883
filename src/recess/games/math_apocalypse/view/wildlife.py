"""What lives in each place, far behind the fight. Each draws its moment from the time alone."""

import math
from collections.abc import Callable

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.engine.graphics.easing import wave
from recess.games.math_apocalypse.view.style import art

Life = Callable[[Canvas, float], None]

MARGIN = 170
WINGBEAT = (0, 1, 2, 1)
WINGBEATS_A_SECOND = 1.6
FLIERS = {
    place: [art(f"flier-{place}-{frame}") for frame in WINGBEAT]
    for place in range(1, 6)
}
SKEIN = ((0, 0), (-30, -15), (-34, 16), (-62, -28), (-70, 30), (-98, -43), (-104, 46))
"""Each bird's place behind the leader."""
EYE = (640, 180)
SWIRL_BIRDS = 16


def crossing(start: float, speed: float, time: float) -> float:
    """The x of something that leaves by one side and comes back by the other. `start` is a share."""
    span = SCREEN.width + 2 * MARGIN
    return (start * span + speed * time) % span - MARGIN


def _flier(place: int, index: int, time: float) -> str:
    beat = int((time * WINGBEATS_A_SECOND + index * 0.37) * len(WINGBEAT))
    return FLIERS[place][beat % len(WINGBEAT)]


def _draw_skein(
    canvas: Canvas, place: int, time: float, level: float, speed: float
) -> None:
    x = crossing(0.3 if speed > 0 else 0.62, speed, time)
    y = level + 12 * wave(time, 13)
    way = math.copysign(1, speed)
    canvas.sprite_batch(
        (_flier(place, index, time), x + way * dx, y + dy, speed < 0)
        for index, (dx, dy) in enumerate(SKEIN)
    )


def meadow(canvas: Canvas, time: float) -> None:
    _draw_skein(canvas, 1, time, 190, 30)
    canvas.sprite(
        art("meadow-balloon"), (crossing(0.68, -6, time), 205 + 14 * wave(time, 15))
    )
    canvas.sprite(art("meadow-sails"), (230, 401), angle=(25 + 45 * time) % 90)
    hop = 9 * abs(wave(time, 0.9))
    canvas.sprite(
        art("meadow-lamb"),
        (400 + 90 * wave(time, 16), 604 - hop),
        mirror=wave(time + 4, 16) < 0,
    )


def canyon(canvas: Canvas, time: float) -> None:
    _draw_skein(canvas, 2, time, 230, -34)
    hop = 26 * abs(wave(time, 1.7))
    canvas.sprite(
        art("canyon-tumbleweed"),
        (crossing(0.2, 96, time), 596 - hop),
        angle=time * 200 % 360,
    )


def marsh(canvas: Canvas, time: float) -> None:
    _draw_skein(canvas, 3, time, 225, 28)
    at = 590 + 270 * wave(time - 12, 70), 566 + 2 * wave(time, 2.6)
    canvas.sprite(art("marsh-serpent"), at, mirror=wave(time + 5.5, 70) < 0)


def peaks(canvas: Canvas, time: float) -> None:
    _draw_skein(canvas, 4, time, 165, -32)
    laps = [time - 0.8 * index for index in range(3)]
    canvas.sprite_batch(
        (
            art("peaks-penguin"),
            640 + 330 * wave(lap, 18),
            574 + 14 * wave(lap + 4.5, 18),
            wave(lap + 4.5, 18) < 0,
        )
        for lap in laps
    )


def storm(canvas: Canvas, time: float) -> None:
    """The whole flock wheels round the eclipse."""
    pieces: list[BatchItem] = []
    for index in range(SWIRL_BIRDS):
        reach = 170 + 21 * index
        angle = 2.4 * index + 52 * time / reach
        x = EYE[0] + reach * math.cos(angle)
        y = EYE[1] + 0.5 * reach * math.sin(angle)
        pieces.append((_flier(5, index, time), x, y, y > EYE[1]))
    canvas.sprite_batch(pieces)
