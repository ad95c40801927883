"""Buying, building and wiring: what each would cost, why it may be refused, and doing it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from recess.games.electro_defense.rules import commands as do
from recess.games.electro_defense.rules.commands import Work
from recess.games.electro_defense.rules.enemies import Enemy
from recess.games.electro_defense.rules.estate import KILOJOULE, Estate
from recess.games.electro_defense.rules.events import Refusal
from recess.games.electro_defense.rules.field import COLUMNS, Cell
from recess.games.electro_defense.rules.kinds import (
    DESIGNS,
    POWER_RESALE,
    PRICES,
    Good,
    Kind,
)
from recess.games.electro_defense.rules.towers import FEWEST_OHMS, MOST_OHMS, footprint
from recess.games.electro_defense.rules.wiring import MOST_TOWERS, MOST_WATTS, Wiring


class Bill(NamedTuple):
    fee: int = 0
    shopping: tuple[tuple[Good, int], ...] = ()

    @property
    def total(self) -> int:
        return self.fee + sum(
            PRICES[good] * count for good, count in self.shopping
        )  # exact: integers


class Workshop:
    def __init__(self, estate: Estate) -> None:
        self._estate = estate
        self.enemies: Sequence[Enemy] | None = None
        """None between waves."""

    def bill_for(self, kind: Kind) -> Bill:
        design = DESIGNS[kind]
        stock = self._estate.stock
        short = {part: design.parts.count(part) - stock[part] for part in design.parts}
        return Bill(
            design.assembly,
            tuple((part, count) for part, count in short.items() if count > 0),
        )

    def bill_for_wire(self, plan: Wiring) -> Bill:
        """The wire that a plan needs, beyond what is in stock and in the circuit that it replaces."""
        estate = self._estate
        short = (
            plan.metres - estate.circuits[plan.outlet].metres - estate.stock[Good.WIRE]
        )
        return Bill(shopping=((Good.WIRE, short),) if short > 0 else ())

    def bill(self, work: Work) -> Bill:
        """For work that makes sense."""
        estate = self._estate
        match work:
            case do.Buy(good, count):
                return Bill(shopping=((good, count),))
            case do.Build(kind):
                return self.bill_for(kind)
            case do.Upgrade(id):
                return Bill(estate.towers[id].upgrade_price or 0)
            case do.Connect():
                return self.bill_for_wire(self._wiring(work))
        return Bill()

    def _wiring(self, order: do.Connect) -> Wiring:
        return Wiring(
            order.outlet,
            order.joining,
            tuple(self._estate.towers[id] for id in order.towers),
            order.watts,
        )

    def refusal(self, work: Work) -> Refusal | None:
        if not self._makes_sense(work):
            return Refusal.IMPOSSIBLE
        if why := self._objection(work):
            return why
        return self.shortage(self.bill(work))

    def shortage(self, bill: Bill) -> Refusal | None:
        if bill.shopping and self.enemies is not None:
            return Refusal.WIRE if bill.shopping[0][0] is Good.WIRE else Refusal.PARTS
        return Refusal.MONEY if bill.total > self._estate.money else None

    def _makes_sense(self, work: Work) -> bool:
        towers = self._estate.towers
        outlets = range(len(self._estate.circuits))
        match work:
            case do.Buy(_, count) | do.SellPower(count):
                return count > 0
            case do.Upgrade(id):
                return id in towers and towers[id].upgrade_price is not None
            case do.Sell(id):
                return id in towers
            case do.SetOhms(id, ohms):
                return (
                    id in towers
                    and towers[id].is_load
                    and FEWEST_OHMS <= ohms <= MOST_OHMS
                )
            case do.TurnDial(outlet, watts):
                return outlet in outlets and 0 <= watts <= MOST_WATTS
            case do.Connect(outlet, _, ids, watts):
                loads = dict.fromkeys(
                    id for id in ids if id in towers and towers[id].is_load
                )
                return len(loads) == len(ids) and self._makes_sense(
                    do.TurnDial(outlet, watts)
                )
        return isinstance(work, do.Build)

    def _objection(self, work: Work) -> Refusal | None:
        estate = self._estate
        mid_wave = self.enemies is not None
        match work:
            case do.Buy() | do.SellPower() | do.Sell() if mid_wave:
                return Refusal.MID_WAVE
            case do.SellPower(kilojoules) if kilojoules * KILOJOULE > estate.stored:
                return Refusal.POWER
            case do.Build(kind, column, row):
                return self.obstacle(kind, (column, row))
            case do.Connect(outlet, joining):
                old = estate.circuits[outlet]
                towers = self._wiring(work).towers
                if len(towers) > MOST_TOWERS:
                    return Refusal.FULL
                if mid_wave and any(
                    estate.circuit_of(tower) not in (None, old) for tower in towers
                ):
                    return Refusal.ELSEWHERE
                only_adds = joining is old.joining and all(
                    tower in towers for tower in old.towers
                )
                return (
                    Refusal.MID_WAVE
                    if mid_wave and old.towers and not only_adds
                    else None
                )
        return None

    def obstacle(self, kind: Kind, cell: Cell) -> Refusal | None:
        estate = self._estate
        if any(
            each not in estate.map.ground or each in estate.occupant
            for each in footprint(kind, cell)
        ):
            return Refusal.TAKEN
        if kind is Kind.MAT:
            return None
        walkers = [enemy for enemy in self.enemies or () if not enemy.breed.flies]
        if any(cell in (enemy.goal, (int(enemy.x), int(enemy.y))) for enemy in walkers):
            return Refusal.TAKEN
        ways = estate.ways_with(cell)
        starts = [
            *estate.map.gates,
            *(enemy.goal for enemy in walkers if enemy.goal[0] < COLUMNS),
        ]
        return None if all(start in ways for start in starts) else Refusal.CUTS_PATH

    def do(self, work: Work) -> None:
        """For work that has not been refused."""
        estate = self._estate
        bill = self.bill(work)
        estate.money -= bill.total
        for good, count in bill.shopping:
            if good is Good.POWER:
                estate.stored += count * KILOJOULE
            else:
                estate.stock[good] += count
        match work:
            case do.SellPower(kilojoules):
                estate.stored -= kilojoules * KILOJOULE
                estate.money += kilojoules * POWER_RESALE
            case do.Build(kind, column, row):
                for part in DESIGNS[kind].parts:
                    estate.stock[part] -= 1
                estate.add(kind, (column, row))
            case do.Upgrade(id):
                estate.towers[id].level += 1
            case do.Sell(id):
                estate.money += (tower := estate.towers[id]).resale
                if wiring := estate.circuit_of(tower):
                    estate.wire(wiring.without(tower))
                estate.remove([tower])
            case do.Connect(outlet):
                for tower in (new := self._wiring(work)).towers:
                    if (wiring := estate.circuit_of(tower)) and wiring.outlet != outlet:
                        estate.wire(wiring.without(tower))
                estate.wire(new)
            case do.TurnDial(outlet, watts):
                estate.wire(replace(estate.circuits[outlet], watts=watts))
            case do.SetOhms(id, ohms):
                estate.towers[id].ohms = ohms
                if wiring := estate.circuit_of(estate.towers[id]):
                    estate.wire(wiring)
