"""What a bot plans to do in a lesson, on the open road, and in a fight.

A plan is made from what is on the screen, and from the bot's memory of the map.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import cell_centre, distance
from recess.games.safehouse.bots.map_memory import MapMemory
from recess.games.safehouse.bots.observation import Scene, SeenInventory, SeenShadow
from recess.games.safehouse.content import tiles
from recess.games.safehouse.layout import COLUMNS_BEHIND_PLAYER, angle_to
from recess.games.safehouse.rules import commands
from recess.games.safehouse.rules.commands import Command
from recess.games.safehouse.rules.directions import advanced, direction_to
from recess.games.safehouse.rules.enemies import ShadowPhase
from recess.games.safehouse.rules.tutorial import TutorialLesson

# The lessons.
DUMMY_REACH_TILES = 1.4
PRACTICE_DASH_ANGLE = 270

# The open road.
PUDDLE_CAUTION_TILES = 5
LOOKAHEAD_COLUMNS = 8
MIDDLE_ROW = 9

# Fights.
RISING_PENALTY_TILES = 5
"""A shadow that cannot be hit yet counts as this much further off."""
COMFORT_TILES = 5
CHASE_BEYOND_COMFORT_TILES = 3
RETREAT_TILES = 1.5
SHOOT_RANGE_SHARE = 0.8
CHASE_RANGE_SHARE = 0.75
STRIKE_TILES = 1.6
MAX_DETOUR_FOR_ROUNDS_TILES = 8
MAX_LAMP_TO_TARGET_TILES = 8


class Plan(NamedTuple):
    """What a bot means to do until it next thinks."""

    goal: Point | None = None
    """Where to walk to. None means to stay put."""
    shoot_angle: int | None = None
    strike_angle: int | None = None
    presses: tuple[Command, ...] = ()


def plan_lesson(scene: Scene, memory: MapMemory) -> Plan:
    at = scene.player.at
    wanted = tiles.CAN if scene.lesson is TutorialLesson.SHOOT else tiles.DUMMY
    target = next((place for mark, place in scene.props if mark == wanted), at)
    match scene.lesson:
        case TutorialLesson.WALK:
            return Plan(goal=memory.lesson_goal or onward_goal(scene, memory))
        case TutorialLesson.SHOOT if scene.player.shots_loaded:
            return Plan(shoot_angle=angle_to(at, target))
        case TutorialLesson.SHOOT | TutorialLesson.RELOAD:
            return Plan(presses=(commands.Reload(),))
        case TutorialLesson.STRIKE if distance(at, target) > DUMMY_REACH_TILES:
            return Plan(goal=target)
        case TutorialLesson.STRIKE:
            return Plan(presses=(commands.Strike(angle_to(at, target)),))
    return Plan(presses=(commands.Dash(PRACTICE_DASH_ANGLE),))


def detour_goal(
    scene: Scene, inventory: SeenInventory, memory: MapMemory
) -> Point | None:
    """Go back for a shadow that was passed, or to a pickup short of the next one."""
    x, _y = scene.player.at
    if passed := [at for at in scene.puddles if at[0] < x]:
        return min(passed)
    ahead = [at[0] for at in scene.puddles if at[0] > x]
    limit = min(ahead, default=math.inf) - PUDDLE_CAUTION_TILES
    safe = [(resource, at) for resource, at in scene.pickups if at[0] < limit]
    return _best_pickup(safe, scene.player.at, inventory, memory)


def onward_goal(scene: Scene, memory: MapMemory) -> Point:
    """Follow the arrow: to the right, until the open door has been seen and is near."""
    x, y = scene.player.at
    doorstep = memory.doorstep
    if scene.is_door_open and doorstep and doorstep[0] - x < COLUMNS_BEHIND_PLAYER:
        return cell_centre(doorstep)
    column = min(int(x) + LOOKAHEAD_COLUMNS, memory.furthest_column)
    ideal_row = (y + MIDDLE_ROW) / 2
    rows = memory.reachable_rows(column)
    row = min(rows, key=lambda row: abs(row - ideal_row), default=int(y))
    return cell_centre((column, row))


def choose_target(shadows: Iterable[SeenShadow], at: Point) -> SeenShadow:
    def cost(shadow: SeenShadow) -> float:
        penalty = RISING_PENALTY_TILES if shadow.phase is ShadowPhase.RISING else 0
        return distance(shadow.at, at) + penalty

    return min(shadows, key=cost)


def plan_crowbar_fight(
    scene: Scene,
    inventory: SeenInventory,
    memory: MapMemory,
    target: SeenShadow,
    angle: int,
) -> Plan:
    """Fetch a box of rounds if one is near, or else close in. Strike when in reach."""
    at = scene.player.at
    gap = distance(at, target.at)
    boxes = [(resource, box) for resource, box in scene.pickups if resource == "rounds"]
    goal = _best_pickup(boxes, at, inventory, memory)
    if not goal or distance(goal, at) >= MAX_DETOUR_FOR_ROUNDS_TILES:
        goal = None if gap < 1 + target.kind.radius else target.at
    is_in_reach = gap < STRIKE_TILES + target.kind.radius
    if is_in_reach and target.phase is not ShadowPhase.RISING:
        return Plan(goal, strike_angle=angle)
    return Plan(goal)


def plan_gunfight(
    at: Point,
    memory: MapMemory,
    target: SeenShadow,
    angle: int,
    range_tiles: float,
    seeks_light: bool,
    may_retreat: bool,
) -> Plan:
    """Shoot when in range, and close in, get under a lamp, or back off."""
    if not memory.can_shoot(at, target.at):
        return Plan(goal=target.at)
    gap = distance(at, target.at)
    is_in_range = gap < SHOOT_RANGE_SHARE * range_tiles
    can_hit = is_in_range and target.phase is not ShadowPhase.RISING
    shoot_angle = angle if can_hit else None
    comfort = min(COMFORT_TILES, range_tiles / 2)
    if gap > min(comfort + CHASE_BEYOND_COMFORT_TILES, CHASE_RANGE_SHARE * range_tiles):
        return Plan(target.at, shoot_angle)
    if seeks_light and not memory.is_under_lamp(at):
        lamps = [lamp for lamp in memory.lamps if lamp[0] > memory.seal_column + 0.5]
        lamp = min(lamps, key=lambda lamp: distance(lamp, at), default=None)
        if lamp and distance(lamp, target.at) < MAX_LAMP_TO_TARGET_TILES:
            return Plan(lamp, shoot_angle)
    if may_retreat and gap < comfort - 1:
        retreat = advanced(at, direction_to(target.at, at), RETREAT_TILES)
        if memory.has_footing(*retreat):
            return Plan(retreat, shoot_angle)
    return Plan(shoot_angle=shoot_angle)


def _best_pickup(
    pickups: Iterable[tuple[str, Point]],
    at: Point,
    inventory: SeenInventory,
    memory: MapMemory,
) -> Point | None:
    """Return a near pickup that is of use, preferring one that is behind."""
    places = [
        place
        for resource, place in pickups
        if inventory.has_room_for(resource) and place[0] > memory.seal_column
    ]
    return min(
        places,
        key=lambda place: distance(place, at) + (place[0] - at[0]) / 2,
        default=None,
    )
