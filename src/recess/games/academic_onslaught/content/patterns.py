"""Ways for things to fall. A pattern only asks; the syllabus keeps every beat within reach."""

from enum import Enum, auto
from typing import NamedTuple

from recess.engine.i18n import N_
from recess.games.academic_onslaught.content.things import (
    BEER,
    EXAM,
    GAMES,
    HOMEWORK,
    PHONE,
    QUIZ,
    SLEEP,
    TV,
    Thing,
)


class Rivals(Enum):
    """How the things to avoid fall round a thing to catch."""

    NONE = auto()
    SCATTERED = auto()
    FLANKING = auto()
    TRAILING = auto()
    """Where the player has just been."""
    WALL = auto()
    """All the way across, but for a gap."""


class Pattern(NamedTuple):
    id: str
    name: str
    slack_name: str
    steps: tuple[int, ...]
    """How far each beat is from the last, first towards the side with more room."""
    gap_percent: int
    rivals: Rivals
    work: Thing | None = None
    distraction: Thing | None = None


STAIRCASE = Pattern(
    "staircase",
    N_("Problem set!"),
    N_("Lazy Sunday!"),
    (135,) * 6,
    55,
    Rivals.NONE,
    HOMEWORK,
    SLEEP,
)
PARTY = Pattern(
    "party",
    N_("Party weekend!"),
    N_("Study group!"),
    (200, -260, 300),
    170,
    Rivals.WALL,
    None,
    BEER,
)
ALL_NIGHTER = Pattern(
    "night",
    N_("All-nighter!"),
    N_("Midnight gaming!"),
    (0, 90, 90, -90, -90, 60),
    75,
    Rivals.FLANKING,
    None,
    SLEEP,
)
POP_QUIZ = Pattern(
    "quiz",
    N_("Pop quiz!"),
    N_("Channel surfing!"),
    (400, -150, 150, -150),
    60,
    Rivals.NONE,
    QUIZ,
    TV,
)
DASH = Pattern(
    "dash",
    N_("Late for class!"),
    N_("Pizza run!"),
    (900, -900, 900, -900),
    135,
    Rivals.SCATTERED,
)
MIDTERMS = Pattern(
    "midterms",
    N_("Midterms!"),
    N_("Boss level!"),
    (330, -420, 380),
    130,
    Rivals.FLANKING,
    EXAM,
    GAMES,
)
BINGE = Pattern(
    "binge",
    N_("One more episode!"),
    N_("Deadlines loom!"),
    (220, 220, 220, -220, -220),
    95,
    Rivals.TRAILING,
    None,
    TV,
)
SLALOM = Pattern(
    "slalom",
    N_("Group chat!"),
    N_("Endless scroll!"),
    (260, -260) * 3,
    100,
    Rivals.TRAILING,
    None,
    PHONE,
)
