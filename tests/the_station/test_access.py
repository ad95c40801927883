"""A gamepad, the player's own keys, high contrast and the daily round."""

import re

import pytest

from recess.engine.input.events import Key, PadState, Typed
from recess.engine.input.keymap import FOUR_WAYS
from recess.engine.simulation.rules import Outcome
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.story import BRIEFING
from recess.games.the_station.controls import Button
from recess.games.the_station.game import GAME as STATION
from recess.games.the_station.rules.game_rules import Phase
from tests.support.the_station import BY_AN_OPEN_DOOR, GAME, at_console, begun, stand_at

CODE_BUTTONS = ("A", "B", "X", "Y", "LB", "RB")


def buttons_asked_for(player):
    """Return the buttons that the console is asking for."""
    return player.arcade.narrate().focus.partition(":")[2].split()


def rebind(player, control, code):
    player.press("Escape")
    player.context.change_settings(
        keys=player.context.keymap(STATION).rebound(control, code)
    )
    player.press("Escape")


def test_a_gamepad_hears_the_chief_walks_and_lights_the_way(player):
    player.arcade.play(GAME)
    player.pad("A")
    assert "A to go on" in player.visible_text()
    player.pad(*"A" * (len(BRIEFING) - 1))
    player.wait(4.1)
    assert "Walk with the stick." in player.visible_text()
    assert "stick-base" not in player.sprites()
    floor = player.rules.floor
    floor.flashlight.found = True
    player.pad("X")
    player.send(PadState(left=(-1, 0)))
    player.wait(0.3)
    assert floor.flashlight.on
    assert floor.player.at[0] < 5


@pytest.mark.parametrize("code", ["ACD", "EHJ", "AKU"])
def test_a_code_is_one_press_a_symbol_and_a_press_too_many_does_not_reopen_the_door(
    aboard, code
):
    door = at_console(aboard, "PadA")
    door.code = code
    buttons = buttons_asked_for(aboard)
    assert len(buttons) == len(code)
    assert " ".join(buttons) in aboard.visible_text()
    aboard.pad(*buttons, "A")
    assert (door.is_shut, aboard.rules.phase) == (True, Phase.PLAYING)


def test_mashing_every_button_does_not_enter_a_code(aboard):
    door = at_console(aboard, "PadA")
    door.code = "JHE"
    aboard.pad(*CODE_BUTTONS * 3)
    assert not door.is_shut
    aboard.wait(0.4)
    aboard.pad(*buttons_asked_for(aboard))
    assert door.is_shut


def test_a_running_thumb_does_not_cancel_entry_but_a_fresh_push_does(aboard):
    floor = aboard.rules.floor
    floor.player.at = BY_AN_OPEN_DOOR
    aboard.send(PadState(left=(1, 0)))
    aboard.send(PadState(frozenset(["PadA"]), left=(1, 0)))
    aboard.send(PadState(left=(0.7, 0.7)))
    assert floor.code_entry
    aboard.send(PadState())
    aboard.pad("Left")
    assert floor.code_entry is None


@pytest.mark.parametrize("button", ["PadX", "PadRT"])
def test_a_code_names_the_players_own_buttons(aboard, button):
    rebind(aboard, Button.ACT.value, button)
    door = at_console(aboard, button)
    door.code = "ADC"
    assert buttons_asked_for(aboard)[0] == button.removeprefix("Pad")
    aboard.pad(*buttons_asked_for(aboard))
    assert door.is_shut


def test_letters_that_were_given_other_jobs_still_spell_a_code(aboard):
    rebind(aboard, Button.ACT.value, "KeyK")
    rebind(aboard, FOUR_WAYS[1], "KeyJ")
    floor = aboard.rules.floor
    floor.player.at = BY_AN_OPEN_DOOR
    door = floor.tile_map.doors[15, 7]
    door.code = "JK7"

    def strike(letter):
        aboard.send(
            Key(f"Key{letter}"), Typed(letter.lower()), Key(f"Key{letter}", down=False)
        )

    strike("J")
    assert floor.code_entry is None
    assert "K Shut" in aboard.visible_text()
    for letter in "KJK":
        strike(letter)
    aboard.type("7")
    assert door.is_shut


def test_high_contrast_rings_each_figure_and_leaves_what_is_explored_in_view(aboard):
    floor = aboard.rules.floor
    floor.player.at = (17.5, 7.5)
    floor.zombies[0].at = (19.5, 7.5)
    aboard.wait(0.2)
    assert "ring-hero" not in aboard.sprites()
    aboard.context.change_settings(high_contrast=True)
    assert {"ring-hero", "ring-zombie"} <= set(aboard.sprites())
    veils = [op for op in aboard.arcade.draw().ops if getattr(op, "height", 0) > 720]
    assert veils
    assert all(op.alpha < 1 for op in veils)


def test_the_daily_round_is_one_floor_that_the_seed_chooses():
    runs = [begun(STATION.daily_mode, str(seed)) for seed in range(12)]
    assert {run.floor.plan.number for run in runs} == {1, 2, 3}


@pytest.mark.parametrize("number", [1, 2, 3])
def test_one_floor_ends_at_its_exit_and_saves_nothing(player, number, monkeypatch):
    seed = next(
        seed
        for seed in "0123456789"
        if begun("one-floor", seed).floor.plan.number == number
    )
    monkeypatch.setattr("recess.app.screens.play.new_seed", lambda: seed)
    player.arcade.play(GAME, "one-floor")
    rules = player.rules
    for mark in (map_symbols.GENERATOR, rules.floor.plan.exit):
        stand_at(rules, mark)
        player.pad("A")
    player.wait(6)
    assert rules.outcome is Outcome.WON
    assert re.search(r"Floor cleared.* 0/[45] Logs found", player.visible_text())
    context = player.context
    assert context.saves.checkpoint(context.player.id, GAME, "one-floor") is None
