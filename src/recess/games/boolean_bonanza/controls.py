"""Turns drags, taps and named actions into commands."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from recess.engine.i18n import N_
from recess.engine.input.events import (
    NOWHERE,
    Bindings,
    FocusLost,
    HeldAction,
    Input,
    Pointer,
    PointerPhase,
    Press,
    Release,
    StickTilt,
)
from recess.engine.input.gamepad import PRESSES_AT, RELEASES_AT
from recess.engine.input.keymap import FOUR_WAYS, Control
from recess.engine.simulation.geometry import Point
from recess.games.boolean_bonanza import layout
from recess.games.boolean_bonanza.rules import commands as do
from recess.games.boolean_bonanza.rules import game_rules
from recess.games.boolean_bonanza.rules.board import Axis
from recess.games.boolean_bonanza.rules.commands import Command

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
    HINT = do.Hint()
    PUT_BACK = do.Cancel()


class Grip(HeldAction):
    GRAB = auto()


_WAYS = {"Left": "KeyA", "Right": "KeyD", "Up": "KeyW", "Down": "KeyS"}
BINDINGS: Bindings = {
    **{
        modifier + code: Move[prefix + way.upper()]
        for modifier, prefix in (("", ""), ("Shift+", "PUSH_"))
        for way, letter in _WAYS.items()
        for code in (f"Arrow{way}", letter)
    },
    **{f"Pad{way}": Move[way.upper()] for way in _WAYS},
    **dict.fromkeys(("Space", "Enter", "NumpadEnter", "PadA"), Grip.GRAB),
    **dict.fromkeys(("Backspace", "PadB"), Move.PUT_BACK),
    **dict.fromkeys(("KeyH", "PadY"), Move.HINT),
}
REMAPPABLE = (
    *FOUR_WAYS,
    Control("grab", N_("Grab"), "Space", "PadA"),
    Control("put-back", N_("Put back"), "Backspace", "PadB"),
    Control("hint", N_("Hint"), "KeyH", "PadY"),
)
_REPEATING = (Move.LEFT, Move.RIGHT, Move.UP, Move.DOWN)


@dataclass
class _Touch:
    finger: int
    start: Point
    round_number: int
    drag: do.Drag | None = None


class Controls:
    takes_escape = False
    takes_letters = False

    def __init__(self, game: game_rules.Rules) -> None:
        self._game = game
        self._touch: _Touch | None = None
        self._is_gripping = self._has_slid = self._is_flicked = False

    def read(self, event: Input) -> Sequence[Command]:
        touch = (
            self._touch
            if self._touch and self._touch.round_number == self._game.number
            else None
        )
        match event:
            case FocusLost():
                self._touch = None
                self._is_gripping = False
                return [do.Cancel()]
            case Press(Grip.GRAB, repeat=False) if not touch:
                hand = self._game.round.hand
                self._is_gripping = self._game.phase is game_rules.Phase.PLAY and not (
                    hand.grabbing or hand.line
                )
                self._has_slid = False
                return [do.Confirm()]
            case Release(Grip.GRAB):
                return self._loosen()
            case StickTilt(right=stick) if not touch:
                return self._flick(stick)
            case Press(Move() as move, repeat) if not touch and (
                not repeat or move in _REPEATING
            ):
                self._has_slid = move in _REPEATING
                return [move.value]
            case Pointer(PointerPhase.DOWN, at, finger) if touch and self._is_resting(
                touch
            ):
                return self._press(at, finger)
            case Pointer(finger=finger) if touch and finger != touch.finger:
                return []
            case Pointer(PointerPhase.DOWN, at, finger):
                return self._press(at, finger)
            case Pointer(PointerPhase.MOVE, at) if touch:
                return self._drag(touch, at)
            case Pointer(PointerPhase.UP, at) if touch:
                self._touch = None
                return [do.Cancel()] if at == NOWHERE else self._drop(touch, at)
        return []

    def _is_resting(self, touch: _Touch) -> bool:
        """A finger that holds no line gives way to the next one that lands."""
        return touch.drag is None or self._game.phase is game_rules.Phase.BREAK

    def _loosen(self) -> Sequence[Command]:
        """A button that was held down through a slide lets go of it, as a mouse's does. A tap keeps hold."""
        was_gripping = self._is_gripping
        self._is_gripping = False
        is_playing = self._game.phase is game_rules.Phase.PLAY
        return [do.Confirm()] if was_gripping and self._has_slid and is_playing else []

    def _flick(self, stick: Point) -> Sequence[Command]:
        """The right stick pushes the cursor's line by one cell, and must come back before the next."""
        across, down = stick
        axis, lean = (
            (Axis.ROW, across) if abs(across) > abs(down) else (Axis.COLUMN, down)
        )
        was_flicked = self._is_flicked
        self._is_flicked = abs(lean) > (RELEASES_AT if was_flicked else PRESSES_AT)
        return (
            [do.Steer(axis, lean > 0, pushing=True)]
            if self._is_flicked and not was_flicked
            else []
        )

    def _press(self, at: Point, finger: int) -> Sequence[Command]:
        self._touch = None
        if self._game.phase is game_rules.Phase.BREAK:
            return [do.Confirm()] if layout.NEXT.contains(at) else []
        if layout.BOARD.contains(at):
            self._touch = _Touch(finger, at, self._game.number)
            return [do.Release()]
        if layout.HINT.contains(at):
            return [do.Hint()]
        return [
            nudge
            for nudge, rect in layout.arrows(self._game.round.level.size).items()
            if rect.contains(at)
        ]

    def _drop(self, touch: _Touch, at: Point) -> Sequence[Command]:
        """The drag is sent again, since the rules take none during the countdown."""
        self._drag(touch, at)
        return [touch.drag, do.Release()] if touch.drag else []

    def _drag(self, touch: _Touch, at: Point) -> Sequence[Command]:
        size = self._game.round.level.size
        last = touch.drag
        moved = {Axis.ROW: at[0] - touch.start[0], Axis.COLUMN: at[1] - touch.start[1]}
        axis = max(moved, key=lambda each: abs(moved[each]))
        if last is None and abs(moved[axis]) < SLACK:
            return []
        if last and abs(last.offset) * layout.PIXEL > CHANGE_OF_MIND:
            axis = last.axis
        across = (
            touch.start[1] - layout.BOARD.y
            if axis is Axis.ROW
            else touch.start[0] - layout.BOARD.x
        )
        touch.drag = do.Drag(
            axis,
            int(across * size / layout.BOARD.width),
            round(moved[axis] / layout.PIXEL),
        )
        return [] if touch.drag == last else [touch.drag]
