"""Twins, which must be answered in order of size, and magpies, one of which fibs."""

import pytest

from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.questions import make_problem
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.enemies import (
    LUNGE_DISTANCE,
    BirdKind,
    BirdPlan,
    Corner,
)
from recess.learning.answers import Answer
from recess.learning.attempts import Attempted, Verdict
from recess.learning.question_sets import OwnQuestion
from tests.support.math_apocalypse import Sky
from tests.support.question_sets import four_choices, set_lesson

PAIR_KINDS = {BirdKind.TWIN, BirdKind.MAGPIE}


def pair(kind, answers, claims=(None, None)):
    """Return a sky that has only a pair, and its two birds."""
    sky = Sky()
    corners = (Corner.TOP_LEFT, Corner.BOTTOM_LEFT)
    for corner, answer, claim in zip(corners, answers, claims, strict=True):
        question = make_problem("adding", Equation.SUM, answer - 1, 1)
        plan = BirdPlan(
            corner,
            (question,),
            special_kind=kind,
            claim=claim and Answer.whole(claim),
            flight_ticks=seconds(40),
        )
        sky.rules.spawner.queued.append(plan)
    sky.until(events.BirdAppeared)
    return sky, *sky.rules.birds


def twins():
    return pair(BirdKind.TWIN, (12, 9))


def magpies():
    """The first is honest, and the second says that 9 is 7."""
    return pair(BirdKind.MAGPIE, (12, 9), claims=(12, 7))


def record(sky):
    return [(each.verdict, each.question.answer.text) for each in sky.seen(Attempted)]


def birds_met(stage, lesson=None, mode="adventure", count=30):
    """Return the birds that come in a stage, each as it was when it appeared."""
    sky = Sky(mode, lesson=lesson, by_hand=False)
    sky.rules.stage = stage
    for _ in range(count):
        sky.until(events.BirdAppeared)
        sky.rules.birds.clear()
    return [each.bird for each in sky.seen(events.BirdAppeared)]


def test_twins_in_order_are_downed_and_share_the_time_of_the_thinking():
    sky, _large, _small = twins()
    sky.run(10)
    sky.cast(9)
    sky.run(1)
    sky.cast(12)
    assert (sky.rules.birds, sky.rules.score) == ([], 120)
    assert [round(each.ticks / seconds(1)) for each in sky.seen(Attempted)] == [5, 6]


def test_a_twin_out_of_turn_is_recorded_as_right_once_but_stays_and_lunges():
    sky, large, small = twins()
    sky.rules.combo.meter = 3
    distance = large.distance
    sky.cast(12)
    assert sky.seen(events.TwinOutOfTurn) == [events.TwinOutOfTurn(large, "12")]
    assert large.distance == small.distance < distance - LUNGE_DISTANCE
    assert (sky.rules.target, sky.rules.combo.meter) == (small, 3)
    for answer in (12, 9, 12):
        sky.cast(answer)
    assert record(sky) == [(Verdict.RIGHT, "12"), (Verdict.RIGHT, "9")]
    assert (sky.rules.birds, sky.rules.score) == ([], 85)


def test_no_number_of_lunges_takes_a_pair_to_the_tower():
    sky, _large, _small = twins()
    for _ in range(20):
        sky.cast(12)
    assert not sky.seen(events.BirdArrived)


@pytest.mark.parametrize(
    ("make", "unanswered"), [(twins, ["12", "9"]), (magpies, ["9"])]
)
def test_a_pair_that_arrives_takes_one_heart(make, unanswered):
    sky, _first, _second = make()
    thief = sky.until(events.BirdArrived).bird
    assert (sky.rules.birds, sky.rules.hearts.left) == ([], 2)
    assert not thief.is_honest
    assert record(sky) == [(Verdict.UNANSWERED, each) for each in unanswered]


def test_the_true_answer_to_the_fib_clears_both_magpies():
    sky, honest, _fibber = magpies()
    sky.cast(9)
    assert sky.seen(events.BirdFled) == [events.BirdFled(honest)]
    assert (sky.rules.birds, sky.rules.score) == ([], 100)
    assert record(sky) == [(Verdict.RIGHT, "9")]


@pytest.mark.parametrize(("claim", "is_true"), [(12, True), (7, False)])
def test_copying_a_magpie_downs_nothing_and_records_nothing(claim, is_true):
    sky, honest, fibber = magpies()
    sky.cast(claim)
    assert [each.is_true for each in sky.seen(events.ClaimCopied)] == [is_true]
    assert (sky.rules.birds, record(sky)) == ([honest, fibber], [])
    assert sky.rules.target is fibber
    sky.cast(9)
    assert sky.rules.score == 25
    # Whoever believed the fib has already had a first try.
    assert sky.seen(Attempted)[0].retry != is_true


def test_each_stage_brings_one_new_kind_of_bird():
    kinds = [{bird.kind for bird in birds_met(stage)} for stage in (1, 2, 3, 4)]
    assert kinds[0] == {BirdKind.RED}
    assert kinds[1] - kinds[0] == {BirdKind.BLUE}
    assert kinds[2] - kinds[1] == {BirdKind.TWIN}
    assert kinds[3] - kinds[2] == {BirdKind.MAGPIE}


@pytest.mark.parametrize("lesson", ["grade-3", "5-add-fractions"])
def test_just_one_magpie_fibs_and_its_place_does_not_give_it_away(lesson):
    met = birds_met(4, lesson, count=200)
    found = [bird for bird in met if bird.kind is BirdKind.MAGPIE]
    pairs = list(zip(found[::2], found[1::2], strict=True))
    assert all(upper.is_honest != lower.is_honest for upper, lower in pairs)
    assert {upper.is_honest for upper, _lower in pairs} == {True, False}
    fibbers = [bird for bird in found if not bird.is_honest]
    assert not any(bird.claim.overlaps(bird.question.answer) for bird in fibbers)
    assert any(bird.question.shown_by(bird.claim.text) for bird in fibbers)


@pytest.mark.parametrize(
    ("mode", "stage", "lesson"),
    [
        ("adventure", 4, set_lesson(four_choices(5))),
        ("adventure", 4, set_lesson([OwnQuestion(each, (each,)) for each in "abcd"])),
        ("adventure", 4, "2-clocks"),
        ("practice", 4, "grade-3"),
        ("raid", 3, "grade-3"),
    ],
)
def test_pairs_do_not_come_where_they_do_not_suit(mode, stage, lesson):
    assert not {bird.kind for bird in birds_met(stage, lesson, mode)} & PAIR_KINDS
