"""A raid's boards follow the player, and never end."""

from recess.games.boolean_bonanza.content.levels import SIZES
from recess.games.boolean_bonanza.rules import events
from recess.games.boolean_bonanza.rules.commands import CallQuiz, Hint
from recess.games.boolean_bonanza.rules.game_rules import RESIZING_TICKS
from recess.games.boolean_bonanza.rules.raid_ladder import (
    QUICK_LINE_TICKS,
    SLOW_LINE_TICKS,
)
from recess.games.boolean_bonanza.rules.solver import find_solution
from tests.support.boolean_bonanza import Scene


def make_lines(scene, count, thinking_ticks=0):
    """Make some True lines, and return the board's size after each."""
    sizes = []
    for _line in range(count):
        scene.run(thinking_ticks)
        scene.play(find_solution(scene.round.board))
        scene.run(RESIZING_TICKS)
        sizes.append(scene.round.level.size)
    return sizes


def test_quick_lines_climb_through_every_size_with_no_end_clock_or_quiz():
    scene = Scene(mode="raid")
    scene.step(CallQuiz())
    sizes = make_lines(scene, 40)
    assert sizes == sorted(sizes)
    assert tuple(dict.fromkeys(sizes)) == SIZES
    assert scene.rules.outcome is None
    assert scene.round.ticks_left is None
    assert not scene.seen(events.QuizLineDealt)
    won = sum(event.points for event in scene.seen(events.LinesCleared))
    lost = sum(event.cost for event in scene.seen(events.FalseLinesMade))
    assert scene.rules.score == won - lost


def test_a_steady_player_keeps_their_board_and_a_stuck_one_gets_a_smaller():
    scene = Scene(mode="raid")
    assert set(make_lines(scene, 8, 2 * QUICK_LINE_TICKS)) == {3}
    while scene.round.level.size == 3:
        make_lines(scene, 1)
    assert make_lines(scene, 4, 2 * SLOW_LINE_TICKS)[-1] == 3


def test_hints_alone_cannot_keep_fireballs_coming():
    scene = Scene(mode="raid")
    scene.step(Hint())
    scene.play(scene.round.suggested_shifts)
    assert scene.step(Hint()) == [events.HintRefused()]
