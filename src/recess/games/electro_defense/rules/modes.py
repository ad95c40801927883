"""How the defence's modes differ."""

from typing import NamedTuple

from recess.games.electro_defense.content.waves import CAMPAIGN_WAVES

LAST_ENDLESS_WAVE = 100


class ModeRules(NamedTuple):
    """The settings of one mode."""

    map_number: int
    waves_to_win: int
    is_coached: bool = False
    is_saved: bool = True

    @property
    def is_endless(self) -> bool:
        return self.waves_to_win == LAST_ENDLESS_WAVE


MODE_RULES = {
    "campaign": ModeRules(map_number=1, waves_to_win=CAMPAIGN_WAVES, is_coached=True),
    "campaign-2": ModeRules(map_number=2, waves_to_win=CAMPAIGN_WAVES),
    "campaign-3": ModeRules(map_number=3, waves_to_win=CAMPAIGN_WAVES),
    "endless": ModeRules(map_number=1, waves_to_win=LAST_ENDLESS_WAVE),
    "tutorial": ModeRules(
        map_number=1, waves_to_win=2, is_coached=True, is_saved=False
    ),
}
