"""The pink marks that show each attack on the ground before it lands."""

from functools import cache, lru_cache

from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.geometry import Point
from recess.games.safehouse.content.moves import Rush, Slam, Summon, Volley
from recess.games.safehouse.layout import (
    ART_PIXELS_PER_TILE,
    SHOT_HEIGHT,
    TILE,
    angle_of,
    to_pixels,
)
from recess.games.safehouse.rules.directions import rotated
from recess.games.safehouse.rules.enemies import Shadow, ShadowPhase
from recess.games.safehouse.rules.enemy_ai import rush_half_width
from recess.games.safehouse.rules.world import World
from recess.games.safehouse.view.style import art, art_facing

RING_RADII = (6, 9, 12, 15, 18, 24, 30, 36)
"""The sizes that there are sprites of a ring for, in art pixels."""
SUMMON_START_TILES = 1
SUMMON_GROWTH_TILES = 1.5

LANE_STEP_TILES = 0.7
RAY_STEP_TILES = 0.6
RAY_GAP_TILES = 0.4
"""The gap between a shadow's body and the first dot of a ray."""
SINGLE_RAY_GROWTH_DOTS = 6
FANNED_RAY_GROWTH_DOTS = 2


def warning_sprites(world: World, is_bold: bool = False) -> list[BatchItem]:
    """Return the marks for every move that is winding up, and every patch of thorns."""
    sprites = []
    dot = art("warn-dot-bold" if is_bold else "warn-dot")
    for shadow in world.encounters.awake:
        if shadow.phase is ShadowPhase.WINDING:
            sprites += _warning_of_move(shadow, dot)
    for patch in world.hazards.thorn_patches:
        share = patch.age_ticks / patch.move.fuse_ticks
        sprites += _circle(patch.at, patch.move.radius, share)
    return sprites


def _warning_of_move(shadow: Shadow, dot: str) -> list[BatchItem]:
    """Once the aim is fixed, most frames repeat the last, so the marks are cached."""
    move = shadow.move
    share = shadow.phase_share
    if isinstance(move, Volley):
        is_fan = len(move.angles) > 1
        growth = FANNED_RAY_GROWTH_DOTS if is_fan else SINGLE_RAY_GROWTH_DOTS
        dots = 1 + round(share * growth)
        return _rays(shadow.at, shadow.aim, move.angles, shadow.kind.radius, dots, dot)
    if isinstance(move, Rush):
        steps = round(move.length_tiles / LANE_STEP_TILES)
        steps_filled = int(1 + share * steps)
        half_width = rush_half_width(shadow) * TILE
        edges = (-half_width, half_width) if shadow.kind.is_boss else ()
        return _lane(shadow.at, shadow.aim, steps, steps_filled, edges, dot)
    if isinstance(move, Slam):
        return _circle(shadow.at, move.radius, share)
    if isinstance(move, Summon):
        radius = SUMMON_START_TILES + SUMMON_GROWTH_TILES * share
        ring = _nearest_ring(round(radius * ART_PIXELS_PER_TILE))
        return [(ring, *to_pixels(shadow.at), False)]
    return []


@cache
def _nearest_ring(radius: int) -> str:
    return art("warn-ring", min(RING_RADII, key=lambda each: abs(each - radius)))


def _circle(at: Point, radius_tiles: float, share: float) -> list[BatchItem]:
    """Return a circle of danger, with a ring that grows until it fills the circle."""
    x, y = to_pixels(at)
    radius = round(radius_tiles * ART_PIXELS_PER_TILE)
    return [
        (art("warn-zone", radius), x, y, False),
        (_nearest_ring(round(radius * share)), x, y, False),
    ]


@lru_cache(maxsize=64)
def _lane(
    at: Point,
    aim: Point,
    steps: int,
    steps_filled: int,
    edges: tuple[float, ...],
    dot: str,
) -> list[BatchItem]:
    """Return the path of a rush, as dots that turn into chevrons.

    `edges` are the distances to the side, in pixels, of any further lines of dots.
    """
    start_x, start_y = to_pixels(at)
    across, down = aim
    chevron = art_facing("warn-chevron", angle_of(aim))
    sprites = []
    for step in range(1, steps + 1):
        x = start_x + across * step * LANE_STEP_TILES * TILE
        y = start_y + down * step * LANE_STEP_TILES * TILE
        sprites.append((chevron if step <= steps_filled else dot, x, y, False))
        for edge in edges:
            sprites.append((dot, x - down * edge, y + across * edge, False))
    return sprites


@lru_cache(maxsize=64)
def _rays(
    at: Point,
    aim: Point,
    angles: tuple[int, ...],
    body_radius: float,
    dots: int,
    dot: str,
) -> list[BatchItem]:
    """Return a line of dots, tipped with a chevron, for each orb of a volley."""
    x, y = to_pixels(at)
    y -= SHOT_HEIGHT
    sprites = []
    for angle in angles:
        across, down = rotated(aim, angle)
        chevron = art_facing("warn-chevron", angle_of((across, down)))
        for step, name in enumerate([dot] * dots + [chevron]):
            reach = (body_radius + RAY_GAP_TILES + step * RAY_STEP_TILES) * TILE
            sprites.append((name, x + across * reach, y + down * reach, False))
    return sprites
