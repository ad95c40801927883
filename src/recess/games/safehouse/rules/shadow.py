"""One creature's state. `instincts` says what it does."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.ticks import seconds
from recess.games.safehouse.content.shadows import Kind, Move

COWED_PACE = 0.7
FURY_PACE = 1.1
MEAL_PACE_PERCENT = 12
MEAL_HEALTH_PERCENT = 25
MOST_MEALS = 10
RISING = seconds(0.9)
BOSS_RISING = seconds(2.4)


class Phase(Enum):
    ASLEEP = auto()
    RISING = auto()
    ROAMING = auto()
    WINDING = auto()
    ATTACKING = auto()
    RESTING = auto()


@dataclass(eq=False, slots=True)
class Shadow:
    kind: Kind
    at: Point
    before: Point
    post: Point
    health: int
    full_health: int
    move: Move
    """The one being made, or the last."""
    parent: Shadow | None = None
    phase: Phase = Phase.ASLEEP
    length: float = 1
    clock: float = 0
    """How far it is through its phase, in its own ticks, which pass at its pace."""
    aim: Point = (-1, 0)
    way: Point = (0, 0)
    knock: Point = (0, 0)
    side: int = 1
    """Which way round it circles."""
    turn: int = 0
    rounds: int = 0
    meals: int = 0
    is_lit: bool = False
    is_cowed: bool = False

    @staticmethod
    def of(
        kind: Kind, at: Point, parent: Shadow | None = None, health_percent: int = 100
    ) -> Shadow:
        health = kind.health * health_percent // 100
        return Shadow(kind, at, at, at, health, health, kind.moves[0], parent)

    @property
    def is_solid(self) -> bool:
        return (
            self.health > 0
            and self.phase is not Phase.ASLEEP
            and self.phase is not Phase.RISING
        )

    @property
    def is_furious(self) -> bool:
        return self.kind.is_boss and 2 * self.health <= self.full_health

    @property
    def share(self) -> float:
        return min(1, self.clock / self.length)

    @property
    def pace(self) -> float:
        pace = COWED_PACE if self.is_cowed else 1
        if self.meals or self.kind.fury:
            pace *= (
                (FURY_PACE if self.is_furious else 1)
                * (100 + MEAL_PACE_PERCENT * self.meals)
                / 100
            )
        return pace

    def begin(self, phase: Phase, length: float) -> None:
        self.phase = phase
        self.length = length
        self.clock = self.rounds = 0

    def rise(self) -> None:
        self.begin(Phase.RISING, BOSS_RISING if self.kind.is_boss else RISING)

    def swallow(self) -> None:
        self.meals += 1
        self.health = self.full_health = (
            self.full_health + self.kind.health * MEAL_HEALTH_PERCENT // 100
        )
