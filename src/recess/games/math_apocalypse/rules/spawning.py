"""Flocks decide when birds come. Each mode has one."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Protocol

from recess.engine.simulation.geometry import lerp
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.content.lesson import STAGES
from recess.games.math_apocalypse.content.questions import Problem
from recess.games.math_apocalypse.rules.enemies import (
    BLUE_ANSWERS,
    LANE_LENGTH,
    Bird,
    BirdPlan,
    Corner,
)
from recess.games.math_apocalypse.rules.player import Combo
from recess.learning.tutor import QuestionPicker

BLUE_FROM_STAGE = 2
BLUE_PERCENT = 15
MOST_PENDING = 4
LARGEST_FLIGHT = 3
FINALE = 0.7
REFILL = seconds(0.45)
REST_BETWEEN_PERCHES = seconds(1)

SPRINT = seconds(180)
SPRINT_FIRST_GAP = seconds(4.5)
SPRINT_LAST_GAP = seconds(3)
SPRINT_LAST_CALL = seconds(3)
LANE_SPACING = LANE_LENGTH // 2
WIDE_LANE_SPACING = LANE_LENGTH * 3 // 4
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
    def release(self, sky: Sky) -> Sequence[BirdPlan]: ...


class Nest:
    """Lays eggs from a lesson, with answers that differ from all that are taken."""

    def __init__(self, dealer: QuestionPicker[Problem], seed: str) -> None:
        self._dealer = dealer
        self._birds = Rng(seed, "birds")
        self._corner: Corner | None = None

    def lay(
        self, stage: int, taken: Collection[int], perches: bool = False
    ) -> BirdPlan | None:
        """None when the lesson has no answer to spare just now. The egg has yet to be placed."""
        blue = stage >= BLUE_FROM_STAGE and self._birds.percent_chance(BLUE_PERCENT)
        answers = list(taken)
        questions = []
        for _ in range(BLUE_ANSWERS if blue else 1):
            if question := self._dealer.ask(
                stage, lambda question: question.answer not in answers
            ):
                answers.append(question.answer)
                questions.append(
                    replace(
                        question, least_time_percent=self._dealer.time_percent(question)
                    )
                )
        if len(questions) < BLUE_ANSWERS:
            del questions[1:]
        return (
            BirdPlan(Corner.TOP_LEFT, tuple(questions), perches) if questions else None
        )

    def place(self, egg: BirdPlan, corners: Sequence[Corner]) -> BirdPlan:
        self._corner = self._birds.choice(
            [each for each in corners if each is not self._corner] or corners
        )
        return replace(egg, corner=self._corner)


class PacedFlock:
    """Sends birds around the player's own pace, each in an empty lane.

    A player who keeps up would only ever see one bird, so an empty sky may be refilled by a short flight of
    them. The next gap is then as long as all of theirs together.
    """

    def __init__(self, nest: Nest) -> None:
        self._nest = nest
        self._last_tick = self._barren_until = 0
        self._percent_owed = 100
        self._to_follow = 0

    def release(self, sky: Sky) -> Sequence[BirdPlan]:
        follows = self._to_follow > 0 and sky.tick == self._last_tick + REFILL
        refills = not sky.birds and sky.tick >= sky.emptied + REFILL
        if not (
            follows
            or refills
            or sky.tick >= self._last_tick + sky.gap * self._percent_owed // 100
        ):
            return ()
        if (
            len(pending := _pending(sky)) >= MOST_PENDING
            or sky.tick < self._barren_until
        ):
            return ()
        if (egg := self._nest.lay(sky.stage, pending)) is None:
            self._barren_until = sky.tick + REFILL
            return ()
        if not follows:
            self._percent_owed = 0
            self._to_follow = 1 if sky.birds else _flight_size(sky)
        self._last_tick = sky.tick
        self._percent_owed += egg.time_percent
        self._to_follow -= len(egg.questions)
        free = [
            corner
            for corner in Corner
            if all(bird.corner is not corner for bird in sky.birds)
        ]
        return (self._nest.place(egg, free),)


def _flight_size(sky: Sky) -> int:
    """A player with no multiplier meets birds singly, until the stage's finale."""
    doublings = sky.combo.doublings
    return min(
        LARGEST_FLIGHT,
        1 + (doublings >= 1) + (doublings >= 3) + (sky.stage_progress >= FINALE),
    )


class PatientFlock:
    """Sends one bird at a time, which waits to be answered."""

    def __init__(self, nest: Nest) -> None:
        self._nest = nest

    def release(self, sky: Sky) -> Sequence[BirdPlan]:
        if sky.birds or sky.tick < sky.emptied + REST_BETWEEN_PERCHES:
            return ()
        egg = self._nest.lay(sky.stage, (), perches=True)
        return (self._nest.place(egg, list(Corner)),) if egg else ()


class ScriptedFlock:
    """Sends set waves, each when the one before has gone."""

    def __init__(self, waves: Sequence[Sequence[BirdPlan]]) -> None:
        self.waves = waves
        self.sent = 0

    def release(self, sky: Sky) -> Sequence[BirdPlan]:
        if (
            sky.birds
            or sky.tick < sky.emptied + REST_BETWEEN_PERCHES
            or self.sent == len(self.waves)
        ):
            return ()
        self.sent += 1
        return self.waves[self.sent - 1]


class ScheduledFlock:
    """Plans every bird from the seed before play starts, as if none would be brought down.

    A lesson with few answers would leave the plan nearly empty. It then repeats an answer, and that bird
    comes only if the earlier one has gone.
    """

    def __init__(self, nest: Nest) -> None:
        self.schedule: dict[int, BirdPlan] = {}
        tick = REFILL
        waiting = None
        while tick <= SPRINT - SPRINT_LAST_CALL:
            aloft = [
                (egg, LANE_LENGTH - (tick - at) * egg.speed())
                for at, egg in self.schedule.items()
            ]
            aloft = [(egg, left) for egg, left in aloft if left > 0]
            taken = [answer for egg, _ in aloft for answer in egg.answers]
            waiting = (
                waiting
                or nest.lay(sprint_stage(tick), taken)
                or nest.lay(sprint_stage(tick), ())
            )
            blocked = [
                egg.corner
                for egg, left in aloft
                if waiting and not _can_follow(waiting, egg, left)
            ]
            if waiting and (
                free := [corner for corner in Corner if corner not in blocked]
            ):
                self.schedule[tick] = nest.place(waiting, free)
                tick += (
                    round(lerp(SPRINT_FIRST_GAP, SPRINT_LAST_GAP, tick / SPRINT))
                    * waiting.time_percent
                    // 100
                )
                waiting = None
            else:
                tick += REFILL

    def release(self, sky: Sky) -> Sequence[BirdPlan]:
        egg = self.schedule.get(sky.tick)
        return (
            (egg,)
            if egg and not any(answer in _pending(sky) for answer in egg.answers)
            else ()
        )


def _can_follow(egg: BirdPlan, leader: BirdPlan, distance_left: int) -> bool:
    """Whether a bird that set off now would be well behind the leader, both now and when that arrives."""
    spacing = WIDE_LANE_SPACING if egg.is_wide or leader.is_wide else LANE_SPACING
    return (
        max(distance_left, distance_left * egg.speed() // leader.speed())
        <= LANE_LENGTH - spacing
    )


def _pending(sky: Sky) -> list[int]:
    return [question.answer for bird in sky.birds for question in bird.questions]


def sprint_stage(tick: int) -> int:
    return min(STAGES, 1 + tick * STAGES // SPRINT)
