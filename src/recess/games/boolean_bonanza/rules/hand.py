"""Turns drags, nudges and keys into whole shifts."""

from recess.engine.simulation.ticks import seconds
from recess.games.boolean_bonanza.rules import commands as do
from recess.games.boolean_bonanza.rules.board import Axis, Line, Shift
from recess.games.boolean_bonanza.rules.commands import SPAN, Command

NUDGE_WAIT = seconds(0.9)


class Hand:
    def __init__(self, size: int, uses_keys: bool = False) -> None:
        self._size = size
        self._cell = SPAN // size
        self.line: Line | None = None
        self.offset = 0
        self.cursor = {Axis.ROW: size // 2, Axis.COLUMN: size // 2}
        """Its row and its column. It rides on a held line."""
        self.uses_keys = uses_keys
        self.grabbing = False
        self.lets_go_in = 0

    @property
    def cells_moved(self) -> int:
        """To the nearest, and either way."""
        cells = (2 * abs(self.offset) + self._cell) // (2 * self._cell)
        return cells if self.offset > 0 else -cells

    def must_let_go(self, command: Command) -> bool:
        """Whether this turns from a held line to something else. That line is then judged first."""
        match command:
            case do.Drag(axis, number):
                return (
                    self.line != Line(axis, number)
                    or self.lets_go_in > 0
                    or self.grabbing
                )
            case do.Nudge(axis, number):
                return self.line != Line(axis, number) or not self.lets_go_in
            case do.Steer(axis, _, pushing):
                return not self.grabbing and not (
                    pushing and self.line == Line(axis, self.cursor[axis])
                )
            case do.Cancel():
                return self.lets_go_in > 0
            case do.Confirm():
                return self.line is not None or self.grabbing
        return isinstance(command, do.Release | do.Hint)

    def obey(self, command: Command) -> None:
        match command:
            case do.Drag(axis, number, offset) if 0 <= number < self._size:
                self.line = Line(axis, number)
                self.offset = offset
                self.uses_keys = False
            case do.Nudge(axis, number, forward) if 0 <= number < self._size:
                self.uses_keys = False
                self._slide(Line(axis, number), forward)
            case do.Steer(axis, forward, pushing):
                self.uses_keys = True
                if pushing or self.grabbing:
                    self._slide(Line(axis, self.cursor[axis]), forward)
                else:
                    self._move_cursor(axis, 1 if forward else -1)
            case do.Confirm():
                self.uses_keys = self.grabbing = True
            case do.Cancel():
                self._empty()

    def _slide(self, line: Line, forward: bool) -> None:
        if self.line != line:
            if (
                self.cells_moved % self._size
            ):  # A grabbed block turns a corner only where it began.
                return
            self.line = line
            self.offset = 0
        self.offset += self._cell if forward else -self._cell
        # On the smallest board, every shift is one nudge one way or the other, so there is no need to wait.
        self.lets_go_in = 0 if self.grabbing else NUDGE_WAIT if self._size > 3 else 1

    def _move_cursor(self, along: Axis, cells: int) -> None:
        self.cursor[along.other] = (self.cursor[along.other] + cells) % self._size

    def tire(self) -> bool:
        """Passes a tick, and says whether a nudged line is now due to be let go."""
        due = self.lets_go_in == 1
        self.lets_go_in = max(0, self.lets_go_in - 1)
        return due

    def let_go(self) -> Shift | None:
        """None if the line is back where it began."""
        line = self.line
        distance = self.cells_moved % self._size
        if line and self.uses_keys:
            self._move_cursor(line.axis, distance)
        self._empty()
        return Shift(line, distance) if line and distance else None

    def _empty(self) -> None:
        self.line = None
        self.offset = 0
        self.grabbing = False
        self.lets_go_in = 0
