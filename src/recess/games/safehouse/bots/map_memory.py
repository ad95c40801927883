"""What a bot remembers of a level's map. It finds its way by this alone."""

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import (
    Cell,
    cell_centre,
    cell_of,
    distance,
    has_line_of_sight,
    neighbours,
)
from recess.games.safehouse.bots.observation import VIEW_ROWS, Scene
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.level import count_steps
from recess.games.safehouse.rules.terrain import (
    FOOT_RADIUS,
    LIGHT_RADIUS,
    best_step,
    feet_fit,
    search_columns,
)


class MapMemory:
    """Every column that has been on the screen. Anywhere else counts as blocked.

    A gate counts as open, since a bot has no wish to leave the camp until it is.
    """

    def __init__(self) -> None:
        self.lamps: list[Point] = []
        self.lesson_goal: Point | None = None
        self.doorstep: Cell | None = None
        self.seal_column = 0.0
        """Where the road was last seen sealed. It is 0 outside a boss's fight."""
        self.furthest_column = 0
        """The rightmost column that it knows a way to."""
        self._seen_columns: set[int] = set()
        self._walls: set[Cell] = set()
        self._exits: dict[Cell, list[Cell]] = {}
        """Each walkable cell, and its walkable neighbours."""
        self._reachable: dict[Cell, None] = {}
        self._steps_to_goal: dict[Cell, int] = {}

    def remember(self, scene: Scene) -> None:
        if not scene.is_boss_fight:
            self.seal_column = 0
        elif scene.seal_column is not None:
            self.seal_column = scene.seal_column
        first_column, columns = scene.tiles
        if self._seen_columns.issuperset(
            range(first_column, first_column + len(columns))
        ):
            return
        for x, marks in enumerate(columns, first_column):
            if x not in self._seen_columns:
                self._add_column(x, marks)
        self._spread_from(cell_of(scene.player.at))
        # The new columns may hold a shorter way.
        self._steps_to_goal = {}

    def reachable_rows(self, column: int) -> list[int]:
        return [row for row in range(VIEW_ROWS) if (column, row) in self._reachable]

    def has_footing(self, x: float, y: float) -> bool:
        return x - FOOT_RADIUS >= self.seal_column and feet_fit(x, y, self._reachable)

    def is_under_lamp(self, at: Point) -> bool:
        return any(distance(lamp, at) <= LIGHT_RADIUS for lamp in self.lamps)

    def can_shoot(self, start: Point, end: Point) -> bool:
        return has_line_of_sight(start, end, self._walls.__contains__)

    def next_waypoint(self, start: Point, goal: Point) -> Point:
        """Return where to head for next, on the shortest known way to a goal."""
        if has_line_of_sight(start, goal, lambda cell: cell not in self._reachable):
            return goal
        cell = cell_of(goal)
        if self._steps_to_goal.get(cell) != 0:
            self._steps_to_goal = count_steps(cell, self._exits, search_columns(cell))
        return best_step(start, self._steps_to_goal) or goal

    def _add_column(self, x: int, marks: str) -> None:
        self._seen_columns.add(x)
        for y, mark in enumerate(marks):
            cell = x, y
            if mark in tiles.WALKABLE:
                self._add_walkable(cell)
            elif mark in tiles.STOPS_SHOTS:
                self._walls.add(cell)
            if mark in tiles.LAMPS:
                self.lamps.append(cell_centre(cell))
            elif mark == tiles.GOAL:
                self.lesson_goal = cell_centre(cell)
            elif mark == tiles.SAFEHOUSE:
                self.doorstep = x, y + 1

    def _add_walkable(self, cell: Cell) -> None:
        beside = [each for each in neighbours(cell) if each in self._exits]
        self._exits[cell] = beside
        for each in beside:
            self._exits[each].append(cell)
        if any(each in self._reachable for each in beside):
            self._spread_from(cell)

    def _spread_from(self, start: Cell) -> None:
        """Note that a cell can be reached, and so can all that is joined to it."""
        queue = [start]
        for cell in queue:
            if cell not in self._reachable:
                self._reachable[cell] = None
                self.furthest_column = max(self.furthest_column, cell[0])
                queue += self._exits.get(cell, ())
