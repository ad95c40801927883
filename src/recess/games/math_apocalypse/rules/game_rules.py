"""One run of Math Apocalypse."""

from collections.abc import Iterator, Sequence

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Outcome, Ruleset, Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.math_apocalypse.content.lesson import STAGES, Lesson
from recess.games.math_apocalypse.content.questions import LONGEST_ANSWER, Problem
from recess.games.math_apocalypse.rules import events as ev
from recess.games.math_apocalypse.rules.commands import (
    COMMANDS,
    Aim,
    Cast,
    Command,
    Digit,
    Erase,
    Minus,
    NextTarget,
)
from recess.games.math_apocalypse.rules.enemies import Bird
from recess.games.math_apocalypse.rules.modes import MODE_RULES, Course
from recess.games.math_apocalypse.rules.player import (
    STREAK_TO_DOUBLE,
    Combo,
    Hearts,
    Pace,
    Staff,
)
from recess.games.math_apocalypse.rules.spawning import (
    SPRINT,
    Nest,
    ScriptedFlock,
    sprint_stage,
)
from recess.games.math_apocalypse.rules.targeting import Aiming
from recess.learning.attempts import Attempted, Verdict
from recess.learning.tutor import PupilModel, QuestionPicker, Tutor

STAGE_PAUSE = seconds(3)
CALM_AFTER_LOSS = seconds(3)
ABANDONED = seconds(1.5)
MISSES_TO_REVEAL = 2
REVEALED_POINTS = 10


def _dealer(lesson: Lesson, setup: Setup) -> QuestionPicker[Problem]:
    """A run with no briefing asks the same of everyone."""
    chance = Rng(setup.seed, "questions")
    briefing = setup.options.get("briefing")
    if briefing is None:
        return QuestionPicker(lesson, chance)
    return Tutor(
        lesson, chance, codec.decode(PupilModel, briefing, "setup.options.briefing")
    )


class Rules:
    def __init__(self, setup: Setup) -> None:
        if setup.mode not in MODE_RULES:
            raise BadInputError(f"Math Apocalypse has no mode called {setup.mode!r}")
        self.lesson = codec.decode(
            Lesson, setup.options.get("lesson"), "setup.options.lesson"
        )
        self.variant = MODE_RULES[setup.mode].fitted_to(self.lesson)
        self._dealer = _dealer(self.lesson, setup)
        self.flock = self.variant.flock(Nest(self._dealer, setup.seed))
        self.outcome: Outcome | None = None
        self.tick = 0
        self.stage = 1
        self.score = 0
        self.base_points = 0
        self.birds: list[Bird] = []
        self.entry = ""
        self.combo = Combo()
        self.hearts = Hearts() if self.variant.has_hearts else None
        self.staff = Staff()
        self.pace = Pace()
        self.aiming = Aiming()
        self.emptied = 0
        """The tick at which a bird last left the sky."""
        self._calm_until = STAGE_PAUSE if self.pauses_between_stages else 0
        self._hatched = 0
        self._suspect: Bird | None = None
        self._last_arrival = self._last_key = self._typing_began = self._last_cast = (
            self._last_right
        ) = 0

    def step(self, commands: Sequence[Command]) -> list[ev.Event]:
        if self.outcome:
            return []
        self.tick += 1
        return [
            *(event for command in commands for event in self._obey(command)),
            *self._follow_course(),
            *self._fly_birds(),
            *self._drop_abandoned_entry(),
            *self._release_birds(),
        ]

    @property
    def target(self) -> Bird | None:
        return self.aiming.target(self.birds)

    @property
    def gap(self) -> int:
        return self.pace.gap(
            self.base_points / self.variant.goal(STAGES), self.combo.doublings
        )

    @property
    def pauses_between_stages(self) -> bool:
        return self.variant.course in (Course.FIVE_STAGES, Course.STAGES_WITHOUT_END)

    @property
    def ticks_left(self) -> int | None:
        return SPRINT - self.tick if self.variant.course is Course.CLOCK else None

    @property
    def stage_progress(self) -> float:
        if isinstance(self.flock, ScriptedFlock):
            return (self.flock.sent - bool(self.birds)) / len(self.flock.waves)
        if self.variant.course is Course.CLOCK:
            return self.tick * STAGES / SPRINT - (self.stage - 1)
        start = self.variant.goal(self.stage - 1)
        goal = self.variant.goal(self.stage)
        return min(1, (self.base_points - start) / (goal - start))

    @property
    def cooling(self) -> int:
        """Ticks until an overheated staff will cast again."""
        return max(0, self.staff.hot_until - self.tick)

    @property
    def entry_idle(self) -> int:
        """Ticks for which typed digits have waited."""
        return self.tick - self._last_key if self.entry else 0

    def is_revealed(self, bird: Bird) -> bool:
        return self.variant.reveals_answers and bird.misses >= MISSES_TO_REVEAL

    def snapshot(self) -> codec.Json:
        birds = [
            [b.id, b.corner, b.distance, b.misses, [q.item.fact for q in b.questions]]
            for b in self.birds
        ]
        meters = codec.encode([self.combo, self.hearts, self.staff, self.pace])
        return [
            self.tick,
            self.stage,
            self.score,
            self.base_points,
            self.entry,
            meters,
            birds,
            self._dealer.snapshot(),
        ]

    def _obey(self, command: Command) -> Iterator[ev.Event]:
        match command:
            case Digit(value) if len(self.entry.lstrip("-")) < LONGEST_ANSWER:
                self._edit(self.entry + str(value))
                yield ev.DigitEntered(value, len(self.entry))
            case Minus() if self.lesson.has_negatives:
                self._edit(
                    self.entry[1:] if self.entry.startswith("-") else f"-{self.entry}"
                )
                yield ev.SignChanged()
            case Erase() if self.entry:
                self._edit(self.entry[:-1])
                yield ev.DigitErased()
            case Cast() if self.entry and self.cooling:
                self.entry = ""
                yield ev.SpellFizzled()
            case Cast() if self.entry.lstrip("-"):
                yield from self._cast()
            case NextTarget() if self.birds:
                self.aiming.pick_next(self.birds)
                yield ev.TargetPicked()
            case Aim(id) if any(bird.id == id for bird in self.birds):
                self.aiming.picked = id
                yield ev.TargetPicked()

    def _edit(self, entry: str) -> None:
        if not self.entry:
            self._typing_began = self.tick
        self.entry, self._last_key = entry, self.tick

    def _cast(self) -> Iterator[ev.Event]:
        answer = int(self.entry)
        self.entry = ""
        target = self.target
        if bird := next(
            (bird for bird in self.birds if bird.question.answer == answer), None
        ):
            yield from self._hit(bird)
        elif target is None or answer in self.aiming.just_gone(self._typing_began):
            yield ev.SpellFizzled()
        else:
            yield from self._miss(str(answer), target)
        self._last_cast = self.tick

    def _hit(self, bird: Bird) -> Iterator[ev.Event]:
        question = bird.question
        copied = self.is_revealed(bird)
        if not copied:
            yield self._attempt(
                Verdict.RIGHT, bird, str(question.answer), self._thinking_time(bird)
            )
            self.pace.observe(
                (self.tick - max(bird.asked, self._last_right))
                * 100
                // question.time_percent
            )
        self._last_right = self.tick
        if bird.id != self.aiming.picked:
            self.aiming.picked = None  # The player has moved on, so the pick no longer shows what they mean.

        downed = len(bird.questions) == 1
        base = (REVEALED_POINTS if copied else bird.worth(self.tick)) if downed else 0
        points = base * self.combo.multiplier
        self.base_points += base
        self.score += points
        if downed:
            self._remove(bird)
        else:
            del bird.questions[0]
            bird.asked = self.tick
            bird.misses = 0
        doubled = not copied and self.combo.hit()
        yield ev.BirdHit(
            bird,
            question,
            downed,
            points,
            STREAK_TO_DOUBLE if doubled else self.combo.meter,
        )
        if doubled:
            yield ev.MultiplierDoubled(self.combo.multiplier)

    def _miss(self, given: str, target: Bird) -> Iterator[ev.Event]:
        meant = self.aiming.meant(self.birds, self._typing_began)
        bird = meant or target
        yield ev.SpellMissed(given, halved=self.combo.miss())
        if self.variant.overheats:
            self.staff.miss(self.tick)
        if self.is_revealed(bird):
            return
        yield self._attempt(
            Verdict.WRONG, bird, given, self._thinking_time(bird), meant is not None
        )
        if meant or self.variant.reveals_answers:
            bird.misses += 1
            if self.is_revealed(bird):
                yield ev.AnswerRevealed(bird.question)

    def _attempt(
        self,
        verdict: Verdict,
        bird: Bird,
        given: str | None,
        ticks: int,
        attributed: bool = True,
    ) -> Attempted:
        attempt = Attempted(
            verdict,
            bird.question,
            given,
            ticks,
            attributed,
            bird.misses > 0,
            bird is self._suspect,
        )
        if given is not None:
            self._suspect = None if attributed else bird
        self._dealer.record_attempt(attempt, ticks * 1000 // TICKS_PER_SECOND)
        return attempt

    def _thinking_time(self, bird: Bird) -> int:
        return self.tick - max(bird.asked, self._last_cast)

    def _fly_birds(self) -> Iterator[ev.Event]:
        for bird in self.birds:
            bird.distance = max(0, bird.distance - bird.speed)
        while arrival := next((bird for bird in self.birds if not bird.distance), None):
            yield self._attempt(
                Verdict.UNANSWERED, arrival, None, self.tick - arrival.asked
            )
            self._remove(arrival)
            self.aiming.note_gone(arrival, self.tick)
            self._last_arrival = self.tick
            yield ev.BirdArrived(arrival, took_heart=self.hearts is not None)
            if self.hearts:
                self.hearts.left -= 1
                self._calm_until = self.tick + CALM_AFTER_LOSS
                if not self.hearts.left:
                    yield from self._end(Outcome.LOST)

    def _drop_abandoned_entry(self) -> Iterator[ev.Event]:
        """Digits left over from a bird that has arrived would spoil the next answer."""
        if self.entry_idle >= ABANDONED and self._last_arrival >= self._typing_began:
            self.entry = ""
            yield ev.DigitErased()

    def _release_birds(self) -> Iterator[ev.Event]:
        if self.outcome or self.tick < self._calm_until:
            return
        for egg in self.flock.release(self):
            self._hatched += 1
            self.birds.append(
                Bird(self._hatched, egg, self.tick, self.variant.haste(self.stage))
            )
            yield ev.BirdAppeared(self.birds[-1])

    def _follow_course(self) -> Iterator[ev.Event]:
        match self.variant.course:
            case Course.SCRIPT:
                if self.stage_progress == 1:
                    yield from self._end(Outcome.WON)
            case Course.CLOCK:
                if self.tick >= SPRINT:
                    yield from self._end(Outcome.FINISHED)
                elif sprint_stage(self.tick) > self.stage:
                    yield from self._begin_next_stage()
            case course if self.base_points >= self.variant.goal(self.stage):
                if course is Course.FIVE_STAGES and self.stage == STAGES:
                    yield from self._end(Outcome.WON)
                else:
                    yield from self._begin_next_stage()

    def _begin_next_stage(self) -> Iterator[ev.Event]:
        self.stage += 1
        if self.pauses_between_stages:
            self._calm_until = self.tick + STAGE_PAUSE
            yield from self._scatter()
        if self.hearts:
            self.hearts.begin_stage()
        yield ev.StageBegan(self.stage)

    def _end(self, outcome: Outcome) -> Iterator[ev.Event]:
        self.outcome = outcome
        self.entry = ""
        yield from self._scatter()
        yield ev.GameEnded(outcome)

    def _scatter(self) -> Iterator[ev.Event]:
        for bird in list(self.birds):
            self._remove(bird)
            yield ev.BirdFled(bird)

    def _remove(self, bird: Bird) -> None:
        self.birds.remove(bird)
        self.emptied = self.tick


RULESET = Ruleset(version=1, commands=COMMANDS, start=Rules)
