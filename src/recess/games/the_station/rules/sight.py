"""What the player can see, and has seen.

A beam is the direction in which the flashlight points, or None while it is off.
"""

import math
from functools import cache

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import (
    CORNERS,
    SIDES,
    Cell,
    cell_centre,
    cell_of,
    distance,
    neighbours,
)
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.rules.tile_map import TileMap

SIGHT_TILES = 2.5
BEAM_TILES = 4.5
FRINGE_TILES = 1
"""A tile this much beyond the light's edge is still partly within it."""
# The flashlight lights a circle that reaches as far behind as plain sight does.
BEAM_RADIUS_TILES = (BEAM_TILES + SIGHT_TILES) / 2
BEAM_CENTRE_TILES = (BEAM_TILES - SIGHT_TILES) / 2


def _is_lit(across: float, down: float, beam: Cell | None, margin: float = 0) -> bool:
    """Return whether the light reaches a point at this offset from the player."""
    if beam is None:
        return distance((0, 0), (across, down)) <= SIGHT_TILES + margin
    scale = BEAM_CENTRE_TILES / distance((0, 0), beam)
    centre = beam[0] * scale, beam[1] * scale
    return distance(centre, (across, down)) <= BEAM_RADIUS_TILES + margin


@cache
def _lit_offsets(beam: Cell | None) -> list[tuple[int, int, bool]]:
    """Return each offset that the light touches, and whether its middle is lit."""
    reach = range(-math.ceil(BEAM_TILES), math.ceil(BEAM_TILES) + 1)
    return [
        (x, y, _is_lit(x, y, beam))
        for y in reach
        for x in reach
        if _is_lit(x, y, beam, FRINGE_TILES)
    ]


class Sight:
    """The player's field of view. Its tuples are replaced only when they may differ."""

    def __init__(self, tile_map: TileMap) -> None:
        self._tile_map = tile_map
        self._eye: Point = (0, 0)
        self._beam: Cell | None = None
        self._cache_key: object = None
        self.lit_cells: tuple[Cell, ...] = ()
        """The cells that any of the light falls on, row by row."""
        self.visible_cells: tuple[Cell, ...] = ()
        """The lit cells whose middles are within the light."""
        self.shadowed_cells: tuple[Cell, ...] = ()
        """The cells that would be lit, but for walls and doors."""
        self.visible_doors: list[Door] = []
        self.explored: dict[Cell, None] = {}

    def update(self, eye: Point, beam: Cell | None) -> None:
        self._eye = eye
        self._beam = beam
        here = cell_of(eye)
        cache_key = here, beam, self._tile_map.door_changes
        if cache_key != self._cache_key:
            self._cache_key = cache_key
            self._look_from(here)

    def shows(self, point: Point) -> bool:
        """Return whether the player can see a point."""
        across = point[0] - self._eye[0]
        down = point[1] - self._eye[1]
        return (
            -BEAM_TILES <= across <= BEAM_TILES
            and -BEAM_TILES <= down <= BEAM_TILES
            and _is_lit(across, down, self._beam)
            and self._tile_map.can_see(self._eye, point)
        )

    def _look_from(self, here: Cell) -> None:
        tile_map = self._tile_map
        eye = cell_centre(here)
        in_range = {
            (here[0] + x, here[1] + y): is_middle_lit
            for x, y, is_middle_lit in _lit_offsets(self._beam)
        }
        ground = {
            cell: None
            for cell in in_range
            if cell in tile_map.plan.tiles
            and not tile_map.blocks_view(cell)
            and tile_map.can_see(eye, cell_centre(cell))
        }
        # A wall is seen from the ground beside it, even if its middle is hidden.
        walls = {
            neighbour: None
            for cell in ground
            for neighbour in neighbours(cell, SIDES + CORNERS)
            if tile_map.blocks_view(neighbour)
        }
        in_view = ground | walls
        self.lit_cells = tuple([cell for cell in in_range if cell in in_view])
        self.shadowed_cells = tuple([cell for cell in in_range if cell not in in_view])
        visible = [cell for cell in self.lit_cells if in_range[cell]]
        self.visible_cells = tuple(visible)
        doors = tile_map.doors
        self.visible_doors = [doors[cell] for cell in visible if cell in doors]
        self.explored.update(dict.fromkeys(visible))
