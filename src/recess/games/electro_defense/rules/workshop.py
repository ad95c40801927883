"""Prices, checks and carries out the commands that buy, build and wire."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from recess.games.electro_defense.content.items import (
    KILOJOULE_RESALE_PRICE,
    PRICES,
    Good,
)
from recess.games.electro_defense.content.maps import COLUMNS, OUTLETS, Cell
from recess.games.electro_defense.content.towers import TOWER_DESIGNS, TowerKind
from recess.games.electro_defense.rules import commands
from recess.games.electro_defense.rules.commands import WorkshopCommand
from recess.games.electro_defense.rules.enemies import Enemy
from recess.games.electro_defense.rules.events import Refusal
from recess.games.electro_defense.rules.inventory import KILOJOULE, Inventory
from recess.games.electro_defense.rules.towers import (
    MAX_OHMS,
    MIN_OHMS,
    Tower,
    footprint,
)
from recess.games.electro_defense.rules.wiring import (
    MAX_TOWERS_PER_OUTLET,
    MAX_WATTS,
    Wiring,
)


class Bill(NamedTuple):
    """The cost of a command: a fee, and the goods that must be bought for it."""

    fee: int = 0
    goods: tuple[tuple[Good, int], ...] = ()

    @property
    def total(self) -> int:
        prices = [PRICES[good] * count for good, count in self.goods]
        return self.fee + sum(prices)  # exact: integers


class Workshop:
    """Makes the player's changes to an inventory, and says why any is not allowed."""

    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self.enemies: Sequence[Enemy] | None = None
        """The enemies on the field, or None between waves."""

    @property
    def _is_mid_wave(self) -> bool:
        return self.enemies is not None

    def bill_for_tower(self, kind: TowerKind) -> Bill:
        """Price a tower's assembly, and those of its parts that are not in stock."""
        design = TOWER_DESIGNS[kind]
        stock = self._inventory.stock
        short = {part: design.parts.count(part) - stock[part] for part in design.parts}
        missing = tuple((part, count) for part, count in short.items() if count > 0)
        return Bill(design.assembly_fee, missing)

    def bill_for_wire(self, plan: Wiring) -> Bill:
        """Price the wire that a plan needs, beyond the stock and the old circuit's."""
        reused = self._inventory.circuits[plan.outlet].metres
        short = plan.metres - reused - self._inventory.stock[Good.WIRE]
        return Bill(goods=((Good.WIRE, short),)) if short > 0 else Bill()

    def bill(self, command: WorkshopCommand) -> Bill:
        """Price a command, which must be well formed."""
        match command:
            case commands.Buy(good, count):
                return Bill(goods=((good, count),))
            case commands.Build(kind):
                return self.bill_for_tower(kind)
            case commands.Upgrade(tower_id):
                return Bill(fee=self._inventory.towers[tower_id].upgrade_price or 0)
            case commands.Connect():
                return self.bill_for_wire(self._wiring_for(command))
        return Bill()

    def _wiring_for(self, command: commands.Connect) -> Wiring:
        towers = tuple(self._inventory.towers[id] for id in command.towers)
        return Wiring(command.outlet, command.joining, towers, command.watts)

    def refusal(self, command: WorkshopCommand) -> Refusal | None:
        """Return why a command cannot be carried out, or None if it can."""
        if not self._is_well_formed(command):
            return Refusal.IMPOSSIBLE
        return self._rule_refusal(command) or self.payment_refusal(self.bill(command))

    def payment_refusal(self, bill: Bill) -> Refusal | None:
        """Return why a bill cannot be paid. The shop is shut during a wave."""
        if bill.goods and self._is_mid_wave:
            good, _count = bill.goods[0]
            return Refusal.NO_WIRE if good is Good.WIRE else Refusal.NO_PARTS
        if bill.total > self._inventory.money:
            return Refusal.NO_MONEY
        return None

    def _is_well_formed(self, command: WorkshopCommand) -> bool:
        """Whether a command names things that exist, and amounts that are in range."""
        towers = self._inventory.towers
        match command:
            case commands.Buy(_, count) | commands.SellPower(count):
                return count > 0
            case commands.Upgrade(tower_id):
                return tower_id in towers and towers[tower_id].upgrade_price is not None
            case commands.Sell(tower_id):
                return tower_id in towers
            case commands.SetOhms(tower_id, ohms):
                return self._is_load(tower_id) and MIN_OHMS <= ohms <= MAX_OHMS
            case commands.TurnDial(outlet, watts):
                return _is_dial_setting(outlet, watts)
            case commands.Connect(outlet, _, tower_ids, watts):
                distinct_loads = dict.fromkeys(filter(self._is_load, tower_ids))
                has_only_loads = len(distinct_loads) == len(tower_ids)
                return has_only_loads and _is_dial_setting(outlet, watts)
        return isinstance(command, commands.Build)

    def _is_load(self, tower_id: int) -> bool:
        tower = self._inventory.towers.get(tower_id)
        return tower is not None and tower.is_load

    def _rule_refusal(self, command: WorkshopCommand) -> Refusal | None:
        is_trade = isinstance(
            command, commands.Buy | commands.SellPower | commands.Sell
        )
        if is_trade and self._is_mid_wave:
            return Refusal.MID_WAVE
        match command:
            case commands.SellPower(kilojoules):
                if kilojoules * KILOJOULE > self._inventory.stored_energy:
                    return Refusal.NO_ENERGY
            case commands.Build(kind, column, row):
                return self.placement_refusal(kind, (column, row))
            case commands.Connect():
                return self._wiring_refusal(self._wiring_for(command))
        return None

    def _wiring_refusal(self, new: Wiring) -> Refusal | None:
        """During a wave, a circuit can only gain towers that are not yet wired."""
        if len(new.towers) > MAX_TOWERS_PER_OUTLET:
            return Refusal.OUTLET_FULL
        if not self._is_mid_wave:
            return None
        old = self._inventory.circuits[new.outlet]
        for tower in new.towers:
            if self._inventory.circuit_of(tower) not in (None, old):
                return Refusal.ON_ANOTHER_OUTLET
        keeps_towers = all(tower in new.towers for tower in old.towers)
        if old.towers and not (keeps_towers and new.joining is old.joining):
            return Refusal.MID_WAVE
        return None

    def placement_refusal(self, kind: TowerKind, cell: Cell) -> Refusal | None:
        """Return why a tower cannot stand on a cell, or None if it can."""
        inventory = self._inventory
        for covered in footprint(kind, cell):
            if covered not in inventory.map.ground or covered in inventory.tower_at:
                return Refusal.CELL_TAKEN
        # Enemies walk over a mat, so it is in nobody's way.
        if kind is TowerKind.MAT:
            return None
        walkers = [enemy for enemy in self.enemies or () if not enemy.stats.flies]
        for enemy in walkers:
            if cell in (enemy.goal, (int(enemy.x), int(enemy.y))):
                return Refusal.CELL_TAKEN
        paths = inventory.paths_with_tower_at(cell)
        goals = [enemy.goal for enemy in walkers if enemy.goal[0] < COLUMNS]
        if all(start in paths for start in (*inventory.map.gates, *goals)):
            return None
        return Refusal.CUTS_PATH

    def apply(self, command: WorkshopCommand) -> None:
        """Pay for and carry out a command that has not been refused."""
        inventory = self._inventory
        self._pay(self.bill(command))
        match command:
            case commands.SellPower(kilojoules):
                inventory.stored_energy -= kilojoules * KILOJOULE
                inventory.money += kilojoules * KILOJOULE_RESALE_PRICE
            case commands.Build(kind, column, row):
                for part in TOWER_DESIGNS[kind].parts:
                    inventory.stock[part] -= 1
                inventory.add_tower(kind, (column, row))
            case commands.Upgrade(tower_id):
                inventory.towers[tower_id].level += 1
            case commands.Sell(tower_id):
                self._sell(inventory.towers[tower_id])
            case commands.Connect():
                self._connect(self._wiring_for(command))
            case commands.TurnDial(outlet, watts):
                inventory.connect(replace(inventory.circuits[outlet], watts=watts))
            case commands.SetOhms(tower_id, ohms):
                self._set_ohms(inventory.towers[tower_id], ohms)

    def _pay(self, bill: Bill) -> None:
        self._inventory.money -= bill.total
        for good, count in bill.goods:
            if good is Good.POWER:
                self._inventory.stored_energy += count * KILOJOULE
            else:
                self._inventory.stock[good] += count

    def _sell(self, tower: Tower) -> None:
        self._inventory.money += tower.resale_price
        if wiring := self._inventory.circuit_of(tower):
            self._inventory.connect(wiring.without(tower))
        self._inventory.remove_towers([tower])

    def _connect(self, new: Wiring) -> None:
        for tower in new.towers:
            old = self._inventory.circuit_of(tower)
            if old and old.outlet != new.outlet:
                self._inventory.connect(old.without(tower))
        self._inventory.connect(new)

    def _set_ohms(self, tower: Tower, ohms: int) -> None:
        tower.ohms = ohms
        # Connecting the same circuit again shares its power out afresh.
        if wiring := self._inventory.circuit_of(tower):
            self._inventory.connect(wiring)


def _is_dial_setting(outlet: int, watts: int) -> bool:
    return outlet in range(len(OUTLETS)) and 0 <= watts <= MAX_WATTS
