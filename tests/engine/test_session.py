from dataclasses import replace

import pytest

from recess.engine.errors import BadInputError
from recess.engine.simulation.record import MAX_TICKS, RecordedCommand
from recess.engine.simulation.replay import verify
from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.timestep import MAX_CATCH_UP, FixedTimestep
from recess.game_api.balance import BotRun
from recess.games.math_apocalypse.game import GAME
from recess.platforms.headless import simulate


@pytest.fixture(scope="module")
def record():
    return simulate(GAME, BotRun("sprint", "average"), "1")


@pytest.mark.parametrize(
    ("rate", "speed", "ticks"),
    [(30, 100, 600), (144, 100, 600), (60, 50, 300), (60, 70, 420)],
)
def test_ten_seconds_are_the_same_ticks_at_any_frame_rate(rate, speed, ticks):
    metronome = FixedTimestep(speed)
    assert sum(metronome.ticks_in(1 / rate) for _ in range(10 * rate)) == pytest.approx(
        ticks, abs=1
    )


def test_a_stall_is_dropped_not_caught_up():
    metronome = FixedTimestep()
    assert [metronome.ticks_in(60), metronome.ticks_in(0)] == [MAX_CATCH_UP, 0]


@pytest.mark.parametrize(
    ("change", "difference"),
    [
        ({"score": 999_999}, "claims score 999999"),
        ({"outcome": Outcome.WON}, "claims outcome won"),
        ({"ticks": 20_000}, "claims ticks 20000"),
        ({"hash": "0"}, "claims hash 0"),
    ],
)
def test_an_edited_result_is_found_out(record, change, difference):
    assert difference in verify(
        GAME.ruleset, replace(record, result=replace(record.result, **change))
    )


def test_an_edited_run_is_found_out_at_the_next_hash(record):
    assert (
        verify(GAME.ruleset, replace(record, commands=record.commands[1:]))
        == "the state differs by tick 600"
    )
    assert (
        verify(GAME.ruleset, replace(record, hashes=()))
        == "the state differs by tick 600"
    )
    assert "outside the run" in verify(
        GAME.ruleset,
        replace(record, commands=(*record.commands, RecordedCommand(0, "Cast", {}))),
    )


def test_a_record_from_other_rules_is_not_run_but_reports_its_result(record):
    with pytest.raises(
        BadInputError, match=f"rules version 99.*finished, {record.result.score} points"
    ):
        verify(GAME.ruleset, replace(record, rules_version=99))


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (RecordedCommand(1, "Cheat", {}), "'Cheat'"),
        (RecordedCommand(1, "Digit", {"value": 10}), "not a digit"),
        (RecordedCommand(1, "Aim", {}), "missing"),
    ],
)
def test_a_command_that_the_game_does_not_have_is_refused(record, order, cause):
    with pytest.raises(BadInputError, match=cause):
        verify(GAME.ruleset, replace(record, commands=(order,)))


def test_a_record_over_two_hours_is_refused(record):
    with pytest.raises(BadInputError, match="two hours"):
        verify(
            GAME.ruleset,
            replace(record, result=replace(record.result, ticks=MAX_TICKS + 1)),
        )
