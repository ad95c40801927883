"""Bots shop, build and wire one click at a time, with the previews that a player has."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from recess.engine.simulation.grid import cell_centre, distance
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import FULL_SPEED, Setup
from recess.engine.simulation.ticks import seconds
from recess.games.electro_defense.content.items import PRICES, Good
from recess.games.electro_defense.content.maps import COLUMNS, OUTLETS, ROWS, Cell
from recess.games.electro_defense.content.towers import TowerKind
from recess.games.electro_defense.content.waves import Wave
from recess.games.electro_defense.rules import commands
from recess.games.electro_defense.rules.battle import Surge
from recess.games.electro_defense.rules.commands import Command
from recess.games.electro_defense.rules.forecast import forecast_energy
from recess.games.electro_defense.rules.game_rules import Rules
from recess.games.electro_defense.rules.inventory import Inventory
from recess.games.electro_defense.rules.pathfinding import route
from recess.games.electro_defense.rules.towers import (
    EXPLOSION_HEAT,
    MIN_WORKING_WATTS,
    Tower,
)
from recess.games.electro_defense.rules.wiring import (
    DIAL_STEP_WATTS,
    MAX_TOWERS_PER_OUTLET,
    MAX_WATTS,
    Joining,
    Wiring,
)
from recess.games.electro_defense.rules.workshop import Workshop

SPREAD = 0.4
UPGRADE = "^"
LETTERS = {
    "z": TowerKind.ZAPPER,
    "l": TowerKind.LASER,
    "s": TowerKind.SPOTLIGHT,
    "a": TowerKind.ABSORBER,
}
STEADY_PLAN = "zlz^^la^^sz^^l^^z^^^l^^s^^z^^l^^z^^l^^z^^l^^z^^l^^z^^l^^" + UPGRADE * 30
HASTY_PLAN = "zzlzl^s^z^a^l^z^^l^^z^^l^^z^^l^^" + UPGRADE * 30
HEAT_KEPT_AFTER_COOLING = 0.4
"""The share of its heat that a tower still has, in the time from turning its dial to the surge."""
SAFETY_MARGIN = 8

Acts = Iterator[Sequence[Command]]


class Sight(NamedTuple):
    """What the screen shows. The workshop is only asked for prices and previews."""

    inventory: Inventory
    workshop: Workshop
    coming: Wave | None
    """None during a wave."""
    surge: Surge | None


def look_at_field(game: Rules) -> Sight:
    battle = game.battle
    return Sight(
        game.inventory,
        game.workshop,
        None if battle else game.wave,
        battle.surge if battle else None,
    )


@dataclass(frozen=True)
class Manner:
    plan: str
    """What to buy, in order."""
    joinings: tuple[Joining, ...]
    """For each outlet."""
    percent_of_rating: int | None
    """How hard it runs its towers. None is the least that works."""
    sites_considered: int
    """It picks any of this many best."""
    percent_of_surges_met: int
    click_seconds: float


def _in_order(plan: str, towers: Sequence[Tower]) -> str | None:
    """The first step of a plan that is not standing, or has been lost."""
    have: Counter[TowerKind | None] = Counter(tower.kind for tower in towers)
    have[None] = sum(tower.level - 1 for tower in towers)
    for step in plan:
        have[LETTERS.get(step)] -= 1
        if have[LETTERS.get(step)] < 0 and (step != UPGRADE or _to_upgrade(towers)):
            return step
    return None


def _to_upgrade(towers: Sequence[Tower]) -> Tower | None:
    return min(
        (each for each in towers if each.upgrade_price),
        key=lambda each: (each.level, each.id),
        default=None,
    )


def _dial_for(wiring: Wiring, percent_of_rating: int | None) -> int:
    shares = replace(wiring, watts=1).tower_watts()
    if not shares:
        return 0
    if percent_of_rating is None:
        return DIAL_STEP_WATTS * math.ceil(
            (MIN_WORKING_WATTS + 0.5) / min(shares.values()) / DIAL_STEP_WATTS
        )
    watts = min(
        tower.rated_watts * percent_of_rating / 100 / share
        for tower, share in shares.items()
    )
    return min(MAX_WATTS, DIAL_STEP_WATTS * int(watts / DIAL_STEP_WATTS))


class Engineer:
    def __init__(self, manner: Manner, setup: Setup) -> None:
        self._manner = manner
        self._speed = setup.speed / FULL_SPEED
        self._chance = Rng(setup.seed, "bot")
        self._acts: Acts = iter(())
        self._met: Surge | None = None

    def act(self, sight: Sight) -> Sequence[Command]:
        self._sight = sight
        if (commands := next(self._acts, None)) is None:
            if sight.coming:
                self._acts = self._prepare(sight.inventory, sight.coming)
            elif sight.surge and sight.surge is not self._met:
                self._met, self._acts = sight.surge, self._meet(sight.surge)
        return commands or ()

    def _click(self, command: Command) -> Acts:
        for _tick in range(
            seconds(
                self._manner.click_seconds
                * self._speed
                * self._chance.uniform(1 - SPREAD, 1 + SPREAD)
            )
        ):
            yield ()
        yield [command]

    def _power_short(
        self, inventory: Inventory, coming: Wave, extra_watts: int = 0
    ) -> int:
        watts = extra_watts + sum(
            _dial_for(each, self._manner.percent_of_rating)
            for each in inventory.circuits
        )
        return forecast_energy(inventory, coming)._replace(watts=watts).kilojoules_short

    def _prepare(self, inventory: Inventory, coming: Wave) -> Acts:
        yield from self._click(commands.HoldBreak(True))
        while step := _in_order(
            self._manner.plan, towers := list(inventory.towers.values())
        ):
            budget = inventory.money - PRICES[Good.POWER] * self._power_short(
                inventory, coming, 100 * (step != UPGRADE)
            )
            if (
                step == UPGRADE
                and (tower := _to_upgrade(towers))
                and (tower.upgrade_price or 0) <= budget
            ):
                yield from self._click(commands.Upgrade(tower.id))
            elif step != UPGRADE and (
                orders := self._build(inventory, LETTERS[step], budget)
            ):
                for order in orders:
                    yield from self._click(order)
            else:
                break
        for wiring in inventory.circuits:
            if (
                watts := _dial_for(wiring, self._manner.percent_of_rating)
            ) != wiring.watts:
                yield from self._click(commands.TurnDial(wiring.outlet, watts))
        if short := min(
            self._power_short(inventory, coming), inventory.money // PRICES[Good.POWER]
        ):
            yield from self._click(commands.Buy(Good.POWER, short))
        yield from self._click(commands.StartWave())

    def _build(
        self, inventory: Inventory, kind: TowerKind, budget: int
    ) -> list[Command]:
        """The clicks that place and wire one, if it can be paid for."""
        budget -= self._sight.workshop.bill_for_tower(kind).total
        open_circuits = [
            each
            for each in inventory.circuits
            if len(each.towers) < MAX_TOWERS_PER_OUTLET
        ]
        if budget < 0 or not open_circuits:
            return []
        old = min(open_circuits, key=lambda each: len(each.towers) * self._spread(each))
        tower = Tower(
            inventory.towers_built + 1, kind, self._site(inventory, kind, old.outlet)
        )
        if not tower.is_load:
            return [commands.Build(kind, *tower.cell)]
        new = replace(old, joining=self._manner.joinings[old.outlet]).with_tower(tower)
        if (new.metres - old.metres - inventory.stock[Good.WIRE]) * PRICES[
            Good.WIRE
        ] > budget:
            return []
        ids = tuple(each.id for each in new.towers)
        return [
            commands.Build(kind, *tower.cell),
            commands.Connect(
                old.outlet,
                new.joining,
                ids,
                _dial_for(new, self._manner.percent_of_rating),
            ),
        ]

    def _spread(self, wiring: Wiring) -> int:
        """One that mixes them keeps its parallel circuit small, where little is lost in the outlet."""
        joinings = self._manner.joinings
        return (
            2
            if Joining.SERIES in joinings
            and joinings[wiring.outlet] is Joining.PARALLEL
            else 1
        )

    def _site(self, inventory: Inventory, kind: TowerKind, outlet: int) -> Cell:
        """Beside the previewed route and covering much of it, but neither crowded nor far from the outlet."""
        traffic = Counter(
            cell
            for gate in inventory.map.gates
            for cell in route(inventory.paths, gate)
        )
        reach = Tower(0, kind, (0, 0)).reach(100)
        start = cell_centre(OUTLETS[outlet])
        gates = len(inventory.map.gates)
        limit = reach * reach

        def worth(cell: Cell) -> float:
            x, y = cell
            covered = sum(
                n
                for (a, b), n in traffic.items()
                if (a - x) * (a - x) + (b - y) * (b - y) <= limit
            )
            crowding = sum((x + dx, y) in inventory.tower_at for dx in (-1, 1))
            return (
                covered / gates / reach
                - 0.02 * distance(cell_centre(cell), start)
                - 0.3 * crowding
            )

        free = [
            cell
            for cell in inventory.map.ground
            if cell not in traffic
            and cell not in inventory.tower_at
            and cell[0] > COLUMNS // 3
        ]
        best = sorted(free, key=worth, reverse=True)
        allowed = (
            cell
            for cell in self._chance.shuffled(best[: self._manner.sites_considered])
            + best
            if not self._sight.workshop.placement_refusal(kind, cell)
        )
        return next(allowed)

    def _meet(self, surge: Surge) -> Acts:
        tower = surge.tower
        kept = HEAT_KEPT_AFTER_COOLING
        room = EXPLOSION_HEAT - SAFETY_MARGIN - surge.heat
        wiring = self._sight.inventory.circuit_of(tower)
        settling = tower.settling_heat(tower.watts)
        if (
            wiring
            and settling > room
            and self._chance.percent_chance(self._manner.percent_of_surges_met)
        ):
            share = max(0, room - kept * tower.heat) / (1 - kept) / settling
            yield from self._click(
                commands.TurnDial(
                    wiring.outlet,
                    DIAL_STEP_WATTS
                    * int(wiring.watts * min(1, share) / DIAL_STEP_WATTS),
                )
            )
            while self._sight.surge is surge:
                yield ()
            if tower.id in self._sight.inventory.towers:
                yield from self._click(commands.TurnDial(wiring.outlet, wiring.watts))


class Fiddler:
    """Gives a random order twice a second."""

    def __init__(self, setup: Setup) -> None:
        self._chance = Rng(setup.seed, "bot")
        self._every = seconds(0.5 * setup.speed / FULL_SPEED)
        self._ticks = 0

    def act(self, sight: Sight) -> Sequence[Command]:
        self._ticks += 1
        if self._ticks % self._every:
            return ()
        rng = self._chance
        ids = list(sight.inventory.towers) or [0]
        outlet = rng.below(len(OUTLETS))
        watts = DIAL_STEP_WATTS * rng.below(50)
        orders: list[Command] = [
            commands.Build(
                rng.choice(list(TowerKind)), rng.below(COLUMNS), rng.below(ROWS)
            ),
            commands.Connect(
                outlet,
                rng.choice(list(Joining)),
                tuple(rng.shuffled(ids)[: rng.below(4)]),
                watts,
            ),
            commands.TurnDial(outlet, watts),
            commands.SetOhms(rng.choice(ids), rng.between(5, 20)),
            commands.Upgrade(rng.choice(ids)),
            commands.Sell(rng.choice(ids)),
            commands.Buy(Good.POWER, 5),
            commands.StartWave(),
        ]
        return [rng.choice(orders)]


SERIES = (Joining.SERIES,) * 3
PARALLEL = (Joining.PARALLEL,) * 3
EXPERT = Manner(
    STEADY_PLAN,
    (Joining.SERIES, Joining.PARALLEL, Joining.SERIES),
    115,
    1,
    100,
    click_seconds=0.7,
)
AVERAGE = Manner(STEADY_PLAN, SERIES, 90, 6, 90, click_seconds=1.1)
NOVICE = Manner(HASTY_PLAN, SERIES, 80, 14, 70, click_seconds=1.6)
SET_AND_FORGET = replace(AVERAGE, percent_of_rating=80, percent_of_surges_met=0)

MANNERS = {
    "novice": NOVICE,
    "average": AVERAGE,
    "expert": EXPERT,
    "miser": replace(EXPERT, percent_of_rating=None),
    "buyer": replace(EXPERT, plan=STEADY_PLAN.replace("a", "")),
    "series": SET_AND_FORGET,
    "parallel": replace(SET_AND_FORGET, joinings=PARALLEL),
}
