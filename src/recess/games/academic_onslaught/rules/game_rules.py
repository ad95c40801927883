"""A whole run: each semester and its grade, up to graduation or dropping out."""

from collections.abc import Sequence
from enum import Enum, auto

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.simulation.rules import Outcome, Setup
from recess.engine.simulation.ticks import seconds
from recess.games.academic_onslaught.content.items import FINAL, STAR
from recess.games.academic_onslaught.content.levels import DEGREE_SEMESTERS
from recess.games.academic_onslaught.rules import commands, scoring
from recess.games.academic_onslaught.rules.difficulty import difficulty_of
from recess.games.academic_onslaught.rules.events import (
    Event,
    FinalAppeared,
    Landed,
    PatternBegan,
    PhaseBegan,
)
from recess.games.academic_onslaught.rules.modes import MODE_RULES
from recess.games.academic_onslaught.rules.player import TOP_SPEED, Head, limited
from recess.games.academic_onslaught.rules.semester_plan import (
    FINAL_ENTRANCE_TICKS,
    Drop,
    SemesterPlan,
)
from recess.games.academic_onslaught.rules.semester_planner import plan_semester
from recess.games.academic_onslaught.rules.transcript import SemesterRecord
from recess.games.academic_onslaught.rules.tutorial import LESSON_ITEMS, plan_lesson

# How far from the head's middle an item is caught, and in which ticks around its
# landing. What is wanted is easier to catch than a hazard is.
CATCH_REACH = 90
CATCH_TICKS = range(-4, 5)
HAZARD_REACH = 66
HAZARD_TICKS = range(5)
NEAR_MISS_REACH = 110
FINAL_EXTRA_REACH = 50

FINAL_CHASE_SPEED = 8
GRADING_TICKS = seconds(2.8)


class Phase(Enum):
    """What a run is doing. These names are part of a snapshot."""

    ARRIVING = auto()
    """The player is being welcomed, before the first semester."""
    STUDYING = auto()
    GRADING = auto()
    GRADUATING = auto()
    OUT = auto()
    """The meter has fallen too low, and the transcript is being shown."""


class Rules:
    """The state of a run of Academic Onslaught."""

    def __init__(self, setup: Setup) -> None:
        if setup.mode not in MODE_RULES:
            raise BadInputError(f"{setup.game} has no mode called {setup.mode!r}")
        self._seed = setup.seed
        self.mode = MODE_RULES[setup.mode]
        self.outcome: Outcome | None = None
        self.phase = Phase.ARRIVING
        self.ticks_in_phase = 0
        self.semester = 0
        self.lesson = 0
        """How many of the tutorial's lessons have been passed."""
        self.head = Head()
        self.meter = scoring.STARTING_METER
        self.score = 0
        self.streak = 0
        self.best_streak = 0
        self.has_graduated = False
        self.transcript: list[SemesterRecord] = []
        self.plan = SemesterPlan(difficulty_of(1).fall_ticks)
        self.falling: list[Drop] = []
        self._yet_to_fall: list[Drop] = []
        if self.mode.is_tutorial:
            self._begin_semester()

    @property
    def multiplier(self) -> int:
        return scoring.multiplier_for(self.streak)

    @property
    def can_move(self) -> bool:
        """Whether the head slides. It keeps its last speed when play stops."""
        return self.phase in (Phase.STUDYING, Phase.GRADING) and not self.outcome

    @property
    def is_showing_transcript(self) -> bool:
        return self.phase in (Phase.GRADUATING, Phase.OUT)

    @property
    def looming_final(self) -> Drop | None:
        """The final, while it makes its entrance."""
        final = self.plan.final
        if not final or self.phase is not Phase.STUDYING:
            return None
        return final if -FINAL_ENTRANCE_TICKS <= self.age_of(final) < 0 else None

    @property
    def next_required(self) -> Drop | None:
        """The next falling item that it would be a mistake to miss."""
        for drop in self.falling:
            if drop.is_wanted and drop.item is not STAR:
                return drop
        return None

    def outcome_if_quit(self) -> Outcome:
        """Return how the run counts if it ends now. A degree is never taken back."""
        if self.has_graduated:
            return Outcome.WON
        return Outcome.LOST if self.phase is Phase.OUT else Outcome.QUIT

    def ticks_to_land(self, drop: Drop) -> int:
        return drop.lands_at - self.ticks_in_phase

    def age_of(self, drop: Drop) -> int:
        """Return how many ticks ago a drop began to fall."""
        return self.ticks_in_phase - drop.lands_at + self.plan.fall_ticks

    def step(self, given: Sequence[commands.Command]) -> list[Event]:
        self.ticks_in_phase += 1
        events = [event for command in given for event in self._obey(command)]
        if self.phase is Phase.STUDYING:
            self.head.slide()
            self._release_drops()
            self._move_chasing_final()
            events += self._announce()
            landings = self._land_drops()
            events += landings
            events += self._check_progress(landings)
        elif self.phase is Phase.GRADING:
            self.head.slide()
            if self.ticks_in_phase == GRADING_TICKS:
                events.append(self._finish_grading())
        return events

    def snapshot(self) -> codec.Json:
        figures = (
            self.ticks_in_phase,
            self.meter,
            self.score,
            self.streak,
            self.semester,
            self.lesson,
        )
        return [
            self.phase.name,
            figures,
            codec.encode([self.head, self.transcript]),
            [drop.x for drop in self.falling],
        ]

    @property
    def _can_enrol(self) -> bool:
        if self.phase is Phase.GRADUATING:
            return not self.mode.is_slacker
        return self.phase is Phase.ARRIVING

    def _obey(self, command: commands.Command) -> list[Event]:
        match command:
            case commands.Steer(direction):
                self.head.drive(direction * TOP_SPEED)
            case commands.Tilt(speed):
                self.head.drive(speed)
            case commands.Follow(x):
                self.head.goal = x
            case commands.Enrol() if self._can_enrol:
                return [self._begin_semester()]
            case commands.Leave() if self.is_showing_transcript:
                self.outcome = self.outcome_if_quit()
        return []

    def _enter(self, phase: Phase) -> PhaseBegan:
        self.phase = phase
        self.ticks_in_phase = 0
        self.falling = []
        return PhaseBegan()

    def _begin_semester(self) -> PhaseBegan:
        if self.mode.is_tutorial:
            # Each try at a lesson begins afresh, so the tutorial cannot be lost.
            self.semester = 1
            self.transcript = []
            self.meter = max(scoring.STARTING_METER, self.meter)
            self.plan = plan_lesson(self.lesson, self.head.x)
        else:
            self.semester += 1
            self.plan = plan_semester(self._seed, self.semester, self.mode.is_slacker)
        self._yet_to_fall = self.plan.drops[:]
        self.transcript.append(SemesterRecord(offered=0))
        return self._enter(Phase.STUDYING)

    def _release_drops(self) -> None:
        while self._yet_to_fall and self.age_of(self._yet_to_fall[0]) >= 0:
            self.falling.append(self._yet_to_fall.pop(0))

    def _move_chasing_final(self) -> None:
        final = self.plan.final
        if final and self.ticks_in_phase < final.chases_until:
            final.x += limited(self.head.x - final.x, FINAL_CHASE_SPEED)

    def _announce(self) -> list[Event]:
        events: list[Event] = [
            PatternBegan(span.pattern)
            for span in self.plan.pattern_spans
            if span.starts_at == self.ticks_in_phase
        ]
        final = self.looming_final
        if final and self.age_of(final) == -FINAL_ENTRANCE_TICKS:
            events.append(FinalAppeared())
        return events

    def _land_drops(self) -> list[Landed]:
        landings = []
        for drop in self.falling[:]:
            reach = CATCH_REACH if drop.is_wanted else HAZARD_REACH
            window = CATCH_TICKS if drop.is_wanted else HAZARD_TICKS
            ticks_late = self.ticks_in_phase - drop.lands_at
            distance = abs(drop.x - self.head.x)
            if drop.item is FINAL:
                distance -= FINAL_EXTRA_REACH
            is_caught = ticks_late in window and distance <= reach
            if is_caught or ticks_late == window[-1]:
                self.falling.remove(drop)
                landings.append(self._score_landing(drop, is_caught, distance))
        return landings

    def _score_landing(self, drop: Drop, is_caught: bool, distance: int) -> Landed:
        item = drop.item
        record = self.transcript[-1]
        weight = scoring.FINAL_WEIGHT if item is FINAL else 1
        is_dodged = not is_caught and not drop.is_wanted
        is_near_miss = is_dodged and distance <= NEAR_MISS_REACH
        meter_change = 0
        points = 0
        if drop.is_wanted:
            record.offered += item.credits
        if item is STAR:
            points = scoring.STAR_POINTS * self.multiplier if is_caught else 0
        elif is_caught != drop.is_wanted:
            loss = scoring.HAZARD_LOSS if is_caught else scoring.MISS_LOSS
            meter_change = -scoring.scaled_loss(loss * weight, self.semester)
            record.slips += weight if is_caught else 0
            self.streak = 0
        elif is_caught or item is FINAL:
            # A slacker who dodges the final is rewarded as if for a catch.
            meter_change = scoring.CATCH_GAIN * weight
            points = scoring.POINTS_PER_CREDIT * item.credits * self.multiplier
            record.caught += item.credits if is_caught else 0
            self.streak += 1
        else:
            points = scoring.NEAR_MISS_POINTS if is_near_miss else scoring.DODGE_POINTS
        self.meter = max(0, min(scoring.MAX_METER, self.meter + meter_change))
        self.score += points
        self.best_streak = max(self.best_streak, self.streak)
        return Landed(drop, is_caught, meter_change, points, is_near_miss)

    def _check_progress(self, landings: list[Landed]) -> list[PhaseBegan]:
        """End the lesson, the run or the semester, if its time has come."""
        if self.mode.is_tutorial:
            return [self._finish_lesson(landed) for landed in landings]
        if self.meter < scoring.MIN_PASSING_METER:
            return [self._enter(Phase.OUT)]
        if self.falling or self._yet_to_fall:
            return []
        self.score += scoring.POINTS_PER_GRADE_POINT * self.transcript[-1].grade.points
        return [self._enter(Phase.GRADING)]

    def _finish_lesson(self, landed: Landed) -> PhaseBegan:
        if landed.was_caught == landed.drop.is_wanted:
            self.lesson += 1
        if self.lesson < len(LESSON_ITEMS):
            return self._begin_semester()
        self.outcome = Outcome.WON
        return self._enter(Phase.GRADING)

    def _finish_grading(self) -> PhaseBegan:
        if self.semester != DEGREE_SEMESTERS:
            return self._begin_semester()
        self.has_graduated = True
        self.score += scoring.DEGREE_POINTS
        return self._enter(Phase.GRADUATING)
