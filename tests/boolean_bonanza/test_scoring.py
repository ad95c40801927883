from statistics import median

import pytest

from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.ticks import seconds
from recess.game_api.balance import BotRun
from recess.games import catalogue
from recess.games.boolean_bonanza.rules import events as ev
from recess.games.boolean_bonanza.rules.board import EMPTY, fallen
from recess.games.boolean_bonanza.rules.commands import Hint
from recess.games.boolean_bonanza.rules.levels import Medal
from recess.games.boolean_bonanza.rules.round import HINT_RECHARGE
from recess.learning.attempts import Attempted, Verdict
from recess.platforms.headless import simulate
from tests.support.boolean_bonanza import GAME, Table, blocks

ONE_ROW_AWAY = """
    F   T   T
    OR  F   T
    AND AND F
"""
FALSE_ONE_AWAY = """
    F   T   OR
    F   T   F
    T   AND AND
"""
TWO_AT_ONCE = """
    AND F   AND
    OR  T   T
    F   T   F
"""
PRECEDENCE = """
    OR  NOT F   F   NOT
    T   AND NOT T   F
    AND AND T   NOT T
    F   OR  AND F   OR
    T   NOT F   AND F
"""


def test_a_true_line_scores_ten_times_a_combo_that_climbs_to_five():
    table = Table(ONE_ROW_AWAY)
    totals = []
    for _ in range(6):
        table.lay(ONE_ROW_AWAY)
        table.right(1)
        totals.append(table.game.score)
    assert totals == [10, 30, 60, 100, 150, 200]


def test_a_column_is_read_from_the_top_and_a_row_from_the_left():
    table = Table("""
        F   AND OR  T
        NOT NOT AND F
        F   F   NOT F
        OR  T   T   AND
    """)
    table.down(0, cells=3)
    assert [
        each.blocks
        for event in table.seen(ev.LinesCleared)
        for each in event.statements
    ] == [blocks("NOT F OR F")]


def test_blocks_above_a_cleared_row_fall_and_leave_gaps_at_the_top():
    assert fallen("abcdefghi", [3, 4, 5]) == (
        3 * EMPTY + "abcghi",
        (1, 1, 1, 1, 1, 1, 0, 0, 0),
    )
    assert fallen("abcdefghi", [6, 7, 8, 1, 4]) == (
        "...a.cd.f",
        (1, 3, 1, 1, 3, 1, 1, 3, 1),
    )


def test_one_set_up_shift_is_free_and_a_second_resets_the_combo():
    table = Table(ONE_ROW_AWAY, points=100, combo=4)
    table.right(0)
    assert (table.score.combo, table.score.points) == (4, 100)
    table.right(0)
    assert (table.score.combo, table.score.points, len(table.seen(ev.ComboLost))) == (
        1,
        100,
        1,
    )


def test_a_clear_gives_back_the_free_set_up():
    table = Table(ONE_ROW_AWAY, combo=3)
    for _ in range(2):
        table.lay(ONE_ROW_AWAY)
        table.right(0)
        table.lay(ONE_ROW_AWAY)
        table.right(1)
    assert (table.score.points, table.score.combo) == (70, 5)


@pytest.mark.parametrize(("before", "after"), [(100, 70), (30, 0), (10, 0), (0, 0)])
def test_a_false_line_across_the_shift_costs_thirty_down_to_nothing_and_the_combo(
    before, after
):
    table = Table(FALSE_ONE_AWAY, points=before, combo=5)
    table.down(2)
    [made] = table.seen(ev.FalseMade)
    assert (table.game.score, table.score.combo, made.cost) == (
        after,
        1,
        before - after,
    )
    assert [each.blocks for each in made.statements] == [blocks("T AND F")]


def test_a_false_line_that_was_there_already_costs_nothing():
    table = Table(
        """
        T   AND F
        F   T   T
        F   OR  AND
        """,
        points=50,
    )
    table.right(1)
    assert (table.game.score, table.seen(ev.FalseMade)) == (50, [])


def test_a_shift_that_clears_is_not_charged_for_a_false_line():
    table = Table("""
        T   F   F
        AND T   T
        OR  F   AND
    """)
    table.right(1)  # The middle column becomes F AND F.
    assert (table.game.score, table.seen(ev.FalseMade)) == (10, [])


def test_a_line_that_turns_on_precedence_is_worth_double():
    table = Table(PRECEDENCE, combo=3)
    table.down(1)
    assert table.game.score == 60


def test_two_lines_in_one_shift_earn_a_bonus_and_raise_the_combo_once():
    table = Table(TWO_AT_ONCE, combo=2)
    table.right(1)
    assert (table.game.score, table.score.combo) == (20 + 20 + 20, 3)


@pytest.mark.parametrize(
    ("picture", "shift", "points"),
    [
        (PRECEDENCE, ("down", 1), 110),
        (TWO_AT_ONCE, ("right", 1), 120),
        (FALSE_ONE_AWAY, ("down", 2), 100),
    ],
)
def test_untimed_points_are_flat_with_no_penalty(picture, shift, points):
    size = len(picture.strip().splitlines())
    table = Table(picture, f"{size}x{size}-untimed", points=100)
    getattr(table, shift[0])(shift[1])
    table.run(seconds(200))
    assert (table.game.score, table.score.combo, table.game.outcome) == (
        points,
        1,
        None,
    )


@pytest.mark.parametrize(
    ("mode", "allowed"), [("3x3", 90), ("4x4", 120), ("5x5", 120), ("6x6", 120)]
)
def test_a_round_ends_when_its_clock_does(mode, allowed):
    table = Table(mode=mode)
    table.run(seconds(allowed) - 1)
    assert table.game.outcome is None
    table.run(1)
    assert table.game.outcome is Outcome.FINISHED


def test_a_medal_follows_the_score_up_and_down():
    table = Table(ONE_ROW_AWAY)
    table.score.points = table.round.level.medals[1] - 10
    table.right(1)
    table.lay(FALSE_ONE_AWAY)
    table.down(2)
    assert table.seen(ev.MedalChanged) == [
        ev.MedalChanged(Medal.BRONZE, Medal.SILVER),
        ev.MedalChanged(Medal.SILVER, Medal.BRONZE),
    ]


@pytest.mark.parametrize("mode", ["3x3", "4x4", "5x5", "6x6"])
def test_a_hint_shows_a_way_that_clears_and_costs_the_combo(mode):
    table = Table(mode=mode, combo=5)
    table.do(Hint())
    assert table.score.combo == 1
    table.play(table.round.guide)
    assert (
        len(table.seen(ev.LinesCleared)),
        table.seen(ev.FalseMade),
        table.round.guide,
    ) == (1, [], ())
    assert all(attempt.retry for attempt in table.seen(Attempted))


def test_against_the_clock_a_hint_must_recharge_and_a_refused_one_costs_nothing():
    table = Table(mode="3x3")
    table.do(Hint())
    table.play(table.round.guide)
    assert (table.do(Hint()), table.score.combo) == ([ev.HintRefused()], 2)
    table.run(HINT_RECHARGE)
    assert ev.HintGiven() in table.do(Hint())


@pytest.mark.parametrize("mode", ["3x3", "4x4", "5x5", "6x6"])
def test_hints_alone_win_no_medal(mode):
    table = Table(mode=mode)
    while not table.game.outcome:
        table.do(Hint())
        table.play(table.round.guide)
    assert (table.game.score > 0, table.round.medal) == (True, Medal.NONE)


def test_a_line_cleared_unaided_brings_the_hint_back():
    table = Table(mode="3x3")
    table.do(Hint())
    table.play(table.round.guide)
    table.lay(ONE_ROW_AWAY)
    table.right(1)
    assert ev.HintGiven() in table.do(Hint())


def test_each_line_made_is_an_attempt_with_its_time():
    table = Table(FALSE_ONE_AWAY)
    table.run(119)
    table.down(2)
    table.lay(TWO_AT_ONCE)
    table.run(59)
    table.right(1)
    assert [
        (each.verdict, each.question.text, each.ticks) for each in table.seen(Attempted)
    ] == [
        (Verdict.WRONG, "True AND False", 120),
        (Verdict.RIGHT, "True OR True", 30),
        (Verdict.RIGHT, "False OR True", 30),
    ]


@pytest.mark.sweep
@pytest.mark.parametrize("mode", ["3x3", "6x6"])
def test_thinking_outscores_dragging_at_random_and_skill_outscores_thinking(mode):
    """The aims themselves need a hundred seeds: see `recess dev balance`."""
    game = catalogue.load(GAME)
    random, syntax, average, expert = (
        median(
            simulate(game, BotRun(mode, bot), str(seed)).result.score
            for seed in range(9)
        )
        for bot in ("random", "syntax", "average", "expert")
    )
    assert 2 * max(random, syntax) < average < expert
