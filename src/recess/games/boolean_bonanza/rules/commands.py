from dataclasses import dataclass

from recess.games.boolean_bonanza.rules.board import Axis

SPAN = 120
"""The board's width, in the units of a drag. Every size divides it."""


@dataclass(frozen=True)
class Drag:
    """Holds a line this far to the right or down from where it began."""

    axis: Axis
    number: int
    offset: int


@dataclass(frozen=True)
class Release:
    pass


@dataclass(frozen=True)
class Cancel:
    """Puts a held line back. One that was nudged has been moved for good, and is let go."""


@dataclass(frozen=True)
class Nudge:
    """Moves a line by one cell. It is let go a moment later, so that several nudges can be one shift."""

    axis: Axis
    number: int
    forward: bool


@dataclass(frozen=True)
class Steer:
    """Moves the cursor, or the line under it if that has been grabbed or is being pushed."""

    axis: Axis
    forward: bool
    pushing: bool = False


@dataclass(frozen=True)
class Confirm:
    """Grabs the block under the cursor, or lets go. Between rounds, it goes on."""


@dataclass(frozen=True)
class Hint:
    pass


Command = Drag | Release | Cancel | Nudge | Steer | Confirm | Hint
COMMANDS = (Drag, Release, Cancel, Nudge, Steer, Confirm, Hint)
