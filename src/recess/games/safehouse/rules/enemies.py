"""The state of one shadow. `enemy_ai` decides what it does."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from recess.engine.simulation.geometry import Point, clamp
from recess.engine.simulation.ticks import seconds
from recess.games.safehouse.content.enemies import ShadowKind
from recess.games.safehouse.content.moves import Move

PACE_IN_LIGHT = 0.7
PACE_WHEN_FURIOUS = 1.1

PACE_PERCENT_PER_MEAL = 12
HEALTH_PERCENT_PER_MEAL = 25
MAX_MEALS = 10

RISING_TICKS = seconds(0.9)
BOSS_RISING_TICKS = seconds(2.4)

KNOCKBACK_KEPT = 0.75
"""The share of a knockback's speed that is left after each tick."""
MAX_KNOCKBACK_STEP = 0.5
"""The furthest that knockback moves a shadow in one tick, along each axis."""


class ShadowPhase(Enum):
    """What a shadow is doing. The names are part of the snapshot.

    Once it has risen, it goes round the last four until it is felled or passed by.
    """

    ASLEEP = auto()
    RISING = auto()
    ROAMING = auto()
    WINDING = auto()
    """It is winding up for a move, which is shown on the ground."""
    ATTACKING = auto()
    RESTING = auto()


@dataclass(eq=False, slots=True)
class Shadow:
    """One enemy."""

    kind: ShadowKind
    at: Point
    previous_at: Point
    spawn_at: Point
    health: int
    max_health: int
    move: Move
    """The move that it is making, or that it made last."""
    parent: Shadow | None = None
    """The shadow that summoned it or spat it out, if any."""
    phase: ShadowPhase = ShadowPhase.ASLEEP
    phase_ticks: float = 1
    """How long its phase lasts."""
    phase_clock: float = 0
    """How far it is through its phase, in ticks that pass at its own pace."""
    aim: Point = (-1, 0)
    """The direction in which it faces and attacks."""
    heading: Point = (0, 0)
    """The way that it roams, scaled by the share of its full speed."""
    knockback: Point = (0, 0)
    """How far it will be pushed in the next tick."""
    circling_side: int = 1
    """Which way round the player it circles, as 1 or -1."""
    next_move_index: int = 0
    repeats_done: int = 0
    """How many times it has struck so far in this attack."""
    meals: int = 0
    """How many shadows the boss swallowed. Those that it spits out share the count."""
    is_lit: bool = False
    is_slowed: bool = False
    """Whether either it or the player stands in light."""

    @staticmethod
    def spawn(
        kind: ShadowKind,
        at: Point,
        parent: Shadow | None = None,
        health_percent: int = 100,
    ) -> Shadow:
        """Make a new shadow, which is asleep."""
        health = kind.health * health_percent // 100
        return Shadow(
            kind=kind,
            at=at,
            previous_at=at,
            spawn_at=at,
            health=health,
            max_health=health,
            move=kind.moves[0],
            parent=parent,
        )

    @property
    def is_solid(self) -> bool:
        """Whether it has risen and is still standing, so that it can be hit."""
        return (
            self.health > 0
            and self.phase is not ShadowPhase.ASLEEP
            and self.phase is not ShadowPhase.RISING
        )

    @property
    def is_making_move(self) -> bool:
        return self.phase in (ShadowPhase.WINDING, ShadowPhase.ATTACKING)

    @property
    def is_furious(self) -> bool:
        return self.kind.is_boss and 2 * self.health <= self.max_health

    @property
    def phase_share(self) -> float:
        """How much of its phase has passed, from 0 to 1."""
        return min(1, self.phase_clock / self.phase_ticks)

    @property
    def pace(self) -> float:
        """How quickly its time passes, compared with an ordinary shadow in the dark."""
        pace = PACE_IN_LIGHT if self.is_slowed else 1
        if self.meals or self.kind.is_boss:
            fury = PACE_WHEN_FURIOUS if self.is_furious else 1
            pace *= fury * (100 + PACE_PERCENT_PER_MEAL * self.meals) / 100
        return pace

    def begin(self, phase: ShadowPhase, ticks: float) -> None:
        self.phase = phase
        self.phase_ticks = ticks
        self.phase_clock = 0
        self.repeats_done = 0

    def rise(self) -> None:
        ticks = BOSS_RISING_TICKS if self.kind.is_boss else RISING_TICKS
        self.begin(ShadowPhase.RISING, ticks)

    def sink(self) -> None:
        """Go back to sleep where it first was. It keeps its wounds."""
        self.begin(ShadowPhase.ASLEEP, 1)
        self.at = self.spawn_at
        self.previous_at = self.spawn_at
        self.knockback = 0, 0

    def eat(self) -> None:
        """Grow healthier and quicker, by swallowing another shadow."""
        self.meals += 1
        self.max_health += self.kind.health * HEALTH_PERCENT_PER_MEAL // 100
        self.health = self.max_health

    def knock_back(self, direction: Point, tiles: float) -> None:
        """Push it, unless it is rooted or is making a move.

        A move that has been announced must come from where it was shown.
        """
        if not self.kind.speed or self.is_making_move:
            return
        push = tiles * (1 - KNOCKBACK_KEPT) / self.kind.weight
        dx = self.knockback[0] + direction[0] * push
        dy = self.knockback[1] + direction[1] * push
        limit = MAX_KNOCKBACK_STEP
        self.knockback = clamp(dx, -limit, limit), clamp(dy, -limit, limit)
