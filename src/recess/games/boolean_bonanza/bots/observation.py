"""What a bot may know, which is only what the screen shows."""

from typing import NamedTuple

from recess.games.boolean_bonanza.content.board import Shift
from recess.games.boolean_bonanza.rules.game_rules import Phase, Rules


class Observation(NamedTuple):
    """The screen at one tick."""

    board: str
    phase: Phase
    suggested_shifts: tuple[Shift, ...]
    """The one shift that a hint or the tutorial is showing, or none."""


def observe(rules: Rules) -> Observation:
    return Observation(rules.round.board, rules.phase, rules.round.suggested_shifts[:1])
