"""Checks that a floor can be finished, and that it is fair."""

from collections.abc import Container, Iterator

from recess.engine.simulation.grid import STRAIGHT_COST, Cell, dijkstra, neighbours
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.floor_plan import FloorPlan, Step
from recess.games.the_station.content.map_symbols import Room
from recess.games.the_station.rules.enemies import NOTICE_TILES, patrol_cells

MAX_TILES_TO_CONSOLE = 10
SAFE_START_TILES = 2 * NOTICE_TILES
ONE_OF_EACH = {
    "start": map_symbols.START,
    "generator": map_symbols.GENERATOR,
    "exit": map_symbols.EXITS,
}
MUST_BE_REACHABLE = (
    map_symbols.GOALS
    + map_symbols.TERMINALS
    + map_symbols.WALL_MAP
    + map_symbols.PICKUPS
)


def find_faults(plan: FloorPlan) -> list[str]:
    """Describe everything that is wrong with a floor."""
    miscounted = [
        f"it needs exactly one {name}"
        for name, mark in ONE_OF_EACH.items()
        if len(plan.find(mark)) != 1
    ]
    if miscounted:
        return miscounted
    start = plan.find(map_symbols.START)[0]
    return [
        *_route_faults(plan, start),
        *_zombie_faults(plan, start),
        *_pickup_faults(plan),
    ]


def walking_costs(
    plan: FloorPlan, start: Cell, barred: Container[Cell] = ()
) -> dict[Cell, int]:
    """Return the cost of reaching each cell that can be reached from a start."""

    def steps(cell: Cell) -> list[Step]:
        return [step for step in plan.steps[cell] if step[0] not in barred]

    return {cell: cost for cell, cost, _before in dijkstra(start, steps)}


def can_use(plan: FloorPlan, cell: Cell, reached: Container[Cell]) -> bool:
    """Return whether the thing in a cell can be used from any cell that is reached."""
    if cell in plan.steps:
        return cell in reached
    if plan.at(cell) in map_symbols.WALLS:
        return (cell[0], cell[1] + 1) in reached
    return any(neighbour in reached for neighbour in neighbours(cell))


def _describe(cell: Cell) -> str:
    return f"row {cell[1] + 1}, column {cell[0] + 1}"


def _route_faults(plan: FloorPlan, start: Cell) -> Iterator[str]:
    blast_doors = plan.find(map_symbols.BLAST_DOOR)
    slow_patrols = [
        cell
        for post in plan.find(map_symbols.ZOMBIES)
        if plan.at(post) != map_symbols.RUNNER
        for cell in patrol_cells(plan, post)
    ]
    for cell in plan.find(MUST_BE_REACHABLE):
        mark = plan.at(cell)
        target = f"the {mark} at {_describe(cell)}"
        # Blast doors open only once the generator is running.
        barred = blast_doors if mark == map_symbols.GENERATOR else []
        if not can_use(plan, cell, walking_costs(plan, start, barred)):
            yield f"{target} cannot be reached"
        elif mark in map_symbols.GOALS:
            safely_reached = walking_costs(plan, start, barred + slow_patrols)
            if not can_use(plan, cell, safely_reached):
                yield f"slow zombies seal the only way to {target}"


def _zombie_faults(plan: FloorPlan, start: Cell) -> Iterator[str]:
    near_start = _within(SAFE_START_TILES, walking_costs(plan, start))
    for post in plan.find(map_symbols.ZOMBIES):
        if plan.at(post) == map_symbols.RUNNER and not _has_console_near(plan, post):
            yield (
                f"no console is within {MAX_TILES_TO_CONSOLE} tiles"
                f" of the runner at {_describe(post)}"
            )
        if any(cell in near_start for cell in patrol_cells(plan, post)):
            yield f"the zombie at {_describe(post)} wanders too near the start"


def _has_console_near(plan: FloorPlan, post: Cell) -> bool:
    barred = plan.find(map_symbols.BLAST_DOOR + map_symbols.LOCKED_DOOR)
    near = _within(MAX_TILES_TO_CONSOLE, walking_costs(plan, post, barred))
    doors = plan.find(map_symbols.SHUT_DOOR + map_symbols.OPEN_DOOR)
    return any(console in near for door in doors for console in plan.sides_of(door))


def _within(tiles: float, costs: dict[Cell, int]) -> list[Cell]:
    return [cell for cell, cost in costs.items() if cost <= tiles * STRAIGHT_COST]


def _pickup_faults(plan: FloorPlan) -> Iterator[str]:
    for cell in plan.find(map_symbols.BATTERY):
        if plan.room_at(cell) is not Room.BUNKS:
            yield f"the battery at {_describe(cell)} is not in living quarters"
    for cell in plan.find(map_symbols.FLASHLIGHT):
        if plan.room_at(cell) is Room.HALL:
            yield f"the flashlight at {_describe(cell)} is not in a room"
