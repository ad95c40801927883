"""One try at one floor."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from recess.engine.simulation.grid import (
    CORNERS,
    SIDES,
    Cell,
    cell_centre,
    cell_of,
    distance,
    find_path,
    neighbours,
)
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.games.the_station.content import plan as marks
from recess.games.the_station.content.plan import Plan
from recess.games.the_station.rules import commands as do
from recess.games.the_station.rules.clock import FULL_PACE, TYPING_PACE, span
from recess.games.the_station.rules.deck import Deck
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.rules.events import Deed, Happened
from recess.games.the_station.rules.hero import Hero
from recess.games.the_station.rules.sight import Sight
from recess.games.the_station.rules.torch import Torch
from recess.games.the_station.rules.zombies import RUNNER, TOUCH_TILES, Mood, Zombie

REACH_TILES = 1.6
BLINDING_TILES = 2.5
PRESS_KEPT = seconds(0.2)
DOUBLE_PRESS = seconds(0.3)
REACH_BACK_TILES = 2.3
"""To the door that the player has just run through."""
CLAW_EVERY = span(0.8)
EARSHOT_TILES = 10
COMING = (Mood.ROARING, Mood.HUNTING, Mood.BLINDED)
NEAR_TILES = EARSHOT_TILES + 3
SURVEY_EVERY = 15
"""A calm zombie that is further off than this moves only once in so many ticks, by as much."""
ON_A_WALL = marks.WALL_MAP + marks.LIFT
FIXTURES = marks.DOORS + marks.GOALS + marks.TERMINALS + marks.WALL_MAP

Events = Iterator[Happened]


@dataclass
class Entry:
    door: Door
    side: int
    """Which console the player is at, or is stepping to: -1 is above the door, or to its left."""
    typed: int = 0


class Reading(NamedTuple):
    """A wall map, or a terminal."""

    cell: Cell
    is_map: bool


@lru_cache(maxsize=1)
def _fixtures_round(plan: Plan, cell: Cell) -> list[Cell]:
    return [
        each
        for each in neighbours(cell, ((0, 0), *SIDES, *CORNERS))
        if plan.at(each) in FIXTURES
    ]


class Floor:
    def __init__(self, plan: Plan, seed: str, attempt: int, torch: Torch) -> None:
        """The flashlight stays where it is from one try to the next. Codes and patrols do not."""
        self.chance = Rng(seed, f"floor {plan.number}, try {attempt}")
        self.plan = plan
        self.deck = Deck(plan, self.chance)
        self.torch = torch
        self.hero = Hero(self.deck, plan.find(marks.START)[0])
        self.sight = Sight(self.deck)
        self.zombies = [
            Zombie(self.deck, post, self.chance) for post in plan.find(marks.ZOMBIES)
        ]
        self.items = dict.fromkeys(plan.find(marks.BATTERY), marks.BATTERY)
        if not torch.found and (places := plan.find(marks.TORCH)):
            self.items[Rng(seed, f"flashlight {plan.number}").choice(places)] = (
                marks.TORCH
            )
        self.heading: Cell = (0, 0)
        self.typing_pace = TYPING_PACE
        self.entry: Entry | None = None
        self.reading: Reading | None = None
        self.powered = self.boarded = False
        self.captor: Zombie | None = None
        self._pressed_ago: int | None = None
        self._ticks = self._owed = self._deaf_until = 0
        self._passed: Door | None = None
        self._near = list(self.zombies)
        self.sight.look(self.hero.at, None)

    @property
    def pace(self) -> int:
        """The world waits while a message is read, but not while a map is."""
        if self.entry:
            return self.typing_pace
        return 0 if self.reading and not self.reading.is_map else FULL_PACE

    def pursuers(self) -> list[Zombie]:
        """The runners that can be heard coming, or about to."""
        coming = [
            each for each in self._near if each.mood in COMING and each.breed is RUNNER
        ]
        return [
            each for each in coming if distance(each.at, self.hero.at) <= EARSHOT_TILES
        ]

    def foes(self) -> list[Zombie]:
        """Those, and any in sight that have been roused."""
        roused = [
            each for each in self.zombies_in_sight() if each.mood is not Mood.WANDERING
        ]
        return list(dict.fromkeys([*self.pursuers(), *roused]))

    def zombies_in_sight(self) -> list[Zombie]:
        return [each for each in self._near if self.sight.shows(each.at)]

    def step(self, commands: Sequence[do.Command]) -> list[Happened]:
        self.hero.was = self.hero.at
        events = [event for command in commands for event in self._obey(command)]
        self._walk()
        events += [
            *self._act(),
            *self._pick_up(),
            *self._shine(),
            *self._move_zombies(),
            *self._wear_doors(),
        ]
        self.sight.look(self.hero.at, self.hero.facing if self.torch.on else None)
        return events

    def _here(self, deed: Deed) -> Happened:
        return Happened(deed, self.hero.at)

    def _obey(self, command: do.Command) -> Events:
        match command:
            case do.Walk(dx, dy):
                self.heading = dx, dy
            case do.Act() if self.reading:
                self.reading = None
            case do.Act() if not self.entry and self._ticks >= self._deaf_until:
                self._pressed_ago = 0
                yield from self._act()
            case do.Cancel():
                self.entry = self.reading = None
            case do.Enter(symbol) if self.entry:
                yield from self._type(self.entry, symbol)
            case do.ToggleTorch() if self.torch.found and not self.entry:
                self.torch.toggle()
                yield self._here(
                    Deed.TORCH_CLICKED if self.torch.charge else Deed.TORCH_DIED
                )

    def _walk(self) -> None:
        if self.entry:
            self.hero.step_to(self.entry.door, self.entry.side)
        elif any(self.heading) and not self.reading:
            self.hero.walk(self.heading)
            self._passed = self.deck.doors.get(cell_of(self.hero.at), self._passed)

    def within_reach(self) -> Cell | None:
        """What Space would act on."""
        at = self.hero.at
        near = [
            cell
            for cell in _fixtures_round(self.plan, cell_of(at))
            if self._is_usable(cell)
        ]
        nearest = min(
            near, key=lambda cell: distance(at, cell_centre(cell)), default=None
        )
        if nearest and distance(at, cell_centre(nearest)) <= REACH_TILES:
            return nearest
        door = self._passed
        if (
            door
            and door.takes_code
            and distance(at, door.at) <= REACH_BACK_TILES
            and self.deck.can_see(at, door.at)
        ):
            return door.cell
        return None

    def _is_usable(self, cell: Cell) -> bool:
        mark = self.plan.at(cell)
        if door := self.deck.doors.get(cell):
            return door.shut or door.takes_code
        if mark in ON_A_WALL:
            return self.hero.at[1] > cell[1] + 1
        return mark in marks.TERMINALS + marks.POD or (
            mark == marks.GENERATOR and not self.powered
        )

    def _act(self) -> Events:
        if self._pressed_ago is None:
            return
        if cell := self.within_reach():
            self._pressed_ago, door = None, self.deck.doors.get(cell)
            yield Happened(
                self._use_door(door) if door else self._use(cell), cell_centre(cell)
            )
        else:
            self._pressed_ago = (
                self._pressed_ago + 1 if self._pressed_ago < PRESS_KEPT else None
            )

    def _side_for(self, door: Door) -> int:
        """The side away from whatever is after the player, or else the one that they are making for."""
        hero = self.hero
        axis = int(door.front)
        depth = hero.depth_in(door)
        way = self.heading[axis]
        for foe in (
            sorted(self.foes(), key=lambda each: distance(each.at, hero.at))
            if not door.shut
            else ()
        ):
            if route := find_path(door.cell, cell_of(foe.at), self.deck.open_steps):
                return door.cell[axis] - route[0][axis]
        return way if way * depth < 0 and not door.shut else 1 if depth >= 0 else -1

    def _use_door(self, door: Door) -> Deed:
        if door.takes_code:
            self.entry = Entry(door, self._side_for(door))
            return Deed.ENTRY_BEGAN
        if door.blast and not self.powered:
            return Deed.FOUND_NO_POWER
        self.deck.set_shut(door, False)
        self._deaf_until = self._ticks + DOUBLE_PRESS
        return Deed.DOOR_OPENED

    def _use(self, cell: Cell) -> Deed:
        mark = self.plan.at(cell)
        if mark == marks.GENERATOR:
            self.powered = True
            return Deed.POWERED
        if mark != marks.WALL_MAP and not self.powered:
            return Deed.FOUND_NO_POWER
        if mark in (marks.LIFT, marks.POD):
            self.boarded = True
            return Deed.BOARDED
        self.reading = Reading(cell, is_map=mark == marks.WALL_MAP)
        return Deed.MAP_OPENED if self.reading.is_map else Deed.LOG_OPENED

    def _type(self, entry: Entry, symbol: str) -> Events:
        door = entry.door
        right = symbol.upper() == door.code[entry.typed]
        if right:
            entry.typed += 1
        yield Happened(Deed.TYPED if right else Deed.MISTYPED, door.at)
        if entry.typed == len(door.code):
            self.entry = None
            self.hero.hurry_to(door, entry.side)
            self.deck.set_shut(door, not door.shut)
            for zombie in self.zombies:
                zombie.shove_from(door)
            yield Happened(Deed.DOOR_SHUT if door.shut else Deed.DOOR_OPENED, door.at)

    def _pick_up(self) -> Events:
        item = self.items.pop(cell_of(self.hero.at), None)
        if item == marks.TORCH:
            self.torch.found = True
            yield self._here(Deed.TORCH_FOUND)
        elif item:
            self.torch.add_battery()
            yield self._here(Deed.BATTERY_FOUND)

    def _shine(self) -> Events:
        if not (self.torch.on and self.pace):
            return
        for zombie in self._near:
            near = distance(self.hero.at, zombie.at) <= BLINDING_TILES
            if (
                near
                and not zombie.immunity
                and self.deck.can_see(self.hero.at, zombie.at)
            ):
                zombie.blind()
                yield Happened(Deed.BLINDED, zombie.at)
        self.torch.burn(self.pace)
        if not self.torch.on:
            yield self._here(Deed.TORCH_DIED)

    def _move_zombies(self) -> Events:
        at = self.hero.at
        pace = self.pace
        self._ticks, self._owed = self._ticks + 1, self._owed + pace
        for zombie in self._near if not self.boarded else ():
            yield from zombie.step(pace, at)
            if not self.captor and distance(zombie.at, at) <= TOUCH_TILES:
                self.captor = zombie
                self.entry = None
                self.reading = None
                yield self._here(Deed.CAUGHT)
        if self._ticks % SURVEY_EVERY == 0:
            for zombie in (each for each in self.zombies if each not in self._near):
                yield from zombie.step(self._owed, at)
            self._near = list(filter(self._matters, self.zombies))
            self._owed = 0

    def _matters(self, zombie: Zombie) -> bool:
        return (
            zombie.mood is not Mood.WANDERING
            or distance(zombie.at, self.hero.at) < NEAR_TILES
        )

    def _wear_doors(self) -> Events:
        """Two zombies break one no sooner than one does."""
        clawed = {each.door: None for each in self._near if each.mood is Mood.BREAKING}
        for door in [each for each in clawed if each and each.shut]:
            door.damage += self.pace
            if door.broken:
                self.deck.set_shut(door, False)
                self.entry = (
                    None if self.entry and self.entry.door is door else self.entry
                )
                yield Happened(Deed.DOOR_BROKE, door.at)
            elif door.damage % CLAW_EVERY < self.pace:
                yield Happened(Deed.CLAWED, door.at)
