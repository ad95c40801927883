"""A whole run: each level, and the safehouse after it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from recess.engine.errors import BadInputError, check_range
from recess.engine.serialization import codec
from recess.engine.simulation.rules import Checkpointed, Outcome, Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.safehouse.content.level import Level
from recess.games.safehouse.content.wares import WARES
from recess.games.safehouse.rules import commands as do
from recess.games.safehouse.rules.events import Event, Shopped, StageBegan
from recess.games.safehouse.rules.kit import Kit
from recess.games.safehouse.rules.road import Road

MODES = ("campaign", "city", "tutorial")
LEVEL_POINTS = 1000
HEART_POINTS = 100
SECOND_POINTS = 10
FALL_POINTS = 500
LEAST_ROUNDS = 60
"""Nobody leaves a safehouse with fewer."""
SHOCK = seconds(1.2)
"""After this long, a player who has fallen may get up."""
LARGEST_COUNT = 1_000_000_000


class Stage(Enum):
    OUTSIDE = auto()
    FALLEN = auto()
    INSIDE = auto()


class Bonus(NamedTuple):
    level: int
    hearts: int
    time: int

    @property
    def total(self) -> int:
        return self.level + self.hearts + self.time


@dataclass
class SaveState:
    """All that is saved at a safehouse."""

    cleared: int = 0
    kit: Kit = field(default_factory=Kit)
    score: int = 0
    felled: int = 0
    falls: int = 0
    ticks: int = 0
    version: int = 1

    def __post_init__(self) -> None:
        check_range("version", self.version, 1, 1)
        for name in ("cleared", "score", "felled", "falls", "ticks"):
            check_range(name, getattr(self, name), 0, LARGEST_COUNT)


class Rules:
    def __init__(self, levels: Sequence[Level], setup: Setup) -> None:
        if setup.mode not in MODES:
            raise BadInputError(f"{setup.game} has no mode called {setup.mode!r}")
        self.mode = setup.mode
        self._seed = setup.seed
        self.levels = levels if setup.mode == "campaign" else levels[:1]
        saved = setup.options.get("checkpoint")
        self.standing = SaveState() if saved is None else codec.decode(SaveState, saved)
        check_range("cleared", self.standing.cleared, 0, len(self.levels) - 1)
        self.outcome: Outcome | None = None
        self.stage = Stage.INSIDE if self.standing.cleared else Stage.OUTSIDE
        self.road = self._new_road()
        self.ticks_in_stage = 0
        self.bonus: Bonus | None = None
        """For the level that has just been cleared."""
        self._walk: int | None = None

    @property
    def score(self) -> int:
        return self.standing.score + self.road.score

    def step(self, commands: Sequence[do.Command]) -> list[Event]:
        self.ticks_in_stage += 1
        events: list[Event] = []
        for command in commands:
            if isinstance(command, do.Walk | do.Stand):
                self._walk = command.angle if isinstance(command, do.Walk) else None
        for command in commands:
            match command:
                case do.GiveUp():
                    self.outcome = Outcome.LOST
                    return events
                case do.Buy(ware) if self.stage is Stage.INSIDE and ware in WARES:
                    events += (
                        Shopped(WARES[ware], self.standing.kit.buy(WARES[ware])),
                        self._saved(),
                    )
                case do.GoOn() if self.stage is Stage.INSIDE:
                    self.road = self._new_road()
                    self.bonus = None
                    return [*events, self._enter(Stage.OUTSIDE)]
                case do.GoOn() if (
                    self.stage is Stage.FALLEN and self.ticks_in_stage > SHOCK
                ):
                    self.road = self._new_road()
                    return [
                        self._enter(
                            Stage.INSIDE if self.standing.cleared else Stage.OUTSIDE
                        )
                    ]
        return self._travel(commands) if self.stage is Stage.OUTSIDE else events

    def snapshot(self) -> codec.Json:
        road = self.road
        hero = self.road.hero
        placed = road.loot.pickups, road.arms.shots, road.hazards.marks
        return [
            *(
                codec.encode(self.standing),
                self.stage.name,
                self.ticks_in_stage,
                road.chance.state,
            ),
            *(
                road.score,
                hero.at,
                hero.hearts,
                hero.loaded,
                codec.encode(hero.kit),
                len(road.lessons),
            ),
            [
                (each.at, each.health, each.phase.name, each.clock)
                for each in road.encounters.awake
            ],
            *(
                road.hazards.flights,
                [[each.at for each in things] for things in placed],
            ),
            (
                hero.busy,
                hero.reloading,
                hero.bandaging,
                hero.mercy,
                hero.since_dash,
                hero.since_strike,
            ),
        ]

    def _new_road(self) -> Road:
        standing = self.standing
        return Road(
            self.levels[standing.cleared],
            self._seed,
            replace(standing.kit),
            standing.falls,
        )

    def _enter(self, stage: Stage) -> StageBegan:
        self.stage = stage
        self.ticks_in_stage = 0
        return StageBegan()

    def _saved(self) -> Checkpointed:
        return Checkpointed(
            None if self.outcome else codec.encode(self.standing), self.standing.cleared
        )

    def _travel(self, commands: Sequence[do.Command]) -> list[Event]:
        road = self.road
        road.hero.walk = self._walk
        events = road.step(commands)
        if self.mode == "tutorial" and road.hero.at[0] > road.level.safe_until:
            self.outcome = Outcome.WON
        elif not road.hero.hearts:
            self._fall()
            events.append(self._enter(Stage.FALLEN))
        elif road.is_home:
            self._arrive()
            events.append(self._enter(Stage.INSIDE))
        else:
            return events
        if self.mode == "campaign" and self.standing.cleared:
            events.append(self._saved())
        return events

    def _fall(self) -> None:
        """What was found since the last safehouse is lost, and its points go when the player gets up."""
        standing = self.standing
        standing.falls += 1
        standing.ticks += self.road.ticks_outside
        if self.mode == "campaign":
            standing.score = max(0, standing.score - FALL_POINTS)
        else:
            self.outcome = Outcome.LOST

    def _arrive(self) -> None:
        standing = self.standing
        road = self.road
        spare_seconds = max(
            0, road.level.par_seconds - road.ticks_outside // TICKS_PER_SECOND
        )
        self.bonus = Bonus(
            LEVEL_POINTS, HEART_POINTS * road.hero.hearts, SECOND_POINTS * spare_seconds
        )
        standing.score = self.score + self.bonus.total
        standing.felled += road.felled
        standing.cleared += 1
        standing.ticks += road.ticks_outside
        standing.kit = replace(
            road.hero.kit, rounds=max(LEAST_ROUNDS, road.hero.kit.rounds)
        )
        road.score = road.felled = 0
        if standing.cleared == len(self.levels):
            self.outcome = Outcome.WON
