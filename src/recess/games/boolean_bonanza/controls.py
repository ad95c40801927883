"""Turns drags, taps and named actions into commands."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from recess.core.geometry import Point
from recess.games.boolean_bonanza import layout
from recess.games.boolean_bonanza.rules import bonanza
from recess.games.boolean_bonanza.rules import commands as do
from recess.games.boolean_bonanza.rules.board import Axis
from recess.games.boolean_bonanza.rules.commands import Command
from recess.stage.input import NOWHERE, Bindings, FocusLost, Input, Phase, Pointer, Press

SLACK = 10
"""A finger may wander this far before it has begun a drag."""
CHANGE_OF_MIND = 28
"""Within this of where it began, a drag along a row may still turn into one along a column."""


class Move(Enum):
    LEFT = do.Steer(Axis.ROW, False)
    RIGHT = do.Steer(Axis.ROW, True)
    UP = do.Steer(Axis.COLUMN, False)
    DOWN = do.Steer(Axis.COLUMN, True)
    PUSH_LEFT = do.Steer(Axis.ROW, False, pushing=True)
    PUSH_RIGHT = do.Steer(Axis.ROW, True, pushing=True)
    PUSH_UP = do.Steer(Axis.COLUMN, False, pushing=True)
    PUSH_DOWN = do.Steer(Axis.COLUMN, True, pushing=True)
    CONFIRM = do.Confirm()
    HINT = do.Hint()


_WAYS = {"Left": "KeyA", "Right": "KeyD", "Up": "KeyW", "Down": "KeyS"}
BINDINGS: Bindings = {
    **{
        modifier + code: Move[prefix + way.upper()]
        for modifier, prefix in (("", ""), ("Shift+", "PUSH_"))
        for way, letter in _WAYS.items()
        for code in (f"Arrow{way}", letter)
    },
    **dict.fromkeys(("Space", "Enter", "NumpadEnter"), Move.CONFIRM),
    "KeyH": Move.HINT,
}
_REPEATING = (Move.LEFT, Move.RIGHT, Move.UP, Move.DOWN)


@dataclass
class _Touch:
    finger: int
    start: Point
    round_number: int
    drag: do.Drag | None = None


class Controls:
    takes_escape = False

    def __init__(self, game: bonanza.Bonanza) -> None:
        self._game = game
        self._touch: _Touch | None = None

    def read(self, event: Input) -> Sequence[Command]:
        touch = self._touch if self._touch and self._touch.round_number == self._game.number else None
        match event:
            case FocusLost():
                self._touch = None
                return [do.Cancel()]
            case Press(Move() as move, repeat) if not touch and (not repeat or move in _REPEATING):
                return [move.value]
            case Pointer(finger=finger) if touch and finger != touch.finger:
                return []
            case Pointer(Phase.DOWN, at, finger):
                return self._press(at, finger)
            case Pointer(Phase.MOVE, at) if touch:
                return self._drag(touch, at)
            case Pointer(Phase.UP, at) if touch:
                self._touch = None
                return [do.Cancel()] if at == NOWHERE else self._drop(touch, at)
        return []

    def _press(self, at: Point, finger: int) -> Sequence[Command]:
        self._touch = None
        if self._game.phase is bonanza.Phase.BREAK:
            return [do.Confirm()] if layout.NEXT.contains(at) else []
        if layout.BOARD.contains(at):
            self._touch = _Touch(finger, at, self._game.number)
            return [do.Release()]
        if layout.HINT.contains(at):
            return [do.Hint()]
        return [
            nudge for nudge, rect in layout.arrows(self._game.round.level.size).items() if rect.contains(at)
        ]

    def _drop(self, touch: _Touch, at: Point) -> Sequence[Command]:
        """The drag is sent again, since the rules take none during the countdown."""
        self._drag(touch, at)
        return [touch.drag, do.Release()] if touch.drag else []

    def _drag(self, touch: _Touch, at: Point) -> Sequence[Command]:
        size, last = self._game.round.level.size, touch.drag
        moved = {Axis.ROW: at[0] - touch.start[0], Axis.COLUMN: at[1] - touch.start[1]}
        axis = max(moved, key=lambda each: abs(moved[each]))
        if last is None and abs(moved[axis]) < SLACK:
            return []
        if last and abs(last.offset) * layout.PIXEL > CHANGE_OF_MIND:
            axis = last.axis
        across = touch.start[1] - layout.BOARD.y if axis is Axis.ROW else touch.start[0] - layout.BOARD.x
        touch.drag = do.Drag(axis, int(across * size / layout.BOARD.width), round(moved[axis] / layout.PIXEL))
        return [] if touch.drag == last else [touch.drag]
