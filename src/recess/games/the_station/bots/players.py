"""Makes for the generator and the exit, runs from what it meets, and shuts doors on it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from recess.engine.simulation.grid import (
    STRAIGHT_COST,
    Cell,
    cell_centre,
    cell_of,
    distance,
)
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import seconds
from recess.games.the_station.bots.fears import Fears, Threat
from recess.games.the_station.bots.memory import Errand, Memory, Toll
from recess.games.the_station.bots.observation import Glance
from recess.games.the_station.content import plan as marks
from recess.games.the_station.rules import commands as do
from recess.games.the_station.rules.doors import SYMBOLS
from recess.games.the_station.rules.game_rules import Stage
from recess.games.the_station.rules.zombies import Mood

LIVES = 4
PATIENCE = seconds(9 * 60)
"""For each floor."""
SEARCH = seconds(210)
RUN_UP = seconds(3)
HIDING_TILES = 6
DEAD_END = 120 * STRAIGHT_COST
TIME_TO_TYPE = 4 * STRAIGHT_COST
OF_INTEREST = (
    marks.GOALS + marks.WALL_MAP + marks.TORCH + marks.BATTERY + marks.TERMINALS
)


@dataclass(frozen=True)
class Manner:
    reaction: float
    symbols_a_second: float
    typo_percent: int
    map_seconds: float
    recall_tiles: float
    """How much of a wall map it can keep in mind, besides where the generator and the exit are."""
    shuts_doors: bool = True
    curious: bool = False
    """It searches until it has the flashlight, and reads the terminals that it knows of."""


EXPERT = Manner(0.2, 4.5, typo_percent=2, map_seconds=5, recall_tiles=60)
MANNERS = {
    "novice": Manner(
        0.5, 1.5, typo_percent=12, map_seconds=8, recall_tiles=5, curious=True
    ),
    "average": Manner(0.3, 2.5, typo_percent=6, map_seconds=6, recall_tiles=12),
    "expert": EXPERT,
    "doorless": replace(EXPERT, shuts_doors=False),
    "scout": replace(EXPERT, curious=True),
}


class Fidget:
    """Presses a key at random, on so many ticks in a hundred."""

    def __init__(self, percent: int, setup: Setup) -> None:
        self._percent = percent
        self._chance = Rng(setup.seed, "bot")
        self._now = 0

    def act(self, sight: Glance) -> Sequence[do.Command]:
        chance = self._chance
        self._now += 1
        if sight.deaths_here >= LIVES or self._now > PATIENCE:
            return [do.GiveUp()]
        if not chance.percent_chance(self._percent):
            return []
        walk = do.Walk(chance.between(-1, 1), chance.between(-1, 1))
        symbol = do.Enter(chance.choice(SYMBOLS))
        others: list[do.Command] = [do.Act(), do.Cancel(), do.ToggleTorch()]
        return [chance.choice([walk, walk, walk, symbol, symbol, *others])]


class Survivor:
    def __init__(self, manner: Manner, setup: Setup) -> None:
        self._manner = manner
        self._chance = Rng(setup.seed, "bot")
        self._reaction = seconds(manner.reaction)
        self._glances: deque[Glance] = deque(maxlen=self._reaction + 1)
        self._heading = do.Walk(0, 0)
        self._now = 0
        self._arrive(0)

    def _arrive(self, floor: int) -> None:
        self._floor, self._deadline, self._memory = (
            floor,
            self._now + PATIENCE,
            Memory(),
        )
        self._fears = Fears(self._memory)
        self._used: dict[Cell, None] = {}
        self._begin_again()

    def _begin_again(self) -> None:
        self._errand: Errand | None = None
        self._ready = self._reconsider = self._safe_until = 0
        self._busy = self._fleeing = False
        self._last_door: Cell | None = None
        self._glances.clear()
        self._fears.calm_down()

    def act(self, sight: Glance) -> Sequence[do.Command]:
        self._now += 1
        if sight.floor != self._floor:
            self._arrive(sight.floor)
        if sight.deaths_here >= LIVES or self._now > self._deadline:
            return [do.GiveUp()]
        if sight.stage is not Stage.PLAYING:
            if self._glances:
                self._memory.forget_doors()
                self._begin_again()
            is_asked = sight.stage in (Stage.BRIEFING, Stage.CAUGHT)
            return [do.Act()] if is_asked and self._now % seconds(3) == 0 else []
        self._take_in(sight)
        if sight.next_symbol or sight.reading:
            return self._attend(sight)
        self._busy = False
        light = [] if sight.torch_on in (None, self._fleeing) else [do.ToggleTorch()]
        return [*light, *(self._go(sight) if self._now >= self._ready else ())]

    def _take_in(self, sight: Glance) -> None:
        """It knows where it is at once, but answers zombies only after its reaction time."""
        self._glances.append(sight)
        memory = self._memory
        noticed = self._glances[0]
        way = self._errand.way if self._errand else ()
        for cell in memory.see(sight.tiles):
            if (cell in way and not memory.is_free(cell)) or memory.tiles[
                cell
            ] in OF_INTEREST:
                self._reconsider = 0
        if self._fears.note(
            self._now, cell_of(sight.at), noticed.zombies, len(self._glances) - 1
        ) or (
            self._fears.sightings
            and self._now % self._reaction == 0
            and not self._is_still_safe(sight)
        ):
            self._reconsider = 0
        chased = any(
            each.runs and each.mood not in (Mood.WANDERING, Mood.BREAKING)
            for each in noticed.zombies
        )
        heard = noticed.hunted and self._now >= self._safe_until + RUN_UP
        if (chased or heard) and not self._fleeing and self._now >= self._safe_until:
            self._fleeing, self._errand, self._ready = (
                True,
                None,
                self._ready * bool(sight.next_symbol),
            )
        elif self._fleeing and not (noticed.hunted or chased):
            self._fleeing = False
            self._errand = None

    def _is_still_safe(self, sight: Glance) -> bool:
        way = self._errand.way if self._errand else []
        toll = self._fears.toll(cell_of(sight.at), self._fears.threats(self._fleeing))
        return len(way) > 2 and all(
            toll(cell, STRAIGHT_COST * index) is not None
            for index, cell in enumerate(way[:8])
        )

    def _attend(self, sight: Glance) -> list[do.Command]:
        manner = self._manner
        if not self._busy:
            self._busy, self._ready = (
                True,
                self._now
                + seconds(manner.map_seconds if sight.reading else manner.reaction),
            )
        if sight.reading and (self._now >= self._ready or self._fears.sightings):
            self._memorise(sight)
            self._ready = 0
            return [do.Cancel()]
        self._safe_until = self._now + 2 * self._reaction
        if self._now < self._ready:
            return []
        self._ready = self._now + seconds(1 / manner.symbols_a_second)
        slipped = self._chance.percent_chance(manner.typo_percent)
        return [
            do.Enter(self._chance.choice(SYMBOLS) if slipped else sight.next_symbol)
        ]

    def _memorise(self, sight: Glance) -> None:
        known = self._memory.tiles
        reach = self._manner.recall_tiles
        self._memory.learn(
            {
                cell: mark
                for cell, mark in sight.wall_map.items()
                if cell not in known
                and (
                    mark in marks.GOALS
                    or distance(cell_centre(cell), sight.at) <= reach
                )
            }
        )

    def _go(self, sight: Glance) -> list[do.Command]:
        here = cell_of(sight.at)
        fresh = not self._errand or self._now >= self._reconsider
        if fresh or not self._errand:
            self._errand, self._reconsider = self._choose(sight), self._now + seconds(5)
        way, use, _cost = self._errand
        if way and way[0] == here:
            del way[0]
        if way and not (
            self._is_shut(way[0]) and distance(sight.at, cell_centre(way[0])) < 1.3
        ):
            across, down = (
                cell_centre(way[0])[axis] - sight.at[axis] for axis in (0, 1)
            )
            return self._walk(
                (across > 0.1) - (across < -0.1), (down > 0.1) - (down < -0.1)
            )
        if not way:
            self._errand = None
        if not (way or use or fresh):
            return []
        self._ready = self._now + self._reaction
        if use and not way:
            self._note_use(use)
        return [*self._walk(0, 0), do.Act()] if way or use else self._walk(0, 0)

    def _note_use(self, cell: Cell) -> None:
        self._used[cell] = None
        if self._fleeing and self._memory.tiles[cell] == marks.OPEN:
            self._fears.shut_out(cell)
            self._fleeing, self._safe_until, self._last_door = (
                False,
                self._now + 2 * self._reaction,
                cell,
            )

    def _is_shut(self, cell: Cell) -> bool:
        return self._memory.tiles[cell] in (marks.SHUT, marks.LOCKED, marks.BLAST)

    def _walk(self, dx: int, dy: int) -> list[do.Command]:
        if do.Walk(dx, dy) == self._heading:
            return []
        self._heading = do.Walk(dx, dy)
        return [self._heading]

    def _choose(self, sight: Glance) -> Errand:
        here = cell_of(sight.at)
        threats = self._fears.threats(self._fleeing)
        toll = self._fears.toll(here, threats)
        if (
            self._fleeing
            and self._manner.shuts_doors
            and (refuge := self._refuge(sight, toll, threats))
        ):
            return refuge

        def safety(cell: Cell) -> float:
            hidden = distance(cell, self._last_door) if self._last_door else 0
            return min(
                (each.margin(cell, 0) for each in threats),
                default=min(hidden, HIDING_TILES),
            )

        return self._onward(sight, here, toll) or self._memory.best_near(
            here, toll, safety
        )

    def _refuge(
        self, sight: Glance, toll: Toll, threats: list[Threat]
    ) -> Errand | None:
        """A door that can be reached and shut in time, and that leads on. It keeps to its choice."""
        memory = self._memory
        kept = self._errand
        here = cell_of(sight.at)
        if (
            kept
            and kept.use
            and all(
                memory.is_free(each) and toll(each, 0) is not None for each in kept.way
            )
        ):
            return kept
        calm = self._fears.toll(here, [])

        def cost(refuge: Errand) -> float:
            walked = STRAIGHT_COST * (
                len(refuge.way) + sum(map(self._is_shut, refuge.way))
            )
            margin = min(each.margin(refuge.way[-1], walked) for each in threats)
            beyond = self._onward(
                sight,
                refuge.way[-1],
                lambda cell, far: None if cell == refuge.use else calm(cell, far),
            )
            onward = min(beyond.cost, DEAD_END) if beyond else 2 * DEAD_END
            return 3 * refuge.cost + onward + 100 * max(0, TIME_TO_TYPE - margin)

        return min(memory.refuges(here, toll), key=cost, default=None)

    def _onward(self, sight: Glance, start: Cell, toll: Toll) -> Errand | None:
        memory = self._memory
        manner = self._manner
        exit = memory.landmarks.get(marks.POD) or memory.landmarks.get(marks.LIFT)
        goal = exit if sight.powered else memory.landmarks.get(marks.GENERATOR)
        wanted = {goal: True} if goal else {}
        worth_using = marks.WALL_MAP if not goal or manner.recall_tiles < 30 else ""
        for cell, mark in (
            sight.tiles.items() if not (self._fleeing or sight.hunted) else ()
        ):
            if mark in marks.TORCH + marks.BATTERY or (
                mark in worth_using and cell not in self._used
            ):
                wanted[cell] = mark in worth_using
        if manner.curious and sight.powered and not self._fleeing:
            unread = [memory.landmarks.get(digit) for digit in marks.TERMINALS]
            wanted |= {cell: True for cell in unread if cell and cell not in self._used}
        if (
            manner.curious
            and not (sight.has_torch or self._fleeing)
            and self._now < self._deadline - PATIENCE + SEARCH
        ):
            wanted.pop(goal or start, None)
            goal = None
        return memory.errand(start, toll, wanted, goal, sight.powered)
