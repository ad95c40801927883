"""The track names only its leaders, and shows a race truly at any moment."""

from dataclasses import replace

import pytest

from recess.app.projector.clock import RunningClock
from recess.app.projector.race.formations import KART_WIDTH, on_the_grid, on_the_road
from recess.app.projector.race.standings import leaders_of
from recess.engine.graphics.display_list import SCREEN
from recess.protocol.live import Clock, Phase
from tests.support.projector import Watcher, scripted_state, with_scores


def race(count, team_count=0):
    return scripted_state(Phase.PLAYING, count, team_count)


def spots(state):
    return on_the_road(state, leaders_of(state)).karts


@pytest.mark.parametrize(("count", "named"), [(2, 2), (4, 2), (7, 4), (35, 5)])
def test_only_the_leaders_are_named(count, named):
    state = with_scores(race(count), range(1000, 0, -1))
    watcher = Watcher(state)
    shown = [each for each in state.players if each.name in watcher.texts]
    assert shown == list(state.players[:named])


def test_nobody_leads_until_somebody_scores():
    state = with_scores(race(15), [0] * 15)
    assert not {each.name for each in state.players} & set(Watcher(state).texts)


def test_a_place_in_the_pack_says_nothing_of_a_score():
    leading = [900, 800, 700, 600, 500, 400]
    one_way = with_scores(race(15), [*leading, *range(9)])
    other_way = with_scores(race(15), [*leading, *reversed(range(9))])
    assert spots(one_way) == spots(other_way)


@pytest.mark.parametrize("unit", [1, 10_000])
def test_leaders_are_spread_out_by_score_whatever_its_size(unit):
    state = with_scores(race(15), [each * unit for each in (50, 40, 40, 30, 20, 10)])
    first, second, tied, fourth, fifth = (
        spots(state)[each.id].x for each in state.players[:5]
    )
    assert first - 50 > second == tied > fourth + 50 > fifth + 100
    assert [each.place for each in leaders_of(state)] == [1, 2, 2, 4, 5]


def test_a_newcomer_takes_the_lane_of_the_leader_whom_they_pass():
    before = leaders_of(with_scores(race(15), [50, 40, 30, 20, 10, 5]))
    after = leaders_of(with_scores(race(15), [50, 40, 30, 20, 10, 99]), before)
    assert [each.lane for each in after] == [
        each.lane for each in (before[4], *before[:4])
    ]


@pytest.mark.parametrize("team_count", [0, 2, 3, 4])
@pytest.mark.parametrize("count", [1, 2, 15, 35, 60])
def test_every_racer_has_a_place_of_their_own_on_the_screen(count, team_count):
    full = race(60, team_count)
    state = replace(full, players=full.players[:count])
    for karts in (on_the_grid(state).karts, spots(state)):
        assert len({spot[:2] for spot in karts.values()}) == count
        for x, y, scale, _part in karts.values():
            nose = KART_WIDTH * scale / 2 - 5
            assert SCREEN.contains((x - nose, y))
            assert SCREEN.contains((x + nose, y))


def test_a_new_leader_is_announced_once_but_not_after_a_reload():
    state = with_scores(race(15), [50, 40])
    watcher = Watcher(state)
    assert not watcher.watch(1)
    watcher.follow(with_scores(state, [50, 60]))
    assert watcher.watch(1).count("live/lead") == 1
    assert "Bruno takes the lead!" in watcher.texts
    assert watcher.projector.narrate().focus == "Bruno takes the lead!"
    assert "live/lead" not in watcher.watch(8)


def test_the_countdown_runs_by_itself_and_a_pause_stops_the_clock():
    state = replace(race(15), clock=Clock(3000, 100_000))
    watcher = Watcher(with_scores(state, []))
    assert watcher.watch(4.5) == ["live/count"] * 3 + ["live/go"]
    assert "1:39" in watcher.texts
    watcher.follow(replace(state, clock=Clock(3000, 98_000, is_paused=True)))
    assert "live/go" not in watcher.watch(5)
    assert {"Paused", "1:38"} <= set(watcher.texts)
    assert not watcher.projector.music


def test_a_slow_message_does_not_put_the_clock_back_but_a_restart_does():
    clock = RunningClock()
    clock.follow(Clock(0, 60_000), is_playing=True)
    clock.update(1)
    clock.follow(Clock(0, 59_200), is_playing=True)
    assert clock.left == 59
    clock.follow(Clock(0, 64_000), is_playing=True)
    assert clock.left == 64


def test_with_reduced_motion_the_track_keeps_still():
    state = replace(race(15), clock=Clock(0, 100_900))
    for reduced_motion in (True, False):
        watcher = Watcher(state, reduced_motion=reduced_motion)
        before = watcher.draw().ops
        watcher.watch(0.1)
        assert (watcher.draw().ops == before) == reduced_motion


def test_the_lobby_shows_and_counts_only_those_who_are_still_there():
    ada, bruno = race(2).players
    players = ada, replace(bruno, is_present=False)
    lobby = replace(race(2), phase=Phase.LOBBY, clock=Clock(0, 180_000))
    texts = Watcher(replace(lobby, players=players)).texts
    assert {"Ada", "1 player is in", "K7QM4"} <= set(texts)
    assert "Bruno" not in texts
