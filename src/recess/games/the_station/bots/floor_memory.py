"""A bot's picture of a floor, and the routes that it can find in it."""

from collections.abc import Callable, Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from recess.engine.simulation.grid import (
    CORNERS,
    SIDES,
    STRAIGHT_COST,
    Cell,
    dijkstra,
    distance,
    neighbours,
    trace_path,
    walkable_steps,
)
from recess.games.the_station.bots.observation import BROKEN_DOOR
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.floor_plan import Step

DOOR_COSTS = {
    map_symbols.SHUT_DOOR: STRAIGHT_COST,
    map_symbols.LOCKED_DOOR: 6 * STRAIGHT_COST,
}
EXPLORING_COST = 4 * STRAIGHT_COST
UNKNOWN_TILE_COST = 2 * STRAIGHT_COST
"""The guessed cost of each tile between the edge of what is known and the goal."""
MAX_ESCAPE_ROUTES = 4
MAX_HIDING_PLACES = 60

Penalty = Callable[[Cell, int], int | None]
"""Gives the extra cost of entering a cell after walking so far, or None to forbid."""


class Route(NamedTuple):
    """A path to walk, and what to do at its end."""

    path: list[Cell]
    target: Cell | None = None
    """What to use on arriving."""
    cost: float = 0


class FloorMemory:
    """The tiles that a bot has seen, or has learned from a wall map."""

    def __init__(self) -> None:
        self.tiles: dict[Cell, str] = {}
        self.landmarks: dict[str, Cell] = {}
        """Where the generator, the exit and each terminal are, by mark."""
        self._seen_first_hand: dict[Cell, str] = {}
        self._last_view: object = None
        self._cached_steps: dict[Cell, list[Step]] = {}

    def see(self, tiles: dict[Cell, str]) -> list[Cell]:
        """Learn the tiles that are in view, and return the cells that are news."""
        if tiles is self._last_view:
            return []
        self._last_view = tiles
        self._seen_first_hand |= tiles
        return self.learn(tiles)

    def learn(self, tiles: dict[Cell, str]) -> list[Cell]:
        """Remember some tiles, and return the cells that are not as it thought."""
        news = [cell for cell, mark in tiles.items() if self.tiles.get(cell) != mark]
        for cell in news:
            mark = tiles[cell]
            self.tiles[cell] = mark
            if mark in map_symbols.GOALS + map_symbols.TERMINALS:
                self.landmarks[mark] = cell
            for neighbour in neighbours(cell, SIDES + CORNERS):
                self._cached_steps.pop(neighbour, None)
        return news

    def forget_broken_doors(self) -> None:
        broken = [cell for cell, mark in self.tiles.items() if mark == BROKEN_DOOR]
        self.learn(dict.fromkeys(broken, map_symbols.OPEN_DOOR))

    def is_free(self, cell: Cell) -> bool:
        return self.tiles.get(cell, map_symbols.WALL) not in map_symbols.SOLIDS

    def is_shut_door(self, cell: Cell) -> bool:
        mark = self.tiles[cell]
        return mark in map_symbols.DOORS and mark != map_symbols.OPEN_DOOR

    def costs_around(
        self,
        start: Cell,
        tiles: float,
        is_barred: Callable[[Cell], bool] = lambda cell: False,
    ) -> dict[Cell, int]:
        """Return the cost of walking to each cell within so many tiles."""
        reached = dijkstra(start, lambda at: () if is_barred(at) else self._steps(at))
        near = takewhile(lambda entry: entry[1] <= tiles * STRAIGHT_COST, reached)
        return {cell: cost for cell, cost, _before in near}

    def best_route(
        self,
        start: Cell,
        penalty: Penalty,
        wanted: dict[Cell, bool],
        goal: Cell | None,
        is_powered: bool,
    ) -> Route | None:
        """Find a route to the nearest wanted cell, or else to somewhere unexplored.

        `wanted` says of each cell whether it is to be used, rather than stood on.
        If the goal's place is known, what is unexplored near it is preferred.
        """
        target_at = {
            end: cell if is_used else None
            for cell, is_used in wanted.items()
            for end in (self._cells_to_use_from(cell) if is_used else [cell])
        }
        known = self.tiles if goal else self._seen_first_hand

        def penalty_with_blast_doors(cell: Cell, walked: int) -> int | None:
            if self.tiles[cell] == map_symbols.BLAST_DOOR and not is_powered:
                return None
            return penalty(cell, walked)

        came_from: dict[Cell, Cell] = {}
        frontier: Cell | None = None
        frontier_cost = float("inf")
        for cell, cost in self._search(start, penalty_with_blast_doors, came_from):
            if cost > frontier_cost:
                break
            if cell in target_at:
                return Route(trace_path(came_from, cell), target_at[cell], cost)
            if self._borders_unknown(cell, known):
                tiles_to_goal = distance(cell, goal) if goal else 0
                guess = cost + EXPLORING_COST + UNKNOWN_TILE_COST * tiles_to_goal
                if guess < frontier_cost:
                    frontier = cell
                    frontier_cost = guess
        if frontier is None:
            return None
        return Route(trace_path(came_from, frontier), cost=frontier_cost)

    def escape_routes(self, start: Cell, penalty: Penalty) -> Iterator[Route]:
        """Yield the routes through the nearest doors that can be shut."""
        came_from: dict[Cell, Cell] = {}
        found = 0
        for cell, cost in self._search(start, penalty, came_from):
            previous = came_from[cell]
            is_door = self.tiles.get(previous) in (
                map_symbols.OPEN_DOOR,
                map_symbols.SHUT_DOOR,
            )
            if is_door and previous != cell:
                yield Route(trace_path(came_from, cell), previous, cost)
                found += 1
                if found == MAX_ESCAPE_ROUTES:
                    return

    def route_to_safest(
        self, start: Cell, penalty: Penalty, safety: Callable[[Cell], float]
    ) -> Route:
        """Find a route to whichever nearby cell is safest."""
        came_from: dict[Cell, Cell] = {}
        nearest = islice(self._search(start, penalty, came_from), MAX_HIDING_PLACES)
        cells = [cell for cell, _cost in nearest]
        return Route(trace_path(came_from, max(cells, key=safety)))

    def _steps(self, cell: Cell) -> list[Step]:
        if cell not in self._cached_steps:
            self._cached_steps[cell] = walkable_steps(cell, self.is_free)
        return self._cached_steps[cell]

    def _search(
        self, start: Cell, penalty: Penalty, came_from: dict[Cell, Cell]
    ) -> Iterator[tuple[Cell, int]]:
        """Yield cells and their costs, cheapest first, and fill in `came_from`."""
        walked = {start: 0}

        def steps(origin: Cell) -> Iterator[Step]:
            for cell, length in self._steps(origin):
                if cell in came_from:
                    continue
                extra = penalty(cell, walked[origin] + length)
                if extra is not None:
                    walked.setdefault(cell, walked[origin] + length)
                    yield cell, length + extra + DOOR_COSTS.get(self.tiles[cell], 0)

        for cell, cost, previous in dijkstra(start, steps):
            came_from[cell] = previous
            yield cell, cost

    def _borders_unknown(self, cell: Cell, known: dict[Cell, str]) -> bool:
        x, y = cell
        for side in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if side not in known and self.tiles.get(side) != map_symbols.WALL:
                return True
        return False

    def _cells_to_use_from(self, cell: Cell) -> list[Cell]:
        if self.tiles.get(cell) in (map_symbols.WALL_MAP, map_symbols.ELEVATOR):
            return [(cell[0], cell[1] + 1)]
        return neighbours(cell, SIDES)
