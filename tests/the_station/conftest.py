import pytest

from recess.games.the_station.content.story import BRIEFING
from tests.support.the_station import GAME


@pytest.fixture
def aboard(player):
    player.arcade.play(GAME)
    player.press(*["Space"] * len(BRIEFING))
    player.wait(4.1)
    return player
