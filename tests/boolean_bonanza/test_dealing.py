"""Boards are checked here by brute force, with none of the search's tables."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Outcome
from recess.games.boolean_bonanza.content.lines import legal_lines
from recess.games.boolean_bonanza.rules import events as ev
from recess.games.boolean_bonanza.rules.board import shifted
from recess.games.boolean_bonanza.rules.commands import Confirm, Hint
from recess.games.boolean_bonanza.rules.drills import DRILLS
from recess.games.boolean_bonanza.rules.game_rules import (
    POINTS_A_SPARE_SECOND,
    SHORTEST_BREAK,
    Phase,
)
from recess.games.boolean_bonanza.rules.levels import UNTIMED_LINES
from recess.games.boolean_bonanza.rules.search import route
from tests.support.boolean_bonanza import Table

MIXES = {
    3: (3, 3, 2, 1, 0),
    4: (3, 5, 3, 1, 4),
    5: (5, 7, 5, 3, 5),
    6: (8, 10, 7, 5, 6),
}
sizes = st.sampled_from(list(MIXES))


def rows_of(board):
    size = round(len(board) ** 0.5)
    return [board[start : start + size] for start in range(0, len(board), size)]


def transposed(rows):
    return ["".join(column) for column in zip(*rows, strict=True)]


def values(rows):
    return [legal_lines(len(rows)).get(line) for line in (*rows, *transposed(rows))]


def neighbours(rows):
    for turn, lines in ((list, rows), (transposed, transposed(rows))):
        for index, line in enumerate(lines):
            for cut in range(1, len(line)):
                yield turn(
                    [*lines[:index], line[cut:] + line[:cut], *lines[index + 1 :]]
                )


def shifts_to_true(board):
    """None if it takes more than two."""
    first = list(neighbours(rows := rows_of(board)))
    if True in values(rows):
        return 0
    if any(True in values(each) for each in first):
        return 1
    return (
        2
        if any(True in values(each) for one in first for each in neighbours(one))
        else None
    )


def has_a_safe_set_up(rows):
    def is_safe(after):
        lines = zip(
            (*rows, *transposed(rows)),
            (*after, *transposed(after)),
            values(after),
            strict=True,
        )
        return not any(value is False and old != new for old, new, value in lines)

    return any(
        True in values(two)
        for one in filter(is_safe, neighbours(rows))
        for two in neighbours(one)
    )


def mix(board):
    return tuple(Counter(board)[block] for block in "TF&|!")


@settings(max_examples=60)
@given(
    sizes,
    st.text(max_size=6),
    st.lists(
        st.tuples(st.booleans(), st.integers(0, 29), st.integers(1, 29)) | st.none(),
        min_size=12,
        max_size=25,
    ),
)
def test_no_board_is_ever_stuck_or_left_already_true_and_the_mix_never_changes(
    size, seed, moves
):
    table = Table(mode=f"{size}x{size}", seed=seed)
    for move in moves:
        assert shifts_to_true(table.round.board) in (1, 2)
        assert mix(table.round.board) == MIXES[size]
        if move is None:
            table.play(route(table.round.board))
        else:
            (table.right if move[0] else table.down)(move[1] % size, move[2])


@pytest.mark.parametrize("size", MIXES)
def test_two_hundred_clears_do_not_jam_it_and_a_perfect_player_never_pays(size):
    table = Table(mode=f"{size}x{size}")
    for _ in range(200):
        table.play(route(table.round.board))
    assert (
        len(table.seen(ev.LinesCleared)),
        table.seen(ev.FalseMade),
        table.seen(ev.ComboLost),
    ) == (
        200,
        [],
        [],
    )
    assert len(table.seen(ev.Reshuffled)) < 10


@given(sizes, st.text(max_size=6))
def test_the_search_finds_the_shortest_way_on_any_board(size, seed):
    pieces = "".join(
        block * count for block, count in zip("TF&|!", MIXES[size], strict=True)
    )
    board = "".join(Rng(seed, "test").shuffled(pieces))
    if needed := shifts_to_true(board):
        way = route(board)
        assert len(way) == (
            needed if needed == 1 or has_a_safe_set_up(rows_of(board)) else 0
        )
        for shift in way:
            board = shifted(board, shift)
        assert not way or True in values(rows_of(board))


@pytest.mark.parametrize("size", MIXES)
def test_a_cleared_line_never_comes_back_one_turn_from_true(size):
    table = Table(mode=f"{size}x{size}")
    for _ in range(60):
        table.events.clear()
        table.play(route(table.round.board))
        rows = rows_of(table.round.board)
        for statement in (
            []
            if table.seen(ev.Reshuffled)
            else table.seen(ev.LinesCleared)[0].statements
        ):
            landed = (
                rows[0]
                if statement.line.axis == "row"
                else transposed(rows)[statement.line.number]
            )
            assert not any(
                legal_lines(size).get(landed[cut:] + landed[:cut])
                for cut in range(size)
            )


def test_a_board_with_no_way_forward_is_reshuffled_for_free():
    table = Table(mode="3x3", points=50, combo=3)
    table.round.board = "FFFFFF&&|"
    table.right(0)
    assert (len(table.seen(ev.Reshuffled)), table.game.score, table.score.combo) == (
        1,
        50,
        3,
    )
    assert shifts_to_true(table.round.board) in (1, 2)


def test_one_seed_is_one_deal():
    boards = [Table(mode="6x6", seed=seed).round.board for seed in ("a", "a", "b")]
    assert boards[0] == boards[1] != boards[2]


def test_an_untimed_round_is_won_by_making_enough_lines():
    table = Table(mode="4x4-untimed")
    while not table.game.outcome:
        table.play(route(table.round.board))
    assert table.game.outcome is Outcome.WON
    assert 10 * UNTIMED_LINES <= table.game.score <= 10 * UNTIMED_LINES + 20


def go_on(table):
    table.run(SHORTEST_BREAK)
    table.do(Confirm())
    table.start()


def test_the_campaign_climbs_with_less_time_each_round_until_bronze_is_missed():
    table = Table(mode="campaign")
    rounds = []
    total = 0
    for short in (0, 0, 0, 0, 0, 10):
        rounds.append((table.round.level.size, table.round.level.seconds))
        table.score.points = table.round.level.medals[0] - short
        total += table.score.points
        table.run(table.round.ticks_left)
        assert table.game.phase is (Phase.OVER if short else Phase.BREAK)
        go_on(table)
    assert rounds == [(3, 120), (4, 110), (5, 100), (6, 90), (6, 67), (6, 50)]
    assert (table.game.outcome, table.game.score) == (Outcome.LOST, total)


def test_gold_ends_a_campaign_round_early_with_a_bonus_and_the_break_waits_for_the_player():
    table = Table(mode="campaign")
    table.score.points = gold = table.round.level.medals[-1]
    table.do()
    table.do(Confirm())
    table.run(5000)
    assert (table.game.phase, table.game.score) == (
        Phase.BREAK,
        gold + 119 * POINTS_A_SPARE_SECOND,
    )


def test_the_tutorial_shows_every_mechanic_and_takes_only_the_shift_that_it_asks_for():
    table = Table(mode="tutorial")
    board = table.round.board
    table.down(0)
    assert (table.round.board, table.seen(ev.ShiftRefused)) == (
        board,
        [ev.ShiftRefused()],
    )
    for level in DRILLS:
        assert mix(table.round.board) == MIXES[level.size]
        if level.drill.name == "hint":
            table.do(Hint())
        while table.game.phase is Phase.PLAY:
            table.play(table.round.guide or route(table.round.board))
        go_on(table)
    cleared = table.seen(ev.LinesCleared)
    assert table.game.outcome is Outcome.WON
    assert [each.cost for each in table.seen(ev.FalseMade)] == [30]
    assert {each.line.axis for event in cleared for each in event.statements} == {
        "row",
        "column",
    }
    assert any(event.bonus for event in cleared)
    assert any(each.doubled for event in cleared for each in event.statements)
    assert table.seen(ev.HintGiven)
    assert table.seen(ev.MedalChanged)
