"""The keys and buttons that act at once, wherever the focus is."""

from recess.engine.simulation.geometry import clamp
from recess.engine.simulation.ticks import seconds
from recess.games.electro_defense.controls import Cycle, Hotkey, Turn
from recess.games.electro_defense.rules import commands as do
from recess.games.electro_defense.rules.field import OUTLETS, Cell
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.rules.towers import Tower
from recess.games.electro_defense.rules.wiring import Joining, Wiring
from recess.games.electro_defense.view import coach, trays
from recess.games.electro_defense.view.desk import Desk, Window

REPEATS_AFTER = seconds(0.3)
HURRIES_AFTER = seconds(1)
TICKS_A_STEP = 5
TICKS_A_HURRIED_STEP = 2


class Shortcuts:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._game = desk.game
        self._estate = desk.estate
        self._turning: Turn | None = None
        self._ticks_held = 0

    def press(self, key: Hotkey, cursor: Cell | None) -> None:
        """A gamepad has too few buttons, so two of them have a second job where the first is of no use."""
        desk = self._desk
        game = self._game
        match key:
            case Hotkey.SHOP if desk.on_pad and desk.draft:
                desk.redraft(
                    next(each for each in Joining if each is not desk.draft.joining)
                )
            case Hotkey.SHOP:
                desk.open(Window.SHOP)
            case Hotkey.METER:
                desk.open(Window.METER)
            case Hotkey.WIRE:
                self._wire(desk.selected or self._tower_at(cursor))
            case Hotkey.START:
                trays.start_wave(desk)
            case Hotkey.SPEED if game.battle or not desk.on_pad:
                trays.speed_up(desk)
            case Hotkey.SPEED | Hotkey.HOLD:
                desk.order(do.HoldBreak(not game.held))

    def _tower_at(self, cursor: Cell | None) -> Tower | None:
        return self._estate.occupant.get(cursor) if cursor else None

    def _wire(self, tower: Tower | None) -> None:
        desk = self._desk
        if desk.draft:
            desk.connect()
        elif tower and tower.is_load:
            desk.plan_for(tower)
        else:
            desk.plan(desk.outlet)

    def cycle(self, way: Cycle) -> None:
        desk = self._desk
        kinds = list(Kind)
        outlet = (desk.outlet + way.value) % len(OUTLETS)
        if desk.draft:
            desk.replan(outlet)
        elif desk.window is Window.METER:
            desk.outlet = outlet
        elif desk.tool:
            desk.pick_up(kinds[(kinds.index(desk.tool) + way.value) % len(kinds)])
        elif not desk.window:
            desk.pick_up(kinds[0 if way is Cycle.NEXT else -1])

    def begin_turning(self, way: Turn, cursor: Cell | None) -> None:
        """With no dial in view, it takes that of the tower in danger, or else of the one under the cursor."""
        desk = self._desk
        if not self._circuit() and not desk.window:
            tower = coach.in_danger(self._game) or self._tower_at(cursor)
            if tower:
                desk.attend_to(tower)
        self._turning = way
        self._ticks_held = 0
        self._turn(way)

    def stop_turning(self, way: Turn | None = None) -> None:
        if way in (None, self._turning):
            self._turning = None

    def tick(self) -> None:
        if self._turning:
            self._ticks_held += 1
            every = (
                TICKS_A_HURRIED_STEP
                if self._ticks_held > HURRIES_AFTER
                else TICKS_A_STEP
            )
            if self._ticks_held >= REPEATS_AFTER and self._ticks_held % every == 0:
                self._turn(self._turning)

    def _circuit(self) -> Wiring | None:
        desk = self._desk
        if desk.window is Window.METER:
            return self._estate.circuits[desk.outlet]
        return desk.draft or (
            self._estate.circuit_of(desk.selected) if desk.selected else None
        )

    def _turn(self, way: Turn) -> None:
        if (wiring := self._circuit()) is None:
            return
        scale = trays.dial_scale(wiring)
        watts = int(
            clamp(scale.value + way.value * scale.step, scale.lowest, scale.highest)
        )
        if watts == wiring.watts:
            return
        if self._desk.draft:
            self._desk.turn_draft(watts)
        else:
            self._desk.order(do.TurnDial(wiring.outlet, watts))
