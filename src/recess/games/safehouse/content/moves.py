"""The kinds of attack that a shadow can make.

Times and speeds are those in the dark. Speeds are in tiles a second.
"""

from dataclasses import dataclass

from recess.engine.simulation.ticks import seconds


@dataclass(frozen=True, kw_only=True, eq=False)
class Move:
    """An attack. The shadow winds up, which warns the player, attacks, and rests."""

    wind_up_ticks: int
    rest_ticks: int
    reach_tiles: float = 13
    """The move begins only when the player is this near."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Rush(Move):
    """A lunge or a charge, in a straight line."""

    speed: float
    length_tiles: float
    damage: int = 1


@dataclass(frozen=True, kw_only=True, eq=False)
class Volley(Move):
    """A throw of one or more orbs, which may be repeated."""

    angles: tuple[int, ...]
    """The angle of each orb, from the shadow's aim."""
    orb_speed: float
    repeats: int = 1
    """How many throws there are in all."""
    gap_ticks: int = 1
    turn_degrees: int = 0
    """How far each throw is turned from the one before."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Summon(Move):
    """A pulse that calls up lurkers."""

    count: int = 1


@dataclass(frozen=True, kw_only=True, eq=False)
class Slam(Move):
    """A blow to the ground all round the shadow, which may also throw out orbs."""

    radius: float = 3
    damage: int = 2
    angles: tuple[int, ...] = ()
    """The angle of each orb, from the shadow's aim."""
    orb_speed: float = 5


@dataclass(frozen=True, kw_only=True, eq=False)
class Thorns(Move):
    """Patches of thorns that are laid under the player, one after another."""

    repeats: int
    gap_ticks: int
    fuse_ticks: int = seconds(0.9)
    """How long each patch is shown before it erupts."""
    radius: float = 1.25
