"""Birds that queue with their questions sealed, and when those unroll."""

from dataclasses import replace

import pytest

from recess.engine.simulation.ticks import seconds
from recess.game_api.raid_commands import Attack
from recess.games.math_apocalypse.bots.observation import observe
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.questions import make_problem
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.commands import Aim, NextTarget
from recess.games.math_apocalypse.rules.enemies import BirdKind, BirdPlan, Corner
from recess.games.math_apocalypse.view.narration import list_questions
from recess.learning.attempts import Attempted, Verdict
from tests.support.math_apocalypse import Sky

SEALED_SECONDS = 12


def sealed_plan(corner, answer):
    question = make_problem("adding", Equation.SUM, answer - 1, 1)
    return BirdPlan(corner, (question,), sealed_ticks=seconds(SEALED_SECONDS))


def queue_of(*answers, streak=0):
    """Release a sealed bird for each answer, and leave time to read."""
    sky = Sky()
    sky.run(3)
    sky.rules.combo.streak = streak
    sky.rules.spawner.queued += map(sealed_plan, Corner, answers)
    sky.run(2)
    return sky


def open_answers(sky):
    return [int(bird.question.answer) for bird in sky.rules.open_birds]


def test_the_next_scroll_unrolls_in_the_tick_that_the_open_question_is_answered():
    sky = queue_of(20, 50, 90)
    assert open_answers(sky) == [20]
    second = sky.rules.birds[1]
    assert events.ScrollUnrolled(second) in sky.cast(20)
    assert open_answers(sky) == [50]


def test_a_sealed_question_cannot_be_read_picked_hit_or_blamed():
    sky = queue_of(20, 50)
    first, second = sky.rules.birds
    sky.step(Aim(second.id), NextTarget())
    assert sky.rules.target is first
    assert observe(sky.rules).labels == [first.question.label]
    assert list_questions(sky.rules) == first.question.label
    sky.cast(50)
    [miss] = sky.seen(Attempted)
    assert (miss.verdict, miss.question) == (Verdict.WRONG, first.question)
    assert sky.rules.birds == [first, second]


def test_time_in_the_queue_costs_neither_points_nor_thinking_time():
    def after_queueing():
        sky = queue_of(20, 50)
        sky.run(8)
        sky.rules.pace.mean_seconds = 2
        sky.cast(20)
        return sky

    sky = after_queueing()
    sky.run(2)
    sky.cast(50)
    assert sky.seen(events.BirdHit)[-1].points == 48
    assert sky.seen(Attempted)[-1].ticks == seconds(2) + 1
    # It has queued for a third of its lane, and flies the rest at its own speed.
    assert after_queueing().until(Attempted).ticks == pytest.approx(seconds(16), abs=15)


def test_a_bird_that_comes_near_unrolls_out_of_turn_and_gives_time_for_both():
    sky = queue_of(20, 50)
    sky.rules.pace.mean_seconds = 10
    bird = sky.until(events.ScrollUnrolled).bird
    assert open_answers(sky) == [20, 50]
    assert bird.distance / bird.speed > seconds(8 + 2 * 15) - 1
    assert sky.rules.target is not bird


@pytest.mark.parametrize(
    ("answers", "streak", "opened"),
    [
        ((20, 50, 90), 5, [20]),
        ((20, 50, 90), 6, [20, 50]),
        pytest.param((40, 50, 90), 6, [40], id="close"),
        pytest.param((2, 5), 6, [2], id="a miscount apart"),
    ],
)
def test_a_streak_opens_a_second_question_unless_its_answer_is_alike(
    answers, streak, opened
):
    assert open_answers(queue_of(*answers, streak=streak)) == opened


def test_after_a_miss_questions_open_one_at_a_time_again():
    sky = queue_of(20, 50, 90, streak=30)
    sky.cast(21)
    sky.cast(20)
    assert open_answers(sky) == [50]


def test_a_pair_waits_for_every_open_question_and_unrolls_together():
    sky = queue_of(20, streak=6)
    sky.rules.spawner.queued += [
        replace(sealed_plan(corner, answer), special_kind=BirdKind.TWIN)
        for corner, answer in [(Corner.TOP_RIGHT, 50), (Corner.BOTTOM_RIGHT, 90)]
    ]
    sky.run(1)
    assert open_answers(sky) == [20]
    sky.cast(20)
    assert open_answers(sky) == [50, 90]


def test_a_thundercloud_waits_until_an_open_pair_is_parted():
    sky = Sky(by_hand=False)
    sky.rules.stage = 3
    while not (sky.rules.target and sky.rules.target.partner):
        sky.rules.birds.clear()
        sky.until(events.BirdAppeared)
    sky.rules.storm.land(Attack.LIGHTNING)
    sky.run(5)
    assert len(sky.rules.birds) == 2
    sky.cast(min(bird.question.answer.value for bird in sky.rules.birds))
    assert sky.until(events.BirdAppeared).bird.kind is BirdKind.CLOUD


def uneven_twins():
    """Release twins whose answers are 5 and 9. The second is allowed twice as long."""
    sky = Sky()
    easy, hard = sealed_plan(Corner.TOP_LEFT, 5), sealed_plan(Corner.BOTTOM_LEFT, 9)
    time_percent = 2 * easy.time_percent
    question = replace(hard.questions[0], min_time_percent=time_percent)
    for plan in (easy, replace(hard, questions=(question,))):
        sky.rules.spawner.queued.append(replace(plan, special_kind=BirdKind.TWIN))
    sky.until(events.BirdAppeared)
    return sky


def test_the_mark_leaves_a_twin_that_is_set_aside_however_hard_its_question():
    sky = uneven_twins()
    sky.cast(9)
    assert int(sky.rules.target.question.answer) == 5


def test_the_harder_twin_is_given_more_of_the_time_that_both_took():
    sky = uneven_twins()
    sky.run(9)
    sky.cast(5)
    sky.cast(9)
    times = [each.ticks for each in sky.seen(Attempted)]
    assert times == pytest.approx([seconds(3), seconds(6)], abs=2)


def test_a_lost_heart_leaves_time_to_read_its_answer_before_the_next_scroll():
    sky = queue_of(20, 50)
    sky.rules.birds[0].distance = 1
    sky.until(events.BirdArrived)
    sky.until(events.ScrollUnrolled)
    assert sky.rules.tick - sky.rules.last_arrival_tick == seconds(3)
