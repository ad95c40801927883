"""A floor's walls and doors as they stand now: what blocks the way and the view."""

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import Cell, has_line_of_sight
from recess.engine.simulation.rng import Rng
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.floor_plan import FloorPlan, Step
from recess.games.the_station.rules.doors import Door, new_code
from recess.games.the_station.rules.world_time import world_seconds


class TileMap:
    """A floor's plan, together with the state of its doors."""

    def __init__(self, plan: FloorPlan, rng: Rng) -> None:
        self.plan = plan
        self.door_changes = 0
        """How often a door has opened or shut, which tells a cache that it is stale."""
        self.doors = {
            cell: Door(
                cell,
                faces_front=plan.faces_front(cell),
                code=new_code(rng, plan.code_length),
                strength=world_seconds(plan.door_seconds),
                is_shut=plan.at(cell) != map_symbols.OPEN_DOOR,
                is_locked=plan.at(cell) == map_symbols.LOCKED_DOOR,
                is_blast_door=plan.at(cell) == map_symbols.BLAST_DOOR,
            )
            for cell in plan.find(map_symbols.DOORS)
        }
        self._shut = {cell: None for cell, door in self.doors.items() if door.is_shut}
        self._opaque = dict.fromkeys(plan.find(map_symbols.WALLS)) | self._shut
        self.blocks_view = self._opaque.__contains__

    def set_shut(self, door: Door, is_shut: bool) -> None:
        """Open or shut a door, which is then no longer locked."""
        door.is_shut = is_shut
        door.is_locked = False
        self.door_changes += 1
        for cells in (self._shut, self._opaque):
            if is_shut:
                cells[door.cell] = None
            else:
                del cells[door.cell]

    def is_free(self, cell: Cell) -> bool:
        return cell in self.plan.steps and cell not in self._shut

    def can_see(self, start: Point, end: Point) -> bool:
        return has_line_of_sight(start, end, self.blocks_view)

    def open_steps(self, cell: Cell) -> list[Step]:
        """Return the steps from a cell that no shut door blocks."""
        return [step for step in self.plan.steps[cell] if step[0] not in self._shut]

    def steps_breaking_doors(self, cell: Cell) -> list[Step]:
        """Return the steps from a cell for a zombie that will break doors down."""
        shut = self._shut
        return [
            step
            for step in self.plan.steps[cell]
            if step[0] not in shut or not self.doors[step[0]].is_blast_door
        ]
