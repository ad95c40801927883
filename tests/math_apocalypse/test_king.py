"""The Storm King, as the last stage of an adventure."""

import pytest

from recess.engine.simulation.rules import Outcome
from recess.game_api.raid_commands import Attack
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.king import WARNING_TICKS
from tests.support.math_apocalypse import Sky
from tests.support.question_sets import four_choices, set_lesson


def last_stage(mode="adventure", **options):
    sky = Sky(mode, **options)
    sky.rules.stage = 4
    sky.rules.base_points = sky.rules.mode.goal(4)
    sky.step()
    return sky


def reach_phase(sky, phase):
    while sky.rules.king.phase < phase:
        sky.shoot()


@pytest.mark.parametrize("mode", ["endless", "practice"])
def test_he_comes_only_in_an_adventure(mode):
    assert last_stage().seen(events.KingArrived)
    assert last_stage(mode).rules.king is None


def test_beating_him_wins_and_points_do_not():
    sky = last_stage()
    sky.rules.base_points *= 10
    sky.step()
    assert sky.rules.outcome is None
    while not sky.rules.outcome:
        sky.shoot()
    king = sky.rules.king
    assert (sky.rules.outcome, king.health) == (Outcome.WON, 0)
    assert sum(each.damage for each in sky.seen(events.KingHurt)) == king.full_health
    assert [each.phase for each in sky.seen(events.KingPhaseBegan)] == [2, 3]
    assert len(sky.seen(events.ShieldBroken)) == 2


def test_his_shield_breaks_only_to_right_answers_in_a_row():
    sky = last_stage()
    reach_phase(sky, 2)
    king = sky.rules.king
    health = king.health
    sky.shoot(2)
    sky.bird(5)
    sky.cast(6)
    assert sky.seen(events.ShieldMended)
    sky.cast(5)
    sky.shoot()
    assert (king.is_shielded, king.health) == (True, health)
    sky.shoot()
    assert (king.is_shielded, king.health) == (False, health - 100)


def test_each_phase_announces_a_new_attack_before_it_lands():
    sky = last_stage()
    for phase, attack in enumerate(Attack, start=1):
        reach_phase(sky, phase)
        assert sky.until(events.AttackAnnounced).attack is attack
        announced_tick = sky.rules.tick
        assert sky.until(events.AttackLanded).attack is attack
        assert sky.rules.tick - announced_tick == WARNING_TICKS
        sky.rules.storm.clear()


def test_he_never_attacks_while_his_last_attack_is_still_in_the_sky():
    sky = last_stage(by_hand=False)
    sky.rules.pace.mean_seconds = 20
    sky.until(events.AttackLanded)
    sky.run(35)
    assert len(sky.seen(events.AttackAnnounced)) == 1


def test_a_new_phase_gives_a_heart_back_and_brings_in_the_spare_ones():
    sky = last_stage()
    sky.rules.hearts.left = 1
    reach_phase(sky, 2)
    assert (sky.rules.hearts.left, sky.rules.hearts.reserve) == (3, 0)


def test_a_wrong_choice_gives_him_back_what_guessing_would_take():
    sky = last_stage(lesson=set_lesson(four_choices(5)), by_hand=False)
    king = sky.rules.king
    king.health -= 100
    question = sky.until(events.BirdAppeared).bird.question
    sky.run(1)
    sky.choose_wrongly(question)
    assert king.health == king.full_health - 100 + 34
