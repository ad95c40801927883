from dataclasses import dataclass

from recess.games.academic_onslaught.content.patterns import Pattern
from recess.games.academic_onslaught.rules.syllabus import Drop


@dataclass(frozen=True)
class Landed:
    drop: Drop
    was_caught: bool
    change: int
    """To the meter, before its limits."""
    points: int
    was_close: bool


@dataclass(frozen=True)
class PatternBegan:
    pattern: Pattern


@dataclass(frozen=True)
class FinalLoomed:
    pass


@dataclass(frozen=True)
class StageBegan:
    pass


Event = Landed | PatternBegan | FinalLoomed | StageBegan
