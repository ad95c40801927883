from dataclasses import dataclass
from enum import StrEnum
from typing import get_args

from recess.games.electro_defense.rules.kinds import Good, Kind
from recess.games.electro_defense.rules.wiring import Joining


@dataclass(frozen=True)
class Buy:
    good: Good
    count: int


@dataclass(frozen=True)
class SellPower:
    kilojoules: int


@dataclass(frozen=True)
class Build:
    """Between waves, it buys whatever parts are missing."""

    kind: Kind
    column: int
    row: int


@dataclass(frozen=True)
class Upgrade:
    tower: int


@dataclass(frozen=True)
class Sell:
    tower: int


@dataclass(frozen=True)
class Connect:
    """An outlet's whole circuit. Between waves, it buys whatever wire is missing."""

    outlet: int
    joining: Joining
    towers: tuple[int, ...]
    watts: int


@dataclass(frozen=True)
class TurnDial:
    outlet: int
    watts: int


@dataclass(frozen=True)
class SetOhms:
    tower: int
    ohms: int


@dataclass(frozen=True)
class StartWave:
    pass


@dataclass(frozen=True)
class HoldBreak:
    """Stops the clock between waves, or lets it run again."""

    held: bool


class Attention(StrEnum):
    """What the player is looking at, which decides how much of the game waits for them."""

    FIELD = "field"
    TRAY = "tray"
    """A tower is in hand or open, or a circuit is being planned. The break's clock waits."""
    WINDOW = "window"
    """The shop or the meter hides the field. A wave waits too."""


@dataclass(frozen=True)
class Attend:
    to: Attention


@dataclass(frozen=True)
class SetPace:
    times: int


Work = Buy | SellPower | Build | Upgrade | Sell | Connect | TurnDial | SetOhms
Command = Work | StartWave | HoldBreak | Attend | SetPace
COMMANDS = get_args(Command)
