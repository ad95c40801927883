"""Chooses a bot's next step, by the danger of each way in a sight that is a bit old."""

import math
from collections.abc import Callable
from operator import itemgetter

from recess.engine.simulation.geometry import Point, clamp
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.safehouse.bots.map_memory import MapMemory
from recess.games.safehouse.bots.observation import Dangers, SeenShadow
from recess.games.safehouse.content.moves import Rush, Slam, Volley
from recess.games.safehouse.rules.directions import (
    advanced,
    direction_of,
    direction_to,
    rotated,
)
from recess.games.safehouse.rules.enemies import ShadowPhase
from recess.games.safehouse.rules.hazards import Orb
from recess.games.safehouse.rules.player import WALK_SPEED

TILES_PER_TICK = WALK_SPEED / TICKS_PER_SECOND
KEY_ANGLES = range(0, 360, 45)
"""The eight ways that keys can walk."""
STEPS = [(None, (0, 0)), *((angle, direction_of(angle)) for angle in KEY_ANGLES)]

# A step's cost is its danger, any wall ahead, and how far it is from the way wanted.
DANGER_COST = 4
WALL_COST = 3
WALL_LOOKAHEAD_TILES = 0.7
COST_DECIMALS = 6

ORB_FORESIGHT_TICKS = seconds(0.6)
ORB_NOTICE_TILES = 6
ORB_MARGIN_TILES = 0.85
PASSED_ORB_APPROACH = -0.05
"""An orb that approaches less than this has gone by. A little below 0 is cautious."""

ZONE_FORESIGHT_TICKS = seconds(0.4)
ZONE_MARGIN_TILES = 0.6
ZONE_CENTRE_DANGER = 1.5
"""The danger in the middle of a zone of weight 1. At its margin it is 1 less."""

Threat = Callable[[Point, Point], float]
"""Gives a danger, of up to about 1, from the bot's place and the way it would walk."""


def choose_step(
    at: Point, goal: Point | None, threats: list[Threat], memory: MapMemory
) -> tuple[int | None, float]:
    """Return the best angle to walk at, or None to stand, and the danger of that."""
    if not goal and not threats:
        return None, 0
    wanted = direction_to(at, memory.next_waypoint(at, goal)) if goal else (0, 0)
    if not threats:
        costs = [round(math.dist(way, wanted), COST_DECIMALS) for _angle, way in STEPS]
        angle, _direction = STEPS[costs.index(min(costs))]
        return angle, 0
    choices = []
    for angle, direction in STEPS:
        danger = math.fsum([threat(at, direction) for threat in threats])
        cost = DANGER_COST * danger
        ahead = advanced(at, direction, WALL_LOOKAHEAD_TILES)
        if angle is not None and not memory.has_footing(*ahead):
            cost += WALL_COST
        cost += math.dist(direction, wanted)
        choices.append((round(cost, COST_DECIMALS), angle, danger))
    _cost, angle, danger = min(choices, key=itemgetter(0))
    return angle, danger


def find_threats(
    dangers: Dangers, age_ticks: int, at: Point, max_orbs: int
) -> list[Threat]:
    """Return the threats to a bot that can follow only the nearest few orbs."""
    orbs = [
        Orb(advanced(place, velocity, age_ticks), velocity)
        for place, velocity in dangers.orbs
    ]
    coming = [orb for orb in orbs if _is_coming(orb, at)]
    coming.sort(key=lambda orb: math.dist(orb.at, at))
    threats = [_orb_threat(orb) for orb in coming[:max_orbs]]
    for shadow in dangers.shadows:
        threats += _announced_threats(shadow)
    for centre, radius in dangers.thorns:
        threats.append(_circle_threat(centre, radius, weight=1.5))
    return threats


def _is_coming(orb: Orb, at: Point) -> bool:
    (x, y), (dx, dy) = orb
    approach = (at[0] - x) * dx + (at[1] - y) * dy
    return approach > PASSED_ORB_APPROACH and math.dist(orb.at, at) < ORB_NOTICE_TILES


def _announced_threats(shadow: SeenShadow) -> list[Threat]:
    """Return the zones that a shadow's warning marks on the ground."""
    move = shadow.move
    at = shadow.at
    is_winding_up = shadow.phase is ShadowPhase.WINDING
    is_attacking = shadow.phase is ShadowPhase.ATTACKING
    if isinstance(move, Rush) and (is_winding_up or is_attacking):
        share_left = 1 if is_winding_up else 1 - shadow.phase_share
        length = move.length_tiles * share_left
        return [_lane_threat(at, shadow.aim, length, shadow.kind.radius, weight=1)]
    if isinstance(move, Slam) and is_winding_up:
        return [_circle_threat(at, move.radius, weight=2)]
    if isinstance(move, Volley) and is_winding_up:
        rays = [rotated(shadow.aim, angle) for angle in move.angles]
        return [
            _lane_threat(at, ray, length=4, half_width=0.1, weight=0.5) for ray in rays
        ]
    return []


def _orb_threat(orb: Orb) -> Threat:
    """An orb is the more dangerous the nearer, and the sooner, it would pass."""
    (x, y), (dx, dy) = orb

    def danger(at: Point, direction: Point) -> float:
        # The orb's place and velocity, relative to the walking bot.
        across, down = x - at[0], y - at[1]
        vx = dx - direction[0] * TILES_PER_TICK
        vy = dy - direction[1] * TILES_PER_TICK
        ticks_to_nearest = -(across * vx + down * vy) / (vx * vx + vy * vy or 1)
        ticks = clamp(ticks_to_nearest, 0, ORB_FORESIGHT_TICKS)
        miss = math.hypot(across + vx * ticks, down + vy * ticks)
        return max(0, 1 - miss / ORB_MARGIN_TILES) * (2 - ticks / ORB_FORESIGHT_TICKS)

    return danger


def _lane_threat(
    start: Point, aim: Point, length: float, half_width: float, weight: float
) -> Threat:
    """A lane is the more dangerous the nearer to its middle a few steps would end."""
    safe_distance = half_width + ZONE_MARGIN_TILES

    def danger(at: Point, direction: Point) -> float:
        x, y = advanced(at, direction, TILES_PER_TICK * ZONE_FORESIGHT_TICKS)
        along = clamp((x - start[0]) * aim[0] + (y - start[1]) * aim[1], 0, length)
        miss = math.dist((x, y), advanced(start, aim, along))
        if miss >= safe_distance:
            return 0
        return weight * (ZONE_CENTRE_DANGER - miss / safe_distance)

    return danger


def _circle_threat(centre: Point, radius: float, weight: float) -> Threat:
    return _lane_threat(centre, aim=(1, 0), length=0, half_width=radius, weight=weight)
