from dataclasses import dataclass
from typing import NamedTuple

from recess.engine.simulation.rules import Outcome
from recess.games.boolean_bonanza.rules.board import Line
from recess.games.boolean_bonanza.rules.levels import Medal
from recess.learning.attempts import Attempted, ThinkingTimeSpent


class Statement(NamedTuple):
    """A well-formed line that a shift has made."""

    line: Line
    blocks: str
    points: int = 0
    doubled: bool = False


@dataclass(frozen=True)
class RoundBegan:
    pass


@dataclass(frozen=True)
class ClockStarted:
    pass


@dataclass(frozen=True)
class Grabbed:
    pass


@dataclass(frozen=True)
class CursorMoved:
    pass


@dataclass(frozen=True)
class CellPassed:
    pass


@dataclass(frozen=True)
class LetGo:
    line: Line
    moved: int
    """How far its blocks now stand from where they began, in the units of a drag."""


@dataclass(frozen=True)
class ShiftRefused:
    """The tutorial wanted another."""


@dataclass(frozen=True)
class LinesCleared:
    board: str
    """As the shift left it."""
    statements: tuple[Statement, ...]
    combo: int
    bonus: int
    drops: tuple[int, ...]
    """For each cell, how many cells its block has fallen."""
    knocked: int | None
    """The cell of a neighbour that the blast took too."""

    @property
    def points(self) -> int:
        return self.bonus + sum(
            each.points for each in self.statements
        )  # exact: integers


@dataclass(frozen=True)
class FalseMade:
    statements: tuple[Statement, ...]
    cost: int


@dataclass(frozen=True)
class ComboLost:
    pass


@dataclass(frozen=True)
class Reshuffled:
    board: str
    """As it was. It has gaps if a line has just been cleared."""


@dataclass(frozen=True)
class HintGiven:
    pass


@dataclass(frozen=True)
class HintRefused:
    pass


@dataclass(frozen=True)
class MedalChanged:
    old: Medal
    new: Medal


@dataclass(frozen=True)
class RoundEnded:
    bonus: int = 0
    """For the time that was left."""


@dataclass(frozen=True)
class GameEnded:
    outcome: Outcome


Event = (
    RoundBegan
    | ClockStarted
    | Grabbed
    | CursorMoved
    | CellPassed
    | LetGo
    | ShiftRefused
    | LinesCleared
    | FalseMade
    | ComboLost
    | Reshuffled
    | HintGiven
    | HintRefused
    | MedalChanged
    | RoundEnded
    | GameEnded
    | Attempted
    | ThinkingTimeSpent
)
