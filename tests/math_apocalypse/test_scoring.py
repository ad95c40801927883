"""Points, the multiplier, stages and hearts."""

import pytest

from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.commands import Cast, Digit, Erase
from recess.games.math_apocalypse.rules.player import Hearts
from tests.support.math_apocalypse import Sky


@pytest.mark.parametrize(
    ("alive", "points"), [(0, 50), (0.9, 50), (1, 49), (10, 40), (23.5, 27)]
)
def test_a_red_bird_is_worth_fifty_less_one_a_second(alive, points):
    sky = Sky()
    sky.bird(12)
    sky.run(alive)
    sky.cast(12)
    assert (sky.rules.score, sky.rules.birds) == (points, [])


def test_a_blue_bird_pays_sixty_after_three_answers_however_long_they_take():
    sky = Sky()
    sky.bird(4, 5, 6)
    sky.run(30)
    sky.cast(4)
    sky.cast(5)
    assert (sky.rules.score, len(sky.rules.birds), sky.rules.combo.meter) == (0, 1, 2)
    sky.cast(6)
    assert (sky.rules.score, sky.rules.birds) == (60, [])


def test_a_blue_birds_later_answers_do_not_count_early():
    sky = Sky()
    sky.bird(4, 5, 6)
    sky.cast(5)
    assert sky.seen(events.SpellMissed)
    assert not sky.seen(events.BirdHit)


@pytest.mark.parametrize(("answers", "flight"), [((5,), 24), ((4, 5, 6), 48)])
def test_red_birds_fly_48_units_at_two_a_second_and_blue_at_half_that(answers, flight):
    sky = Sky()
    bird = sky.bird(*answers)
    sky.until(events.BirdArrived)
    assert sky.rules.tick - bird.spawn_tick == seconds(flight)


def test_the_fireball_finds_whichever_bird_has_the_answer():
    sky = Sky()
    nearest = sky.bird(7)
    sky.run(5)
    sky.bird(9)
    sky.cast(9)
    assert sky.rules.birds == [nearest]


def test_every_six_in_a_row_double_the_multiplier_up_to_32_at_thirty():
    sky = Sky()
    seen = []
    for _ in range(40):
        sky.shoot()
        seen.append(sky.rules.combo.multiplier)
    assert seen == [1] * 5 + [2] * 6 + [4] * 6 + [8] * 6 + [16] * 6 + [32] * 11


def test_points_are_base_times_the_multiplier_that_was_showing():
    sky = Sky()
    sky.shoot(7)
    assert [hit.points for hit in sky.seen(events.BirdHit)] == [50] * 6 + [100]
    assert (sky.rules.score, sky.rules.base_points) == (400, 350)


def test_a_wrong_answer_halves_the_multiplier_down_to_one_and_empties_the_meter():
    sky = Sky()
    seen = []
    sky.shoot(15)
    sky.bird(5)
    for _ in range(3):
        sky.cast(6)
        seen.append((sky.rules.combo.multiplier, sky.rules.combo.meter))
    assert seen == [(2, 0), (1, 0), (1, 0)]


def test_an_empty_enter_does_nothing():
    sky = Sky()
    sky.shoot(3)
    sky.bird(5)
    assert sky.step(Cast()) == []
    assert sky.rules.combo.meter == 3


def test_the_entry_can_be_corrected_and_ignores_leading_zeros():
    sky = Sky()
    sky.bird(12)
    sky.step(Digit(0), Digit(1), Digit(9), Erase(), Digit(2), Cast())
    assert sky.rules.score == 50


def test_stages_are_cleared_by_base_points_not_multiplied_ones():
    sky = Sky()
    cleared = []
    while sky.rules.stage < 5:
        stage = sky.rules.stage
        sky.shoot()
        if sky.rules.stage > stage:
            cleared.append(sky.rules.base_points)
    assert cleared == [450, 1050, 1800, 2700]


def test_three_arrivals_end_the_game():
    sky = Sky()
    for left in (2, 1, 0):
        assert sky.rules.outcome is None
        sky.bird(5)
        sky.until(events.BirdArrived)
        assert sky.rules.hearts.left == left
    assert sky.rules.outcome is Outcome.LOST


def test_a_new_stage_restores_a_lost_heart():
    sky = Sky()
    sky.bird(5)
    sky.until(events.BirdArrived)
    sky.shoot(9)
    assert sky.rules.stage == 2
    assert sky.rules.hearts == Hearts(left=3, reserve=0)


def test_hearts_in_reserve_do_not_save_a_player_who_loses_three_in_one_stage():
    sky = Sky()
    sky.shoot(21)
    assert (sky.rules.stage, sky.rules.hearts.reserve) == (3, 2)
    for answer in (5, 6, 7, 8):
        sky.bird(answer)
    sky.run(25)
    assert sky.rules.outcome is Outcome.LOST
    assert len(sky.seen(events.BirdArrived)) == 3


def test_the_reserve_refills_hearts_at_the_next_stage():
    sky = Sky()
    sky.shoot(21)
    sky.bird(5)
    sky.bird(6)
    sky.run(25)
    assert sky.rules.hearts == Hearts(left=1, reserve=2)
    sky.shoot(15)
    assert sky.rules.stage == 4
    assert sky.rules.hearts == Hearts(left=3, reserve=1)
