"""What the player can see, and has seen."""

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
from recess.games.the_station.rules.deck import Deck
from recess.games.the_station.rules.doors import Door

SIGHT_TILES = 2.5
BEAM_TILES = 4.5
FRINGE = 1
"""Tiles this much further off are partly within the light."""
BEAM_LEAD = (BEAM_TILES - SIGHT_TILES) / 2
BEAM_RADIUS = (BEAM_TILES + SIGHT_TILES) / 2
"""The flashlight's pool is a circle that reaches as far behind as plain sight does."""


def _is_lit(across: float, down: float, beam: Cell | None, spare: float = 0) -> bool:
    if beam is None:
        return distance((0, 0), (across, down)) <= SIGHT_TILES + spare
    lead = BEAM_LEAD / distance((0, 0), beam)
    return (
        distance((beam[0] * lead, beam[1] * lead), (across, down))
        <= BEAM_RADIUS + spare
    )


@cache
def _offsets(beam: Cell | None) -> list[tuple[int, int, bool]]:
    """Each cell that the light touches, and whether its middle is lit."""
    reach = range(-math.ceil(BEAM_TILES), math.ceil(BEAM_TILES) + 1)
    return [
        (x, y, _is_lit(x, y, beam))
        for y in reach
        for x in reach
        if _is_lit(x, y, beam, FRINGE)
    ]


class Sight:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._eye: Point = (0, 0)
        self._beam: Cell | None = None
        self._state: object = None
        self.touched: tuple[Cell, ...] = ()
        """All that some of the light falls on, row by row."""
        self.seen: tuple[Cell, ...] = ()
        self.hidden: tuple[Cell, ...] = ()
        """All that it would fall on, but for walls and doors."""
        self.doors: list[Door] = []
        """Those that are seen."""
        self.explored: dict[Cell, None] = {}

    def look(self, eye: Point, beam: Cell | None) -> None:
        self._eye, self._beam, deck = eye, beam, self._deck
        if (state := (here := cell_of(eye), beam, deck.changes)) == self._state:
            return
        self._state = state
        middle = cell_centre(here)
        near = {(here[0] + x, here[1] + y): lit for x, y, lit in _offsets(beam)}
        ground = [
            cell
            for cell in near
            if cell in deck.plan.marks and not deck.blocks_view(cell)
        ]
        clear = {
            cell: None for cell in ground if deck.can_see(middle, cell_centre(cell))
        }
        # A wall is seen from the ground beside it, even at a slant that hides its middle.
        walls = {
            each: None
            for cell in clear
            for each in neighbours(cell, SIDES + CORNERS)
            if deck.blocks_view(each)
        }
        self.touched = tuple([cell for cell in near if cell in clear or cell in walls])
        self.hidden = tuple(
            [cell for cell in near if cell not in clear and cell not in walls]
        )
        self.seen = tuple([cell for cell in self.touched if near[cell]])
        self.doors = [deck.doors[cell] for cell in self.seen if cell in deck.doors]
        self.explored.update(dict.fromkeys(self.seen))

    def shows(self, point: Point) -> bool:
        x, y = self._eye
        across, down = point[0] - x, point[1] - y
        near = -BEAM_TILES <= across <= BEAM_TILES and -BEAM_TILES <= down <= BEAM_TILES
        return (
            near
            and _is_lit(across, down, self._beam)
            and self._deck.can_see(self._eye, point)
        )
