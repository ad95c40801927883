"""Reading logs again, and restarting a floor."""

import pytest

from recess.engine.input.events import Key
from recess.games.the_station import layout
from recess.games.the_station.content.story import LOGS
from recess.games.the_station.rules import commands as do
from recess.games.the_station.rules.game_rules import Stage
from tests.support.the_station import GAME, begun

TAPS = (layout.LOGS_BUTTON, layout.PAGE_BUTTONS[-1], layout.CLOSE_BUTTON)


@pytest.mark.parametrize(
    "steps", [("Tab", "ArrowLeft", "Escape"), ("PadY", "PadLB", "PadB"), TAPS]
)
def test_logs_can_be_read_again_in_the_order_of_their_days_while_the_world_waits(
    aboard, steps
):
    def take(step):
        aboard.press(step) if isinstance(step, str) else aboard.tap(step.centre)

    game = aboard.rules
    (opening, earlier, closing) = steps
    game.standing.logs = ("2.1", "3.1", "3.2")
    take(opening)
    places = [zombie.at for zombie in game.floor.zombies]
    assert LOGS["3.2"].heading in aboard.reads()
    take(earlier)
    aboard.wait(10)
    assert LOGS["2.1"].text in aboard.arcade.narrate().scene
    assert [zombie.at for zombie in game.floor.zombies] == places
    take(closing)
    assert (aboard.screen, game.stage) == ("Play", Stage.PLAYING)


def test_a_key_that_is_let_go_over_the_logs_does_not_stick(aboard):
    aboard.send(Key("ArrowLeft"))
    aboard.press("Tab")
    aboard.send(Key("ArrowLeft", down=False))
    at = aboard.rules.floor.hero.at
    aboard.press("Tab")
    aboard.wait(0.5)
    assert aboard.rules.floor.hero.at == at


def test_a_restart_asks_twice_keeps_the_logs_and_counts_as_a_try_but_not_a_catch(
    aboard,
):
    game = aboard.rules
    first = aboard.rules.floor
    game.standing.logs = ("3.1",)
    first.powered = True
    aboard.pad("Y", "Down", "A")
    assert game.floor is first
    aboard.pad("A")
    assert (game.stage, game.floor.plan, game.floor.powered) == (
        Stage.PLAYING,
        first.plan,
        False,
    )
    assert (game.standing.logs, game.standing.deaths, game.standing.deaths_here) == (
        ("3.1",),
        0,
        1,
    )
    assert (
        aboard.context.saves.checkpoint(aboard.context.player.id, GAME, "story").state[
            "deaths_here"
        ]
        == 1
    )


def test_neither_command_gets_a_player_out_of_being_caught():
    game = begun()
    game.floor.zombies[0].at = game.floor.hero.at
    game.step([])
    game.step([do.Browse(True), do.Restart()])
    assert (game.stage, game.standing.deaths_here) == (Stage.CAUGHT, 1)


@pytest.mark.parametrize("before", [(), ("Tab",)])
def test_the_pause_restarts_the_floor_and_not_the_game(aboard, before):
    game = aboard.rules
    first = aboard.rules.floor
    aboard.press(*before)
    aboard.pad("Start")
    assert {"Restart this floor", "Restart the game"} <= set(
        aboard.arcade.draw().drawn_texts
    )
    aboard.pad("Down", "A")
    aboard.wait(0.1)
    assert (aboard.screen, aboard.rules, game.stage) == ("Play", game, Stage.PLAYING)
    assert (game.floor is first, game.standing.deaths_here) == (False, 1)
