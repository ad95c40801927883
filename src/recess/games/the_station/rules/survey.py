"""Checks that a floor can be got through, and is fair."""

from collections.abc import Container, Iterator

from recess.engine.simulation.grid import STRAIGHT_COST, Cell, dijkstra, neighbours
from recess.games.the_station.content import plan as marks
from recess.games.the_station.content.plan import Plan, Room
from recess.games.the_station.rules.zombies import BREEDS, NOTICE_TILES, RUNNER, beat_of

CONSOLE_TILES = 10


def reach(plan: Plan, start: Cell, barred: Container[Cell] = ()) -> dict[Cell, int]:
    reached = dijkstra(
        start, lambda cell: [step for step in plan.steps[cell] if step[0] not in barred]
    )
    return {cell: cost for cell, cost, _before in reached}


def can_use(plan: Plan, cell: Cell, reached: Container[Cell]) -> bool:
    if cell in plan.steps:
        return cell in reached
    posts = (
        neighbours(cell, [(0, 1)]) if plan.at(cell) in marks.WALLS else neighbours(cell)
    )
    return any(post in reached for post in posts)


def _place(cell: Cell) -> str:
    return f"row {cell[1] + 1}, column {cell[0] + 1}"


def _route_faults(plan: Plan, start: Cell) -> Iterator[str]:
    blast = plan.find(marks.BLAST)
    slow = [
        cell
        for post in plan.find(marks.ZOMBIES)
        if BREEDS[plan.at(post)] is not RUNNER
        for cell in beat_of(plan, post)
    ]
    for cell in plan.find(
        marks.GOALS + marks.TERMINALS + marks.WALL_MAP + marks.TORCH + marks.BATTERY
    ):
        unpowered = blast if plan.at(cell) == marks.GENERATOR else []
        if not can_use(plan, cell, reach(plan, start, unpowered)):
            yield f"the {plan.at(cell)} at {_place(cell)} cannot be reached"
        elif plan.at(cell) in marks.GOALS and not can_use(
            plan, cell, reach(plan, start, [*unpowered, *slow])
        ):
            yield f"slow zombies seal the only way to the {plan.at(cell)} at {_place(cell)}"


def _zombie_faults(plan: Plan, start: Cell) -> Iterator[str]:
    consoles = [
        side
        for door in plan.find(marks.SHUT + marks.OPEN)
        for side in plan.sides_of(door)
    ]
    from_start = reach(plan, start)
    for post in plan.find(marks.ZOMBIES):
        costs = reach(plan, post, plan.find(marks.BLAST + marks.LOCKED))
        near = [
            cell
            for cell in consoles
            if cell in costs and costs[cell] <= CONSOLE_TILES * STRAIGHT_COST
        ]
        if BREEDS[plan.at(post)] is RUNNER and not near:
            yield f"no console is within {CONSOLE_TILES} tiles of the runner at {_place(post)}"
        if any(
            cell in from_start and from_start[cell] <= 2 * NOTICE_TILES * STRAIGHT_COST
            for cell in beat_of(plan, post)
        ):
            yield f"the zombie at {_place(post)} wanders too near the start"


def faults(plan: Plan) -> list[str]:
    needs = {
        "start": marks.START,
        "generator": marks.GENERATOR,
        "exit": marks.LIFT + marks.POD,
    }
    if wrong := [name for name, mark in needs.items() if len(plan.find(mark)) != 1]:
        return [f"it needs exactly one {name}" for name in wrong]
    start = plan.find(marks.START)[0]
    return [
        *_route_faults(plan, start),
        *_zombie_faults(plan, start),
        *(
            f"the battery at {_place(cell)} is not in living quarters"
            for cell in plan.find(marks.BATTERY)
            if plan.room_at(cell) is not Room.BUNKS
        ),
        *(
            f"the flashlight at {_place(cell)} is not in a room"
            for cell in plan.find(marks.TORCH)
            if plan.room_at(cell) is Room.HALL
        ),
    ]
