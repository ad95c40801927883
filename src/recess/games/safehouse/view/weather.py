"""What drifts through the air: leaves in the city, fireflies in the forest, rain on the harbour."""

import math

from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.games.safehouse.view.style import art

WIDTH = SCREEN.width + 80
HEIGHT = SCREEN.height + 80
DROPS = 16
SPLASHES = 4
DRIFTERS = 10

Speck = tuple[str, float, float]


def _rain(time: float) -> list[Speck]:
    drop = art("rain")
    specks = [
        (drop, n * 523 - time * 190, n * n * 71 + time * (760 + 9 * n))
        for n in range(DROPS)
    ]
    for n in range(SPLASHES):
        lap, share = divmod(time * 2.5 + n / SPLASHES, 1)
        specks.append(
            (
                art("splash", int(share * 3)),
                lap * 811 + n * 277,
                230 + (lap * 193 + n * 97) % 480,
            )
        )
    return specks


def _sway(time: float, n: int) -> float:
    return math.sin(time * (0.7 + n / 13) + n)


def _fireflies(time: float) -> list[Speck]:
    return [
        (
            art("firefly", int(time * 1.3 + n / 3) % 2),
            n * 523 + 50 * _sway(time, n),
            n * 211 + 30 * math.cos(time + n),
        )
        for n in range(DRIFTERS)
    ]


def _leaves(time: float) -> list[Speck]:
    return [
        (
            art("leaf", int(time * 4 + n) % 3),
            n * 523 - time * (50 + 5 * n),
            n * 211 + time * 22 + 18 * _sway(time, n),
        )
        for n in range(1, DRIFTERS, 2)
    ]


AIRS = {"city": _leaves, "forest": _fireflies, "harbour": _rain}


def weather(theme: str, time: float, left: float) -> list[BatchItem]:
    """It belongs to the world, and wraps round the screen."""
    return [
        (name, left - 40 + (x - left) % WIDTH, y % HEIGHT - 20, False)
        for name, x, y in AIRS[theme](time)
    ]
