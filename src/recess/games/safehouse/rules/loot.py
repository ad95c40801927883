"""What lies on the ground."""

from bisect import bisect, insort
from dataclasses import dataclass
from operator import attrgetter

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import cell_centre, distance
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.level import ROWS, SKYLINE_ROWS
from recess.games.safehouse.rules.compass import beyond, heading, towards
from recess.games.safehouse.rules.events import PickedUp
from recess.games.safehouse.rules.hero import Hero
from recess.games.safehouse.rules.kit import Kit
from recess.games.safehouse.rules.terrain import Terrain

BOX_ROUNDS = 12
TOSS = seconds(0.4)
TAKE_TILES = 0.6
PULL_TILES = 1.8
PULL_STEP = 0.16


_PLACE = attrgetter("at")


@dataclass(eq=False, slots=True)
class Pickup:
    stock: str
    amount: int
    at: Point
    source: Point
    """Where it was thrown from."""
    dropped: int = -1000
    homes: bool = False
    """It flies to the player from any distance, as a boss's coins do."""
    price: int = 0
    """In coins. One that has a price stays on its stall until it is walked onto."""

    def is_for(self, kit: Kit) -> bool:
        """Whether it would be taken. One that has a price is sold only if all of it can be carried."""
        if self.price:
            return self.price <= kit.coins and kit.has_room_for(self.stock, self.amount)
        return kit.has_room_for(self.stock)


class Loot:
    def __init__(self, terrain: Terrain, chance: Rng) -> None:
        self._terrain = terrain
        self._chance = chance
        level = terrain.level
        self.pickups = [
            Pickup(
                ware.id,
                ware.amount,
                cell_centre(cell),
                cell_centre(cell),
                price=ware.price,
            )
            for mark, ware in marks.STALLS.items()
            for cell in level.find(mark)
        ]
        """From left to right."""
        self._any_homes = False
        first = max(level.safe_until, level.find(marks.START)[0][0]) + 2
        last = level.doorstep[0]
        hidden = {
            (x + dx, y - dy): None
            for x, y in level.find(
                marks.LAMPS + marks.SIGNS + marks.TREE + "".join(marks.STALLS)
            )
            for dx in (-2, -1, 0, 1, 2)
            for dy in (0, 1, 2)
        }
        free = sorted(
            (x, y)
            for x, y in level.reachable
            if first <= x <= last
            and SKYLINE_ROWS < y < ROWS - 1
            and level.at((x, y)) in marks.BARE
            and (x, y) not in hidden
        )
        stocks = (
            ("rounds", BOX_ROUNDS, level.boxes),
            ("bandages", 1, level.bandages),
            ("coins", 1, level.coins),
        )
        for stock, amount, count in stocks:
            count = min(count, len(free))
            # One in each equal stretch, so that no seed leaves a long way without.
            places = [
                chance.between(n * len(free) // count, (n + 1) * len(free) // count - 1)
                for n in range(count)
            ]
            for at in (cell_centre(free.pop(place)) for place in reversed(places)):
                self.pickups.append(Pickup(stock, amount, at, at))
        self.pickups.sort(key=_PLACE)

    def between(self, left: float, right: float) -> list[Pickup]:
        pickups = self.pickups
        return pickups[
            bisect(pickups, (left, 0), key=_PLACE) : bisect(
                pickups, (right, 0), key=_PLACE
            )
        ]

    def drop(
        self, stock: str, amount: int, source: Point, tick: int, homes: bool = False
    ) -> None:
        terrain = self._terrain
        chance = self._chance
        at = beyond(source, heading(chance.below(360)), chance.uniform(0.4, 1.6))
        lands = terrain.fits(*at) and terrain.can_walk(source, at)
        insort(
            self.pickups,
            Pickup(stock, amount, at if lands else source, source, tick, homes),
            key=_PLACE,
        )
        self._any_homes |= homes

    def gather(self, hero: Hero, tick: int) -> list[PickedUp]:
        reach = self._terrain.level.width if self._any_homes else PULL_TILES
        kit = hero.kit
        taken = []
        for pickup in self.between(hero.at[0] - reach, hero.at[0] + reach):
            gap = distance(pickup.at, hero.at)
            if (gap >= PULL_TILES and not pickup.homes) or tick < pickup.dropped + TOSS:
                continue
            if not pickup.is_for(kit):
                continue
            if gap < TAKE_TILES:
                self.pickups.remove(pickup)
                kit.coins -= pickup.price
                amount = kit.add(pickup.stock, pickup.amount)
                taken.append(PickedUp(pickup.stock, amount, pickup.at, pickup.price))
            elif pickup.homes or (
                not pickup.price and self._terrain.can_walk(pickup.at, hero.at)
            ):
                pickup.at = beyond(pickup.at, towards(pickup.at, hero.at), PULL_STEP)
                self.pickups.sort(key=_PLACE)
        return taken
