"""The ids of the modes, and the levels that each mode plays."""

from collections.abc import Iterator

from recess.engine.errors import BadInputError
from recess.engine.simulation.rules import Setup
from recess.games.boolean_bonanza.content import levels
from recess.games.boolean_bonanza.content.levels import Level
from recess.games.boolean_bonanza.content.tutorial import TUTORIAL_LEVELS

CAMPAIGN = "campaign"
TUTORIAL = "tutorial"


def mode_id(size: int, timed: bool = True) -> str:
    """Return the id of the mode that is a single round on a board of this size."""
    return f"{size}x{size}" if timed else f"{size}x{size}-untimed"


def levels_for(setup: Setup) -> Iterator[Level]:
    """Return the levels of a run's mode, in the order in which they are played."""
    if setup.mode == CAMPAIGN:
        return levels.campaign()
    if setup.mode == TUTORIAL:
        return iter(TUTORIAL_LEVELS)
    for size in levels.SIZES:
        if setup.mode == mode_id(size):
            return iter([levels.timed(size)])
        if setup.mode == mode_id(size, timed=False):
            return iter([levels.untimed(size)])
    raise BadInputError(f"{setup.game} has no mode called {setup.mode!r}")
