"""How dangerous each way to step looks, from a glimpse that is already a little old."""

import math
from collections.abc import Callable

from recess.engine.simulation.geometry import Point, clamp
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.safehouse.bots.observation import Figure, Glimpse
from recess.games.safehouse.content.shadows import Rush, Slam, Volley
from recess.games.safehouse.rules.compass import beyond, turned
from recess.games.safehouse.rules.hero import SPEED
from recess.games.safehouse.rules.shadow import Phase

FORESIGHT = seconds(0.6)
STRIDE = seconds(0.4)
STEP = SPEED / TICKS_PER_SECOND
ORB_MARGIN = 0.85
MARGIN = 0.6

Threat = Callable[[Point, Point], float]
"""From where the bot is and the way that it would walk, to a danger of up to about 1."""


def _orb(x: float, y: float, dx: float, dy: float) -> Threat:
    def danger(at: Point, way: Point) -> float:
        across = x - at[0]
        down = y - at[1]
        vx = dx - way[0] * STEP
        vy = dy - way[1] * STEP
        ticks = clamp(
            -(across * vx + down * vy) / (vx * vx + vy * vy or 1), 0, FORESIGHT
        )
        miss = math.hypot(across + vx * ticks, down + vy * ticks)
        return max(0, 1 - miss / ORB_MARGIN) * (2 - ticks / FORESIGHT)

    return danger


def _zone(
    start: Point, aim: Point, tiles: float, width: float, weight: float
) -> Threat:
    """A lane, or with no length a circle."""

    def danger(at: Point, way: Point) -> float:
        x, y = beyond(at, way, STEP * STRIDE)
        along = clamp((x - start[0]) * aim[0] + (y - start[1]) * aim[1], 0, tiles)
        miss = math.dist((x, y), beyond(start, aim, along))
        return weight * (1.5 - miss / (width + MARGIN)) if miss < width + MARGIN else 0

    return danger


def _announced(figure: Figure) -> list[Threat]:
    move = figure.move
    winding = figure.phase is Phase.WINDING
    if isinstance(move, Rush) and (winding or figure.phase is Phase.ATTACKING):
        tiles = move.tiles * (1 if winding else 1 - figure.share)
        return [_zone(figure.at, figure.aim, tiles, figure.kind.radius, 1)]
    if isinstance(move, Slam) and winding:
        return [_zone(figure.at, figure.aim, 0, move.radius, 2)]
    if isinstance(move, Volley) and winding:
        return [
            _zone(figure.at, turned(figure.aim, angle), 4, 0.1, 0.5)
            for angle in move.angles
        ]
    return []


def threats(glimpse: Glimpse, age: int, at: Point, most_orbs: int) -> list[Threat]:
    """Only the nearest few orbs can be followed at once."""
    orbs = [(x + dx * age, y + dy * age, dx, dy) for (x, y), (dx, dy) in glimpse.orbs]
    coming = [
        orb
        for orb in orbs
        if (at[0] - orb[0]) * orb[2] + (at[1] - orb[1]) * orb[3] > -0.05
        and math.dist(orb[:2], at) < 6
    ]
    coming.sort(key=lambda orb: math.dist(orb[:2], at))
    return [
        *(_orb(*orb) for orb in coming[:most_orbs]),
        *(threat for figure in glimpse.figures for threat in _announced(figure)),
        *(_zone(place, (1, 0), 0, radius, 1.5) for place, radius in glimpse.marks),
    ]
