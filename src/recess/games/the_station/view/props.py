"""Doors, machines and furniture, which someone could stand behind. Each stays as it was last seen."""

from collections.abc import Container, Iterable

from recess.engine.graphics.canvas import DepthSortedSprite
from recess.engine.graphics.easing import linear, wobble
from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import Cell, cell_of
from recess.games.the_station.content import plan as marks
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.rules.game_rules import Rules, Stage
from recess.games.the_station.view import fittings
from recess.games.the_station.view.cast import BOARDED_SECONDS, Cast

SLIDE_SECONDS = 0.34
RATTLE_SECONDS = 0.3
RATTLE_PIXELS = 5
LIFT_SECONDS = 0.4
GENERATOR_FRAMES_A_SECOND = 8
IN_VIEW = (6, 5)
"""Tiles from the middle of the screen, across and down."""
MOVING = marks.DOORS + marks.GOALS + marks.TERMINALS + marks.GLASS


class Props:
    def __init__(self, game: Rules, cast: Cast, known: Container[Cell]) -> None:
        self._game = game
        self._floor = game.floor
        self._cast = cast
        self._known = known
        self._time = 0.0
        self._still = False
        self._openness = {
            door: float(not door.shut) for door in game.floor.deck.doors.values()
        }
        self._struck: dict[Cell, float] = {}
        self._looks: dict[Cell, list[DepthSortedSprite]] = {}
        self._touched: tuple[Cell, ...] = ()
        self._lit: list[Cell] = []
        self._near: list[Cell] = []
        self._middle: Cell | None = None

    def rattle(self, at: Point) -> None:
        self._struck[cell_of(at)] = self._time

    def update(
        self, seconds: float, middle: Cell, fresh: Iterable[Cell], still: bool
    ) -> None:
        self._time += seconds
        self._still, floor = still, self._floor
        for cell in fresh:
            if look := self._look(cell, 0):
                self._looks[cell] = look
                self._middle = None
        if self._touched is not floor.sight.touched:
            self._touched = floor.sight.touched
            self._lit = [
                cell for cell in self._touched if floor.plan.at(cell) in MOVING
            ]
        for cell in self._lit:
            if cell in self._looks:
                self._looks[cell] = self._look(cell, seconds)
        if self._middle != middle:
            self._middle = middle
            (across, down) = IN_VIEW
            self._near = [
                (x, y)
                for x, y in self._looks
                if abs(x - middle[0]) <= across and abs(y - middle[1]) <= down
            ]

    def standing(self) -> list[DepthSortedSprite]:
        return [each for cell in self._near for each in self._looks[cell]]

    def _look(self, cell: Cell, seconds: float) -> list[DepthSortedSprite]:
        plan = self._floor.plan
        if door := self._floor.deck.doors.get(cell):
            return self._door(door, seconds)
        if plan.at(cell) in MOVING:
            look = [fittings.machine(cell, self._machine(cell))]
        else:
            look = (
                [] if fittings.is_backed(plan, cell) else fittings.furniture(plan, cell)
            )
        return look and look + fittings.lip(plan, (cell[0], cell[1] + 1))

    def _door(self, door: Door, seconds: float) -> list[DepthSortedSprite]:
        floor = self._floor
        slide = seconds / SLIDE_SECONDS
        openness = self._openness[door] = linear(
            self._openness[door] + (-slide if door.shut else slide)
        )
        struck = (self._time - self._struck.get(door.cell, -1)) / RATTLE_SECONDS
        rattle = 0 if self._still else RATTLE_PIXELS * wobble(struck)
        if floor.entry and floor.entry.door is door:
            console = "busy"
        else:
            console = "dead" if door.broken else "locked" if door.locked else "idle"
        leaves = fittings.door_leaves(door, openness, floor.powered, rattle)
        return leaves + fittings.consoles(door, console, self._known)

    def _machine(self, cell: Cell) -> str:
        game = self._game
        plan = self._floor.plan
        time = self._cast.stage_seconds
        mark = plan.at(cell)
        leaving = game.stage is Stage.LEAVING
        if mark == marks.GLASS:
            by_the_chief = plan.at((cell[0] + 1, cell[1])) == marks.CHIEF
            return (
                "glass-cracked"
                if by_the_chief and self._cast.chief_is_seized
                else "glass"
            )
        if mark == marks.POD:
            return "pod-1" if leaving and time > BOARDED_SECONDS else "pod-0"
        kind = {marks.GENERATOR: "generator", marks.LIFT: "lift"}.get(mark, "terminal")
        if not self._floor.powered:
            return f"{kind}-off"
        if mark == marks.GENERATOR:
            return f"generator-{0 if self._still else int(self._time * GENERATOR_FRAMES_A_SECOND) % 3}"
        if mark == marks.LIFT:
            opening = (
                linear(min(time, BOARDED_SECONDS + 0.45 - time) / LIFT_SECONDS)
                if leaving
                else 0
            )
            return f"lift-{round(3 * opening)}"
        return (
            "terminal-read"
            if game.log_at(cell) in game.standing.logs
            else "terminal-new"
        )
