import pytest


@pytest.fixture
def seated(player):
    """A player who has just begun the first campaign."""
    player.click("Electro Defense", "Guest", "Backyard")
    return player
