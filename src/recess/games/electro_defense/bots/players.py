"""The bots of the defence. They shop, build and wire, one click at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter

from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import FULL_SPEED, Setup
from recess.engine.simulation.ticks import seconds
from recess.games.electro_defense.bots import planning
from recess.games.electro_defense.bots.observation import (
    Observation,
    SeenShop,
    SeenSurge,
    SeenTower,
)
from recess.games.electro_defense.content.items import PRICES, Good
from recess.games.electro_defense.content.maps import COLUMNS, OUTLETS, ROWS, Cell
from recess.games.electro_defense.content.towers import TowerKind
from recess.games.electro_defense.rules import commands
from recess.games.electro_defense.rules.commands import Command
from recess.games.electro_defense.rules.energy_forecast import Forecast
from recess.games.electro_defense.rules.towers import (
    EXPLOSION_HEAT,
    MAX_OHMS,
    MIN_OHMS,
    Tower,
)
from recess.games.electro_defense.rules.wiring import (
    DIAL_STEP_WATTS,
    MAX_TOWERS_PER_OUTLET,
    Joining,
    Wiring,
)

# In a shopping list, a letter is a tower to build, and ^ is an upgrade.
UPGRADE = "^"
TOWER_LETTERS = {
    "z": TowerKind.ZAPPER,
    "l": TowerKind.LASER,
    "s": TowerKind.SPOTLIGHT,
    "a": TowerKind.ABSORBER,
}
STEADY_LIST = "zlz^^la^^sz^^l^^z^^^l^^s^^z^^l^^z^^l^^z^^l^^z^^l^^z^^l^^" + UPGRADE * 30
HASTY_LIST = "zzlzl^s^z^a^l^z^^l^^z^^l^^z^^l^^" + UPGRADE * 30

CLICK_TIME_SPREAD = 0.4
WATTS_FOR_A_NEW_TOWER = 100
HEAT_KEPT_UNTIL_SURGE = 0.4
"""The share of its heat that a tower keeps between a turn of its dial and the surge."""
HEAT_SAFETY_MARGIN = 8

RANDOM_CLICK_SECONDS = 0.5
RANDOM_DIAL_STEPS = 50
MAX_RANDOM_TOWERS_WIRED = 3
RANDOM_KILOJOULES = 5

Script = Iterator[Sequence[Command]]
"""Yields the commands of each tick in turn. Most ticks have none."""


@dataclass(frozen=True)
class BotProfile:
    """How one bot plays."""

    shopping_list: str
    joinings: tuple[Joining, ...]
    """How it wires each outlet."""
    percent_of_rating: int | None
    """How hard it runs its towers. None is the least that works."""
    sites_considered: int
    """It builds on any one of this many of the best sites."""
    percent_of_surges_met: int
    click_seconds: float


class EngineerBot:
    """Works down a shopping list between waves, and turns a dial down for a surge."""

    def __init__(self, profile: BotProfile, setup: Setup) -> None:
        self._profile = profile
        self._speed = setup.speed / FULL_SPEED
        self._rng = Rng(setup.seed, "bot")
        self._script: Script = iter(())
        self._has_noticed_surge = False

    def act(self, observation: Observation) -> Sequence[Command]:
        # A script runs over many ticks, and reads the latest observation from here.
        self._seen = observation
        if not observation.surge:
            self._has_noticed_surge = False
        clicks = next(self._script, None)
        if clicks is not None:
            return clicks
        if observation.shop:
            self._script = self._prepare_for_wave()
        elif observation.surge and not self._has_noticed_surge:
            self._has_noticed_surge = True
            self._script = self._meet_surge(observation.surge)
        return ()

    def _click(self, command: Command) -> Script:
        """Give a command, after the time that a person would take."""
        spread = self._rng.uniform(1 - CLICK_TIME_SPREAD, 1 + CLICK_TIME_SPREAD)
        for _tick in range(seconds(self._profile.click_seconds * self._speed * spread)):
            yield ()
        yield [command]

    def _dial_setting(self, wiring: Wiring) -> int:
        return planning.dial_setting(wiring, self._profile.percent_of_rating)

    def _prepare_for_wave(self) -> Script:
        yield from self._click(commands.HoldBreak(True))
        while purchase := self._next_purchase():
            yield from purchase
        yield from self._set_dials()
        yield from self._top_up()
        yield from self._click(commands.StartWave())

    def _next_purchase(self) -> Script | None:
        """Return the clicks that buy the list's next item, if it can be paid for."""
        seen = self._seen
        item = _first_missing_item(self._profile.shopping_list, seen.towers)
        if item is None or seen.shop is None:
            return None
        if item != UPGRADE:
            budget = self._budget(seen.shop, extra_watts=WATTS_FOR_A_NEW_TOWER)
            return self._plan_tower(TOWER_LETTERS[item], seen.shop, budget)
        tower = _next_to_upgrade(seen.towers)
        if tower and (tower.upgrade_price or 0) <= self._budget(seen.shop):
            return self._click(commands.Upgrade(tower.id))
        return None

    def _budget(self, shop: SeenShop, extra_watts: int = 0) -> int:
        """Return the money that would be left after buying the next wave's energy."""
        dials = map(self._dial_setting, planning.model_circuits(self._seen))
        watts = extra_watts + sum(dials)
        forecast = Forecast(watts, shop.wave_seconds, shop.kilojoules_held)
        return self._seen.money - PRICES[Good.POWER] * forecast.kilojoules_short

    def _plan_tower(
        self, kind: TowerKind, shop: SeenShop, budget: int
    ) -> Script | None:
        """Return the clicks that place and wire a tower, if both are within budget."""
        budget -= planning.tower_price(kind, shop)
        circuits = planning.model_circuits(self._seen)
        with_room = [
            each for each in circuits if len(each.towers) < MAX_TOWERS_PER_OUTLET
        ]
        if budget < 0 or not with_room:
            return None
        old = min(with_room, key=self._crowding)
        tower = Tower(0, kind, self._choose_site(kind, old.outlet))
        if not tower.is_load:
            return self._click(commands.Build(kind, *tower.cell))
        new = replace(old, joining=self._profile.joinings[old.outlet]).with_tower(tower)
        metres_to_buy = new.metres - old.metres - dict(shop.stock)[Good.WIRE]
        if metres_to_buy * PRICES[Good.WIRE] > budget:
            return None
        return self._build_and_wire(tower, new)

    def _build_and_wire(self, tower: Tower, plan: Wiring) -> Script:
        yield from self._click(commands.Build(tower.kind, *tower.cell))
        ids_by_cell = {each.cell: each.id for each in self._seen.towers}
        if tower.cell in ids_by_cell:
            tower_ids = tuple(ids_by_cell[each.cell] for each in plan.towers)
            watts = self._dial_setting(plan)
            connect = commands.Connect(plan.outlet, plan.joining, tower_ids, watts)
            yield from self._click(connect)

    def _crowding(self, wiring: Wiring) -> int:
        """Count a circuit's towers.

        A bot that mixes joinings counts those in parallel twice, since a large parallel
        circuit loses much in its outlet.
        """
        joinings = self._profile.joinings
        if Joining.SERIES in joinings and joinings[wiring.outlet] is Joining.PARALLEL:
            return 2 * len(wiring.towers)
        return len(wiring.towers)

    def _choose_site(self, kind: TowerKind, outlet: int) -> Cell:
        ranked = planning.rank_sites(self._seen, kind, outlet)
        favourites = self._rng.shuffled(ranked[: self._profile.sites_considered])
        is_allowed = partial(planning.leaves_a_way_through, self._seen)
        return next(filter(is_allowed, favourites + ranked))

    def _set_dials(self) -> Script:
        for wiring in planning.model_circuits(self._seen):
            watts = self._dial_setting(wiring)
            if watts != wiring.watts:
                yield from self._click(commands.TurnDial(wiring.outlet, watts))

    def _top_up(self) -> Script:
        if shop := self._seen.shop:
            affordable = self._seen.money // PRICES[Good.POWER]
            if kilojoules := min(shop.kilojoules_short, affordable):
                yield from self._click(commands.Buy(Good.POWER, kilojoules))

    def _meet_surge(self, surge: SeenSurge) -> Script:
        """Turn the threatened tower's dial down if it must be, and back afterwards."""
        tower = self._seen.tower(surge.tower_id)
        wiring = planning.circuit_of(self._seen, surge.tower_id)
        if not (tower and wiring):
            return
        settling_heat = planning.settling_heat(wiring, tower.id)
        safe_heat = EXPLOSION_HEAT - HEAT_SAFETY_MARGIN - surge.heat
        if settling_heat <= safe_heat:
            return
        if not self._rng.percent_chance(self._profile.percent_of_surges_met):
            return

        headroom = max(0, safe_heat - HEAT_KEPT_UNTIL_SURGE * tower.heat)
        share = headroom / (1 - HEAT_KEPT_UNTIL_SURGE) / settling_heat
        safe_watts = planning.round_down_to_dial(wiring.watts * min(1, share))
        yield from self._click(commands.TurnDial(wiring.outlet, safe_watts))
        while self._seen.surge:
            yield ()
        if self._seen.tower(surge.tower_id):
            yield from self._click(commands.TurnDial(wiring.outlet, wiring.watts))


def _first_missing_item(shopping_list: str, towers: Sequence[SeenTower]) -> str | None:
    """Return the first item of a list that has not been bought, or has been lost."""
    owned = Counter(
        {
            letter: len([tower for tower in towers if tower.kind is kind])
            for letter, kind in TOWER_LETTERS.items()
        }
    )
    owned[UPGRADE] = sum(tower.level - 1 for tower in towers)
    for item in shopping_list:
        owned[item] -= 1
        if owned[item] < 0 and (item != UPGRADE or _next_to_upgrade(towers)):
            return item
    return None


def _next_to_upgrade(towers: Sequence[SeenTower]) -> SeenTower | None:
    """Return the oldest of the lowest towers that can still be upgraded."""
    upgradable = [tower for tower in towers if tower.upgrade_price]
    return min(upgradable, key=attrgetter("level", "id"), default=None)


class RandomBot:
    """Gives a random command twice a second."""

    def __init__(self, setup: Setup) -> None:
        self._rng = Rng(setup.seed, "bot")
        self._ticks_per_click = seconds(RANDOM_CLICK_SECONDS * setup.speed / FULL_SPEED)
        self._ticks = 0

    def act(self, observation: Observation) -> Sequence[Command]:
        self._ticks += 1
        if self._ticks % self._ticks_per_click:
            return ()
        rng = self._rng
        ids = [tower.id for tower in observation.towers] or [0]
        outlet = rng.below(len(OUTLETS))
        watts = DIAL_STEP_WATTS * rng.below(RANDOM_DIAL_STEPS)
        kind = rng.choice(list(TowerKind))
        cell = rng.below(COLUMNS), rng.below(ROWS)
        joining = rng.choice(list(Joining))
        wired = rng.shuffled(ids)[: rng.below(MAX_RANDOM_TOWERS_WIRED + 1)]
        options: list[Command] = [
            commands.Build(kind, *cell),
            commands.Connect(outlet, joining, tuple(wired), watts),
            commands.TurnDial(outlet, watts),
            commands.SetOhms(rng.choice(ids), rng.between(MIN_OHMS, MAX_OHMS)),
            commands.Upgrade(rng.choice(ids)),
            commands.Sell(rng.choice(ids)),
            commands.Buy(Good.POWER, RANDOM_KILOJOULES),
            commands.StartWave(),
        ]
        return [rng.choice(options)]


ALL_SERIES = (Joining.SERIES,) * len(OUTLETS)
ALL_PARALLEL = (Joining.PARALLEL,) * len(OUTLETS)
NOVICE = BotProfile(
    shopping_list=HASTY_LIST,
    joinings=ALL_SERIES,
    percent_of_rating=80,
    sites_considered=14,
    percent_of_surges_met=70,
    click_seconds=1.6,
)
AVERAGE = BotProfile(
    shopping_list=STEADY_LIST,
    joinings=ALL_SERIES,
    percent_of_rating=90,
    sites_considered=6,
    percent_of_surges_met=90,
    click_seconds=1.1,
)
EXPERT = BotProfile(
    shopping_list=STEADY_LIST,
    joinings=(Joining.SERIES, Joining.PARALLEL, Joining.SERIES),
    percent_of_rating=115,
    sites_considered=1,
    percent_of_surges_met=100,
    click_seconds=0.7,
)
SET_AND_FORGET = replace(AVERAGE, percent_of_rating=80, percent_of_surges_met=0)
PROFILES = {
    "novice": NOVICE,
    "average": AVERAGE,
    "expert": EXPERT,
    "miser": replace(EXPERT, percent_of_rating=None),
    "buyer": replace(EXPERT, shopping_list=STEADY_LIST.replace("a", "")),
    "series": SET_AND_FORGET,
    "parallel": replace(SET_AND_FORGET, joinings=ALL_PARALLEL),
}
