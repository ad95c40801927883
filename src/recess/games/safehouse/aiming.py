"""Help with aiming."""

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import distance
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.wares import BLAST_TILES
from recess.games.safehouse.layout import BEHIND, angle_to
from recess.games.safehouse.rules.arms import STRIKE_TILES
from recess.games.safehouse.rules.road import Road
from recess.games.safehouse.rules.shadow import Phase

TOUCH_SNAP_DEGREES = 16
PAD_SNAP_DEGREES = 12
HEIGHT_IN_RADII = 2.4


def targets(road: Road) -> list[Point]:
    """Where to shoot to hit each thing, nearest first, after any drum that has a shadow beside it."""
    at = road.hero.at
    shadows = road.encounters.awake
    ticks_a_tile = TICKS_PER_SECOND / road.hero.kit.weapon.speed
    places = []
    for shadow in (each for each in shadows if each.is_solid):
        x, y = shadow.at
        lead = (
            distance(at, shadow.at) * ticks_a_tile
            if shadow.phase is Phase.ROAMING
            else 0
        )
        places.append(
            (x + (x - shadow.before[0]) * lead, y + (y - shadow.before[1]) * lead)
        )
    standing = [prop for prop in road.arms.props if not prop.is_hit]
    places += [prop.at for prop in standing if prop.mark == marks.CAN and not shadows]
    drums = [
        prop.at
        for prop in standing
        if prop.mark == marks.DRUM
        and any(
            each.is_solid and distance(each.at, prop.at) < BLAST_TILES
            for each in shadows
        )
    ]
    places.sort(key=lambda each: distance(at, each))
    return [each for each in (*drums, *places) if distance(at, each) < BEHIND]


def nearest_target(road: Road) -> Point | None:
    return next(
        (each for each in targets(road) if road.terrain.can_shoot(road.hero.at, each)),
        None,
    )


def snapped(road: Road, angle: int, most_degrees: int) -> int:
    """To the nearest target that is close to the aim."""
    angles = (angle_to(road.hero.at, each) for each in targets(road))
    return next(
        (
            each
            for each in angles
            if abs((each - angle + 180) % 360 - 180) <= most_degrees
        ),
        angle,
    )


def pointed_at(road: Road, place: Point) -> Point:
    """A shadow's head is as good as its middle."""
    for shadow in road.encounters.awake:
        (x, y) = shadow.at
        radius = shadow.kind.radius
        if abs(place[0] - x) < radius and 0 < y - place[1] < HEIGHT_IN_RADII * radius:
            return shadow.at
    return place


def within_reach(road: Road) -> Point | None:
    """The nearest thing that a strike would hit."""
    at = road.hero.at
    things = [
        (each.at, each.kind.radius) for each in road.encounters.awake if each.is_solid
    ]
    things += [(prop.at, 0.5) for prop in road.arms.props if prop.mark == marks.DUMMY]
    things += [(orb.at, 0.2) for orb in road.hazards.orbs]
    near = [
        place for place, radius in things if distance(at, place) < STRIKE_TILES + radius
    ]
    return min(near, key=lambda place: distance(at, place), default=None)
