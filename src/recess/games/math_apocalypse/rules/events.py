from dataclasses import dataclass

from recess.engine.simulation.rules import Outcome
from recess.games.math_apocalypse.content.questions import Problem
from recess.games.math_apocalypse.rules.enemies import Bird
from recess.learning.attempts import Attempted


@dataclass(frozen=True)
class DigitEntered:
    digit: int
    length: int


@dataclass(frozen=True)
class SignChanged:
    pass


@dataclass(frozen=True)
class DigitErased:
    pass


@dataclass(frozen=True)
class TargetPicked:
    pass


@dataclass(frozen=True)
class BirdAppeared:
    bird: Bird


@dataclass(frozen=True)
class BirdHit:
    bird: Bird
    question: Problem
    downed: bool
    points: int
    streak: int
    """Right answers in a row toward the next doubling, this one included."""


@dataclass(frozen=True)
class MultiplierDoubled:
    multiplier: int


@dataclass(frozen=True)
class SpellMissed:
    given: str
    halved: bool


@dataclass(frozen=True)
class SpellFizzled:
    """An answer came just too late, or to an empty sky, or from a hot staff. It costs nothing."""


@dataclass(frozen=True)
class AnswerRevealed:
    question: Problem


@dataclass(frozen=True)
class BirdArrived:
    bird: Bird
    took_heart: bool


@dataclass(frozen=True)
class BirdFled:
    bird: Bird


@dataclass(frozen=True)
class StageBegan:
    stage: int


@dataclass(frozen=True)
class GameEnded:
    outcome: Outcome


Event = (
    DigitEntered
    | SignChanged
    | DigitErased
    | TargetPicked
    | BirdAppeared
    | BirdHit
    | MultiplierDoubled
    | SpellMissed
    | SpellFizzled
    | AnswerRevealed
    | BirdArrived
    | BirdFled
    | StageBegan
    | GameEnded
    | Attempted
)
