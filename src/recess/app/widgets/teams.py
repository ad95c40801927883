"""The teams of a race. Each has a name and an emblem, as well as a colour."""

from typing import NamedTuple

from recess.engine.i18n import N_
from recess.engine.ui import theme


class Team(NamedTuple):
    """How a team looks, on the projector and on its pupils' own screens."""

    name: str
    """It is translated when it is shown."""
    colour: int
    """Ink can be read on it."""
    emblem: str
    """A round sprite, 64 pixels across, with its pivot in the middle."""


TEAMS = (
    Team(N_("Flames"), theme.CORAL, "shell/team-flames"),
    Team(N_("Waves"), theme.SKY, "shell/team-waves"),
    Team(N_("Bolts"), theme.GOLD, "shell/team-bolts"),
    Team(N_("Leaves"), theme.MINT, "shell/team-leaves"),
)
"""`PlayerStatus.team` is an index into these."""
