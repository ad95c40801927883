"""How semesters are planned, scored and graded."""

from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from recess.engine.errors import BadInputError
from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.session import Session
from recess.game_api.balance import BotRun, median
from recess.games import catalogue
from recess.games.academic_onslaught.content.items import (
    BEER,
    DISTRACTIONS,
    FINAL,
    HOMEWORK,
    STAR,
)
from recess.games.academic_onslaught.content.levels import LEVELS
from recess.games.academic_onslaught.rules import commands
from recess.games.academic_onslaught.rules.difficulty import difficulty_of
from recess.games.academic_onslaught.rules.events import FinalAppeared
from recess.games.academic_onslaught.rules.game_rules import Phase
from recess.games.academic_onslaught.rules.physics import (
    CEILING_Y,
    RIM_Y,
    START_Y,
    y_at,
)
from recess.games.academic_onslaught.rules.player import MAX_X, MIN_X, TOP_SPEED, Head
from recess.games.academic_onslaught.rules.semester_planner import (
    SPACING,
    plan_semester,
)
from recess.games.academic_onslaught.rules.transcript import (
    SemesterRecord,
    cumulative_gpa,
    honours_level,
)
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
    rules = enrolled(mode, seed)
    landed = [each for each in sail_through(rules) if each.drop.item is not STAR]
    mistakes = [each.drop for each in landed if each.was_caught != each.drop.is_wanted]
    assert mistakes == []
    caught = {each.drop.item in DISTRACTIONS for each in landed if each.was_caught}
    assert (caught, cumulative_gpa(rules.transcript)) == ({mode == "slack-or-die"}, 400)
    assert sum(not each.was_caught for each in landed) > 150


@settings(max_examples=60, derandomize=True, deadline=None)
@given(seed=st.text(max_size=8), semester=st.integers(1, 30))
def test_each_assignment_lands_within_reach_of_the_last(seed, semester):
    *work, final = [
        each
        for each in plan_semester(seed, semester, False).drops
        if each.is_wanted and each.item is not STAR
    ]
    assert (len(work), final.item) == (14 + 2 * semester, FINAL)
    for last, drop in pairwise([*work, final]):
        gap = (drop.lands_at - last.lands_at) / 60
        assert abs(drop.x - last.x) <= 0.8 * TOP_SPEED * 60 * (gap - 0.25) + 1e-6
        assert MIN_X <= drop.x <= MAX_X


def test_each_semester_is_harder_and_has_its_own_patterns():
    for easier, harder in pairwise(map(difficulty_of, range(1, 9))):
        assert harder.interval_ticks < easier.interval_ticks
        assert harder.fall_ticks < easier.fall_ticks
        assert (
            harder.catches * harder.hazard_percent
            > easier.catches * easier.hazard_percent
        )
    assert len({frozenset(level.patterns) for level in LEVELS}) == len(LEVELS)


def test_everything_falls_under_one_gravity_and_reaches_the_rim_on_time():
    pulls = set()
    for fall in {difficulty_of(semester).fall_ticks for semester in range(1, 20)}:
        start, soon, later = (y_at(age, fall) for age in (0, 10, 20))
        assert (start, y_at(fall, fall)) == (START_Y, pytest.approx(RIM_Y))
        assert later - soon > soon - start > 0
        pulls.add(round(later - 2 * soon + start, 6))
    assert len(pulls) == 1


def test_a_pointer_moves_the_head_no_faster_than_a_key():
    keyed = Head(MIN_X, throttle=TOP_SPEED)
    pointed = Head(MIN_X, goal=5000)
    for _ in range(60):
        keyed.slide()
        pointed.slide()
        assert keyed.x == pointed.x
        assert keyed.speed <= TOP_SPEED
    assert keyed.x == MAX_X


@pytest.mark.parametrize(
    ("item", "wanted", "aside", "meter", "scores"),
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
def test_what_each_item_does_to_the_gpa(item, wanted, aside, meter, scores):
    rules = enrolled()
    land(rules, item, wanted, aside)
    assert (rules.meter, rules.score > 0) == (meter, scores)


def test_the_meter_tops_out_but_the_points_do_not():
    rules = enrolled()
    points = [land(rules, HOMEWORK, True).points for _ in range(40)]
    assert (rules.meter, points[0], points[-1]) == (400, 100, 500)


def test_a_gpa_of_one_stays_in_and_anything_less_is_out():
    rules = enrolled()
    for _ in range(15):
        land(rules, HOMEWORK, True, 200)
    assert (rules.meter, rules.phase) == (100, Phase.STUDYING)
    land(rules, HOMEWORK, True, 200)
    rules.step([commands.Enrol(), commands.Leave()])
    assert (rules.phase, rules.outcome) == (Phase.OUT, Outcome.LOST)


@pytest.mark.parametrize("mode", ["degree", "slack-or-die"])
def test_a_semester_ends_only_once_its_final_has_made_an_entrance_and_landed(mode):
    rules = enrolled(mode)
    events = []
    while rules.phase is Phase.STUDYING:
        events += rules.step(flawlessly(rules))
    assert [type(each) for each in events].count(FinalAppeared) == 1
    assert events[-2].drop.item is FINAL


def test_a_slacker_who_stands_still_is_found_by_the_final():
    rules = enrolled("slack-or-die")
    while not rules.looming_final:
        rules.step(flawlessly(rules))
    before = rules.meter
    while rules.phase is Phase.STUDYING:
        rules.step([])
    assert rules.meter == before - 75


@pytest.mark.parametrize("edge", [MIN_X, MAX_X])
def test_a_slacker_who_only_runs_from_the_final_meets_its_wall_of_homework(edge):
    rules = enrolled("slack-or-die")
    events = []
    while rules.plan.final not in rules.falling:
        rules.step(flawlessly(rules))
    while rules.phase is Phase.STUDYING:
        events += rules.step([commands.Follow(edge)])
    assert any(each.was_caught and each.drop.item is HOMEWORK for each in events[:-1])


@settings(max_examples=40, derandomize=True, deadline=None)
@given(seed=st.text(max_size=8), semester=st.integers(1, 12), is_slacker=st.booleans())
def test_nothing_that_falls_hides_anything_else(seed, semester, is_slacker):
    plan = plan_semester(seed, semester, is_slacker)
    fall = plan.fall_ticks
    in_view = [age for age in range(fall) if y_at(age, fall) >= CEILING_Y]
    for first, second in combinations(plan.drops, 2):
        if abs(first.x - second.x) < SPACING or second.chases_until:
            lead = second.lands_at - first.lands_at
            gaps = [y_at(age + lead, fall) - y_at(age, fall) for age in in_view]
            assert min(gaps) >= SPACING


def test_from_the_second_semester_some_work_has_a_distraction_right_beneath_it():
    def ambushes(semester):
        pairs = (
            pair
            for seed in "12345"
            for pair in combinations(plan_semester(seed, semester, False).drops, 2)
        )
        return sum(
            below.x == above.x
            and above.lands_at - below.lands_at < 40
            and above.is_wanted > below.is_wanted
            for below, above in pairs
        )

    assert ambushes(1) < 3
    assert min(map(ambushes, (2, 3, 4))) >= 10


def test_a_tilt_beyond_the_top_speed_is_refused():
    with pytest.raises(BadInputError, match="speed"):
        commands.Tilt(TOP_SPEED + 1)


def test_losses_grow_by_a_fifth_each_semester_of_grad_school_but_the_degree_is_kept():
    rules = enrolled()
    losses = []
    sail_through(rules)
    rules.step([commands.Enrol()])
    for _ in range(4):
        losses.append(land(rules, HOMEWORK, True, 2000).meter_change)
        rules.ticks_in_phase = 0
        sail_through(rules, until=Phase.GRADING)
        sail_through(rules, until=Phase.STUDYING)
    assert losses == [-12, -14, -17, -21]
    while rules.phase is not Phase.OUT:
        rules.step([commands.Follow(MIN_X)])
    rules.step([commands.Leave()])
    assert (rules.outcome, cumulative_gpa(rules.transcript)) == (Outcome.WON, 400)


@pytest.mark.parametrize(
    ("caught", "slips", "letter"),
    [(100, 0, "A"), (100, 2, "A−"), (90, 0, "B"), (90, 30, "C−"), (5, 20, "F")],
)
def test_a_grade_comes_from_credits_caught_less_distractions(caught, slips, letter):
    assert SemesterRecord(100, caught, slips).grade.letter == letter


def test_an_unfinished_semester_is_graded_only_on_what_has_landed():
    rules = enrolled()
    sail_through(rules, until=Phase.GRADING)
    sail_through(rules, until=Phase.STUDYING)
    assert cumulative_gpa(rules.transcript) == 400
    land(rules, HOMEWORK, True)
    assert rules.transcript[1] == SemesterRecord(1, 1)
    assert cumulative_gpa(rules.transcript) == 400


def test_honours_follow_the_cumulative_gpa():
    best = SemesterRecord(100, 100)
    good = SemesterRecord(100, 85)
    levels = [honours_level([best] * n + [good] * (8 - n)) for n in (3, 4, 6, 8)]
    assert levels == [0, 1, 2, 3]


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
        return cumulative_gpa(session.rules.transcript)

    medians = [
        median([gpa(bot, seed) for seed in range(1, 6)])
        for bot in ("novice", "average", "expert")
    ]
    assert all(better - worse >= 30 for worse, better in pairwise(medians)), medians
