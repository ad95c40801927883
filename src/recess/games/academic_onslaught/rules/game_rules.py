"""A whole academic career."""

from collections.abc import Sequence
from enum import Enum, auto

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.simulation.rules import Outcome, Setup
from recess.engine.simulation.ticks import seconds
from recess.games.academic_onslaught.content.terms import DEGREE
from recess.games.academic_onslaught.content.things import (
    FINAL,
    HOMEWORK,
    QUIZ,
    STAR,
    TV,
)
from recess.games.academic_onslaught.rules import commands as do
from recess.games.academic_onslaught.rules.events import (
    Event,
    FinalLoomed,
    Landed,
    PatternBegan,
    StageBegan,
)
from recess.games.academic_onslaught.rules.pace import pace_of
from recess.games.academic_onslaught.rules.physics import LEFT, RIGHT, TOP_SPEED, Head
from recess.games.academic_onslaught.rules.syllabus import (
    ENTRANCE,
    Drop,
    Syllabus,
    plan,
)
from recess.games.academic_onslaught.rules.transcript import Line

MODES = ("degree", "slack-or-die", "tutorial")
START = 250
FULL = 400
FLOOR = 100
CATCH = 5
MISS = -10
SLIP = -15
FINAL_TIMES = 5
GRAD_PERCENT = 120
CREDIT_POINTS = 100
STAR_POINTS = 300
DODGE_POINTS = 10
SHAVE_POINTS = 40
GRADE_POINTS = 5
DEGREE_POINTS = 5000
STREAK_STEP = 8
BEST_MULTIPLIER = 5
CATCH_REACH = 90
CATCH_TICKS = range(-4, 5)
SLIP_REACH = 66
SLIP_TICKS = range(5)
SHAVE_REACH = 110
FINAL_WIDTH = 50
"""The head is easier to hit with what is wanted than with what is not."""
HUNTING_SPEED = 8
DRILL_STEP = 320
GRADING = seconds(2.8)
LESSONS = (HOMEWORK, QUIZ, TV, FINAL)


class Stage(Enum):
    ARRIVING = auto()
    STUDYING = auto()
    GRADING = auto()
    GRADUATING = auto()
    OUT = auto()


class Rules:
    def __init__(self, setup: Setup) -> None:
        if setup.mode not in MODES:
            raise BadInputError(f"{setup.game} has no mode called {setup.mode!r}")
        self._seed = setup.seed
        self.slacks = setup.mode == "slack-or-die"
        self.teaches = setup.mode == "tutorial"
        self.outcome: Outcome | None = None
        self.stage = Stage.ARRIVING
        self.head = Head()
        self.meter = START
        self.clock = self.semester = self.lesson = 0
        self.score = self.streak = self.best_streak = 0
        self.has_graduated = False
        self.lines: list[Line] = []
        self.syllabus = Syllabus(pace_of(1).fall)
        self.falling: list[Drop] = []
        self._waiting: list[Drop] = []
        if self.teaches:
            self._begin_semester()

    @property
    def multiplier(self) -> int:
        return min(BEST_MULTIPLIER, 1 + self.streak // STREAK_STEP)

    @property
    def looming(self) -> Drop | None:
        """The final, while it makes its entrance."""
        final = self.syllabus.final
        return (
            final
            if final
            and self.stage is Stage.STUDYING
            and -ENTRANCE <= self.age_of(final) < 0
            else None
        )

    @property
    def next_wanted(self) -> Drop | None:
        """Leaving out stars."""
        return next(
            (
                drop
                for drop in self.falling
                if drop.is_wanted and drop.thing is not STAR
            ),
            None,
        )

    def standing(self) -> Outcome:
        if self.has_graduated:
            return Outcome.WON
        return Outcome.LOST if self.stage is Stage.OUT else Outcome.QUIT

    def age_of(self, drop: Drop) -> int:
        return self.clock - drop.lands + self.syllabus.fall

    def step(self, commands: Sequence[do.Command]) -> list[Event]:
        self.clock += 1
        events = [event for command in commands for event in self._obey(command)]
        if self.stage is Stage.STUDYING:
            self.head.slide()
            self._release()
            events += [*self._announce(), *self._land()]
        elif self.stage is Stage.GRADING:
            self.head.slide()
            events += [self._move_on()] if self.clock == GRADING else []
        return events

    def snapshot(self) -> codec.Json:
        figures = (
            self.clock,
            self.meter,
            self.score,
            self.streak,
            self.semester,
            self.lesson,
        )
        return [
            self.stage.name,
            figures,
            codec.encode([self.head, self.lines]),
            [each.x for each in self.falling],
        ]

    def _obey(self, command: do.Command) -> list[Event]:
        stage = self.stage
        match command:
            case do.Steer(direction):
                self.head.throttle = direction * TOP_SPEED
                self.head.goal = None
            case do.Tilt(speed):
                self.head.throttle = speed
                self.head.goal = None
            case do.Follow(x):
                self.head.goal = x
            case do.Enrol() if stage is Stage.ARRIVING or (
                stage is Stage.GRADUATING and not self.slacks
            ):
                return [self._begin_semester()]
            case do.Leave() if stage in (Stage.GRADUATING, Stage.OUT):
                self.outcome = self.standing()
        return []

    def _enter(self, stage: Stage) -> StageBegan:
        self.stage = stage
        self.clock = 0
        self.falling = []
        return StageBegan()

    def _begin_semester(self) -> StageBegan:
        self.semester += 1
        self.syllabus = (
            self._drill()
            if self.teaches
            else plan(self._seed, self.semester, self.slacks)
        )
        self._waiting = self.syllabus.drops[:]
        self.lines.append(Line(offered=0))
        return self._enter(Stage.STUDYING)

    def _drill(self) -> Syllabus:
        """One thing at a time, again and again until it is done right."""
        thing = LESSONS[self.lesson]
        fall = pace_of(1).fall
        x = self.head.x
        if thing is not TV:
            x += DRILL_STEP if x <= (LEFT + RIGHT) // 2 else -DRILL_STEP
        self.semester = 1
        self.lines = []
        self.meter = max(START, self.meter)
        drop = Drop(thing, x, ENTRANCE + 1 + fall, thing is not TV)
        return Syllabus(fall, [drop], final=drop if thing is FINAL else None)

    def _announce(self) -> list[Event]:
        events: list[Event] = [
            PatternBegan(each.pattern)
            for each in self.syllabus.sections
            if each.starts == self.clock
        ]
        if (final := self.looming) and self.age_of(final) == -ENTRANCE:
            events.append(FinalLoomed())
        return events

    def _release(self) -> None:
        while self._waiting and self.age_of(self._waiting[0]) >= 0:
            self.falling.append(self._waiting.pop(0))
        if (final := self.syllabus.final) and self.clock < final.hunts_until:
            final.x += max(-HUNTING_SPEED, min(HUNTING_SPEED, self.head.x - final.x))

    def _land(self) -> list[Event]:
        events: list[Event] = []
        for drop in self.falling[:]:
            reach, ticks = (
                (CATCH_REACH, CATCH_TICKS)
                if drop.is_wanted
                else (SLIP_REACH, SLIP_TICKS)
            )
            late = self.clock - drop.lands
            gap = abs(drop.x - self.head.x) - (
                FINAL_WIDTH if drop.thing is FINAL else 0
            )
            if (caught := late in ticks and gap <= reach) or late == ticks[-1]:
                self.falling.remove(drop)
                events.append(self._reckon(drop, caught, gap))
        if self.teaches:
            return [
                *events,
                *(self._teach(event) for event in events if isinstance(event, Landed)),
            ]
        if self.meter < FLOOR:
            return [*events, self._enter(Stage.OUT)]
        if not (self.falling or self._waiting):
            self.score += GRADE_POINTS * self.lines[-1].grade.points
            return [*events, self._enter(Stage.GRADING)]
        return events

    def _reckon(self, drop: Drop, caught: bool, gap: int) -> Landed:
        thing = drop.thing
        line = self.lines[-1]
        times = FINAL_TIMES if thing is FINAL else 1
        change = points = 0
        is_close = not (caught or drop.is_wanted) and gap <= SHAVE_REACH
        if drop.is_wanted:
            line.offered += thing.credits
        if thing is STAR:
            points = STAR_POINTS * self.multiplier if caught else 0
        elif caught != drop.is_wanted:
            change = self._loss((SLIP if caught else MISS) * times)
            line.slips += times if caught else 0
            self.streak = 0
        elif caught or thing is FINAL:
            change = CATCH * times
            points = CREDIT_POINTS * thing.credits * self.multiplier
            line.caught += thing.credits if caught else 0
            self.streak += 1
        else:
            points = SHAVE_POINTS if is_close else DODGE_POINTS
        self.meter = max(0, min(FULL, self.meter + change))
        self.score += points
        self.best_streak = max(self.best_streak, self.streak)
        return Landed(drop, caught, change, points, is_close)

    def _loss(self, change: int) -> int:
        hundredfold = -100 * change
        for _semester in range(DEGREE, self.semester):
            hundredfold = min(100 * FULL, hundredfold * GRAD_PERCENT // 100)
        return -((hundredfold + 50) // 100)

    def _teach(self, landed: Landed) -> StageBegan:
        if landed.was_caught == landed.drop.is_wanted:
            self.lesson += 1
        if self.lesson < len(LESSONS):
            return self._begin_semester()
        self.outcome = Outcome.WON
        return self._enter(Stage.GRADING)

    def _move_on(self) -> StageBegan:
        if self.semester != DEGREE:
            return self._begin_semester()
        self.has_graduated = True
        self.score += DEGREE_POINTS
        return self._enter(Stage.GRADUATING)
