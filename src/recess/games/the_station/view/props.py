"""Doors, machines and furniture: whatever someone could stand behind.

Each is drawn as the player last saw it.
"""

from collections.abc import Container, Iterable

from recess.engine.graphics.canvas import DepthSortedSprite
from recess.engine.graphics.easing import linear, wobble
from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import Cell, cell_of
from recess.games.the_station.content import map_symbols
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.rules.game_rules import Phase, Rules
from recess.games.the_station.view import tile_sprites
from recess.games.the_station.view.characters import (
    BOARDING_SECONDS,
    Animation,
    Characters,
)

DOOR_SLIDE_SECONDS = 0.34
RATTLE_SECONDS = 0.3
RATTLE_PIXELS = 5
ELEVATOR_SLIDE_SECONDS = 0.4
ELEVATOR_SHUT_AT = BOARDING_SECONDS + 0.45
ELEVATOR_OPEN_FRAME = 3
GENERATOR_RUNNING = Animation(frames=3, frames_per_second=8)
# How far from the middle of the screen a prop can be in view.
VIEW_COLUMNS = 6
VIEW_ROWS = 5
ANIMATED = (
    map_symbols.DOORS + map_symbols.GOALS + map_symbols.TERMINALS + map_symbols.GLASS
)


class Props:
    """Keeps the sprites of each prop, and animates those that are in the light."""

    def __init__(
        self, rules: Rules, characters: Characters, known: Container[Cell]
    ) -> None:
        self._rules = rules
        self._floor = rules.floor
        self._characters = characters
        self._known = known
        self._time = 0.0
        self._reduced_motion = False
        doors = rules.floor.tile_map.doors.values()
        self._openness = {door: 0.0 if door.is_shut else 1.0 for door in doors}
        self._rattled_at: dict[Cell, float] = {}
        self._sprites: dict[Cell, list[DepthSortedSprite]] = {}
        self._lit_cells: tuple[Cell, ...] = ()
        self._animated_cells: list[Cell] = []
        self._cells_in_view: list[Cell] = []
        self._view_centre: Cell | None = None

    def rattle_door(self, at: Point) -> None:
        self._rattled_at[cell_of(at)] = self._time

    def update(
        self,
        seconds: float,
        view_centre: Cell,
        newly_drawn: Iterable[Cell],
        reduced_motion: bool,
    ) -> None:
        self._time += seconds
        self._reduced_motion = reduced_motion
        for cell in newly_drawn:
            if sprites := self._sprites_at(cell, seconds=0):
                self._sprites[cell] = sprites
                self._view_centre = None
        self._animate(seconds)
        if self._view_centre != view_centre:
            self._view_centre = view_centre
            column, row = view_centre
            self._cells_in_view = [
                (x, y)
                for x, y in self._sprites
                if abs(x - column) <= VIEW_COLUMNS and abs(y - row) <= VIEW_ROWS
            ]

    def sprites_in_view(self) -> list[DepthSortedSprite]:
        return [each for cell in self._cells_in_view for each in self._sprites[cell]]

    def _animate(self, seconds: float) -> None:
        floor = self._floor
        if self._lit_cells is not floor.sight.lit_cells:
            self._lit_cells = floor.sight.lit_cells
            self._animated_cells = [
                cell for cell in self._lit_cells if floor.plan.at(cell) in ANIMATED
            ]
        for cell in self._animated_cells:
            if cell in self._sprites:
                self._sprites[cell] = self._sprites_at(cell, seconds)

    def _sprites_at(self, cell: Cell, seconds: float) -> list[DepthSortedSprite]:
        plan = self._floor.plan
        if door := self._floor.tile_map.doors.get(cell):
            return self._door_sprites(door, seconds)
        if plan.at(cell) in ANIMATED:
            sprites = [tile_sprites.machine(cell, self._machine_sprite(cell))]
        elif tile_sprites.has_wall_behind(plan, cell):
            # Furniture against a wall is part of the terrain.
            return []
        else:
            sprites = tile_sprites.furniture(plan, cell)
        if not sprites:
            return []
        return sprites + tile_sprites.wall_lip(plan, (cell[0], cell[1] + 1))

    def _door_sprites(self, door: Door, seconds: float) -> list[DepthSortedSprite]:
        slide = seconds / DOOR_SLIDE_SECONDS
        openness = linear(self._openness[door] + (-slide if door.is_shut else slide))
        self._openness[door] = openness
        since_rattled = self._time - self._rattled_at.get(door.cell, -1)
        rattle = 0 if self._reduced_motion else wobble(since_rattled / RATTLE_SECONDS)
        panels = tile_sprites.door_panels(
            door, openness, self._floor.is_powered, RATTLE_PIXELS * rattle
        )
        state = self._console_state(door)
        return panels + tile_sprites.consoles(door, state, self._known)

    def _console_state(self, door: Door) -> str:
        entry = self._floor.code_entry
        if entry and entry.door is door:
            return "busy"
        if door.is_broken:
            return "dead"
        return "locked" if door.is_locked else "idle"

    def _machine_sprite(self, cell: Cell) -> str:
        match self._floor.plan.at(cell):
            case map_symbols.GLASS:
                return self._glass_sprite(cell)
            case map_symbols.ESCAPE_POD:
                has_boarded = self._seconds_leaving > BOARDING_SECONDS
                return "pod-1" if has_boarded else "pod-0"
            case map_symbols.GENERATOR:
                return self._generator_sprite()
            case map_symbols.ELEVATOR:
                return self._elevator_sprite()
            case _:
                return self._terminal_sprite(cell)

    @property
    def _seconds_leaving(self) -> float:
        is_leaving = self._rules.phase is Phase.LEAVING
        return self._characters.phase_seconds if is_leaving else 0

    def _glass_sprite(self, cell: Cell) -> str:
        is_by_chief = self._floor.plan.at((cell[0] + 1, cell[1])) == map_symbols.CHIEF
        is_cracked = is_by_chief and self._characters.is_chief_seized
        return "glass-cracked" if is_cracked else "glass"

    def _generator_sprite(self) -> str:
        if not self._floor.is_powered:
            return "generator-off"
        frame = 0 if self._reduced_motion else GENERATOR_RUNNING.frame_at(self._time)
        return f"generator-{frame}"

    def _elevator_sprite(self) -> str:
        if not self._floor.is_powered:
            return "lift-off"
        time = self._seconds_leaving
        openness = linear(min(time, ELEVATOR_SHUT_AT - time) / ELEVATOR_SLIDE_SECONDS)
        return f"lift-{round(ELEVATOR_OPEN_FRAME * openness)}"

    def _terminal_sprite(self, cell: Cell) -> str:
        if not self._floor.is_powered:
            return "terminal-off"
        is_read = self._rules.log_id_at(cell) in self._rules.save_state.logs
        return "terminal-read" if is_read else "terminal-new"
