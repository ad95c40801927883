"""Every attack is shown on the ground before it lands."""

from functools import cache, lru_cache

from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.geometry import Point
from recess.games.safehouse.content.shadows import Pulse, Rush, Slam, Volley
from recess.games.safehouse.layout import LIFT, TILE, angle_to, in_world
from recess.games.safehouse.rules.compass import turned
from recess.games.safehouse.rules.instincts import rush_width
from recess.games.safehouse.rules.road import Road
from recess.games.safehouse.rules.shadow import Phase, Shadow
from recess.games.safehouse.view.style import art, facing

RINGS = (6, 9, 12, 15, 18, 24, 30, 36)
ART_PIXELS_A_TILE = 12
CHEVRON_TILES = 0.7
DOT_TILES = 0.6


@cache
def _ring(art_pixels: int) -> str:
    return art("warn-ring", min(RINGS, key=lambda each: abs(each - art_pixels)))


def _zone(at: Point, radius: float, share: float) -> list[BatchItem]:
    size = round(radius * ART_PIXELS_A_TILE)
    return [
        (art("warn-zone", size), *in_world(at), False),
        (_ring(round(size * share)), *in_world(at), False),
    ]


@lru_cache(maxsize=64)
def _lane(
    at: Point, aim: Point, count: int, filled: int, sides: tuple[float, ...], dot: str
) -> list[BatchItem]:
    (x, y) = in_world(at)
    (across, down) = aim
    chevron = facing("warn-chevron", angle_to((0, 0), aim))
    pieces = []
    for step in range(1, count + 1):
        left = x + across * step * CHEVRON_TILES * TILE
        top = y + down * step * CHEVRON_TILES * TILE
        pieces.append((chevron if step <= filled else dot, left, top, False))
        for side in sides:
            pieces.append((dot, left - down * side, top + across * side, False))
    return pieces


@lru_cache(maxsize=64)
def _rays(
    at: Point, aim: Point, angles: tuple[int, ...], radius: float, dots: int, dot: str
) -> list[BatchItem]:
    (x, y) = in_world(at)
    pieces = []
    for way in (turned(aim, angle) for angle in angles):
        names = [*[dot] * dots, facing("warn-chevron", angle_to((0, 0), way))]
        for step, name in enumerate(names):
            far = (radius + 0.4 + step * DOT_TILES) * TILE
            pieces.append((name, x + way[0] * far, y - LIFT + way[1] * far, False))
    return pieces


def _announce(shadow: Shadow, dot: str) -> list[BatchItem]:
    """Once its aim is fixed, most frames repeat the one before."""
    move = shadow.move
    share = shadow.share
    if isinstance(move, Volley):
        dots = 1 + round(share * (6 if len(move.angles) == 1 else 2))
        return _rays(shadow.at, shadow.aim, move.angles, shadow.kind.radius, dots, dot)
    if isinstance(move, Rush):
        count = round(move.tiles / CHEVRON_TILES)
        width = rush_width(shadow) * TILE
        sides = (-width, width) if shadow.kind.is_boss else ()
        return _lane(shadow.at, shadow.aim, count, int(1 + share * count), sides, dot)
    if isinstance(move, Slam):
        return _zone(shadow.at, move.radius, share)
    if isinstance(move, Pulse):
        return [
            (
                _ring(round((1 + 1.5 * share) * ART_PIXELS_A_TILE)),
                *in_world(shadow.at),
                False,
            )
        ]
    return []


def warnings(road: Road, bold: bool = False) -> list[BatchItem]:
    pieces = []
    dot = art("warn-dot-bold" if bold else "warn-dot")
    for shadow in road.encounters.awake:
        if shadow.phase is Phase.WINDING:
            pieces += _announce(shadow, dot)
    for mark in road.hazards.marks:
        pieces += _zone(mark.at, mark.thorns.radius, mark.age / mark.thorns.fuse)
    return pieces
