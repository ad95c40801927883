"""What the rules report from a tick, for the view to show and play."""

from dataclasses import dataclass

from recess.engine.simulation.rules import Outcome
from recess.game_api.raid_commands import Attack
from recess.games.math_apocalypse.content.problem import Problem
from recess.games.math_apocalypse.rules.enemies import Bird
from recess.learning.attempts import Attempted, AttemptHeld


@dataclass(frozen=True)
class DigitEntered:
    """A digit was added to the entry."""

    digit: int
    entry_length: int


@dataclass(frozen=True)
class CharacterEntered:
    """Something other than a digit was typed, and changed the entry."""

    character: str


@dataclass(frozen=True)
class DigitErased:
    """The player erased a character, or an abandoned entry was cleared."""


@dataclass(frozen=True)
class TargetPicked:
    """The player picked a bird."""


@dataclass(frozen=True)
class BirdAppeared:
    """A bird entered its lane."""

    bird: Bird


@dataclass(frozen=True)
class ScrollUnrolled:
    """A bird that had been queueing showed its question."""

    bird: Bird


@dataclass(frozen=True)
class BirdHit:
    """A bird's question was answered rightly."""

    bird: Bird
    question: Problem
    is_downed: bool
    """Whether that was the bird's last question."""
    points: int
    streak: int
    """The right answers in a row towards the next doubling, this one included."""


@dataclass(frozen=True)
class MultiplierDoubled:
    """A streak of right answers doubled the multiplier."""

    multiplier: int


@dataclass(frozen=True)
class SpellMissed:
    """No bird had the answer that was given."""

    given: str
    halved_multiplier: bool


@dataclass(frozen=True)
class StaffOverheated:
    """A burst of wrong answers stopped the staff, and cracked any heart."""

    took_heart: bool
    """Whether it was the crack that broke a heart."""


@dataclass(frozen=True)
class SpellNearlyRight:
    """An answer had a bird's value, but not in the form asked for. It cost nothing."""

    bird: Bird
    given: str


@dataclass(frozen=True)
class EntryUnreadable:
    """An entry such as `3/` was cast. It cost nothing, and is left to be finished."""


@dataclass(frozen=True)
class ChoiceMissed:
    """A wrong choice was made. Its bird leaves, unless the mode reveals answers."""

    bird: Bird
    given: str
    lost_points: int
    took_heart: bool
    """Whether it broke a heart, as the last crack or as a miss at an attack."""


@dataclass(frozen=True)
class SpellFizzled:
    """An answer was not judged, and cost nothing.

    It came just too late, or to an empty sky, or from an overheated staff.
    """


@dataclass(frozen=True)
class AnswerRevealed:
    """A question was missed so often that its answer is now shown."""

    question: Problem


@dataclass(frozen=True)
class BirdArrived:
    """A bird reached the tower unanswered, or a thundercloud struck it."""

    bird: Bird
    took_heart: bool


@dataclass(frozen=True)
class BirdFled:
    """A bird left because the stage or the game ended, or with its fellows."""

    bird: Bird


@dataclass(frozen=True)
class TwinOutOfTurn:
    """The larger twin was answered first. It is no miss, but the pair lunges."""

    bird: Bird
    given: str


@dataclass(frozen=True)
class ClaimCopied:
    """What a magpie says was cast. It is no attempt, but the pair lunges."""

    bird: Bird
    is_true: bool


@dataclass(frozen=True)
class AttackAnnounced:
    """The King began to ready an attack. In a raid, the server tells of this."""

    attack: Attack


@dataclass(frozen=True)
class AttackLanded:
    """An attack began."""

    attack: Attack


@dataclass(frozen=True)
class GaleEnded:
    """The wind dropped."""


@dataclass(frozen=True)
class KingArrived:
    """The fight with the King began."""


@dataclass(frozen=True)
class KingHurt:
    """A right answer took some of the King's health."""

    bird: Bird
    damage: int


@dataclass(frozen=True)
class KingPhaseBegan:
    """The King began a phase after the first, and raised his shield."""

    phase: int


@dataclass(frozen=True)
class ShieldHit:
    """A right answer cracked the King's shield."""

    bird: Bird
    hits: int
    """The right answers in a row, this one included."""


@dataclass(frozen=True)
class ShieldMended:
    """A miss let the King mend the cracks in his shield."""


@dataclass(frozen=True)
class ShieldBroken:
    """Enough right answers in a row broke the King's shield."""


@dataclass(frozen=True)
class WentDown:
    """The last heart was lost in a raid. Play goes on."""


@dataclass(frozen=True)
class Rescued:
    """A player who was down got their hearts back."""


@dataclass(frozen=True)
class StageBegan:
    """A stage after the first began."""

    stage: int


@dataclass(frozen=True)
class GameEnded:
    """The run is over."""

    outcome: Outcome


Event = (
    DigitEntered
    | CharacterEntered
    | DigitErased
    | TargetPicked
    | BirdAppeared
    | ScrollUnrolled
    | BirdHit
    | MultiplierDoubled
    | SpellMissed
    | StaffOverheated
    | SpellNearlyRight
    | EntryUnreadable
    | ChoiceMissed
    | SpellFizzled
    | AnswerRevealed
    | BirdArrived
    | BirdFled
    | TwinOutOfTurn
    | ClaimCopied
    | AttackAnnounced
    | AttackLanded
    | GaleEnded
    | KingArrived
    | KingHurt
    | KingPhaseBegan
    | ShieldHit
    | ShieldMended
    | ShieldBroken
    | WentDown
    | Rescued
    | StageBegan
    | GameEnded
    | Attempted
    | AttemptHeld
)
