"""How the game's modes differ."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ModeRules:
    """What is special to one mode."""

    is_campaign: bool = False
    """The campaign has every level, is saved at safehouses, and goes on after a fall.

    Any other mode is the first level alone, with one life.
    """
    is_tutorial: bool = False
    """The tutorial is won by leaving the camp, and its lessons cannot be skipped."""
    shows_clock: bool = False


MODES = {
    "campaign": ModeRules(is_campaign=True),
    "city": ModeRules(shows_clock=True),
    "tutorial": ModeRules(is_tutorial=True),
}
