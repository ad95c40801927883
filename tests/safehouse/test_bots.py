"""What the bots see, and how they find their way."""

from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import seconds
from recess.games import catalogue
from recess.games.safehouse.rules import commands
from tests.support.safehouse import GAME, fell_the_boss, start_run


def test_a_bot_finds_the_bridge_on_its_way_to_a_door_that_is_far_off():
    rules = start_run(cleared=1)
    rules.step([commands.GoOn()])
    world = rules.world
    fell_the_boss(rules)
    world.loot.pickups.clear()
    world.player.at = (111.68, 6.65)
    act = catalogue.load_bots(GAME).start("expert", Setup(GAME, "campaign", "8"))
    while not world.is_door_open:
        rules.step([])
    for _ in range(seconds(20)):
        rules.step(act(rules))
    assert rules.save_state.cleared == 2
