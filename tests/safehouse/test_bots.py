"""What the bots see, and how they find their way."""

from dataclasses import is_dataclass
from enum import Enum

import pytest

from recess.engine.simulation.grid import cell_centre
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import seconds
from recess.games import catalogue
from recess.games.safehouse.bots.map_memory import MapMemory
from recess.games.safehouse.bots.observation import observe
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.enemies import ShadowKind
from recess.games.safehouse.content.items import Weapon
from recess.games.safehouse.content.moves import Move
from recess.games.safehouse.rules import commands
from recess.games.safehouse.rules.game_rules import Rules
from tests.support.safehouse import GAME, fell_the_boss, level_of, start_run

LAST_COLUMN_IN_VIEW = 26
"""This holds while the player is at the left end of a level."""


def rules_for(level):
    return Rules([level], Setup(GAME, "city", "1"))


def observe_with_mark(mark, column):
    """Observe a street that is empty but for one mark."""
    return observe(rules_for(level_of("@".ljust(column, ".") + mark)))


@pytest.mark.parametrize("mark", [tiles.OBSTACLE, tiles.WATER, "L", tiles.DRUM, "R"])
def test_terrain_is_in_an_observation_only_if_it_is_in_view(mark):
    empty = observe_with_mark(tiles.GROUND, LAST_COLUMN_IN_VIEW)
    assert observe_with_mark(mark, LAST_COLUMN_IN_VIEW) != empty
    assert observe_with_mark(mark, LAST_COLUMN_IN_VIEW + 1) == empty


def test_terrain_that_has_scrolled_off_is_not_in_an_observation():
    observations = []
    for drawing in ("@.....", "@.oL~*"):
        rules = rules_for(level_of(drawing))
        rules.world.player.at = cell_centre((20, 9))
        observations.append(observe(rules))
    assert observations[0] == observations[1]


def test_shadows_orbs_and_pickups_out_of_view_are_not_in_an_observation():
    rules = rules_for(level_of("@....4".ljust(40, ".") + "4"))
    world = rules.world
    rules.step([])
    for x in (10, 40):
        world.hazards.throw_orbs((x, 9), aim=(1, 0), angles=(0,), speed=1)
        world.loot.drop("coins", 1, (x, 9), world.ticks)
    scene = observe(rules).scene
    assert [shadow.at for shadow in scene.dangers.shadows] == [(5.5, 4.5)]
    assert len(scene.dangers.orbs) == 1
    assert len(scene.pickups) == 1
    assert scene.puddles == ()


def assert_is_immutable(value):
    if isinstance(value, tuple):
        for part in value:
            assert_is_immutable(part)
    elif is_dataclass(value):
        assert isinstance(value, ShadowKind | Move | Weapon)
    else:
        assert isinstance(value, int | float | str | Enum | None)


def test_an_observation_holds_nothing_that_can_change():
    rules = start_run("city")
    act = catalogue.load_bots(GAME).start("expert", Setup(GAME, "city", "1"))
    while not rules.outcome:
        if rules.ticks_in_phase % 30 == 0:
            assert_is_immutable(observe(rules))
        rules.step(act(rules))
    assert_is_immutable(observe(rules))


def test_a_bot_remembers_what_it_has_seen_and_knows_nothing_else():
    rules = rules_for(level_of("@.L".ljust(30, ".") + "L".ljust(28, ".") + "L"))
    memory = MapMemory()
    memory.remember(observe(rules).scene)
    assert memory.lamps == [(2.5, 4.5)]
    assert memory.furthest_column == LAST_COLUMN_IN_VIEW
    assert not memory.has_footing(30.5, 9.5)
    rules.world.player.at = cell_centre((25, 9))
    memory.remember(observe(rules).scene)
    assert memory.lamps == [(2.5, 4.5), (30.5, 4.5)]
    assert memory.has_footing(30.5, 9.5)
    assert memory.has_footing(1.5, 9.5)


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
