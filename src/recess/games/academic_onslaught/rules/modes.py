"""How the modes differ."""

from typing import NamedTuple


class ModeRules(NamedTuple):
    """The special rules of one mode."""

    is_slacker: bool = False
    """Whether distractions are to be caught, and work dodged."""
    is_tutorial: bool = False


MODE_RULES = {
    "degree": ModeRules(),
    "slack-or-die": ModeRules(is_slacker=True),
    "tutorial": ModeRules(is_tutorial=True),
}
