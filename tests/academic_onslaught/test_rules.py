from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from recess.engine.errors import BadInputError
from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.session import Session
from recess.game_api.balance import BotRun, median
from recess.games import catalogue
from recess.games.academic_onslaught.content.terms import TERMS
from recess.games.academic_onslaught.content.things import (
    BEER,
    DISTRACTIONS,
    FINAL,
    HOMEWORK,
    STAR,
)
from recess.games.academic_onslaught.rules import commands as do
from recess.games.academic_onslaught.rules.events import FinalLoomed
from recess.games.academic_onslaught.rules.game_rules import Stage
from recess.games.academic_onslaught.rules.pace import pace_of
from recess.games.academic_onslaught.rules.physics import (
    CEILING,
    LEFT,
    RIGHT,
    RIM,
    TOP,
    TOP_SPEED,
    Head,
    height,
)
from recess.games.academic_onslaught.rules.syllabus import ROOM, plan
from recess.games.academic_onslaught.rules.transcript import Line, cumulative, honours
from tests.support.academic_onslaught import (
    GAME,
    enrolled,
    flawlessly,
    land,
    sail_through,
)


@pytest.mark.sweep
@pytest.mark.parametrize("mode", ["degree", "slack-or-die"])
@settings(max_examples=25, derandomize=True, deadline=None)
@given(seed=st.text(max_size=8))
def test_a_player_with_no_delay_catches_all_that_is_wanted_and_nothing_else(mode, seed):
    college = enrolled(mode, seed)
    landed = [each for each in sail_through(college) if each.drop.thing is not STAR]
    assert [
        each.drop for each in landed if each.was_caught != each.drop.is_wanted
    ] == []
    caught = {each.drop.thing in DISTRACTIONS for each in landed if each.was_caught}
    assert (caught, cumulative(college.lines)) == ({mode == "slack-or-die"}, 400)
    assert sum(not each.was_caught for each in landed) > 150


@settings(max_examples=60, derandomize=True, deadline=None)
@given(seed=st.text(max_size=8), semester=st.integers(1, 30))
def test_each_assignment_lands_within_reach_of_the_last(seed, semester):
    *work, final = [
        each
        for each in plan(seed, semester, False).drops
        if each.is_wanted and each.thing is not STAR
    ]
    assert (len(work), final.thing) == (14 + 2 * semester, FINAL)
    for last, drop in pairwise([*work, final]):
        gap = (drop.lands - last.lands) / 60
        assert abs(drop.x - last.x) <= 0.8 * TOP_SPEED * 60 * (gap - 0.25) + 1e-6
        assert LEFT <= drop.x <= RIGHT


def test_each_semester_is_harder_and_has_its_own_patterns():
    for easier, harder in pairwise(map(pace_of, range(1, 9))):
        assert (harder.gap < easier.gap, harder.fall < easier.fall) == (True, True)
        assert (
            harder.assignments * harder.rivals_percent
            > easier.assignments * easier.rivals_percent
        )
    assert len({frozenset(term.patterns) for term in TERMS}) == len(TERMS)


def test_everything_falls_under_one_gravity_and_reaches_the_rim_on_time():
    pulls = set()
    for fall in {pace_of(semester).fall for semester in range(1, 20)}:
        start, soon, later = (height(age, fall) for age in (0, 10, 20))
        assert (start, height(fall, fall)) == (TOP, pytest.approx(RIM))
        assert later - soon > soon - start > 0
        pulls.add(round(later - 2 * soon + start, 6))
    assert len(pulls) == 1


def test_a_pointer_moves_the_head_no_faster_than_a_key():
    keyed = Head(LEFT, throttle=TOP_SPEED)
    pointed = Head(LEFT, goal=5000)
    for _ in range(60):
        keyed.slide()
        pointed.slide()
        assert keyed.x == pointed.x
        assert keyed.speed <= TOP_SPEED
    assert keyed.x == RIGHT


@pytest.mark.parametrize(
    ("thing", "wanted", "aside", "meter", "scores"),
    [
        (HOMEWORK, True, 0, 255, True),
        (HOMEWORK, True, 200, 240, False),
        (BEER, False, 0, 235, False),
        (BEER, False, 200, 250, True),
        (FINAL, True, 0, 275, True),
        (FINAL, True, 300, 200, False),
        (STAR, True, 0, 250, True),
        (STAR, True, 200, 250, False),
    ],
)
def test_what_each_thing_does_to_the_gpa(thing, wanted, aside, meter, scores):
    college = enrolled()
    land(college, thing, wanted, aside)
    assert (college.meter, college.score > 0) == (meter, scores)


def test_the_meter_tops_out_but_the_points_do_not():
    college = enrolled()
    points = [land(college, HOMEWORK, True).points for _ in range(40)]
    assert (college.meter, points[0], points[-1]) == (400, 100, 500)


def test_a_gpa_of_one_stays_in_and_anything_less_is_out():
    college = enrolled()
    for _ in range(15):
        land(college, HOMEWORK, True, 200)
    assert (college.meter, college.stage) == (100, Stage.STUDYING)
    land(college, HOMEWORK, True, 200)
    college.step([do.Enrol(), do.Leave()])
    assert (college.stage, college.outcome) == (Stage.OUT, Outcome.LOST)


@pytest.mark.parametrize("mode", ["degree", "slack-or-die"])
def test_a_semester_ends_only_once_its_final_has_made_an_entrance_and_landed(mode):
    college = enrolled(mode)
    events = []
    while college.stage is Stage.STUDYING:
        events += college.step(flawlessly(college))
    assert [type(each) for each in events].count(FinalLoomed) == 1
    assert events[-2].drop.thing is FINAL


def test_a_slacker_who_stands_still_is_found_by_the_final():
    college = enrolled("slack-or-die")
    while not college.looming:
        college.step(flawlessly(college))
    before = college.meter
    while college.stage is Stage.STUDYING:
        college.step([])
    assert college.meter == before - 75


@pytest.mark.parametrize("edge", [LEFT, RIGHT])
def test_a_slacker_who_only_runs_from_the_final_meets_its_wall_of_homework(edge):
    college = enrolled("slack-or-die")
    events = []
    while college.syllabus.final not in college.falling:
        college.step(flawlessly(college))
    while college.stage is Stage.STUDYING:
        events += college.step([do.Follow(edge)])
    assert any(each.was_caught and each.drop.thing is HOMEWORK for each in events[:-1])


@settings(max_examples=40, derandomize=True, deadline=None)
@given(seed=st.text(max_size=8), semester=st.integers(1, 12), slacks=st.booleans())
def test_nothing_that_falls_hides_anything_else(seed, semester, slacks):
    syllabus = plan(seed, semester, slacks)
    fall = syllabus.fall
    in_view = [age for age in range(fall) if height(age, fall) >= CEILING]
    for first, second in combinations(syllabus.drops, 2):
        if abs(first.x - second.x) < ROOM or second.hunts_until:
            lead = second.lands - first.lands
            assert (
                min(height(age + lead, fall) - height(age, fall) for age in in_view)
                >= ROOM
            )


def test_from_the_second_semester_some_work_has_a_distraction_right_beneath_it():
    def ambushes(semester):
        pairs = (
            pair
            for seed in "12345"
            for pair in combinations(plan(seed, semester, False).drops, 2)
        )
        return sum(
            below.x == above.x
            and above.lands - below.lands < 40
            and above.is_wanted > below.is_wanted
            for below, above in pairs
        )

    assert ambushes(1) < 3
    assert min(map(ambushes, (2, 3, 4))) >= 10


def test_a_tilt_beyond_the_top_speed_is_refused():
    with pytest.raises(BadInputError, match="speed"):
        do.Tilt(TOP_SPEED + 1)


def test_losses_grow_by_a_fifth_in_each_semester_of_grad_school_and_the_degree_is_kept():
    college = enrolled()
    losses = []
    sail_through(college)
    college.step([do.Enrol()])
    for _ in range(4):
        losses.append(land(college, HOMEWORK, True, 2000).change)
        college.clock = 0
        sail_through(college, until=Stage.GRADING)
        sail_through(college, until=Stage.STUDYING)
    assert losses == [-12, -14, -17, -21]
    while college.stage is not Stage.OUT:
        college.step([do.Follow(LEFT)])
    college.step([do.Leave()])
    assert (college.outcome, cumulative(college.lines)) == (Outcome.WON, 400)


@pytest.mark.parametrize(
    ("caught", "slips", "letter"),
    [(100, 0, "A"), (100, 2, "A−"), (90, 0, "B"), (90, 30, "C−"), (5, 20, "F")],
)
def test_a_grade_comes_from_credits_caught_less_distractions(caught, slips, letter):
    assert Line(100, caught, slips).grade.letter == letter


def test_an_unfinished_semester_is_graded_only_on_what_has_landed():
    college = enrolled()
    sail_through(college, until=Stage.GRADING)
    sail_through(college, until=Stage.STUDYING)
    assert cumulative(college.lines) == 400
    land(college, HOMEWORK, True)
    assert (college.lines[1], cumulative(college.lines)) == (Line(1, 1), 400)


def test_honours_follow_the_cumulative_gpa():
    best = Line(100, 100)
    good = Line(100, 85)
    assert [honours([best] * n + [good] * (8 - n)) for n in (3, 4, 6, 8)] == [
        0,
        1,
        2,
        3,
    ]


@pytest.mark.sweep
def test_the_bots_transcripts_tell_them_apart():
    game = catalogue.load(GAME)

    def gpa(bot, seed):
        session = Session(
            game.ruleset, game.setup(BotRun("degree", bot).mode, str(seed))
        )
        act = catalogue.load_bots(game.id).start(bot, session.setup)
        while not session.rules.outcome:
            session.step(act(session.rules))
        return cumulative(session.rules.lines)

    medians = [
        median([gpa(bot, seed) for seed in range(1, 6)])
        for bot in ("novice", "average", "expert")
    ]
    assert all(better - worse >= 30 for worse, better in pairwise(medians)), medians
