"""Reading logs again, and restarting a floor."""

import pytest

from recess.engine.input.events import Key
from recess.games.the_station import layout
from recess.games.the_station.content.story import LOGS
from recess.games.the_station.rules import commands
from recess.games.the_station.rules.game_rules import Phase
from tests.support.the_station import GAME, begun

TAPS = (layout.LOGS_BUTTON, layout.PAGE_BUTTONS[-1], layout.CLOSE_BUTTON)


@pytest.mark.parametrize(
    "steps", [("Tab", "ArrowLeft", "Escape"), ("PadY", "PadLB", "PadB"), TAPS]
)
def test_logs_can_be_read_again_in_the_order_of_their_days_while_the_world_waits(
    aboard, steps
):
    def take(step):
        if isinstance(step, str):
            aboard.press(step)
        else:
            aboard.tap(step.centre)

    rules = aboard.rules
    opening, earlier, closing = steps
    rules.save_state.logs = ("2.1", "3.1", "3.2")
    take(opening)
    places = [zombie.at for zombie in rules.floor.zombies]
    assert LOGS["3.2"].heading in aboard.visible_text()
    take(earlier)
    aboard.wait(10)
    assert LOGS["2.1"].text in aboard.arcade.narrate().scene
    assert [zombie.at for zombie in rules.floor.zombies] == places
    take(closing)
    assert (aboard.screen, rules.phase) == ("PlayScreen", Phase.PLAYING)


def test_a_key_that_is_let_go_over_the_logs_does_not_stick(aboard):
    aboard.send(Key("ArrowLeft"))
    aboard.press("Tab")
    aboard.send(Key("ArrowLeft", down=False))
    at = aboard.rules.floor.player.at
    aboard.press("Tab")
    aboard.wait(0.5)
    assert aboard.rules.floor.player.at == at


def test_a_restart_asks_twice_keeps_the_logs_and_counts_as_a_try_but_not_a_catch(
    aboard,
):
    rules = aboard.rules
    first = aboard.rules.floor
    rules.save_state.logs = ("3.1",)
    first.is_powered = True
    aboard.pad("Y", "Down", "A")
    assert rules.floor is first
    aboard.pad("A")
    assert rules.phase == Phase.PLAYING
    assert rules.floor.plan == first.plan
    assert rules.floor.is_powered is False
    assert rules.save_state.logs == ("3.1",)
    assert rules.save_state.deaths == 0
    assert rules.save_state.deaths_here == 1
    saved = aboard.context.saves.checkpoint(aboard.context.player.id, GAME, "story")
    assert saved.state["deaths_here"] == 1


def test_neither_command_gets_a_player_out_of_being_caught():
    rules = begun()
    rules.floor.zombies[0].at = rules.floor.player.at
    rules.step([])
    rules.step([commands.Browse(True), commands.Restart()])
    assert (rules.phase, rules.save_state.deaths_here) == (Phase.CAUGHT, 1)


@pytest.mark.parametrize("before", [(), ("Tab",)])
def test_the_pause_restarts_the_floor_and_not_the_game(aboard, before):
    rules = aboard.rules
    first = aboard.rules.floor
    aboard.press(*before)
    aboard.pad("Start")
    assert {"Restart this floor", "Restart the game"} <= set(
        aboard.arcade.draw().drawn_texts
    )
    aboard.pad("Down", "A")
    aboard.wait(0.1)
    assert (aboard.screen, aboard.rules, rules.phase) == (
        "PlayScreen",
        rules,
        Phase.PLAYING,
    )
    assert (rules.floor is first, rules.save_state.deaths_here) == (False, 1)
