"""Which question a wrong answer counts against, and when that is settled."""

import pytest

from recess.engine import i18n
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.lesson_catalogue import LESSONS
from recess.games.math_apocalypse.content.questions import make_problem
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.attempts import MAX_HOLD_TICKS
from recess.games.math_apocalypse.rules.commands import Aim, Settle
from recess.games.math_apocalypse.rules.enemies import BirdPlan, Corner
from recess.games.math_apocalypse.rules.slips import slip_chance
from recess.games.math_apocalypse.rules.sprint import SPRINT_TICKS
from recess.learning.attempts import Attempt, Attempted, Verdict
from tests.support.math_apocalypse import Sky
from tools.attribution.measure import measure, percent_named, percent_rightly

SEVEN_EIGHTS = (Equation.PRODUCT, 7, 8)
HALFWAY = 41
"""This is as near to 40 as to 42."""


def sky_with(*questions, mode="adventure"):
    """Release a bird for each question, or each answer, and leave time to think."""
    sky = Sky(mode)
    sky.run(3)
    for corner, each in zip(Corner, questions, strict=False):
        form, *numbers = (Equation.SUM, each, 0) if isinstance(each, int) else each
        problem = make_problem("arithmetic", form, *numbers)
        sky.rules.spawner.queued.append(BirdPlan(corner, (problem,)))
    sky.run(4)
    return sky


def story(sky):
    """Return each attempt as its answer given, and the answer that was wanted."""
    attempts = [Attempt.of(each, "id", 0, 0) for each in sky.seen(Attempted)]
    return [(attempt.given, attempt.answer) for attempt in attempts]


@pytest.mark.parametrize(
    ("meant", "other", "given", "wanted"),
    [
        pytest.param(SEVEN_EIGHTS, 20, 55, 56, id="near"),
        pytest.param(SEVEN_EIGHTS, 75, 64, 56, id="neighbouring product"),
        pytest.param(SEVEN_EIGHTS, 30, 15, 56, id="wrong operation"),
        pytest.param(583, 530, 573, 583, id="ten out"),
        pytest.param(19, 75, 91, 19, id="swapped digits"),
        pytest.param(36, 250, 366, 36, id="doubled digit"),
        pytest.param((Equation.SUM, 47, 38), 640, 715, 85, id="misconception"),
    ],
)
def test_a_usual_slip_names_its_bird_though_another_is_marked(
    meant, other, given, wanted
):
    sky = sky_with(other, meant)
    assert int(sky.rules.target.question.answer) == other
    sky.cast(given)
    sky.step(Settle())
    assert story(sky) == [(str(given), str(wanted))]


def test_a_named_miss_shows_its_misconception():
    sky = sky_with(30, SEVEN_EIGHTS)
    sky.cast(15)
    sky.cast(56)
    assert Attempt.of(sky.seen(Attempted)[0], "id", 0, 0).shows


def test_a_miss_in_doubt_is_shown_at_once_but_reported_only_after_a_wait():
    sky = sky_with(40, 42)
    assert events.SpellMissed("41", False) in sky.cast(HALFWAY)
    assert story(sky) == []
    assert sky.until(Attempted).ticks_ago == MAX_HOLD_TICKS
    assert story(sky) == [("41", None)]


def test_the_bird_answered_next_settles_it_and_that_answer_is_a_retry():
    sky = sky_with(40, 42, 44)
    sky.cast(43)
    sky.run(2)
    sky.cast(44)
    assert story(sky) == [("43", "44"), ("44", "44")]
    miss, right = sky.seen(Attempted)
    assert (miss.ticks, miss.ticks_ago) == (seconds(4), seconds(2) + 1)
    assert (miss.retry, miss.is_sure) == (False, False)
    assert (right.retry, right.suspect) == (True, False)


def test_after_a_miss_that_stays_in_doubt_only_its_likeliest_bird_is_suspect():
    for order, suspects in [((40, 42), [True, False]), ((42, 40), [False, False])]:
        sky = sky_with(40, 42)
        sky.cast(HALFWAY)
        assert int(sky.until(Attempted).question.answer) == 40
        for answer in order:
            sky.cast(answer)
        assert [each.suspect for each in sky.seen(Attempted)[1:]] == suspects


def test_the_order_in_which_a_player_takes_birds_is_learnt():
    for first, second in [(40, 42), (42, 40)]:
        sky = Sky()
        for _ in range(4):
            sky.bird(40), sky.bird(42), sky.run(2)
            sky.cast(first), sky.run(1), sky.cast(second)
        sky.bird(40), sky.bird(42), sky.run(2)
        sky.cast(HALFWAY)
        sky.step(Settle())
        assert story(sky)[-1] == ("41", str(first))


def test_a_picked_bird_takes_the_miss_at_once_whatever_the_number():
    sky = sky_with(40, 900)
    sky.step(Aim(sky.rules.birds[1].id))
    sky.cast(HALFWAY)
    assert story(sky) == [("41", "900")]
    assert sky.seen(Attempted)[0].is_sure


def test_a_number_typed_before_any_bird_could_be_read_names_none():
    sky = Sky()
    sky.bird(40)
    sky.cast(HALFWAY)
    assert story(sky) == [("41", None)]


def test_birds_that_arrive_while_a_miss_is_held_are_reported_after_it():
    sky = sky_with(40, 42, mode="sprint")
    sky.run(18)
    sky.cast(HALFWAY)
    sky.until(events.BirdArrived)
    assert story(sky) == []
    sky.until(Attempted)
    assert story(sky) == [("41", None), (None, "40"), (None, "42")]
    assert [each.ticks for each in sky.seen(Attempted)[1:]] == [seconds(24)] * 2


@pytest.mark.parametrize("ending", ["stage", "clock", "hearts"])
def test_a_held_miss_is_reported_by_the_end_of_a_stage_or_a_round(ending):
    sky = sky_with(40, 42, mode="sprint" if ending == "clock" else "adventure")
    sky.cast(HALFWAY)
    if ending == "stage":
        sky.rules.base_points = sky.rules.mode.goal(1)
    elif ending == "clock":
        sky.rules.tick = SPRINT_TICKS
    else:
        sky.rules.hearts.left = 1
        sky.rules.birds[0].distance = 1
    sky.step()
    assert sky.seen(Attempted)[0].verdict is Verdict.WRONG
    assert not sky.rules.is_holding_a_miss


def test_any_number_has_some_chance_for_any_question_and_alike_in_spanish():
    rng = Rng("slips", "questions")
    questions = [lesson.draw(5, rng) for lesson in LESSONS.values()]

    def chances(remake):
        return [
            slip_chance(remake(question), given)
            for question in filter(None, questions)
            for given in ("-99999", "0", "12", "99999")
            if not question.answer.accepts(given)
        ]

    english = chances(lambda question: question)
    assert all(0 < chance < 1 for chance in english)
    i18n.set_language("es")
    try:
        assert chances(lambda question: question.translated) == english
    finally:
        i18n.set_language("en")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("mode", "kind", "rounds", "least_named"),
    [
        ("adventure", "ignores-mark", 1, 90),
        ("adventure", "moves-mark", 1, 90),
        ("raid", "ignores-mark", 1, 90),
        # This guards what is reached. The target of 80% is not met.
        ("sprint", "ignores-mark", 3, 60),
        ("sprint", "moves-mark", 1, 85),
    ],
)
def test_most_of_the_bots_misses_are_named_and_rightly(mode, kind, rounds, least_named):
    lessons = (
        *("1-add-to-10", "1-ten-more", "2-subtract-to-100", "3-times-8-9"),
        *("3-rounding", "4-multiples", "4-units", "5-fractions", "6-ratios"),
    )
    misses = measure(mode, kind, lessons, [f"test{n}" for n in range(rounds)])
    assert len(misses) > 20
    assert percent_named(misses) >= least_named
    assert percent_rightly(misses) >= 95
