"""Birds, and the four lanes that they fly along."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.math_apocalypse.content.questions import Problem

UNIT = 3000
"""Distances are whole numbers of these parts of a unit."""
LANE_LENGTH = 48 * UNIT
PERCH = LANE_LENGTH // 2
RED_SPEED = 2 * UNIT // TICKS_PER_SECOND

RED_POINTS = 50
BLUE_POINTS = 60
BLUE_ANSWERS = 3


class Corner(IntEnum):
    TOP_LEFT = 0
    TOP_RIGHT = 1
    BOTTOM_RIGHT = 2
    BOTTOM_LEFT = 3


class BirdKind(StrEnum):
    RED = "red"
    BLUE = "blue"


@dataclass(frozen=True)
class BirdPlan:
    """A bird that is ready to be released. One question makes it red, and three make it blue."""

    corner: Corner
    questions: tuple[Problem, ...]
    perches: bool = False
    """It waits half-way along its lane instead of flying on."""

    @property
    def kind(self) -> BirdKind:
        return BirdKind.RED if len(self.questions) == 1 else BirdKind.BLUE

    @property
    def answers(self) -> list[int]:
        return [question.answer for question in self.questions]

    @property
    def is_wide(self) -> bool:
        return any(question.is_wide for question in self.questions)

    @property
    def time_percent(self) -> int:
        """For all its questions together, where an ordinary one takes 100."""
        return sum(
            question.time_percent for question in self.questions
        )  # exact: whole numbers

    def speed(self, haste: int = 100) -> int:
        """Distance a tick, at `haste` percent of the usual. Harder questions fly more slowly."""
        slowness = (
            self.time_percent
            * (1 if self.kind is BirdKind.RED else 2)
            // len(self.questions)
        )
        return 0 if self.perches else RED_SPEED * haste // slowness


class Bird:
    def __init__(self, id: int, egg: BirdPlan, tick: int, haste: int = 100) -> None:
        self.id = id
        self.kind = egg.kind
        self.corner = egg.corner
        self.questions = list(egg.questions)
        """Those still to be answered. The first is overhead."""
        self.is_wide = egg.is_wide
        self.speed = egg.speed(haste)
        self.distance = PERCH if egg.perches else LANE_LENGTH
        self.born = tick
        self.asked = tick
        """When the question overhead appeared."""
        self.misses = 0
        """Wrong answers known to be meant for that question."""

    @property
    def question(self) -> Problem:
        return self.questions[0]

    def worth(self, tick: int) -> int:
        """Base points for bringing it down now. A perched bird is under no clock."""
        if self.kind is BirdKind.BLUE:
            return BLUE_POINTS
        ticks_a_point = TICKS_PER_SECOND * self.question.time_percent // 100
        return RED_POINTS - ((tick - self.born) // ticks_a_point if self.speed else 0)
