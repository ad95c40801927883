"""Helps the controls to aim at what is on the screen."""

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import distance
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.items import BLAST_RADIUS
from recess.games.safehouse.layout import COLUMNS_BEHIND_PLAYER, angle_to
from recess.games.safehouse.rules.enemies import Shadow, ShadowPhase
from recess.games.safehouse.rules.player import Player
from recess.games.safehouse.rules.player_attacks import STRIKE_REACH_TILES
from recess.games.safehouse.rules.world import World

MAX_TARGET_TILES = COLUMNS_BEHIND_PLAYER
"""Anything further off might be out of view."""
SHADOW_HEIGHT_IN_RADII = 2.4
DUMMY_RADIUS = 0.5
ORB_RADIUS = 0.2


def best_target(world: World) -> Point | None:
    """Return the best place to shoot at that no wall is in the way of."""
    for target in _targets(world):
        if world.terrain.can_shoot(world.player.at, target):
            return target
    return None


def snap_angle(world: World, angle: int, max_degrees: int) -> int:
    """Turn an aim to the best target that is within so many degrees of it."""
    for target in _targets(world):
        target_angle = angle_to(world.player.at, target)
        if _degrees_apart(target_angle, angle) <= max_degrees:
            return target_angle
    return angle


def snap_point(world: World, place: Point) -> Point:
    """Move a pointer that is on a shadow's head or body to where shots hit it."""
    for shadow in world.encounters.awake:
        x, y = shadow.at
        radius = shadow.kind.radius
        height = SHADOW_HEIGHT_IN_RADII * radius
        if abs(place[0] - x) < radius and 0 < y - place[1] < height:
            return shadow.at
    return place


def strike_target(world: World) -> Point | None:
    """Return the nearest thing that the crowbar could hit."""
    at = world.player.at
    circles = [
        (each.at, each.kind.radius) for each in world.encounters.awake if each.is_solid
    ]
    circles += [
        (prop.at, DUMMY_RADIUS) for prop in world.props if prop.mark == tiles.DUMMY
    ]
    circles += [(orb.at, ORB_RADIUS) for orb in world.hazards.orbs]
    in_reach = [
        centre
        for centre, radius in circles
        if distance(at, centre) < STRIKE_REACH_TILES + radius
    ]
    return min(in_reach, key=lambda centre: distance(at, centre), default=None)


def _targets(world: World) -> list[Point]:
    """Return the places worth shooting at, with the best first.

    Any drum with a shadow beside it is best, and then the nearest shadow. Cans count
    only while no shadow is awake.
    """
    player = world.player
    shadows = [shadow for shadow in world.encounters.awake if shadow.is_solid]
    props = [prop for prop in world.props if not prop.is_hit]
    drums = [
        prop.at
        for prop in props
        if prop.mark == tiles.DRUM
        and any(distance(shadow.at, prop.at) < BLAST_RADIUS for shadow in shadows)
    ]
    if world.encounters.awake:
        others = [_lead(player, shadow) for shadow in shadows]
    else:
        others = [prop.at for prop in props if prop.mark == tiles.CAN]
    others.sort(key=lambda at: distance(player.at, at))
    return [at for at in drums + others if distance(player.at, at) < MAX_TARGET_TILES]


def _lead(player: Player, shadow: Shadow) -> Point:
    """Return where a shadow will be by the time that a shot reaches it."""
    if shadow.phase is not ShadowPhase.ROAMING:
        return shadow.at
    ticks_per_tile = TICKS_PER_SECOND / player.inventory.weapon.shot_speed
    ticks = distance(player.at, shadow.at) * ticks_per_tile
    x, y = shadow.at
    previous_x, previous_y = shadow.previous_at
    return x + (x - previous_x) * ticks, y + (y - previous_y) * ticks


def _degrees_apart(first: int, second: int) -> int:
    turn = (first - second) % 360
    return min(turn, 360 - turn)
