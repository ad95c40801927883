"""The game in words, for a screen reader."""

from recess.engine.i18n import _
from recess.games.boolean_bonanza.content.logic import spell
from recess.games.boolean_bonanza.rules.board import Axis, Line, Shift, read, shifted
from recess.games.boolean_bonanza.rules.game_rules import Phase, Rules
from recess.games.boolean_bonanza.view.script import direction


def scene(game: Rules, note: str) -> str:
    round = game.round
    size = game.round.level.size
    rows = [
        _("Row {number}: {blocks}.").format(
            number=n + 1, blocks=spell(read(round.board, Line(Axis.ROW, n)))
        )
        for n in range(size)
    ]
    guide = (
        [direction(round.guide[0], size)] if round.guide and round.level.drill else []
    )
    return " ".join([note, *guide, _("Score {score}.").format(score=game.score), *rows])


def focus(game: Rules) -> str:
    """The two lines through the cursor, as they would be if the player let go now."""
    if game.phase is not Phase.PLAY:
        return {Phase.COUNTDOWN: _("Get ready"), Phase.BREAK: _("Next")}.get(
            game.phase, ""
        )
    hand = game.round.hand
    board = game.round.board
    size = game.round.level.size
    cursor = dict(hand.cursor)
    if hand.line and (distance := hand.cells_moved % size):
        board = shifted(board, Shift(hand.line, distance))
        cursor[hand.line.axis.other] = (cursor[hand.line.axis.other] + distance) % size
    row, column = (Line(axis, cursor[axis]) for axis in Axis)
    words = _("Row {row}: {across}. Column {column}: {down}.").format(
        row=row.number + 1,
        across=spell(read(board, row)),
        column=column.number + 1,
        down=spell(read(board, column)),
    )
    return f"{_('Holding.')} {words}" if hand.grabbing else words
