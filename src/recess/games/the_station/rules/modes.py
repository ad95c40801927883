"""How the modes differ."""

from typing import NamedTuple

from recess.engine.simulation.rng import Rng
from recess.games.the_station.content.floor_plan import FloorPlan
from recess.games.the_station.content.levels import DRILL, FLOORS


class ModeRules(NamedTuple):
    """The floors of one mode, and its special rules."""

    plans: tuple[FloorPlan, ...]
    slows_while_typing: bool = True
    plays_one_at_random: bool = False

    def plans_for(self, seed: str) -> tuple[FloorPlan, ...]:
        """Return the floors that a run with this seed goes through."""
        if self.plays_one_at_random:
            return (Rng(seed, "floor").choice(self.plans),)
        return self.plans


MODE_RULES = {
    "story": ModeRules(FLOORS),
    "nightmare": ModeRules(FLOORS, slows_while_typing=False),
    "one-floor": ModeRules(FLOORS, plays_one_at_random=True),
    "tutorial": ModeRules((DRILL,)),
}
