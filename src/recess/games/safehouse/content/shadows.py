"""The shadow creatures and their moves. Times are in ticks, and speeds in tiles a second, in the dark."""

from dataclasses import dataclass
from functools import cached_property

from recess.engine.i18n import N_
from recess.engine.simulation.ticks import seconds


@dataclass(frozen=True, kw_only=True, eq=False)
class Move:
    wind: int
    """How long it is announced for."""
    rest: int
    reach: float = 13
    """It begins only when the player is this near."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Rush(Move):
    speed: float
    tiles: float
    damage: int = 1


@dataclass(frozen=True, kw_only=True, eq=False)
class Volley(Move):
    angles: tuple[int, ...]
    """Of each orb, from the aim."""
    speed: float
    rounds: int = 1
    gap: int = 1
    turn: int = 0
    """Between rounds."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Pulse(Move):
    """Calls up lurkers."""

    count: int = 1


@dataclass(frozen=True, kw_only=True, eq=False)
class Slam(Move):
    radius: float = 3
    damage: int = 2
    angles: tuple[int, ...] = ()
    speed: float = 5


@dataclass(frozen=True, kw_only=True, eq=False)
class Thorns(Move):
    """Marks the ground under the player, again and again. Each mark erupts after `fuse`."""

    rounds: int
    gap: int
    fuse: int = seconds(0.9)
    radius: float = 1.25


@dataclass(frozen=True, kw_only=True, eq=False)
class Kind:
    id: str
    name: str
    health: int
    radius: float
    speed: float
    keeps: float
    """The distance that it likes to be at."""
    pause: int
    """Between moves, give or take a quarter."""
    moves: tuple[Move, ...]
    """Made in turn, leaving out any that is out of reach."""
    weight: float
    """Divides how far it is knocked back."""
    points: int
    coins: int
    rounds: int = 0
    fury: tuple[Move, ...] = ()
    """A boss's moves once half its health is gone."""

    @cached_property
    def is_boss(self) -> bool:
        return bool(self.fury)


def _ring(count: int) -> tuple[int, ...]:
    return tuple(range(0, 360, 360 // count))


MOST_CHILDREN = 3

LURKER = Kind(
    id="lurker",
    name=N_("Lurker"),
    health=60,
    radius=0.5,
    speed=3,
    keeps=1.5,
    pause=seconds(0.7),
    moves=(Rush(wind=seconds(0.9), rest=seconds(1), reach=4.6, speed=12, tiles=5.2),),
    weight=1,
    points=100,
    coins=2,
)
GAZER = Kind(
    id="gazer",
    name=N_("Gazer"),
    health=70,
    radius=0.5,
    speed=2.2,
    keeps=6,
    pause=seconds(1.1),
    moves=(Volley(wind=seconds(0.75), rest=seconds(0.4), angles=(0,), speed=7.5),),
    weight=1,
    points=150,
    coins=2,
    rounds=6,
)
HERALD = Kind(
    id="herald",
    name=N_("Herald"),
    health=190,
    radius=0.65,
    speed=1.7,
    keeps=6.5,
    pause=seconds(1),
    moves=(
        Volley(wind=seconds(0.85), rest=seconds(0.5), angles=(-20, 0, 20), speed=6.5),
    ),
    weight=3,
    points=400,
    coins=5,
    rounds=12,
)
NEST = Kind(
    id="nest",
    name=N_("Nest"),
    health=220,
    radius=0.95,
    speed=0,
    keeps=0,
    pause=seconds(3.2),
    moves=(Pulse(wind=seconds(1.2), rest=seconds(0.6), reach=16),),
    weight=1000,
    points=500,
    coins=6,
    rounds=12,
)

_CHARGE = Rush(
    wind=seconds(1), rest=seconds(1.2), reach=10, speed=13, tiles=11, damage=2
)
_SLAM = Slam(wind=seconds(1.1), rest=seconds(1.1), reach=3.4)
BRUTE = Kind(
    id="brute",
    name=N_("The Brute"),
    health=1100,
    radius=1.25,
    speed=2.6,
    keeps=2,
    pause=seconds(1.3),
    moves=(_CHARGE, _SLAM),
    fury=(
        _CHARGE,
        Slam(wind=seconds(1.1), rest=seconds(1.1), reach=4.5, angles=_ring(10)),
    ),
    weight=12,
    points=2000,
    coins=20,
)

_GORE = Rush(wind=seconds(1), rest=seconds(0.8), reach=11, speed=15, tiles=12, damage=2)
_ROOTS = Thorns(
    wind=seconds(0.6), rest=seconds(0.9), reach=13, rounds=4, gap=seconds(0.5)
)
STAG = Kind(
    id="stag",
    name=N_("The Hollow Stag"),
    health=1700,
    radius=1.2,
    speed=3.2,
    keeps=6,
    pause=seconds(0.8),
    moves=(
        _GORE,
        _ROOTS,
        Volley(wind=seconds(0.9), rest=seconds(0.7), angles=_ring(12), speed=5.5),
    ),
    fury=(
        *(_GORE, _GORE, _ROOTS),
        Volley(
            wind=seconds(0.9),
            rest=seconds(0.9),
            angles=_ring(12),
            speed=5.5,
            rounds=3,
            gap=30,
            turn=15,
        ),
    ),
    weight=12,
    points=3000,
    coins=25,
)

_NET = Volley(
    wind=seconds(0.9),
    rest=seconds(0.6),
    angles=(-40, -20, 0, 20, 40),
    speed=6,
    rounds=3,
    gap=28,
    turn=10,
)
_CALL = Pulse(wind=seconds(1), rest=seconds(0.6), reach=16, count=2)
_BREAKER = Slam(wind=seconds(1.1), rest=seconds(0.9), reach=4.5, angles=_ring(15))
ANGLER = Kind(
    id="angler",
    name=N_("The Angler"),
    health=2800,
    radius=1.5,
    speed=1.9,
    keeps=5,
    pause=seconds(0.9),
    moves=(
        *(_NET, _BREAKER, _CALL),
        Volley(
            wind=seconds(1),
            rest=seconds(1.2),
            angles=_ring(3),
            speed=4.5,
            rounds=16,
            gap=11,
            turn=17,
        ),
    ),
    fury=(
        *(_CHARGE, _NET, _BREAKER, _CALL),
        Volley(
            wind=seconds(1),
            rest=seconds(1.4),
            angles=_ring(5),
            speed=4,
            rounds=22,
            gap=11,
            turn=-13,
        ),
    ),
    weight=20,
    points=5000,
    coins=25,
)

KINDS = {kind.id: kind for kind in (LURKER, GAZER, HERALD, NEST, BRUTE, STAG, ANGLER)}
