"""Flocks decide when birds come. Each mode has one."""

from collections import deque
from collections.abc import Collection, Sequence
from typing import Protocol

from recess.core.chance import Stream
from recess.core.geometry import lerp
from recess.core.ticks import seconds
from recess.games.math_apocalypse.content.lesson import STAGES, Lesson
from recess.games.math_apocalypse.rules.birds import BLUE_ANSWERS, LANE, RED_SPEED, Bird, Corner, Egg
from recess.games.math_apocalypse.rules.meters import Combo

BLUE_FROM_STAGE = 2
BLUE_PERCENT = 15
MOST_PENDING = 4
LARGEST_FLIGHT = 3
FINALE = 0.7
REFILL = seconds(0.45)
REST_BETWEEN_PERCHES = seconds(1)
RECENT_QUESTIONS = 8

SPRINT = seconds(180)
SPRINT_FIRST_GAP, SPRINT_LAST_GAP = seconds(4.5), seconds(3)
SPRINT_LAST_CALL = seconds(3)
LANE_SPACING = LANE // 2
"""Two birds in one lane stay this far apart, which is more than a label's width."""


class Sky(Protocol):
    """What a flock may know of the game."""

    tick: int
    stage: int
    birds: list[Bird]
    combo: Combo
    emptied: int

    @property
    def gap(self) -> int: ...

    @property
    def stage_progress(self) -> float: ...


class Flock(Protocol):
    def release(self, sky: Sky) -> Sequence[Egg]: ...


class Nest:
    """Lays eggs from a lesson, with answers that differ from all that are taken."""

    def __init__(self, lesson: Lesson, seed: str) -> None:
        self._lesson = lesson
        self._birds = Stream(seed, "birds")
        self._questions = Stream(seed, "questions")
        self._recent: deque[str] = deque(maxlen=RECENT_QUESTIONS)
        self._corner: Corner | None = None

    def lay(self, stage: int, corners: Sequence[Corner], taken: Collection[int], perches: bool) -> Egg | None:
        """None when the lesson has no answer to spare just now."""
        blue = stage >= BLUE_FROM_STAGE and self._birds.percent(BLUE_PERCENT)
        answers, questions = list(taken), []
        for _ in range(BLUE_ANSWERS if blue else 1):
            if question := self._lesson.ask(stage, self._questions, answers, self._recent):
                answers.append(question.answer)
                questions.append(question)
        if not questions:
            return None
        if len(questions) < BLUE_ANSWERS:
            del questions[1:]
        self._recent.extend(question.text for question in questions)
        self._corner = self._birds.choice([each for each in corners if each is not self._corner] or corners)
        return Egg(self._corner, tuple(questions), perches)


class PacedFlock:
    """Sends birds around the player's own pace, each in an empty lane.

    A player who keeps up would only ever see one bird, so an empty sky may be refilled by a short flight of
    them. The next gap is then as long as all of theirs together.
    """

    def __init__(self, nest: Nest) -> None:
        self._nest = nest
        self._last_tick = 0
        self._gaps_owed = 1
        self._to_follow = 0

    def release(self, sky: Sky) -> Sequence[Egg]:
        follows = self._to_follow > 0 and sky.tick == self._last_tick + REFILL
        refills = not sky.birds and sky.tick >= sky.emptied + REFILL
        if not (follows or refills or sky.tick >= self._last_tick + sky.gap * self._gaps_owed):
            return ()
        pending = [question.answer for bird in sky.birds for question in bird.questions]
        if len(pending) >= MOST_PENDING:
            return ()
        free = [corner for corner in Corner if all(bird.corner is not corner for bird in sky.birds)]
        egg = self._nest.lay(sky.stage, free, pending, perches=False)
        if egg is None:
            return ()
        if not follows:
            self._gaps_owed, self._to_follow = 0, 1 if sky.birds else _flight_size(sky)
        self._last_tick = sky.tick
        self._gaps_owed += len(egg.questions)
        self._to_follow -= len(egg.questions)
        return (egg,)


def _flight_size(sky: Sky) -> int:
    """A player with no multiplier meets birds singly, until the stage's finale."""
    doublings = sky.combo.doublings
    return min(LARGEST_FLIGHT, 1 + (doublings >= 1) + (doublings >= 3) + (sky.stage_progress >= FINALE))


class PatientFlock:
    """Sends one bird at a time, which waits to be answered."""

    def __init__(self, nest: Nest) -> None:
        self._nest = nest

    def release(self, sky: Sky) -> Sequence[Egg]:
        if sky.birds or sky.tick < sky.emptied + REST_BETWEEN_PERCHES:
            return ()
        egg = self._nest.lay(sky.stage, list(Corner), (), perches=True)
        return (egg,) if egg else ()


class ScriptedFlock:
    """Sends set waves, each when the one before has gone."""

    def __init__(self, waves: Sequence[Sequence[Egg]]) -> None:
        self.waves = waves
        self.sent = 0

    def release(self, sky: Sky) -> Sequence[Egg]:
        if sky.birds or sky.tick < sky.emptied + REST_BETWEEN_PERCHES or self.sent == len(self.waves):
            return ()
        self.sent += 1
        return self.waves[self.sent - 1]


class ScheduledFlock:
    """Plans every bird from the seed before play starts, as if none would be brought down."""

    def __init__(self, nest: Nest) -> None:
        self.schedule: dict[int, Egg] = {}
        tick = REFILL
        while tick <= SPRINT - SPRINT_LAST_CALL:
            aloft = [(egg, LANE - (tick - at) * egg.speed()) for at, egg in self.schedule.items()]
            aloft = [(egg, left) for egg, left in aloft if left > 0]
            taken = [question.answer for egg, _ in aloft for question in egg.questions]
            blocked = [egg.corner for egg, left in aloft if not _can_be_followed(egg, left)]
            free = [corner for corner in Corner if corner not in blocked]
            if free and (laid := nest.lay(sprint_stage(tick), free, taken, perches=False)):
                self.schedule[tick] = laid
                tick += round(lerp(SPRINT_FIRST_GAP, SPRINT_LAST_GAP, tick / SPRINT)) * len(laid.questions)
            else:
                tick += REFILL

    def release(self, sky: Sky) -> Sequence[Egg]:
        return (self.schedule[sky.tick],) if sky.tick in self.schedule else ()


def _can_be_followed(egg: Egg, distance_left: int) -> bool:
    """Whether a red bird that set off now would still be well behind this one when it arrives."""
    return distance_left * RED_SPEED // egg.speed() <= LANE - LANE_SPACING


def sprint_stage(tick: int) -> int:
    return min(STAGES, 1 + tick * STAGES // SPRINT)
