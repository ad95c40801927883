"""The tutorial: a board for each mechanic. `view/script.py` has its words."""

from recess.games.boolean_bonanza.rules.board import Axis, Line, Shift, size_of
from recess.games.boolean_bonanza.rules.levels import Drill, Level


def _right(row: int, cells: int = 1) -> Shift:
    return Shift(Line(Axis.ROW, row), cells)


def _down(column: int) -> Shift:
    return Shift(Line(Axis.COLUMN, column), 1)


def _guided(name: str, rows: str, *moves: Shift, points: int, combo: int) -> Level:
    board = rows.replace(" ", "")
    return Level(
        size_of(board), place=0, drill=Drill(name, board, moves, points, combo)
    )


DRILLS = (
    _guided("row", "FTT |FT &&F", _right(1), points=0, combo=1),
    _guided("column", "TFT &TF |&F", _down(1), points=10, combo=2),
    _guided("arrows", "FT& |TF &TF", _right(2, cells=2), points=30, combo=3),
    _guided("false", "FT| FTF T&&", _down(2), points=60, combo=4),
    _guided("not", "FF!! T&TF !FT& |&F!", _down(2), points=30, combo=1),
    _guided("setup", "TTF TFF |&&", _right(2), _down(1), points=40, combo=2),
    _guided(
        "pair", "FF!TF F|T|! !!TT& FT&&! F|&&F", _right(2, cells=2), points=60, combo=3
    ),
    _guided(
        "precedence", "|!FF! T&!TF &&T!T F|&F| T!F&F", _down(1), points=90, combo=4
    ),
    _guided("two", "&F& |TT FTF", _right(1), points=170, combo=5),
    Level(4, place=0, drill=Drill("hint", points=320, combo=5)),
    Level(3, place=0, seconds=60, medals=(10, 30, 60), goal=60, drill=Drill("clock")),
)
