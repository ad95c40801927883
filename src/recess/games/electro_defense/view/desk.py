"""What the player is in the middle of: placing, wiring, or looking at something. None of it is a rule."""

import math
from dataclasses import replace
from enum import Enum, auto

from recess.engine.i18n import _
from recess.games.electro_defense.rules import commands as do
from recess.games.electro_defense.rules.commands import Attention, Command
from recess.games.electro_defense.rules.events import Refusal
from recess.games.electro_defense.rules.field import OUTLETS, Cell
from recess.games.electro_defense.rules.game_rules import Rules
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.rules.towers import Tower
from recess.games.electro_defense.rules.wiring import (
    DIAL_STEP,
    MOST_TOWERS,
    MOST_WATTS,
    Joining,
    Wiring,
)
from recess.games.electro_defense.rules.workshop import Bill
from recess.games.electro_defense.view.harvest import Harvest

FIRST_WATTS = 80
FIRST_SITES = ((16, 3), (17, 6), (15, 6), (18, 3))
NOTICE_SECONDS = 3.5


class Window(Enum):
    SHOP = auto()
    METER = auto()


class Desk:
    def __init__(self, game: Rules) -> None:
        self.game = game
        self.estate = game.estate
        self.orders: list[Command] = []
        self.tool: Kind | None = None
        self.ghost: Cell | None = None
        self.selected: Tower | None = None
        self.draft: Wiring | None = None
        """A circuit that is being planned, and has not been connected."""
        self.window: Window | None = None
        self.outlet = 0
        self.on_pad = False
        self.notice = ""
        self.notice_seconds = 0.0
        self.break_seconds = 0.0
        self.harvest = Harvest(game.estate)
        self._newcomer: Tower | None = None
        self._bills: tuple[object, dict[Kind, Bill]] = None, {}
        self._site: tuple[object, Cell | None] = None, None

    @property
    def circuits(self) -> list[Wiring]:
        """With the one that is being planned in place of its outlet's."""
        circuits = [*self.estate.circuits]
        if self.draft:
            circuits[self.draft.outlet] = self.draft
        return circuits

    @property
    def has_unconnected_plan(self) -> bool:
        """Whether the plan shows any wiring that is not really there."""
        if self.draft is None:
            return False
        real = self.estate.circuits[self.draft.outlet]
        return bool(self.draft.towers or real.towers) and self.draft != real

    @property
    def attention(self) -> Attention:
        if self.window:
            return Attention.WINDOW
        return (
            Attention.TRAY
            if self.draft or self.selected or self.tool
            else Attention.FIELD
        )

    def report_attention(self) -> None:
        """Tells the rules what is open, so that nothing starts behind it."""
        if self.attention is not self.game.attention:
            self.order(do.Attend(self.attention))

    def bills(self) -> dict[Kind, Bill]:
        """For each kind of tower. They are shown every frame, and change only with the stock."""
        if self._bills[0] != self.estate.stock:
            self._bills = (
                {**self.estate.stock},
                {kind: self.game.workshop.bill_for(kind) for kind in Kind},
            )
        return self._bills[1]

    def site_for(self, kind: Kind) -> Cell | None:
        """A good place for an early tower, or the nearest that is free. It is kept, being slow to find."""
        asked = kind, tuple(self.estate.occupant)
        if self._site[0] != asked:
            nearby = sorted(
                self.estate.map.ground, key=lambda cell: math.dist(cell, FIRST_SITES[0])
            )
            free = (
                cell
                for cell in (*FIRST_SITES, *nearby)
                if not self.game.workshop.obstacle(kind, cell)
            )
            self._site = asked, next(free, None)
        return self._site[1]

    def order(self, command: Command) -> None:
        self.orders.append(command)

    def say(self, words: str) -> None:
        self.notice = words
        self.notice_seconds = NOTICE_SECONDS

    def clear(self) -> None:
        if (
            self.game.untouched
        ):  # The player has begun, so the first break waits for them.
            self.order(do.HoldBreak(True))
        self.tool = self.selected = self.draft = self.window = self._newcomer = None

    def pick_up(self, kind: Kind) -> None:
        tool = None if self.tool is kind else kind
        self.clear()
        self.tool = tool

    def open(self, window: Window) -> None:
        if window is Window.SHOP and self.game.battle:
            self.say(_("The shop is shut until the wave is over."))
            return
        wanted = None if self.window is window else window
        selected = self.selected
        self.clear()
        self.window = wanted
        if selected and (wiring := self.estate.circuit_of(selected)):
            self.outlet = wiring.outlet

    def touch(self, cell: Cell) -> Refusal | None:
        tower = self.estate.occupant.get(cell)
        if self.tool and cell not in OUTLETS:
            self.order(do.Build(self.tool, *cell))
        elif cell in OUTLETS:
            self.plan(OUTLETS.index(cell), self._newcomer)
        elif self.draft and tower and tower.is_load:
            return self._toggle(self.draft, tower)
        elif not self.draft:
            self.attend_to(tower)
        return None

    def plan(self, outlet: int, newcomer: Tower | None = None) -> None:
        self.clear()
        self.outlet, self.draft, self._newcomer = (
            outlet,
            self.estate.circuits[outlet],
            newcomer,
        )
        if newcomer:
            self._toggle(self.draft, newcomer)

    def plan_for(self, tower: Tower) -> None:
        """Plans its own circuit, or else a new place for it, at the outlet last worked on if that can be."""
        if wiring := self.estate.circuit_of(tower):
            self.plan(wiring.outlet)
            return

        def drawbacks(wiring: Wiring) -> tuple[bool, ...]:
            is_full = len(wiring.towers) >= MOST_TOWERS
            return (
                is_full,
                not self.can_pay_for(wiring.with_tower(tower)),
                wiring.outlet != self.outlet,
            )

        self.plan(min(self.estate.circuits, key=drawbacks).outlet, tower)

    def can_pay_for(self, plan: Wiring) -> bool:
        workshop = self.game.workshop
        return workshop.shortage(workshop.bill_for_wire(plan)) is None

    def plans_with(self, tower: Tower) -> list[Wiring]:
        """Each circuit that has room for a tower, as it would be with it."""
        return [
            each.with_tower(tower)
            for each in self.estate.circuits
            if len(each.towers) < MOST_TOWERS
        ]

    def replan(self, outlet: int) -> None:
        self.plan(outlet, self._newcomer)

    def _toggle(self, draft: Wiring, tower: Tower) -> Refusal | None:
        """The dial follows, so that the other towers keep their watts."""
        if tower in draft.towers:
            self.draft = draft.without(tower)
            return None
        if self.game.battle and self.estate.circuit_of(tower) not in (
            None,
            self.estate.circuits[draft.outlet],
        ):
            return Refusal.ELSEWHERE
        if len(draft.towers) >= MOST_TOWERS:
            return Refusal.FULL
        larger = replace(draft.with_tower(tower), watts=1)
        model, wanted = next(iter(draft.tower_watts().items()), (tower, FIRST_WATTS))
        watts = round(wanted / larger.tower_watts()[model] / DIAL_STEP) * DIAL_STEP
        self.draft = replace(larger, watts=min(MOST_WATTS, watts))
        return None

    def redraft(self, joining: Joining | None = None, watts: int | None = None) -> None:
        if draft := self.draft:
            self.draft = replace(
                draft,
                joining=joining or draft.joining,
                watts=draft.watts if watts is None else watts,
            )

    def turn_draft(self, watts: int) -> None:
        """A circuit that is as it stands is turned at once, as a surge may need."""
        if (draft := self.draft) and replace(
            real := self.estate.circuits[draft.outlet], watts=draft.watts
        ) == draft:
            self.order(do.TurnDial(real.outlet, watts))
        self.redraft(watts=watts)

    def attend_to(self, tower: Tower | None) -> None:
        self.clear()
        self.selected = tower

    @property
    def connection(self) -> do.Connect | None:
        draft = self.draft
        if draft is None:
            return None
        return do.Connect(
            draft.outlet,
            draft.joining,
            tuple(each.id for each in draft.towers),
            draft.watts,
        )

    def connect(self) -> None:
        if order := self.connection:
            self.order(order)

    def follow(self, work: do.Work) -> None:
        """Something has been done."""
        if isinstance(work, do.Build) and self.tool:
            self.clear()
            if (tower := self.estate.occupant[work.column, work.row]).is_load:
                self.plan_for(tower)
        elif isinstance(work, do.Connect) and self.draft:
            self.clear()
        self.forget_the_lost()

    def forget_the_lost(self) -> None:
        held = [
            *(self.draft.towers if self.draft else ()),
            *filter(None, (self.selected, self._newcomer)),
        ]
        if any(tower.id not in self.estate.towers for tower in held):
            self.clear()
