"""A whole run: the briefing, then each floor until it is got through."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from recess.engine.errors import BadInputError, check_range
from recess.engine.serialization import codec
from recess.engine.simulation.grid import Cell
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Checkpointed, Outcome, Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.the_station.content.floors import DRILL, FLOORS
from recess.games.the_station.content.plan import TERMINALS, Plan
from recess.games.the_station.content.story import BRIEFING, LOGS
from recess.games.the_station.rules import commands as do
from recess.games.the_station.rules.clock import ASSISTED_PACE, FULL_PACE, TYPING_PACE
from recess.games.the_station.rules.events import Event, FloorBegan
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.torch import Torch

FLOOR_POINTS = 1000
LEAST_FLOOR_POINTS = 200
DEATH_POINTS = 200
LOG_POINTS = 150
PAR_SECONDS = 480
LARGEST_COUNT = 1_000_000_000


class Variant(NamedTuple):
    plans: tuple[Plan, ...]
    slows: bool = True
    by_lot: bool = False
    """Only one of them is played, which the seed chooses."""


VARIANTS = {
    "story": Variant(FLOORS),
    "nightmare": Variant(FLOORS, slows=False),
    "one-floor": Variant(FLOORS, by_lot=True),
    "tutorial": Variant((DRILL,)),
}


class Stage(Enum):
    BRIEFING = auto()
    TAKING = auto()
    """The chief is taken."""
    PLAYING = auto()
    BROWSING = auto()
    CAUGHT = auto()
    LEAVING = auto()


LENGTHS = {Stage.TAKING: seconds(4), Stage.LEAVING: seconds(2.6)}
SHOCK = seconds(1.2)
"""After this long, a player who has been caught may try again."""


@dataclass
class SaveState:
    """All that is carried from floor to floor, and saved."""

    cleared: int = 0
    torch: Torch = field(default_factory=Torch)
    """With the charge that it had on arrival."""
    logs: tuple[str, ...] = ()
    deaths: int = 0
    ticks: int = 0
    deaths_here: int = 0
    """With the times that this floor was restarted."""
    ticks_here: int = 0
    score: int = 0
    version: int = 1

    def __post_init__(self) -> None:
        check_range("version", self.version, 1, 1)
        for name in (
            "cleared",
            "deaths",
            "ticks",
            "deaths_here",
            "ticks_here",
            "score",
        ):
            check_range(name, getattr(self, name), 0, LARGEST_COUNT)
        if unknown := [name for name in self.logs if name not in LOGS]:
            raise BadInputError(f"there is no log called {unknown[0]!r}")
        if len(dict.fromkeys(self.logs)) < len(self.logs):
            raise BadInputError("a log is listed twice")


class Rules:
    def __init__(self, setup: Setup) -> None:
        if setup.mode not in VARIANTS:
            raise BadInputError(f"{setup.game} has no mode called {setup.mode!r}")
        self.mode = setup.mode
        self.variant = VARIANTS[setup.mode]
        self._seed = setup.seed
        plans = self.variant.plans
        self.plans = (
            (Rng(setup.seed, "floor").choice(plans),) if self.variant.by_lot else plans
        )
        self.log_count = len(
            [cell for plan in self.plans for cell in plan.find(TERMINALS)]
        )
        saved = setup.options.get("checkpoint")
        self.standing = SaveState() if saved is None else codec.decode(SaveState, saved)
        check_range("cleared", self.standing.cleared, 0, len(self.plans) - 1)
        self.outcome: Outcome | None = None
        self.floor = self._new_floor()
        self.line = 0
        self.ticks_in_stage = 0
        self.stage = (
            Stage.BRIEFING if saved is None and self.is_story else Stage.PLAYING
        )
        self._heading = do.Walk(0, 0)
        self._assisted = False

    @property
    def score(self) -> int:
        return self.standing.score

    @property
    def is_story(self) -> bool:
        """It has the briefing and the ending, and is saved."""
        return len(self.plans) > 1

    @property
    def log(self) -> str | None:
        """The name of the one being read."""
        reading = self.floor.reading
        return self.log_at(reading.cell) if reading and not reading.is_map else None

    def log_at(self, terminal: Cell) -> str:
        return f"{self.floor.plan.number}.{self.floor.plan.at(terminal)}"

    def step(self, commands: Sequence[do.Command]) -> list[Event]:
        self.ticks_in_stage += 1
        for command in commands:
            match command:
                case do.Walk():
                    self._heading = command
                case do.Assist(on):
                    self._assisted = on
                case do.GiveUp():
                    self.outcome = Outcome.LOST
                    return []
                case do.Browse(open) if self.stage is (
                    Stage.PLAYING if open else Stage.BROWSING
                ):
                    self.floor.entry = self.floor.reading = None
                    self.floor.heading = (0, 0)
                    self._enter(Stage.BROWSING if open else Stage.PLAYING)
                case do.Act() if self.stage is Stage.BRIEFING:
                    self.line = self.line + 1
                    self.ticks_in_stage = 0
                    self.stage = (
                        Stage.BRIEFING if self.line < len(BRIEFING) else Stage.TAKING
                    )
        if self.stage is Stage.BROWSING and do.Restart() in commands:
            self._end_try()
            return [self._move_on(), *self._save()]
        if (
            self.stage is Stage.CAUGHT
            and self.ticks_in_stage > SHOCK
            and do.Act() in commands
        ):
            return [self._move_on()]
        if self.stage is Stage.PLAYING:
            return self._play(commands)
        return (
            [self._move_on()] if self.ticks_in_stage == LENGTHS.get(self.stage) else []
        )

    def snapshot(self) -> codec.Json:
        floor = self.floor
        return [
            *(
                codec.encode(self.standing),
                self.stage.name,
                self.ticks_in_stage,
                self.line,
                floor.chance.state,
            ),
            *(
                floor.hero.at,
                floor.powered,
                codec.encode(floor.torch),
                floor.entry and floor.entry.typed,
            ),
            [(each.at, each.mood.name, each.wait) for each in floor.zombies],
            [(each.shut, each.damage) for each in floor.deck.doors.values()],
        ]

    def _new_floor(self) -> Floor:
        standing = self.standing
        plan = self.plans[standing.cleared]
        return Floor(
            plan, self._seed, standing.deaths_here, replace(standing.torch, on=False)
        )

    def _enter(self, stage: Stage) -> None:
        self.stage = stage
        self.ticks_in_stage = 0

    def _play(self, commands: Sequence[do.Command]) -> list[Event]:
        floor = self.floor
        standing = self.standing
        slowed = ASSISTED_PACE if self._assisted else TYPING_PACE
        floor.typing_pace = slowed if self.variant.slows else FULL_PACE
        events: list[Event] = [
            *floor.step(
                [self._heading, *commands] if self.ticks_in_stage == 1 else commands
            )
        ]
        standing.ticks += 1
        if floor.pace:
            standing.ticks_here += 1
        if (log := self.log) and log not in standing.logs:
            standing.logs += (log,)
            standing.score += LOG_POINTS
        elif floor.captor:
            standing.deaths += 1
            self._end_try()
            self._enter(Stage.CAUGHT)
        elif floor.boarded:
            self._clear_floor()
        else:
            return events
        return [*events, *self._save()]

    def _save(self) -> list[Checkpointed]:
        state = None if self.outcome else codec.encode(self.standing)
        return [Checkpointed(state, self.standing.cleared)] if self.is_story else []

    def _end_try(self) -> None:
        self.standing.deaths_here += 1
        self.standing.torch.found = self.floor.torch.found

    def _clear_floor(self) -> None:
        standing = self.standing
        standing.score += max(
            LEAST_FLOOR_POINTS, FLOOR_POINTS - DEATH_POINTS * standing.deaths_here
        )
        standing.score += max(0, PAR_SECONDS - standing.ticks_here // TICKS_PER_SECOND)
        standing.cleared = standing.cleared + 1
        standing.torch = self.floor.torch
        standing.deaths_here = standing.ticks_here = 0
        self.outcome = Outcome.WON if standing.cleared == len(self.plans) else None
        self._enter(Stage.LEAVING)

    def _move_on(self) -> FloorBegan:
        if self.stage is not Stage.TAKING:
            self.floor = self._new_floor()
        self._enter(Stage.PLAYING)
        return FloorBegan()
