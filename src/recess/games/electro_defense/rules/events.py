from dataclasses import dataclass
from enum import Enum

from recess.engine.i18n import N_
from recess.engine.simulation.geometry import Point
from recess.engine.simulation.rules import Checkpointed, Outcome
from recess.games.electro_defense.rules.commands import Work
from recess.games.electro_defense.rules.enemies import Enemy
from recess.games.electro_defense.rules.towers import Tower


class Refusal(Enum):
    MONEY = N_("There is not enough money for that.")
    PARTS = N_("You do not own the parts, and the shop is shut until the wave is over.")
    WIRE = N_(
        "You do not own enough wire, and the shop is shut until the wave is over."
    )
    POWER = N_("You do not have that much energy to sell.")
    MID_WAVE = N_("That must wait until the wave is over.")
    TAKEN = N_("Something is in the way there.")
    CUTS_PATH = N_("That would leave them no way through.")
    FULL = N_("An outlet can feed eight towers at most.")
    ELSEWHERE = N_("That tower is on another outlet, and can move only between waves.")
    IMPOSSIBLE = N_("That cannot be done.")


@dataclass(frozen=True)
class Done:
    work: Work


@dataclass(frozen=True)
class Refused:
    why: Refusal


@dataclass(frozen=True)
class WaveBegan:
    number: int


@dataclass(frozen=True)
class WaveCleared:
    number: int
    reward: int
    leaks: int


@dataclass(frozen=True)
class Fired:
    tower: Tower
    target: Enemy


@dataclass(frozen=True)
class Hit:
    enemy: Enemy
    shrugged: bool
    arc_from: Point | None = None


@dataclass(frozen=True)
class Defeated:
    enemy: Enemy
    by_mat: bool = False


@dataclass(frozen=True)
class Absorbed:
    tower: Tower
    source: Point
    joules: int


@dataclass(frozen=True)
class Leaked:
    enemy: Enemy


@dataclass(frozen=True)
class SurgeAnnounced:
    tower: Tower
    heat: int


@dataclass(frozen=True)
class Surged:
    tower: Tower


@dataclass(frozen=True)
class Exploded:
    towers: tuple[Tower, ...]
    """The one that overheated is first."""


@dataclass(frozen=True)
class PowerRanOut:
    pass


@dataclass(frozen=True)
class GameEnded:
    outcome: Outcome


Event = (
    Done
    | Refused
    | WaveBegan
    | WaveCleared
    | Fired
    | Hit
    | Defeated
    | Absorbed
    | Leaked
    | SurgeAnnounced
    | Surged
    | Exploded
    | PowerRanOut
    | GameEnded
    | Checkpointed
)
