"""A brief run of the monkey, and proof that it notices what it is there to notice."""

import pytest

from recess.app.arcade import Arcade
from recess.app.screens.hub import HubScreen
from recess.app.screens.play import PlayScreen
from recess.cli.dev import shots, staging
from recess.games import catalogue
from tools.monkey.run import Monkey

pytestmark = pytest.mark.sweep


def test_the_monkey_finds_no_fault_on_any_screen_or_in_any_game(monkeypatch):
    staged = set()
    played = set()
    stage = shots.stage
    update = PlayScreen.update
    monkeypatch.setattr(
        shots, "stage", lambda name, *rest: staged.add(name) or stage(name, *rest)
    )
    monkeypatch.setattr(
        PlayScreen,
        "update",
        lambda play, seconds: played.add(play.game.id) or update(play, seconds),
    )
    monkey = Monkey("1")
    monkey.run(4000)
    assert not monkey.faults, "\n".join(monkey.faults.values())
    assert {name.partition("/")[2] for name in staged} == set(staging.SCREENS)
    assert played == set(catalogue.GAME_IDS)


@pytest.fixture
def short_run(monkeypatch):
    """From the hub alone."""
    monkeypatch.setattr("tools.monkey.starts.Starts.screens", lambda starts: [])
    monkeypatch.setattr(
        "tools.monkey.starts.Starts.games",
        lambda starts: [("hub", lambda _: starts.home())],
    )

    def run(seed="1"):
        monkey = Monkey(seed)
        monkey.run(200)
        return monkey

    return run


def test_a_seed_gives_one_run(short_run):
    first = short_run()
    assert first.reached == short_run().reached != short_run("2").reached
    assert HubScreen in first.reached
    assert HubScreen not in first.unreached
    assert "AssignmentScreen" in {kind.__name__ for kind in first.unreached}


def test_an_exception_is_a_fault_although_the_arcade_would_apologise(
    short_run, monkeypatch
):
    monkeypatch.setattr(HubScreen, "handle", lambda hub, event: 1 / 0)
    [fault] = short_run().faults.values()
    assert "ZeroDivisionError" in fault


@pytest.mark.parametrize(
    "holder",
    [lambda arcade: arcade.context, lambda arcade: HubScreen],
    ids=["arcade", "module"],
)
def test_a_leak_is_a_fault(short_run, monkeypatch, holder):
    draw = Arcade.draw
    monkeypatch.setattr(HubScreen, "hoard", (), raising=False)

    def leaky_draw(arcade):
        holder(arcade).hoard = (getattr(holder(arcade), "hoard", ()), bytearray(10_000))
        return draw(arcade)

    monkeypatch.setattr(Arcade, "draw", leaky_draw)
    assert "bytearray" in short_run().faults["heap"]
