"""The kinds of shadow, which are the game's enemies, and the moves that each makes.

To add one, declare it here, list it in `SHADOW_KINDS`, and give it sprites named by
its id and a tip in `view/coach_lines.py`.
"""

from dataclasses import dataclass
from functools import cached_property

from recess.engine.i18n import N_
from recess.engine.simulation.ticks import seconds
from recess.games.safehouse.content.moves import (
    Move,
    Rush,
    Slam,
    Summon,
    Thorns,
    Volley,
)


@dataclass(frozen=True, kw_only=True, eq=False)
class ShadowKind:
    """What all shadows of one kind have in common."""

    id: str
    name: str
    health: int
    radius: float
    speed: float
    """In tiles a second, in the dark."""
    preferred_distance: float
    """How many tiles from the player it likes to be."""
    pause_ticks: int
    """How long it roams between moves, give or take a quarter."""
    moves: tuple[Move, ...]
    """It makes these in turn, leaving out any that is out of reach."""
    furious_moves: tuple[Move, ...] = ()
    """A boss's moves once half its health is gone. Having these makes it a boss."""
    weight: float
    """A heavier shadow is knocked back less."""
    points: int
    coins_dropped: int
    rounds_dropped: int = 0

    @cached_property
    def is_boss(self) -> bool:
        return bool(self.furious_moves)


def _ring(count: int) -> tuple[int, ...]:
    """Return the angles of so many orbs, spread evenly round a circle."""
    return tuple(range(0, 360, 360 // count))


LURKER = ShadowKind(
    id="lurker",
    name=N_("Lurker"),
    health=60,
    radius=0.5,
    speed=3,
    preferred_distance=1.5,
    pause_ticks=seconds(0.7),
    moves=(
        Rush(
            wind_up_ticks=seconds(0.9),
            rest_ticks=seconds(1),
            reach_tiles=4.6,
            speed=12,
            length_tiles=5.2,
        ),
    ),
    weight=1,
    points=100,
    coins_dropped=2,
)
GAZER = ShadowKind(
    id="gazer",
    name=N_("Gazer"),
    health=70,
    radius=0.5,
    speed=2.2,
    preferred_distance=6,
    pause_ticks=seconds(1.1),
    moves=(
        Volley(
            wind_up_ticks=seconds(0.75),
            rest_ticks=seconds(0.4),
            angles=(0,),
            orb_speed=7.5,
        ),
    ),
    weight=1,
    points=150,
    coins_dropped=2,
    rounds_dropped=6,
)
HERALD = ShadowKind(
    id="herald",
    name=N_("Herald"),
    health=190,
    radius=0.65,
    speed=1.7,
    preferred_distance=6.5,
    pause_ticks=seconds(1),
    moves=(
        Volley(
            wind_up_ticks=seconds(0.85),
            rest_ticks=seconds(0.5),
            angles=(-20, 0, 20),
            orb_speed=6.5,
        ),
    ),
    weight=3,
    points=400,
    coins_dropped=5,
    rounds_dropped=12,
)
NEST = ShadowKind(
    id="nest",
    name=N_("Nest"),
    health=220,
    radius=0.95,
    speed=0,
    preferred_distance=0,
    pause_ticks=seconds(3.2),
    moves=(
        Summon(wind_up_ticks=seconds(1.2), rest_ticks=seconds(0.6), reach_tiles=16),
    ),
    weight=1000,
    points=500,
    coins_dropped=6,
    rounds_dropped=12,
)

# The city's boss.
_CHARGE = Rush(
    wind_up_ticks=seconds(1),
    rest_ticks=seconds(1.2),
    reach_tiles=10,
    speed=13,
    length_tiles=11,
    damage=2,
)
_SLAM = Slam(wind_up_ticks=seconds(1.1), rest_ticks=seconds(1.1), reach_tiles=3.4)
_SLAM_WITH_ORBS = Slam(
    wind_up_ticks=seconds(1.1),
    rest_ticks=seconds(1.1),
    reach_tiles=4.5,
    angles=_ring(10),
)
BRUTE = ShadowKind(
    id="brute",
    name=N_("The Brute"),
    health=1100,
    radius=1.25,
    speed=2.6,
    preferred_distance=2,
    pause_ticks=seconds(1.3),
    moves=(_CHARGE, _SLAM),
    furious_moves=(_CHARGE, _SLAM_WITH_ORBS),
    weight=12,
    points=2000,
    coins_dropped=20,
)

# The forest's boss.
_GORE = Rush(
    wind_up_ticks=seconds(1),
    rest_ticks=seconds(0.8),
    reach_tiles=11,
    speed=15,
    length_tiles=12,
    damage=2,
)
_THORNS = Thorns(
    wind_up_ticks=seconds(0.6),
    rest_ticks=seconds(0.9),
    reach_tiles=13,
    repeats=4,
    gap_ticks=seconds(0.5),
)
_ONE_RING = Volley(
    wind_up_ticks=seconds(0.9), rest_ticks=seconds(0.7), angles=_ring(12), orb_speed=5.5
)
_THREE_RINGS = Volley(
    wind_up_ticks=seconds(0.9),
    rest_ticks=seconds(0.9),
    angles=_ring(12),
    orb_speed=5.5,
    repeats=3,
    gap_ticks=30,
    turn_degrees=15,
)
STAG = ShadowKind(
    id="stag",
    name=N_("The Hollow Stag"),
    health=1700,
    radius=1.2,
    speed=3.2,
    preferred_distance=6,
    pause_ticks=seconds(0.8),
    moves=(_GORE, _THORNS, _ONE_RING),
    furious_moves=(_GORE, _GORE, _THORNS, _THREE_RINGS),
    weight=12,
    points=3000,
    coins_dropped=25,
)

# The harbour's boss.
_FANS = Volley(
    wind_up_ticks=seconds(0.9),
    rest_ticks=seconds(0.6),
    angles=(-40, -20, 0, 20, 40),
    orb_speed=6,
    repeats=3,
    gap_ticks=28,
    turn_degrees=10,
)
_SUMMON_TWO = Summon(
    wind_up_ticks=seconds(1), rest_ticks=seconds(0.6), reach_tiles=16, count=2
)
_WAVE_SLAM = Slam(
    wind_up_ticks=seconds(1.1),
    rest_ticks=seconds(0.9),
    reach_tiles=4.5,
    angles=_ring(15),
)
_SPIRAL = Volley(
    wind_up_ticks=seconds(1),
    rest_ticks=seconds(1.2),
    angles=_ring(3),
    orb_speed=4.5,
    repeats=16,
    gap_ticks=11,
    turn_degrees=17,
)
_DENSE_SPIRAL = Volley(
    wind_up_ticks=seconds(1),
    rest_ticks=seconds(1.4),
    angles=_ring(5),
    orb_speed=4,
    repeats=22,
    gap_ticks=11,
    turn_degrees=-13,
)
ANGLER = ShadowKind(
    id="angler",
    name=N_("The Angler"),
    health=2800,
    radius=1.5,
    speed=1.9,
    preferred_distance=5,
    pause_ticks=seconds(0.9),
    moves=(_FANS, _WAVE_SLAM, _SUMMON_TWO, _SPIRAL),
    furious_moves=(_CHARGE, _FANS, _WAVE_SLAM, _SUMMON_TWO, _DENSE_SPIRAL),
    weight=20,
    points=5000,
    coins_dropped=25,
)

SHADOW_KINDS = {
    kind.id: kind for kind in (LURKER, GAZER, HERALD, NEST, BRUTE, STAG, ANGLER)
}
