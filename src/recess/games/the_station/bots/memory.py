"""A bot's picture of a floor, and the ways that it can find in it."""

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
from recess.games.the_station.bots.observation import BROKEN
from recess.games.the_station.content import plan as marks

DOOR_TOLLS = {marks.SHUT: STRAIGHT_COST, marks.LOCKED: 6 * STRAIGHT_COST}
REFUGES_WEIGHED = 4
CELLS_WEIGHED = 60

Toll = Callable[[Cell, int], int | None]
"""The extra cost of entering a cell after walking so far, or None if it must not be."""


class Errand(NamedTuple):
    way: list[Cell]
    use: Cell | None = None
    """What to press Space at, at the end."""
    cost: float = 0


class Memory:
    def __init__(self) -> None:
        self.tiles: dict[Cell, str] = {}
        self.visited: dict[Cell, str] = {}
        """Seen for itself, and not only on a map."""
        self.landmarks: dict[str, Cell] = {}
        self._last_seen: object = None
        self._steps: dict[Cell, list[tuple[Cell, int]]] = {}

    def see(self, tiles: dict[Cell, str]) -> list[Cell]:
        if tiles is self._last_seen:
            return []
        self._last_seen = tiles
        self.visited |= tiles
        return self.learn(tiles)

    def learn(self, tiles: dict[Cell, str]) -> list[Cell]:
        """Gives the cells that are not as it thought."""
        news = [cell for cell, mark in tiles.items() if self.tiles.get(cell) != mark]
        for cell in news:
            self.tiles[cell] = tiles[cell]
            if tiles[cell] in marks.GOALS + marks.TERMINALS:
                self.landmarks[tiles[cell]] = cell
            for each in neighbours(cell, SIDES + CORNERS):
                self._steps.pop(each, None)
        return news

    def forget_doors(self) -> None:
        self.learn(
            {cell: marks.OPEN for cell, mark in self.tiles.items() if mark == BROKEN}
        )

    def is_free(self, cell: Cell) -> bool:
        return self.tiles.get(cell, marks.WALL) not in marks.SOLID

    def steps(self, cell: Cell) -> list[tuple[Cell, int]]:
        if cell not in self._steps:
            self._steps[cell] = walkable_steps(cell, self.is_free)
        return self._steps[cell]

    def around(
        self,
        cell: Cell,
        tiles: float,
        barred: Callable[[Cell], bool] = lambda cell: False,
    ) -> dict[Cell, int]:
        reached = dijkstra(cell, lambda each: () if barred(each) else self.steps(each))
        near = takewhile(lambda entry: entry[1] <= tiles * STRAIGHT_COST, reached)
        return {each: cost for each, cost, _before in near}

    def search(
        self, start: Cell, toll: Toll, before: dict[Cell, Cell]
    ) -> Iterator[tuple[Cell, int]]:
        """Fills `before` as it goes."""
        walked = {start: 0}

        def steps(cell: Cell) -> Iterator[tuple[Cell, int]]:
            for each, length in self.steps(cell):
                if (
                    each not in before
                    and (extra := toll(each, walked[cell] + length)) is not None
                ):
                    walked.setdefault(each, walked[cell] + length)
                    yield each, length + extra + DOOR_TOLLS.get(self.tiles[each], 0)

        for cell, cost, previous in dijkstra(start, steps):
            before[cell] = previous
            yield cell, cost

    def errand(
        self,
        start: Cell,
        toll: Toll,
        wanted: dict[Cell, bool],
        goal: Cell | None,
        powered: bool,
    ) -> Errand | None:
        """To the nearest wanted cell, which says whether it is to be used, or else to the unknown.

        The unknown is weighed by how near it is to the goal, if that is somewhere known."""
        before: dict[Cell, Cell] = {}
        posts = {
            post: cell if used else None
            for cell, used in wanted.items()
            for post in (self._posts(cell) if used else [cell])
        }
        known = self.tiles if goal else self.visited
        best: tuple[float, Cell, Cell | None] | None = None

        def allowed(cell: Cell, walked: int) -> int | None:
            return (
                None
                if self.tiles[cell] == marks.BLAST and not powered
                else toll(cell, walked)
            )

        for cell, cost in self.search(start, allowed, before):
            if best and cost > best[0]:
                break
            if cell in posts:
                best = cost, cell, posts[cell]
                break
            x, y = cell
            sides = (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
            if [
                each
                for each in sides
                if each not in known and self.tiles.get(each) != marks.WALL
            ]:
                guess = (
                    cost
                    + 4 * STRAIGHT_COST
                    + 2 * STRAIGHT_COST * (distance(cell, goal) if goal else 0)
                )
                if not best or guess < best[0]:
                    best = guess, cell, None
        return best and Errand(trace_path(before, best[1]), best[2], best[0])

    def _posts(self, cell: Cell) -> list[Cell]:
        return neighbours(
            cell,
            [(0, 1)] if self.tiles.get(cell) in (marks.WALL_MAP, marks.LIFT) else SIDES,
        )

    def refuges(self, start: Cell, toll: Toll) -> Iterator[Errand]:
        """The ways through the nearest doors that can be shut."""
        before: dict[Cell, Cell] = {}
        found = 0
        for cell, cost in self.search(start, toll, before):
            door = before[cell]
            if self.tiles.get(door) in (marks.OPEN, marks.SHUT) and door != cell:
                yield Errand(trace_path(before, cell), door, cost)
                if (found := found + 1) == REFUGES_WEIGHED:
                    return

    def best_near(
        self, start: Cell, toll: Toll, worth: Callable[[Cell], float]
    ) -> Errand:
        before: dict[Cell, Cell] = {}
        near = [
            cell
            for cell, _cost in islice(self.search(start, toll, before), CELLS_WEIGHED)
        ]
        return Errand(trace_path(before, max(near, key=worth)))
