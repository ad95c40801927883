"""Decides where a bot goes next: onwards, through a door to shut, or into hiding."""

from recess.engine.simulation.grid import (
    STRAIGHT_COST,
    Cell,
    cell_centre,
    cell_of,
    distance,
)
from recess.games.the_station.bots.floor_memory import FloorMemory, Penalty, Route
from recess.games.the_station.bots.observation import Observation
from recess.games.the_station.bots.threats import Threat, ThreatTracker
from recess.games.the_station.content import map_symbols

GOOD_RECALL_TILES = 30
"""A bot that recalls this much of a wall map has no need to read a second one."""
HIDING_TILES = 6
STEPS_CHECKED = 8

# An escape route is weighed by its length, where it leads, and the time left to type.
ESCAPE_LENGTH_WEIGHT = 3
MAX_ONWARD_COST = 120 * STRAIGHT_COST
DEAD_END_COST = 2 * MAX_ONWARD_COST
TYPING_MARGIN = 4 * STRAIGHT_COST
LATENESS_WEIGHT = 100


class RoutePlanner:
    """All that a bot knows of one floor, and the routes that it chooses there."""

    def __init__(
        self, recall_tiles: float, shuts_doors: bool, is_curious: bool
    ) -> None:
        self._recall_tiles = recall_tiles
        self._shuts_doors = shuts_doors
        self._is_curious = is_curious
        self.memory = FloorMemory()
        self.tracker = ThreatTracker(self.memory)
        self.may_search = True
        """Whether there is still time to look for the flashlight."""
        self._used: dict[Cell, None] = {}
        self.reset()

    def reset(self) -> None:
        """Begin a new attempt at the floor."""
        self.is_fleeing = False
        self._last_door_shut: Cell | None = None
        self.tracker.reset()

    def memorise_wall_map(self, seen: Observation) -> None:
        """Learn where the goals are, and as much of the rest as can be recalled."""

        def is_recalled(cell: Cell, mark: str) -> bool:
            is_near = distance(cell_centre(cell), seen.at) <= self._recall_tiles
            return is_near or mark in map_symbols.GOALS

        recalled = {
            cell: mark
            for cell, mark in seen.wall_map.items()
            if cell not in self.memory.tiles and is_recalled(cell, mark)
        }
        self.memory.learn(recalled)

    def note_use(self, cell: Cell) -> bool:
        """Note that something is being used, and return whether that ends a chase."""
        self._used[cell] = None
        if not (self.is_fleeing and self.memory.tiles[cell] == map_symbols.OPEN_DOOR):
            return False
        self.tracker.note_shut_door(cell)
        self.is_fleeing = False
        self._last_door_shut = cell
        return True

    def is_still_safe(self, here: Cell, path: list[Cell]) -> bool:
        """Return whether the next few steps of a path are clear of every threat."""
        if len(path) <= 2:
            return False
        penalty = self.tracker.penalty(here, self.tracker.threats(self.is_fleeing))
        return all(
            penalty(cell, STRAIGHT_COST * index) is not None
            for index, cell in enumerate(path[:STEPS_CHECKED])
        )

    def choose(self, seen: Observation, current: Route | None) -> Route:
        """Choose a route. A bot that is escaping keeps to its current one if it can."""
        here = cell_of(seen.at)
        threats = self.tracker.threats(self.is_fleeing)
        penalty = self.tracker.penalty(here, threats)
        if self.is_fleeing and self._shuts_doors:
            if current and current.target and self._is_passable(current, penalty):
                return current
            if escape := self._escape_route(seen, penalty, threats):
                return escape
        if onward := self._onward_route(seen, here, penalty):
            return onward
        return self.memory.route_to_safest(
            here, penalty, lambda cell: self._safety(cell, threats)
        )

    def _is_passable(self, route: Route, penalty: Penalty) -> bool:
        return all(
            self.memory.is_free(cell) and penalty(cell, 0) is not None
            for cell in route.path
        )

    def _safety(self, cell: Cell, threats: list[Threat]) -> float:
        if threats:
            return min(threat.margin(cell, 0) for threat in threats)
        if self._last_door_shut:
            return min(distance(cell, self._last_door_shut), HIDING_TILES)
        return 0

    def _escape_route(
        self, seen: Observation, penalty: Penalty, threats: list[Threat]
    ) -> Route | None:
        """Find a door that can be reached and shut in time, and that leads on."""
        here = cell_of(seen.at)
        calm_penalty = self.tracker.penalty(here, threats=[])

        def cost(escape: Route) -> float:
            def penalty_beyond(cell: Cell, walked: int) -> int | None:
                return None if cell == escape.target else calm_penalty(cell, walked)

            end = escape.path[-1]
            doors = [cell for cell in escape.path if self.memory.is_shut_door(cell)]
            walked = STRAIGHT_COST * (len(escape.path) + len(doors))
            margin = min(threat.margin(end, walked) for threat in threats)
            onward = self._onward_route(seen, end, penalty_beyond)
            onward_cost = min(onward.cost, MAX_ONWARD_COST) if onward else DEAD_END_COST
            lateness_cost = LATENESS_WEIGHT * max(0, TYPING_MARGIN - margin)
            return ESCAPE_LENGTH_WEIGHT * escape.cost + onward_cost + lateness_cost

        return min(self.memory.escape_routes(here, penalty), key=cost, default=None)

    def _onward_route(
        self, seen: Observation, start: Cell, penalty: Penalty
    ) -> Route | None:
        """Find a route to the next goal, or to something that is worth a detour."""
        goal = self._goal(seen)
        wanted = {goal: True} if goal else {}
        if not (self.is_fleeing or seen.hears_pursuit):
            needs_map = not goal or self._recall_tiles < GOOD_RECALL_TILES
            wanted |= self._detours_in_view(seen, needs_map)
        if self._is_curious and not self.is_fleeing:
            if seen.is_powered:
                wanted |= dict.fromkeys(self._unread_terminals(), True)
            if self.may_search and not seen.has_flashlight:
                wanted.pop(goal or start, None)
                goal = None
        return self.memory.best_route(start, penalty, wanted, goal, seen.is_powered)

    def _goal(self, seen: Observation) -> Cell | None:
        landmarks = self.memory.landmarks
        if not seen.is_powered:
            return landmarks.get(map_symbols.GENERATOR)
        return landmarks.get(map_symbols.ESCAPE_POD) or landmarks.get(
            map_symbols.ELEVATOR
        )

    def _detours_in_view(self, seen: Observation, needs_map: bool) -> dict[Cell, bool]:
        """Return pickups and wall maps, and for each whether it must be used."""
        detours = {}
        for cell, mark in seen.tiles.items():
            if mark in map_symbols.PICKUPS:
                detours[cell] = False
            elif needs_map and mark == map_symbols.WALL_MAP and cell not in self._used:
                detours[cell] = True
        return detours

    def _unread_terminals(self) -> list[Cell]:
        cells = [self.memory.landmarks.get(digit) for digit in map_symbols.TERMINALS]
        return [cell for cell in cells if cell and cell not in self._used]
