"""The named patterns in which items fall, such as a staircase or a wall.

A pattern is only a request. The semester's planner keeps every catch within reach.
"""

from enum import Enum, auto
from typing import NamedTuple

from recess.engine.i18n import N_
from recess.games.academic_onslaught.content.items import (
    BEER,
    EXAM,
    GAMES,
    HOMEWORK,
    PHONE,
    QUIZ,
    SLEEP,
    TV,
    Item,
)


class HazardLayout(Enum):
    """How the items to dodge fall around an item to catch."""

    NONE = auto()
    SCATTERED = auto()
    FLANKING = auto()
    TRAILING = auto()
    """One falls where the player has just been."""
    WALL = auto()
    """They fall all the way across, but for a gap."""


class Pattern(NamedTuple):
    """A short run of catches, which is announced by name."""

    name: str
    slacker_name: str
    """Its name in Slack or Die."""
    steps: tuple[int, ...]
    """How far each catch is from the last. Forward is at first the roomier side."""
    interval_percent: int
    """The time between its catches, as a percentage of the semester's usual one."""
    hazards: HazardLayout
    work: Item | None = None
    distraction: Item | None = None
    """Where this or `work` is None, each item is chosen at random."""


STAIRCASE = Pattern(
    name=N_("Problem set!"),
    slacker_name=N_("Lazy Sunday!"),
    steps=(135,) * 6,
    interval_percent=55,
    hazards=HazardLayout.NONE,
    work=HOMEWORK,
    distraction=SLEEP,
)
PARTY = Pattern(
    name=N_("Party weekend!"),
    slacker_name=N_("Study group!"),
    steps=(200, -260, 300),
    interval_percent=170,
    hazards=HazardLayout.WALL,
    distraction=BEER,
)
ALL_NIGHTER = Pattern(
    name=N_("All-nighter!"),
    slacker_name=N_("Midnight gaming!"),
    steps=(0, 90, 90, -90, -90, 60),
    interval_percent=75,
    hazards=HazardLayout.FLANKING,
    distraction=SLEEP,
)
POP_QUIZ = Pattern(
    name=N_("Pop quiz!"),
    slacker_name=N_("Channel surfing!"),
    steps=(400, -150, 150, -150),
    interval_percent=60,
    hazards=HazardLayout.NONE,
    work=QUIZ,
    distraction=TV,
)
DASH = Pattern(
    name=N_("Late for class!"),
    slacker_name=N_("Pizza run!"),
    steps=(900, -900, 900, -900),
    interval_percent=135,
    hazards=HazardLayout.SCATTERED,
)
MIDTERMS = Pattern(
    name=N_("Midterms!"),
    slacker_name=N_("Boss level!"),
    steps=(330, -420, 380),
    interval_percent=130,
    hazards=HazardLayout.FLANKING,
    work=EXAM,
    distraction=GAMES,
)
BINGE = Pattern(
    name=N_("One more episode!"),
    slacker_name=N_("Deadlines loom!"),
    steps=(220, 220, 220, -220, -220),
    interval_percent=95,
    hazards=HazardLayout.TRAILING,
    distraction=TV,
)
SLALOM = Pattern(
    name=N_("Group chat!"),
    slacker_name=N_("Endless scroll!"),
    steps=(260, -260) * 3,
    interval_percent=100,
    hazards=HazardLayout.TRAILING,
    distraction=PHONE,
)
