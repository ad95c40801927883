"""All that there is to know about a run. The view and the bots read it."""

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Outcome, Setup
from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.content.lesson import STAGE_COUNT
from recess.games.math_apocalypse.content.own_lessons.set_lesson import (
    AnyLesson,
    decode_lesson,
)
from recess.games.math_apocalypse.content.problem import Problem
from recess.games.math_apocalypse.rules.attempts import AttemptReporter
from recess.games.math_apocalypse.rules.enemies import Bird
from recess.games.math_apocalypse.rules.king import King
from recess.games.math_apocalypse.rules.modes import MODE_RULES, Progression
from recess.games.math_apocalypse.rules.planning import BirdPlanner
from recess.games.math_apocalypse.rules.player import Hearts, Pace, Staff
from recess.games.math_apocalypse.rules.scoring import Combo
from recess.games.math_apocalypse.rules.spawning import ScriptedSpawner
from recess.games.math_apocalypse.rules.sprint import SPRINT_TICKS
from recess.games.math_apocalypse.rules.storm import Storm
from recess.games.math_apocalypse.rules.targeting import Targeting
from recess.learning.tutor import PupilModel, QuestionPicker, Tutor

STAGE_PAUSE_TICKS = seconds(3)
MISSES_BEFORE_HELP = 2
"""After this many misses at one question, the player gets a strategy or the answer."""

RAID_LESSON_STAGES = ((1, 2), (3, 4), (5, 5))
"""The lesson's stages that each stage of a raid begins with, and moves on to."""
HITS_TO_MOVE_ON = 6


class RunState:
    """The sky, the player and the King, as they stand at one tick."""

    def __init__(self, setup: Setup) -> None:
        if setup.mode not in MODE_RULES:
            raise BadInputError(f"Math Apocalypse has no mode called {setup.mode!r}")
        encoded_lesson = setup.options.get("lesson")
        self.seed = setup.seed
        self.lesson = decode_lesson(encoded_lesson, "setup.options.lesson")
        self.mode = MODE_RULES[setup.mode].fitted_to(self.lesson)
        self._picker = _make_picker(self.lesson, setup)
        self.attempts = AttemptReporter(self._picker, self.mode.naming_chance)
        self.spawner = self.mode.make_spawner(BirdPlanner(self._picker, setup.seed))

        self.outcome: Outcome | None = None
        self.tick = 0
        self.stage = 1
        self.hits_in_stage = 0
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
        """He comes only in the last stage of an adventure."""

        self.last_departure_tick = 0
        """The tick at which a bird last left the sky, for whatever reason."""
        self.last_arrival_tick = 0
        self.last_key_tick = 0
        self.last_cast_tick = 0
        self.last_hit_tick = 0
        self.typing_start_tick = 0
        self.pause_end_tick = (
            STAGE_PAUSE_TICKS if self.mode.pauses_between_stages else 0
        )
        """No bird comes before this tick."""
        self.grace_end_tick = 0
        """No heart is lost before this tick, which follows a rescue."""
        self.last_bird_id = 0

    @property
    def open_birds(self) -> list[Bird]:
        """The birds whose questions can be read and answered."""
        return [bird for bird in self.birds if not bird.is_sealed]

    @property
    def target(self) -> Bird | None:
        return self.targeting.target(self.open_birds)

    @property
    def choosing(self) -> Bird | None:
        """The bird whose choices are on offer, if any. It is alone in the sky."""
        return next((bird for bird in self.birds if bird.question.choices), None)

    @property
    def is_down(self) -> bool:
        """Whether the player is out of hearts. Only a raid goes on after that."""
        return self.hearts is not None and not self.hearts.left

    @property
    def lesson_stage(self) -> int:
        """The stage of the lesson from which questions come."""
        if self.mode.progression is not Progression.RAID:
            return self.stage
        first, second = RAID_LESSON_STAGES[self.stage - 1]
        return first if self.hits_in_stage < HITS_TO_MOVE_ON else second

    @property
    def ticks_left(self) -> int | None:
        """The time left on the clock, if the mode has one."""
        if self.mode.progression is Progression.CLOCK:
            return SPRINT_TICKS - self.tick
        return None

    @property
    def stage_progress(self) -> float:
        """The share of this stage that is done, from 0 to 1."""
        if self.king:
            return 1 - self.king.health / self.king.full_health
        if isinstance(self.spawner, ScriptedSpawner):
            return self.spawner.progress(self)
        if self.mode.progression is Progression.RAID:
            return 0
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
        return self.tick - self.last_key_tick if self.entry else 0

    @property
    def is_holding_a_miss(self) -> bool:
        """Whether a wrong answer is waiting for the next to show its bird."""
        return self.attempts.is_holding

    def is_revealed(self, bird: Bird) -> bool:
        """Whether the answer to a bird's question is being shown."""
        needed = 1 if bird.question.choices else MISSES_BEFORE_HELP
        return self.mode.reveals_answers and bird.misses >= needed

    def remove(self, bird: Bird) -> None:
        """Take a bird out of the sky, which frees any partner."""
        self.birds.remove(bird)
        self.last_departure_tick = self.tick
        if bird.partner:
            bird.partner.partner = None
            bird.partner = None

    def snapshot(self) -> codec.Json:
        return [
            self.tick,
            self.stage,
            self.score,
            self.base_points,
            self.entry,
            codec.encode([self.combo, self.hearts, self.staff, self.pace, self.storm]),
            self.king.snapshot() if self.king else None,
            [_snapshot_bird(bird) for bird in self.birds],
            self._picker.snapshot(),
            self.attempts.snapshot(),
        ]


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
    return [bird.id, bird.corner, bird.distance, bird.is_sealed, bird.misses, facts]
