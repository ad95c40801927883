"""One run of Math Apocalypse, a tick at a time."""

from collections.abc import Iterator, Sequence

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Outcome, Ruleset, Setup
from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.content.lesson import STAGE_COUNT
from recess.games.math_apocalypse.content.own_lessons.set_lesson import (
    AnyLesson,
    decode_lesson,
)
from recess.games.math_apocalypse.content.problem import Problem
from recess.games.math_apocalypse.rules import commands, events
from recess.games.math_apocalypse.rules.attempts import AttemptReporter
from recess.games.math_apocalypse.rules.choosing import (
    WRONG_CHOICE_PAUSE_TICKS,
    wrong_choice_points,
)
from recess.games.math_apocalypse.rules.commands import COMMANDS, Command
from recess.games.math_apocalypse.rules.enemies import Bird
from recess.games.math_apocalypse.rules.events import Event
from recess.games.math_apocalypse.rules.habits import AnswerTimes, Choice
from recess.games.math_apocalypse.rules.king import King
from recess.games.math_apocalypse.rules.modes import MODE_RULES, Progression
from recess.games.math_apocalypse.rules.player import Hearts, Pace, Staff
from recess.games.math_apocalypse.rules.scoring import (
    REVEALED_POINTS,
    STREAK_TO_DOUBLE,
    Combo,
    bird_points,
)
from recess.games.math_apocalypse.rules.spawning import BirdPlanner, ScriptedSpawner
from recess.games.math_apocalypse.rules.sprint import SPRINT_TICKS, sprint_stage
from recess.games.math_apocalypse.rules.storm import Storm
from recess.games.math_apocalypse.rules.targeting import READING_TICKS, Targeting
from recess.learning.answers import Match
from recess.learning.entry import is_readable
from recess.learning.tutor import PupilModel, QuestionPicker, Tutor

STAGE_PAUSE_TICKS = seconds(3)
LOST_HEART_PAUSE_TICKS = seconds(3)
ABANDONED_ENTRY_TICKS = seconds(1.5)
MISSES_BEFORE_HELP = 2
"""After this many misses at one question, the player gets a strategy or the answer."""


class Rules:
    """Birds fly at the tower with questions, and the player types their answers."""

    def __init__(self, setup: Setup) -> None:
        if setup.mode not in MODE_RULES:
            raise BadInputError(f"Math Apocalypse has no mode called {setup.mode!r}")
        encoded_lesson = setup.options.get("lesson")
        self.lesson = decode_lesson(encoded_lesson, "setup.options.lesson")
        self.mode = MODE_RULES[setup.mode].fitted_to(self.lesson)
        self._picker = _make_picker(self.lesson, setup)
        self._attempts = AttemptReporter(self._picker, self.mode.naming_chance)
        self.spawner = self.mode.make_spawner(BirdPlanner(self._picker, setup.seed))

        self.outcome: Outcome | None = None
        self.tick = 0
        self.stage = 1
        self.score = 0
        self.base_points = 0
        """The score without its multipliers. This is what clears stages."""
        self.birds: list[Bird] = []
        self.entry = ""
        """The answer that is being typed."""
        self.combo = Combo()
        self.hearts = Hearts() if self.mode.has_hearts else None
        self.staff = Staff()
        self.pace = Pace()
        self.targeting = Targeting()
        self.storm = Storm()
        self.king: King | None = None

        self.last_departure_tick = 0
        """The tick at which a bird last left the sky, for whatever reason."""
        self._last_arrival_tick = 0
        self._last_key_tick = 0
        self._last_cast_tick = 0
        self._last_hit_tick = 0
        self._typing_start_tick = 0
        self._pause_end_tick = (
            STAGE_PAUSE_TICKS if self.mode.pauses_between_stages else 0
        )
        self._last_bird_id = 0

    def step(self, commands: Sequence[Command]) -> list[Event]:
        if self.outcome:
            return []
        self.tick += 1
        return [
            *(event for command in commands for event in self._apply(command)),
            *self._attempts.settle_if_overdue(self.tick),
            *self._check_progress(),
            *self._fly_birds(),
            *self._clear_abandoned_entry(),
            *self._release_birds(),
        ]

    @property
    def target(self) -> Bird | None:
        return self.targeting.target(self.birds)

    @property
    def is_down(self) -> bool:
        """Whether the player is out of hearts."""
        return self.hearts is not None and not self.hearts.left

    @property
    def lesson_stage(self) -> int:
        """The stage of the lesson from which questions come."""
        return self.stage

    @property
    def choosing(self) -> Bird | None:
        """The bird whose choices are on offer, if any. It is alone in the sky."""
        return next((bird for bird in self.birds if bird.question.choices), None)

    @property
    def gap_ticks(self) -> int:
        """The time between ordinary birds that suits the player just now."""
        progress = self.base_points / self.mode.goal(STAGE_COUNT)
        return self.pace.gap_ticks(progress, self.combo.doublings)

    @property
    def ticks_left(self) -> int | None:
        """The time left on the clock, if the mode has one."""
        if self.mode.progression is Progression.CLOCK:
            return SPRINT_TICKS - self.tick
        return None

    @property
    def stage_progress(self) -> float:
        """The share of this stage that is done, from 0 to 1."""
        if isinstance(self.spawner, ScriptedSpawner):
            return self.spawner.progress(self)
        if self.mode.progression is Progression.CLOCK:
            return self.tick * STAGE_COUNT / SPRINT_TICKS - (self.stage - 1)
        start = self.mode.goal(self.stage - 1)
        goal = self.mode.goal(self.stage)
        return min(1, (self.base_points - start) / (goal - start))

    @property
    def cooling_ticks(self) -> int:
        """The time until an overheated staff will cast again."""
        return max(0, self.staff.hot_until - self.tick)

    @property
    def entry_idle_ticks(self) -> int:
        """The time for which typed digits have been left waiting."""
        return self.tick - self._last_key_tick if self.entry else 0

    @property
    def is_holding_a_miss(self) -> bool:
        """Whether a wrong answer is waiting for the next to show its bird."""
        return self._attempts.is_holding

    def is_revealed(self, bird: Bird) -> bool:
        """Whether the answer to a bird's question is being shown."""
        needed = 1 if bird.question.choices else MISSES_BEFORE_HELP
        return self.mode.reveals_answers and bird.misses >= needed

    def snapshot(self) -> codec.Json:
        return [
            self.tick,
            self.stage,
            self.score,
            self.base_points,
            self.entry,
            codec.encode([self.combo, self.hearts, self.staff, self.pace]),
            [_snapshot_bird(bird) for bird in self.birds],
            self._picker.snapshot(),
            self._attempts.snapshot(),
        ]

    def _apply(self, command: Command) -> Iterator[Event]:
        match command:
            case commands.Digit(value) if bird := self.choosing:
                yield from self._choose(bird, number=value)
            case commands.Digit(value) if self._type(str(value)):
                yield events.DigitEntered(value, len(self.entry))
            case commands.Character(value) if self._type(value):
                yield events.CharacterEntered(value)
            case commands.Erase() if self.entry:
                self._edit_entry(self.entry[:-1])
                yield events.DigitErased()
            case commands.Cast() if self.entry and self.cooling_ticks:
                self.entry = ""
                yield events.SpellFizzled()
            case commands.Cast() if self.entry:
                yield from self._cast()
            case commands.NextTarget() if self.birds:
                self.targeting.pick_next(self.birds)
                yield events.TargetPicked()
            case commands.Aim(id) if any(bird.id == id for bird in self.birds):
                self.targeting.picked_id = id
                yield events.TargetPicked()
            case commands.Settle():
                yield from self._attempts.settle(self.tick)

    def _type(self, character: str) -> bool:
        """Add a character to the entry, and return whether it was of any use."""
        entry = self.lesson.keys.typed(self.entry, character)
        if entry == self.entry or self.choosing:
            return False
        self._edit_entry(entry)
        return True

    def _edit_entry(self, entry: str) -> None:
        if not self.entry:
            self._typing_start_tick = self.tick
        self.entry = entry
        self._last_key_tick = self.tick

    def _cast(self) -> Iterator[Event]:
        """Judge the entry. It hits whichever bird has that answer, picked or not."""
        given = self.entry.strip()
        answers = [bird.question.answer for bird in self.birds]
        if answers and not is_readable(given, answers):
            yield events.EntryUnreadable()
            return
        self.entry = ""
        marks = [answer.mark(given) for answer in answers]
        late_answers = self.targeting.late_answers(self._typing_start_tick)
        is_late = any(each.mark(given) is not Match.WRONG for each in late_answers)
        if Match.RIGHT in marks:
            yield from self._hit(self.birds[marks.index(Match.RIGHT)], given)
        elif Match.NEAR in marks:
            yield events.SpellNearlyRight(self.birds[marks.index(Match.NEAR)], given)
            return
        elif not self.birds or is_late:
            yield events.SpellFizzled()
        else:
            yield from self._miss(given)
        self._last_cast_tick = self.tick

    def _choose(self, bird: Bird, number: int) -> Iterator[Event]:
        """Judge a choice, unless it came too soon to have been meant for this bird."""
        choices = bird.question.choices
        is_read = self.tick >= bird.asked_tick + READING_TICKS
        if not (is_read and 1 <= number <= len(choices)):
            return
        given = choices[number - 1]
        self._typing_start_tick = self.tick
        if bird.question.answer.accepts(given):
            yield from self._hit(bird, given)
        else:
            yield from self._miss_choice(bird, given)
        self._last_cast_tick = self.tick

    def _miss_choice(self, bird: Bird, given: str) -> Iterator[Event]:
        """Show the right choice. There is no second try, or guessing would pay."""
        if self.is_revealed(bird):
            return
        yield from self._attempts.wrong_choice(bird, given, self.tick)
        if self.mode.reveals_answers:
            self.combo.count_wrong()
            yield events.ChoiceMissed(bird, given, lost_points=0, took_heart=False)
            yield events.AnswerRevealed(bird.question)
            return
        base_points = wrong_choice_points(bird.question)
        lost_points = min(self.score, base_points * self.combo.multiplier)
        self.score -= lost_points
        stage_start = self.mode.goal(self.stage - 1)
        self.base_points = max(stage_start, self.base_points - base_points)
        self.combo.count_wrong()
        self._remove(bird)
        self._pause_end_tick = self.tick + WRONG_CHOICE_PAUSE_TICKS
        is_broken = self._crack_heart()
        yield events.ChoiceMissed(bird, given, lost_points, took_heart=is_broken)
        if is_broken:
            yield from self._lose_heart()

    def _choice(self) -> Choice:
        times = AnswerTimes(self._last_cast_tick, self._typing_start_tick, self.tick)
        return self.targeting.choice(self.birds, times)

    def _hit(self, bird: Bird, given: str) -> Iterator[Event]:
        question = bird.question
        is_copied = self.is_revealed(bird)
        if not is_copied:
            yield from self._attempts.right(bird, given, self._choice(), self.tick)
            # The extra time that a hard question is allowed does not slow the pace.
            ticks = self.tick - max(bird.asked_tick, self._last_hit_tick)
            self.pace.count_answer(ticks * 100 // question.time_percent)
        self._last_hit_tick = self.tick
        self.targeting.note_answered(bird)
        if self.hearts:
            self.hearts.mend()

        is_downed = len(bird.questions) == 1
        if is_downed:
            points = self._award_points(bird)
            self._remove(bird)
        else:
            points = 0
            bird.ask_next_question(self.tick)

        has_doubled = not is_copied and self.combo.count_right()
        streak = STREAK_TO_DOUBLE if has_doubled else self.combo.meter
        yield events.BirdHit(bird, question, is_downed, points, streak)
        if has_doubled:
            yield events.MultiplierDoubled(self.combo.multiplier)

    def _award_points(self, bird: Bird) -> int:
        """Score a downed bird, and return its points after the multiplier."""
        is_copied = self.is_revealed(bird)
        base_points = REVEALED_POINTS if is_copied else bird_points(bird, self.tick)
        points = base_points * self.combo.multiplier
        self.base_points += base_points
        self.score += points
        return points

    def _miss(self, given: str) -> Iterator[Event]:
        has_halved = self.combo.count_wrong()
        yield events.SpellMissed(given, has_halved)
        if self.mode.reveals_answers:
            yield from self._miss_with_help(given)
            return
        yield from self._attempts.wrong(given, self._choice(), self.tick)
        if self.staff.count_wrong(self.tick):
            is_broken = self._crack_heart()
            yield events.StaffOverheated(took_heart=is_broken)
            if is_broken:
                yield from self._lose_heart()

    def _miss_with_help(self, given: str) -> Iterator[Event]:
        """Settle a miss at once, since it may reveal an answer.

        While an answer is shown, a miss is only a slip in copying it.
        """
        if any(map(self.is_revealed, self.birds)):
            return
        yield self._attempts.wrong_at_once(given, self._choice(), self.tick)
        for bird in filter(self.is_revealed, self.birds):
            yield events.AnswerRevealed(bird.question)

    def _check_progress(self) -> Iterator[Event]:
        """Begin the next stage, or end the run, if either is due."""
        if self.outcome:
            return
        match self.mode.progression:
            case Progression.SCRIPT:
                if self.stage_progress == 1:
                    yield from self._end(Outcome.WON)
            case Progression.CLOCK:
                if self.tick >= SPRINT_TICKS:
                    yield from self._end(Outcome.FINISHED)
                elif sprint_stage(self.tick) > self.stage:
                    yield from self._begin_next_stage()
            case progression if self.base_points >= self.mode.goal(self.stage):
                if progression is Progression.FIVE_STAGES and self.stage == STAGE_COUNT:
                    yield from self._end(Outcome.WON)
                else:
                    yield from self._begin_next_stage()

    def _fly_birds(self) -> Iterator[Event]:
        for bird in self.birds:
            bird.distance = max(0, bird.distance - bird.speed)
        # An arrival may end the game and scatter the rest, so look afresh each time.
        while arrived := [bird for bird in self.birds if not bird.distance]:
            yield from self._arrive(arrived[0])

    def _arrive(self, bird: Bird) -> Iterator[Event]:
        yield self._attempts.unanswered(bird, self.tick)
        self._remove(bird)
        self.targeting.note_arrival(bird, self.tick)
        self._last_arrival_tick = self.tick
        yield events.BirdArrived(bird, took_heart=self.hearts is not None)
        yield from self._lose_heart()

    def _crack_heart(self) -> bool:
        """Crack a heart, if the mode has any, and return whether that broke it."""
        return self.hearts is not None and self.hearts.crack()

    def _lose_heart(self) -> Iterator[Event]:
        if self.hearts:
            self.hearts.lose_one()
            pause_end_tick = self.tick + LOST_HEART_PAUSE_TICKS
            self._pause_end_tick = max(self._pause_end_tick, pause_end_tick)
            if not self.hearts.left:
                yield from self._end(Outcome.LOST)

    def _clear_abandoned_entry(self) -> Iterator[Event]:
        """Clear digits left from a bird that arrived, which would spoil an answer."""
        was_interrupted = self._last_arrival_tick >= self._typing_start_tick
        if was_interrupted and self.entry_idle_ticks >= ABANDONED_ENTRY_TICKS:
            self.entry = ""
            yield events.DigitErased()

    def _release_birds(self) -> Iterator[Event]:
        if self.outcome or self.tick < self._pause_end_tick:
            return
        for plan in self.spawner.release(self):
            self._last_bird_id += 1
            speed_percent = self.mode.speed_percent(self.stage)
            bird = Bird(self._last_bird_id, plan, self.tick, speed_percent)
            self.birds.append(bird)
            if bird.question.choices:
                self.entry = ""
            yield events.BirdAppeared(bird)

    def _begin_next_stage(self) -> Iterator[Event]:
        self.stage += 1
        if self.mode.pauses_between_stages:
            self._pause_end_tick = self.tick + STAGE_PAUSE_TICKS
            yield from self._scatter_birds()
        if self.hearts:
            self.hearts.begin_stage()
        yield events.StageBegan(self.stage)

    def _end(self, outcome: Outcome) -> Iterator[Event]:
        self.outcome = outcome
        self.entry = ""
        yield from self._scatter_birds()
        yield events.GameEnded(outcome)

    def _scatter_birds(self) -> Iterator[Event]:
        yield from self._attempts.settle(self.tick)
        for bird in list(self.birds):
            self._remove(bird)
            yield events.BirdFled(bird)

    def _remove(self, bird: Bird) -> None:
        self.birds.remove(bird)
        self.last_departure_tick = self.tick


def _make_picker(lesson: AnyLesson, setup: Setup) -> QuestionPicker[Problem]:
    """Return a tutor that adapts to the pupil, if the setup has a model of them.

    A run without one asks everyone the same questions.
    """
    rng = Rng(setup.seed, "questions")
    encoded_model = setup.options.get("briefing")
    if encoded_model is None:
        return QuestionPicker(lesson, rng)
    pupil_model = codec.decode(PupilModel, encoded_model, "setup.options.briefing")
    return Tutor(lesson, rng, pupil_model)


def _snapshot_bird(bird: Bird) -> codec.Json:
    facts = [question.item.fact for question in bird.questions]
    return [bird.id, bird.corner, bird.distance, bird.misses, facts]


RULESET = Ruleset(version=3, commands=COMMANDS, start=Rules)
