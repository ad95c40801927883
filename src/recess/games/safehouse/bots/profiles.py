"""The human limits and habits of each bot."""

from dataclasses import dataclass, replace

from recess.engine.simulation.ticks import seconds


@dataclass(frozen=True, kw_only=True)
class BotProfile:
    """How well a bot plays, and what it likes to do."""

    reaction_ticks: int
    aim_error_degrees: int
    """The most that a shot goes wide by, to either side."""
    lead_share: float
    """How much of a target's movement it allows for."""
    trigger_gap_ticks: int
    """The least time between two pulls of the trigger."""
    lapse_percent: int
    """For this much of the time, it notices no threat."""
    max_orbs_followed: int
    dash_percent: int
    """For this much of the time, it remembers that it can dash."""
    reading_ticks: int
    """How long it takes to read a lesson, or the shop."""
    dawdle_percent: int
    """For this much of its time out of a fight, it stands and looks."""
    bandages_at_hearts: int
    shopping_list: tuple[str, ...]
    """The ids of the items that it tries to buy, in order."""
    seeks_light: bool = False
    rushes: bool = False
    """Whether it runs past everything but the boss."""


_SUPPLIES = ("rounds",) * 3 + ("armour",) * 3 + ("bandages",) * 3 + ("rounds",) * 5

NOVICE = BotProfile(
    reaction_ticks=seconds(0.5),
    aim_error_degrees=18,
    lead_share=0,
    trigger_gap_ticks=seconds(0.5),
    lapse_percent=35,
    max_orbs_followed=2,
    dash_percent=10,
    reading_ticks=seconds(6),
    dawdle_percent=40,
    bandages_at_hearts=2,
    shopping_list=("nailer", *_SUPPLIES),
)
AVERAGE = BotProfile(
    reaction_ticks=seconds(0.3),
    aim_error_degrees=12,
    lead_share=0.5,
    trigger_gap_ticks=seconds(0.3),
    lapse_percent=20,
    max_orbs_followed=3,
    dash_percent=40,
    reading_ticks=seconds(3),
    dawdle_percent=15,
    bandages_at_hearts=3,
    shopping_list=("scatter", *_SUPPLIES),
)
EXPERT = BotProfile(
    reaction_ticks=seconds(0.2),
    aim_error_degrees=5,
    lead_share=0.9,
    trigger_gap_ticks=0,
    lapse_percent=4,
    max_orbs_followed=5,
    dash_percent=90,
    reading_ticks=seconds(1),
    dawdle_percent=0,
    bandages_at_hearts=4,
    shopping_list=("bow", *_SUPPLIES),
    seeks_light=True,
)
PROFILES = {
    "novice": NOVICE,
    "average": AVERAGE,
    "expert": EXPERT,
    "rush": replace(AVERAGE, dawdle_percent=0, rushes=True),
    "sprinter": replace(EXPERT, rushes=True),
}
