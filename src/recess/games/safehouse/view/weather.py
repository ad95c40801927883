"""What drifts through the air: leaves in the city, fireflies in the forest, rain on the harbour."""

import math
from collections.abc import Iterator

from recess.games.safehouse.view.style import art
from recess.stage.ops import SCREEN, Piece

WIDTH, HEIGHT = SCREEN.width + 80, SCREEN.height + 80
DROPS, SPLASHES, DRIFTERS = 22, 5, 10


def weather(theme: str, time: float, left: float) -> Iterator[Piece]:
    """It belongs to the world, and wraps round the screen."""

    def at(name: str, x: float, y: float) -> Piece:
        return name, left - 40 + (x - left) % WIDTH, y % HEIGHT - 20, False

    if theme == "harbour":
        for n in range(DROPS):
            yield at(art("rain"), n * 523 - time * 190, n * n * 71 + time * (760 + 9 * n))
        for n in range(SPLASHES):
            lap, share = divmod(time * 2.5 + n / SPLASHES, 1)
            yield at(art("splash", int(share * 3)), lap * 811 + n * 277, 230 + (lap * 193 + n * 97) % 480)
        return
    for n in range(DRIFTERS):
        sway = math.sin(time * (0.7 + n / 13) + n)
        if theme == "forest":
            yield at(
                art("firefly", int(time * 1.3 + n / 3) % 2),
                n * 523 + 50 * sway,
                n * 211 + 30 * math.cos(time + n),
            )
        elif n % 2:
            yield at(
                art("leaf", int(time * 4 + n) % 3),
                n * 523 - time * (50 + 5 * n),
                n * 211 + time * 22 + 18 * sway,
            )
