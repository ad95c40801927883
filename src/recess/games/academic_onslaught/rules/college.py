"""A whole academic career."""

from collections.abc import Sequence
from enum import Enum, auto

from recess.core import schema
from recess.core.errors import BadInputError
from recess.core.rules import Outcome, Setup
from recess.core.ticks import seconds
from recess.games.academic_onslaught.content.terms import DEGREE
from recess.games.academic_onslaught.content.things import FINAL, HOMEWORK, QUIZ, STAR, TV
from recess.games.academic_onslaught.rules import commands as do
from recess.games.academic_onslaught.rules.events import Event, FinalLoomed, Landed, PatternBegan, StageBegan
from recess.games.academic_onslaught.rules.physics import LEFT, RIGHT, Head
from recess.games.academic_onslaught.rules.syllabus import ENTRANCE, Drop, Syllabus, pace_of, plan
from recess.games.academic_onslaught.rules.transcript import Line

MODES = ("degree", "slack-or-die", "tutorial")
START, FULL, FLOOR = 250, 400, 100
CATCH, MISS, SLIP, FINAL_TIMES, GRAD_PERCENT = 5, -10, -15, 5, 120
CREDIT_POINTS, STAR_POINTS, DODGE_POINTS, SHAVE_POINTS, GRADE_POINTS, DEGREE_POINTS = (
    100,
    300,
    10,
    40,
    5,
    5000,
)
STREAK_STEP, BEST_MULTIPLIER = 8, 5
CATCH_REACH, CATCH_TICKS = 90, range(-4, 5)
SLIP_REACH, SLIP_TICKS, SHAVE_REACH, FINAL_WIDTH = 66, range(5), 110, 50
"""The head is easier to hit with what is wanted than with what is not."""
HOMING_SPEED, HOMES_UNTIL = 8, seconds(0.6)
GRADING = seconds(2.8)
LESSONS = (HOMEWORK, QUIZ, TV, FINAL)


class Stage(Enum):
    ARRIVING = auto()
    STUDYING = auto()
    GRADING = auto()
    GRADUATING = auto()
    OUT = auto()


class College:
    def __init__(self, setup: Setup) -> None:
        if setup.mode not in MODES:
            raise BadInputError(f"{setup.game} has no mode called {setup.mode!r}")
        self._seed, self.slacks, self.teaches = (
            setup.seed,
            setup.mode == "slack-or-die",
            setup.mode == "tutorial",
        )
        self.outcome: Outcome | None = None
        self.stage, self.clock, self.head = Stage.ARRIVING, 0, Head()
        self.meter, self.score, self.streak, self.best_streak, self.semester, self.lesson = (
            START,
            0,
            0,
            0,
            0,
            0,
        )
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
        final = self._waiting[0] if self._waiting and self.stage is Stage.STUDYING else None
        return final if final and final.thing is FINAL and self.age_of(final) >= -ENTRANCE else None

    @property
    def next_wanted(self) -> Drop | None:
        """Leaving out stars."""
        return next((drop for drop in self.falling if drop.is_wanted and drop.thing is not STAR), None)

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

    def snapshot(self) -> schema.Json:
        figures = self.clock, self.meter, self.score, self.streak, self.semester, self.lesson
        return [
            self.stage.name,
            figures,
            schema.encode([self.head, self.lines]),
            [each.x for each in self.falling],
        ]

    def _obey(self, command: do.Command) -> list[Event]:
        stage = self.stage
        match command:
            case do.Steer(direction):
                self.head.direction, self.head.goal = direction, None
            case do.Follow(x):
                self.head.goal = x
            case do.Enrol() if stage is Stage.ARRIVING or (stage is Stage.GRADUATING and not self.slacks):
                return [self._begin_semester()]
            case do.Leave() if stage in (Stage.GRADUATING, Stage.OUT):
                self.outcome = self.standing()
        return []

    def _enter(self, stage: Stage) -> StageBegan:
        self.stage, self.clock, self.falling = stage, 0, []
        return StageBegan()

    def _begin_semester(self) -> StageBegan:
        self.semester += 1
        self.syllabus = self._drill() if self.teaches else plan(self._seed, self.semester, self.slacks)
        self._waiting = self.syllabus.drops[:]
        self.lines.append(Line(offered=0))
        return self._enter(Stage.STUDYING)

    def _drill(self) -> Syllabus:
        """One thing at a time, again and again until it is done right."""
        thing, fall, x = LESSONS[self.lesson], pace_of(1).fall, self.head.x
        across = x if thing is TV else x + 320 * (1 if x < (LEFT + RIGHT) // 2 + 1 else -1)
        self.semester, self.lines, self.meter = 1, [], max(START, self.meter)
        return Syllabus(fall, [Drop(thing, across, ENTRANCE + 1 + fall, thing is not TV)])

    def _announce(self) -> list[Event]:
        events: list[Event] = [
            PatternBegan(each.pattern) for each in self.syllabus.sections if each.starts == self.clock
        ]
        if (final := self.looming) and self.age_of(final) == -ENTRANCE:
            events.append(FinalLoomed())
        return events

    def _release(self) -> None:
        while self._waiting and self.age_of(self._waiting[0]) >= 0:
            self.falling.append(self._waiting.pop(0))
        for drop in filter(None, (*self.falling, self.looming)):
            if drop.homes and drop.lands - self.clock > HOMES_UNTIL:
                drop.x += max(-HOMING_SPEED, min(HOMING_SPEED, self.head.x - drop.x))

    def _land(self) -> list[Event]:
        events: list[Event] = []
        for drop in self.falling[:]:
            reach, ticks = (CATCH_REACH, CATCH_TICKS) if drop.is_wanted else (SLIP_REACH, SLIP_TICKS)
            late, gap = (
                self.clock - drop.lands,
                abs(drop.x - self.head.x) - FINAL_WIDTH * (drop.thing is FINAL),
            )
            if (caught := late in ticks and gap <= reach) or late == ticks[-1]:
                self.falling.remove(drop)
                events.append(self._reckon(drop, caught, gap))
        if self.teaches:
            return [*events, *(self._teach(event) for event in events if isinstance(event, Landed))]
        if self.meter < FLOOR:
            return [*events, self._enter(Stage.OUT)]
        if not (self.falling or self._waiting):
            self.score += GRADE_POINTS * self.lines[-1].grade.points
            return [*events, self._enter(Stage.GRADING)]
        return events

    def _reckon(self, drop: Drop, caught: bool, gap: int) -> Landed:
        thing, line, times = drop.thing, self.lines[-1], FINAL_TIMES if drop.thing is FINAL else 1
        change = points = 0
        is_close = not (caught or drop.is_wanted) and gap <= SHAVE_REACH
        line.offered += thing.credits * drop.is_wanted
        if thing is STAR:
            points = STAR_POINTS * self.multiplier * caught
        elif caught != drop.is_wanted:
            change, self.streak = self._loss((SLIP if caught else MISS) * times), 0
            line.slips += times * caught
        elif caught or thing is FINAL:
            change, points = CATCH * times, CREDIT_POINTS * thing.credits * self.multiplier
            line.caught += thing.credits * caught
            self.streak += 1
        else:
            points = SHAVE_POINTS if is_close else DODGE_POINTS
        self.meter, self.score = max(0, min(FULL, self.meter + change)), self.score + points
        self.best_streak = max(self.best_streak, self.streak)
        return Landed(drop, caught, change, points, is_close)

    def _loss(self, change: int) -> int:
        hundredfold = -100 * change
        for _semester in range(DEGREE, self.semester):
            hundredfold = min(100 * FULL, hundredfold * GRAD_PERCENT // 100)
        return -((hundredfold + 50) // 100)

    def _teach(self, landed: Landed) -> StageBegan:
        self.lesson += landed.was_caught == landed.drop.is_wanted
        if self.lesson < len(LESSONS):
            return self._begin_semester()
        self.outcome = Outcome.WON
        return self._enter(Stage.GRADING)

    def _move_on(self) -> StageBegan:
        if self.semester != DEGREE:
            return self._begin_semester()
        self.has_graduated, self.score = True, self.score + DEGREE_POINTS
        return self._enter(Stage.GRADUATING)
