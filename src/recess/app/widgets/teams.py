"""The teams of a race. Each has a name and an emblem, as well as a colour."""

from typing import NamedTuple

from recess.engine.ui import theme
from recess.protocol.live import TEAM_NAMES


class Team(NamedTuple):
    """How a team looks, on the projector and on its pupils' own screens."""

    name: str
    """It is translated when it is shown."""
    colour: int
    """Ink can be read on it."""
    emblem: str
    """A round sprite, 64 pixels across, with its pivot in the middle."""


TEAMS = (
    Team(TEAM_NAMES[0], theme.CORAL, "shell/team-flames"),
    Team(TEAM_NAMES[1], theme.SKY, "shell/team-waves"),
    Team(TEAM_NAMES[2], theme.GOLD, "shell/team-bolts"),
    Team(TEAM_NAMES[3], theme.MINT, "shell/team-leaves"),
)
"""`PlayerStatus.team` is an index into these."""
