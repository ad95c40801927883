"""A zombie wanders near its post, roars when it spots the player, and hunts until it loses them."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import (
    STRAIGHT_COST,
    Cell,
    cell_centre,
    cell_of,
    dijkstra,
    distance,
    find_path,
)
from recess.engine.simulation.rng import Rng
from recess.games.the_station.content.plan import DOORS, Plan
from recess.games.the_station.rules.clock import SECOND, span
from recess.games.the_station.rules.deck import Deck
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.rules.events import Deed, Happened

NOTICE_TILES = 2.5
SNARL_TILES = 1.7
TOUCH_TILES = 0.5
CLAW_TILES = 0.95
ROAR = span(1.5)
PATIENCE = span(4)
BLINDNESS = span(2)
IMMUNITY = span(6)
SNARL_EVERY = span(3)
RESTS = span(0.6), span(3)


class Breed(NamedTuple):
    name: str
    tiles_a_second: float
    stroll: float
    """Its speed while it wanders."""
    beat_tiles: int
    """How far it wanders from its post."""
    sight_tiles: float
    """How far it can keep in view a player whom it is hunting."""
    tracks: bool = False
    """From the place where it lost sight, it follows the player's trail until it gives up."""


RUNNER = Breed("runner", 3.3, stroll=0.9, beat_tiles=3, sight_tiles=9, tracks=True)
LIMPER = Breed("limper", 1.5, stroll=0.5, beat_tiles=2, sight_tiles=3)
CRAWLER = Breed("crawler", 1.5, stroll=0.35, beat_tiles=1, sight_tiles=3)
BREEDS = {"r": RUNNER, "z": LIMPER, "w": CRAWLER}


class Mood(Enum):
    WANDERING = auto()
    ROARING = auto()
    HUNTING = auto()
    BREAKING = auto()
    BLINDED = auto()


def beat_of(plan: Plan, post: Cell) -> list[Cell]:
    """The cells that a zombie wanders between. No doorway is among them."""
    reach = BREEDS[plan.at(post)].beat_tiles * STRAIGHT_COST
    near = dijkstra(
        post,
        lambda cell: [
            step for step in plan.steps[cell] if plan.at(step[0]) not in DOORS
        ],
    )
    return [
        cell
        for cell, _cost, _before in takewhile(lambda entry: entry[1] <= reach, near)
    ]


class Zombie:
    def __init__(self, deck: Deck, post: Cell, chance: Rng) -> None:
        self._deck = deck
        self._chance = chance
        self._beat = beat_of(deck.plan, post)
        self.post = post
        self.breed = BREEDS[deck.plan.at(post)]
        self.mood = Mood.WANDERING
        self.at = self.was = cell_centre(chance.choice(self._beat))
        self.door: Door | None = None
        """The one that it is breaking."""
        self.wait = chance.between(*RESTS)
        self.immunity = 0
        self._way: list[Cell] = []
        self._last_seen: Point | None = None
        """None once it has got there."""
        self._patience = self._hush = 0

    def step(self, time: int, prey: Point) -> list[Happened]:
        self.was, self.wait, self.immunity = (
            self.at,
            self.wait - time,
            max(0, self.immunity - time),
        )
        gap = distance(self.at, prey)
        calm = self.mood is Mood.WANDERING
        reach = (
            NOTICE_TILES
            if calm
            else 0
            if self.mood is Mood.BLINDED
            else self.breed.sight_tiles
        )
        if sees := gap <= reach and self._deck.can_see(self.at, prey):
            self._last_seen = prey
            self._patience = PATIENCE
        elif calm:
            self._wander(time)
            return []
        return [Happened(deed, self.at) for deed in self._react(time, prey, sees)]

    def blind(self) -> None:
        self.mood = Mood.BLINDED
        self.wait = BLINDNESS
        self.immunity = BLINDNESS + IMMUNITY

    def shove_from(self, door: Door) -> None:
        """A door has shut. If it was in the doorway, it is now on the nearer side."""
        if cell_of(self.at) == door.cell:
            sides = [cell_centre(side) for side in self._deck.plan.sides_of(door.cell)]
            self.at = min(sides, key=lambda side: distance(side, self.at))
            self._way = []

    def _react(self, time: int, prey: Point, sees: bool) -> Iterator[Deed]:
        if self.mood is Mood.WANDERING:
            yield from self._roar()
        elif self.mood is Mood.HUNTING:
            yield from self._hunt(time, prey, sees)
        elif self.door and self.mood is Mood.BREAKING:
            self._patience -= time
            if not self.door.shut:
                self.mood = Mood.HUNTING
                self.door = None
                yield from self._roar() if sees else ()
        elif self.wait <= 0:
            self.mood = Mood.HUNTING if self._patience > 0 else Mood.WANDERING
            self._way = []
            self.mood = Mood.BREAKING if self.door else self.mood

    def _roar(self) -> Iterator[Deed]:
        self.mood = Mood.ROARING
        self.wait = ROAR
        yield Deed.ROARED

    def _hunt(self, time: int, prey: Point, sees: bool) -> Iterator[Deed]:
        here = cell_of(self.at)
        if not sees and (self._last_seen is None or cell_of(self._last_seen) == here):
            self._last_seen, self._patience = None, self._patience - time
        goal = self._last_seen or (prey if self.breed.tracks else self.at)
        if not self._way or self._way[-1] != cell_of(goal):
            way = (
                find_path(here, cell_of(goal), self._deck.forced_steps)
                if self._patience > 0
                else None
            )
            self._way, self._patience = way or [], 0 if way is None else self._patience
        if self._patience <= 0:
            self.mood = Mood.WANDERING
            self.wait = RESTS[1]
            self._way = []
            yield Deed.GAVE_UP
            return
        door = self._deck.doors.get(self._way[0]) if self._way else None
        if door and door.shut and distance(self.at, door.at) <= CLAW_TILES:
            self.mood = Mood.BREAKING
            self.door = door
            self._last_seen = None
            yield Deed.MET_DOOR
            return
        stride = self.breed.tiles_a_second * time / SECOND
        self._hush = self._hush - time
        self._stride(
            cell_centre(self._way[0]) if len(self._way) > 1 or door else goal, stride
        )
        if sees and self._hush <= 0 and distance(self.at, prey) <= SNARL_TILES:
            self._hush = SNARL_EVERY
            yield Deed.CLOSED_IN

    def _wander(self, time: int) -> None:
        if self.wait > 0:
            return
        if not self._way:
            here = cell_of(self.at)
            home = find_path(
                here, self._chance.choice(self._beat), self._deck.open_steps
            )
            pacing = [cell for cell, _cost in self._deck.open_steps(here)] or [here]
            self._way = [self._chance.choice(pacing)] if home is None else home
        if self._way and self._deck.is_free(self._way[0]):
            self._stride(cell_centre(self._way[0]), self.breed.stroll * time / SECOND)
        else:
            self._way = []
        if not self._way:
            self.wait = self._chance.between(*RESTS)

    def _stride(self, goal: Point, length: float) -> None:
        (x, y) = self.at
        left = distance(self.at, goal)
        share = length / left if left > length else 1
        self.at = x + (goal[0] - x) * share, y + (goal[1] - y) * share
        if self._way and cell_of(self.at) == self._way[0]:
            del self._way[0]
