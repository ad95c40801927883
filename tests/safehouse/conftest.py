"""Players who are already some way into the campaign."""

import pytest

from recess.engine.simulation.grid import cell_centre
from tests.support.safehouse import GAME, reach_the_door


@pytest.fixture
def outside(player):
    """A player who is out of the camp, and faces the first lurker."""
    player.arcade.play(GAME, "campaign")
    world = player.rules.world
    world.lessons.clear()
    world.loot.pickups.clear()
    world.terrain.open_gate()
    world.player.at = cell_centre((21, 6))
    player.wait(1.2)
    return player


@pytest.fixture
def shopper(outside):
    """A player who has just reached the first safehouse, with coins to spend."""
    outside.rules.world.player.inventory.coins = 100
    reach_the_door(outside.rules)
    return outside
