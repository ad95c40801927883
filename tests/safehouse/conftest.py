import pytest

from recess.engine.simulation.grid import cell_centre
from tests.support.safehouse import GAME, reach_the_door


@pytest.fixture
def outside(player):
    """Facing the first lurker."""
    player.arcade.play(GAME, "campaign")
    road = player.rules.road
    road.lessons.clear()
    road.loot.pickups.clear()
    road.terrain.open_gate()
    road.hero.at = cell_centre((21, 6))
    player.wait(1.2)
    return player


@pytest.fixture
def shopper(outside):
    outside.rules.road.hero.kit.coins = 100
    reach_the_door(outside.rules)
    return outside
