"""What a player can take in from the screen, which is all that a bot is given."""

from typing import NamedTuple

from recess.games.academic_onslaught.content.items import Item
from recess.games.academic_onslaught.rules.game_rules import Phase, Rules
from recess.games.academic_onslaught.rules.physics import START_Y, y_at

VISIBLE_BELOW_Y = START_Y + 40


class SeenDrop(NamedTuple):
    """A falling item that has come into view."""

    item: Item
    x: int
    ticks_left: int
    """How soon it lands, as its height and speed show."""
    is_wanted: bool


class Observation(NamedTuple):
    """One tick's view of the screen."""

    phase: Phase
    head_x: int
    drops: list[SeenDrop]

    def drops_after(self, ticks: int) -> list[SeenDrop]:
        """Return the drops as they will be some ticks after this was seen."""
        return [
            drop._replace(ticks_left=drop.ticks_left - ticks) for drop in self.drops
        ]


def observe(rules: Rules) -> Observation:
    drops = [
        SeenDrop(drop.item, drop.x, rules.ticks_to_land(drop), drop.is_wanted)
        for drop in rules.falling
        if y_at(rules.age_of(drop), rules.plan.fall_ticks) > VISIBLE_BELOW_Y
    ]
    return Observation(rules.phase, rules.head.x, drops)
