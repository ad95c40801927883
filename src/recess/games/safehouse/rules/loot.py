"""What lies on the ground to be picked up, or on a stall to be bought."""

from bisect import bisect, insort
from dataclasses import dataclass
from operator import attrgetter

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import Cell, cell_centre, distance
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.level import ROWS, SKYLINE_ROWS, Level
from recess.games.safehouse.rules.directions import advanced, direction_of, direction_to
from recess.games.safehouse.rules.events import PickedUp
from recess.games.safehouse.rules.inventory import Inventory
from recess.games.safehouse.rules.player import Player
from recess.games.safehouse.rules.terrain import Terrain

ROUNDS_PER_BOX = 12

TOSS_TICKS = seconds(0.4)
"""A pickup that is dropped is in the air, and cannot be taken, for this long."""
TOSS_RANGE_TILES = (0.4, 1.6)
LONG_AGO = -1000
"""The tick at which a pickup counts as dropped if it was always there."""

TAKE_TILES = 0.6
PULL_TILES = 1.8
"""A pickup that is this near slides towards the player."""
PULL_STEP = 0.16

CLEAR_COLUMNS_AT_START = 2
TALL_MARKS = tiles.LAMPS + tiles.SIGNS + tiles.TREE + tiles.STALLS
HIDDEN_BY_TALL_MARK = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 1)]
"""The cells that a tall thing may be drawn over, from its own."""

_place = attrgetter("at")


@dataclass(eq=False, slots=True)
class Pickup:
    """Some coins, rounds, bandages or armour, in one place."""

    resource: str
    """The name of its count in an `Inventory`."""
    amount: int
    at: Point
    tossed_from: Point
    dropped_tick: int = LONG_AGO
    is_homing: bool = False
    """Whether it flies to the player from any distance, as a boss's coins do."""
    price: int = 0
    """A pickup that has a price stays on its stall until it is walked onto."""

    def can_be_taken(self, inventory: Inventory) -> bool:
        """Whether there is room for some of it, or for all of it if it has a price."""
        if not self.price:
            return inventory.has_room_for(self.resource)
        is_affordable = self.price <= inventory.coins
        return is_affordable and inventory.has_room_for(self.resource, self.amount)


class Loot:
    """All the pickups in a level."""

    def __init__(self, terrain: Terrain, rng: Rng) -> None:
        self._terrain = terrain
        self._rng = rng
        self._has_homing_pickups = False
        level = terrain.level
        self.pickups = sorted(
            [*_stock_stalls(level), *_scatter(level, rng)], key=_place
        )
        """These are kept in order from left to right."""

    def between(self, left: float, right: float) -> list[Pickup]:
        """Return the pickups between two columns."""
        first = bisect(self.pickups, (left, 0), key=_place)
        stop = bisect(self.pickups, (right, 0), key=_place)
        return self.pickups[first:stop]

    def drop(
        self,
        resource: str,
        amount: int,
        source: Point,
        tick: int,
        is_homing: bool = False,
    ) -> None:
        """Toss a pickup a little way, or leave it at its source if that is blocked."""
        direction = direction_of(self._rng.below(360))
        at = advanced(source, direction, self._rng.uniform(*TOSS_RANGE_TILES))
        if not (self._terrain.has_footing(*at) and self._terrain.can_walk(source, at)):
            at = source
        pickup = Pickup(resource, amount, at, source, tick, is_homing)
        insort(self.pickups, pickup, key=_place)
        self._has_homing_pickups |= is_homing

    def collect(self, player: Player, tick: int) -> list[PickedUp]:
        """Give the player what she touches, and pull in what is near her."""
        reach = self._terrain.level.width if self._has_homing_pickups else PULL_TILES
        taken = []
        for pickup in self.between(player.at[0] - reach, player.at[0] + reach):
            gap = distance(pickup.at, player.at)
            if gap >= PULL_TILES and not pickup.is_homing:
                continue
            is_in_the_air = tick < pickup.dropped_tick + TOSS_TICKS
            if is_in_the_air or not pickup.can_be_taken(player.inventory):
                continue
            if gap < TAKE_TILES:
                taken.append(self._take(pickup, player.inventory))
            elif self._can_be_pulled(pickup, player.at):
                direction = direction_to(pickup.at, player.at)
                pickup.at = advanced(pickup.at, direction, PULL_STEP)
                self.pickups.sort(key=_place)
        return taken

    def _take(self, pickup: Pickup, inventory: Inventory) -> PickedUp:
        self.pickups.remove(pickup)
        inventory.coins -= pickup.price
        amount = inventory.add(pickup.resource, pickup.amount)
        return PickedUp(pickup.resource, amount, pickup.at, pickup.price)

    def _can_be_pulled(self, pickup: Pickup, to: Point) -> bool:
        if pickup.is_homing:
            return True
        return not pickup.price and self._terrain.can_walk(pickup.at, to)


def _stock_stalls(level: Level) -> list[Pickup]:
    pickups = []
    for mark, supply in tiles.STALL_SUPPLIES.items():
        for at in map(cell_centre, level.find(mark)):
            pickups.append(Pickup(supply.id, supply.amount, at, at, price=supply.price))
    return pickups


def _scatter(level: Level, rng: Rng) -> list[Pickup]:
    """Place a level's boxes, bandages and coins at random, each in its own cell."""
    free_cells = _cells_for_pickups(level)
    pickups = []
    for resource, amount, count in (
        ("rounds", ROUNDS_PER_BOX, level.box_count),
        ("bandages", 1, level.bandage_count),
        ("coins", 1, level.coin_count),
    ):
        for index in reversed(_spread_indices(len(free_cells), count, rng)):
            at = cell_centre(free_cells.pop(index))
            pickups.append(Pickup(resource, amount, at, at))
    return pickups


def _spread_indices(length: int, count: int, rng: Rng) -> list[int]:
    """Choose one index from each equal part of a list.

    That way, no seed leaves a long stretch of the road with nothing on it.
    """
    count = min(count, length)
    return [
        rng.between(part * length // count, (part + 1) * length // count - 1)
        for part in range(count)
    ]


def _cells_for_pickups(level: Level) -> list[Cell]:
    """Return the cells where a pickup can be seen and reached, from left to right."""
    first_column = max(level.camp_end, level.start[0]) + CLEAR_COLUMNS_AT_START
    last_column = level.doorstep[0]
    hidden = {
        (x + dx, y + dy): None
        for x, y in level.find(TALL_MARKS)
        for dx, dy in HIDDEN_BY_TALL_MARK
    }
    return sorted(
        (x, y)
        for x, y in level.reachable
        if first_column <= x <= last_column
        and SKYLINE_ROWS < y < ROWS - 1
        and level.mark_at((x, y)) in tiles.BARE
        and (x, y) not in hidden
    )
