"""The birds, which fly at the tower along a lane from each corner."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.math_apocalypse.content.problem import Carrier, Problem
from recess.learning.answers import Answer, Match

STEPS_PER_UNIT = 3000
"""Distances are counted in steps this small, so that they stay whole numbers."""
LANE_LENGTH = 48 * STEPS_PER_UNIT
PERCH_DISTANCE = LANE_LENGTH // 2
RED_STEPS_PER_TICK = 2 * STEPS_PER_UNIT // TICKS_PER_SECOND
BLUE_SLOWDOWN = 2
BLUE_QUESTIONS = 3
LUNGE_DISTANCE = LANE_LENGTH // 8
"""How far a pair darts forward when its rule is broken."""
UNROLL_DISTANCE = LANE_LENGTH * 3 // 5
"""A sealed scroll unrolls when its bird is this near, even if it is not its turn."""


class Corner(IntEnum):
    """The corner at which a lane starts. They are numbered clockwise."""

    TOP_LEFT = 0
    TOP_RIGHT = 1
    BOTTOM_RIGHT = 2
    BOTTOM_LEFT = 3


class BirdKind(StrEnum):
    """What a bird asks of the player."""

    RED = "red"
    """It carries one question."""
    BLUE = "blue"
    """An owl, which carries three questions and is slower."""
    TWIN = "twin"
    """One of a linked pair. The one with the smaller answer must be downed first."""
    MAGPIE = "magpie"
    """One of a pair that each claim an answer. The one that fibs must be put right."""
    CLOUD = "cloud"
    """A thundercloud, which stays where it is. Its distance is the time it has left."""


@dataclass(frozen=True)
class BirdPlan:
    """A bird that has yet to be released."""

    corner: Corner
    questions: tuple[Problem, ...]
    perches: bool = False
    """Whether it waits half-way along its lane, instead of flying on."""
    special_kind: BirdKind | None = None
    """Its kind, unless it is red or blue, which the number of questions decides."""
    claim: Answer | None = None
    """What a magpie says that its answer is."""
    flight_ticks: int | None = None
    """The time that it takes to arrive, if its questions do not decide that."""
    is_of_flock: bool = False
    sealed_ticks: int = 0
    """The longest that it queues with its scroll sealed, if it does so at all."""

    @property
    def kind(self) -> BirdKind:
        ordinary = BirdKind.RED if len(self.questions) == 1 else BirdKind.BLUE
        return self.special_kind or ordinary

    @property
    def answers(self) -> list[Answer]:
        return [question.answer for question in self.questions]

    @property
    def carrier(self) -> Carrier:
        """The largest that any of its questions needs."""
        carriers = [question.carrier for question in self.questions]
        return max(carriers, key=lambda carrier: carrier.value)

    @property
    def time_percent(self) -> int:
        """The time allowed for all its questions, where an ordinary one gets 100."""
        return sum(each.time_percent for each in self.questions)  # exact: integers

    @property
    def usual_flight_ticks(self) -> int:
        """The time that it would take to arrive, if its questions decided that."""
        return LANE_LENGTH // self._usual_speed(100)

    def speed(self, speed_percent: int = 100) -> int:
        """Return the steps that it flies in a tick. Harder questions fly slower."""
        if self.perches:
            return 0
        if self.sealed_ticks:
            distance = LANE_LENGTH - UNROLL_DISTANCE
            return _speed_to_fly(distance, self.sealed_ticks, speed_percent)
        if self.flight_ticks:
            return _speed_to_fly(LANE_LENGTH, self.flight_ticks, speed_percent)
        return self._usual_speed(speed_percent)

    def _usual_speed(self, speed_percent: int) -> int:
        slowdown = BLUE_SLOWDOWN if self.kind is BirdKind.BLUE else 1
        flight_percent = self.time_percent * slowdown // len(self.questions)
        return RED_STEPS_PER_TICK * speed_percent // flight_percent


def _speed_to_fly(distance: int, ticks: int, speed_percent: int) -> int:
    return max(1, distance * speed_percent // (100 * ticks))


class Bird:
    """A bird in the sky."""

    def __init__(self, id: int, plan: BirdPlan, tick: int, speed_percent: int) -> None:
        self.id = id
        self.plan = plan
        self.kind = plan.kind
        self.corner = plan.corner
        self.questions = list(plan.questions)
        """The questions that are still to be answered. Its label shows the first."""
        self.carrier = plan.carrier
        usual_ticks = plan.usual_flight_ticks
        self.flight_percent = 100 * (plan.flight_ticks or usual_ticks) // usual_ticks
        """How long its flight is, where the usual one for its questions is 100."""
        self._speed_percent = speed_percent
        self.calm_speed = plan.speed(speed_percent)
        self.speed = self.calm_speed
        """The steps that it flies in a tick just now, with any wind behind it."""
        self.distance = PERCH_DISTANCE if plan.perches else LANE_LENGTH
        """The steps left between it and the tower."""
        self.is_sealed = plan.sealed_ticks > 0
        """Whether its question is still rolled up, and can be neither read nor hit."""
        self.opened_distance = LANE_LENGTH
        """The steps that it had left when its first question appeared."""
        self.spawn_tick = tick
        self.opened_tick = tick
        """The tick at which its first question appeared."""
        self.asked_tick = tick
        """The tick at which its current question appeared."""
        self.misses = 0
        """The wrong answers that are known to have been for its current question."""
        self.is_of_flock = plan.is_of_flock

        self.partner: Bird | None = None
        """The other bird of its pair, while both are in the sky."""
        self.claim = plan.claim
        self.is_copied = False
        """Whether a magpie's claim has been cast, which shows if it is true."""
        self.is_solved = False
        """Whether a twin has been answered rightly, but out of turn."""
        self.shared_ticks = 0
        """A twin's share of the thinking that went before its partner's answer."""

    @property
    def question(self) -> Problem:
        return self.questions[0]

    @property
    def is_honest(self) -> bool:
        """Whether it is a magpie whose claim is true."""
        return self.claim is not None and self.claim == self.question.answer

    @property
    def is_of_attack(self) -> bool:
        return self.is_of_flock or self.kind is BirdKind.CLOUD

    @property
    def needs_an_answer(self) -> bool:
        """Whether its question has yet to be worked out, for the sky to be cleared."""
        return not (self.is_honest or self.is_solved)

    @property
    def is_set_aside(self) -> bool:
        """Whether the player has been shown that its partner must be answered."""
        if self.partner is None:
            return False
        is_fib_found = self.is_copied or self.partner.is_copied
        return self.is_solved or (self.is_honest and is_fib_found)

    @property
    def is_out_of_turn(self) -> bool:
        """Whether it is a twin whose partner has the smaller answer."""
        if self.kind is not BirdKind.TWIN or self.partner is None:
            return False
        return self.partner.question.answer.value < self.question.answer.value

    @property
    def charge(self) -> float:
        """The share of its time that has gone, from 0 to 1."""
        return 1 - self.distance / LANE_LENGTH

    @property
    def slack(self) -> int:
        """How well it can wait. A slowed bird can, and a hurried one cannot."""
        share_left = self.distance * LANE_LENGTH // self.opened_distance
        return share_left * self.flight_percent

    @property
    def usual_ticks_left(self) -> int:
        """The time that the rest of its lane would take at its kind's own speed."""
        return self.plan.usual_flight_ticks * self.distance // LANE_LENGTH

    def unroll(self, tick: int, flight_ticks: int, usual_ticks: int) -> None:
        """Show its question, and take so long over what is left of its lane."""
        self.is_sealed = False
        self.opened_tick = self.asked_tick = tick
        self.opened_distance = self.distance
        self.flight_percent = 100 * flight_ticks // usual_ticks
        speed = _speed_to_fly(self.distance, flight_ticks, self._speed_percent)
        self.speed = self.calm_speed = speed

    def claims(self, given: str) -> bool:
        """Whether it is a magpie, and an entry has the value that it claims."""
        return self.claim is not None and self.claim.mark(given) is not Match.WRONG

    def own_ticks(self, ticks: int) -> int:
        """Return its share of some thinking, which for a new pair is about both.

        The harder question takes more, or an easy partner would make it look fluent.
        """
        if self.partner is None or self.partner.is_solved:
            return ticks + self.shared_ticks
        own = self.question.time_percent
        other = self.partner.question.time_percent
        if self.kind is BirdKind.MAGPIE:
            # Half the time the fibber is checked first, and the other never is.
            other //= 2
        return ticks * own // (own + other)

    def lunge(self) -> None:
        """Dart forward with its partner, but never all the way to the tower."""
        distance = max(self.distance - LUNGE_DISTANCE, LUNGE_DISTANCE)
        self.distance = min(self.distance, distance)
        if self.partner:
            self.partner.distance = self.distance

    def ask_next_question(self, tick: int) -> None:
        del self.questions[0]
        self.asked_tick = tick
        self.misses = 0
