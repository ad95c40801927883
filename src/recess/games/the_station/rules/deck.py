"""A floor's walls and doors as they stand: what blocks the way, and what blocks the view."""

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import Cell, has_line_of_sight
from recess.engine.simulation.rng import Rng
from recess.games.the_station.content.plan import (
    BLAST,
    DOORS,
    LOCKED,
    OPEN,
    WALLS,
    Plan,
)
from recess.games.the_station.rules.clock import span
from recess.games.the_station.rules.doors import Door, new_code


class Deck:
    def __init__(self, plan: Plan, chance: Rng) -> None:
        self.plan = plan
        self.changes = 0
        self.doors = {
            cell: Door(
                cell,
                plan.faces_front(cell),
                new_code(chance, plan.code_length),
                span(plan.door_seconds),
                shut=plan.at(cell) != OPEN,
                locked=plan.at(cell) == LOCKED,
                blast=plan.at(cell) == BLAST,
            )
            for cell in plan.find(DOORS)
        }
        self._shut = {cell: None for cell, door in self.doors.items() if door.shut}
        self._opaque = dict.fromkeys(plan.find(WALLS)) | self._shut
        self.blocks_view = self._opaque.__contains__

    def set_shut(self, door: Door, shut: bool) -> None:
        door.shut = shut
        door.locked = False
        self.changes = self.changes + 1
        for cells in (self._shut, self._opaque):
            if shut:
                cells[door.cell] = None
            else:
                del cells[door.cell]

    def is_free(self, cell: Cell) -> bool:
        return cell in self.plan.steps and cell not in self._shut

    def can_see(self, start: Point, end: Point) -> bool:
        return has_line_of_sight(start, end, self.blocks_view)

    def open_steps(self, cell: Cell) -> list[tuple[Cell, int]]:
        return [step for step in self.plan.steps[cell] if step[0] not in self._shut]

    def forced_steps(self, cell: Cell) -> list[tuple[Cell, int]]:
        """For one who will break a door down."""
        steps = self.plan.steps[cell]
        shut = self._shut
        return [
            step
            for step in steps
            if step[0] not in shut or not self.doors[step[0]].blast
        ]
