"""Fireballs in flight, and their blasts. Every pupil's look exactly alike."""

import math
from collections.abc import Callable
from typing import NamedTuple

from recess.app.projector.raid.effects import RaidEffects
from recess.app.projector.raid.style import art
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import approach, stepped
from recess.engine.simulation.geometry import Point, lerp, lerp_point

FLIGHT_SECONDS = 0.75
MAX_IN_FLIGHT = 80
"""There is room for one from every tower at once."""
FULL_SIZE_COUNT = 9
"""With more than this in flight they all shrink, or a barrage would flash."""
SIZE_STEPS = 8
MAX_WITH_TRAILS = 14
TRAIL = ((art("ember", 0), 0.17), (art("ember", 1), 0.24), (art("ember", 2), 0.31))
"""Each ember, and the share of the flight by which it lags."""
ANGLE_STEP_DEGREES = 10
BLAST_FRAMES = 5
BLAST_SECONDS = 0.5
MAX_BLASTS = 6
BLAST_GAP = 120
"""A blast on top of another would only flicker."""


class _Fireball(NamedTuple):
    start: Point
    bend: Point
    end: Point
    thrown_at: float

    def at(self, share: float) -> Point:
        return lerp_point(
            lerp_point(self.start, self.bend, share),
            lerp_point(self.bend, self.end, share),
            share,
        )

    def degrees(self, share: float) -> float:
        dx = lerp(self.bend[0] - self.start[0], self.end[0] - self.bend[0], share)
        dy = lerp(self.bend[1] - self.start[1], self.end[1] - self.bend[1], share)
        steps = round(math.degrees(math.atan2(dy, dx)) / ANGLE_STEP_DEGREES)
        return steps * ANGLE_STEP_DEGREES


class Fireballs:
    """All the fireballs in the sky. `on_landing` is told where each comes down."""

    def __init__(
        self, effects: RaidEffects, on_landing: Callable[[Point], None]
    ) -> None:
        self._effects = effects
        self._on_landing = on_landing
        self._flying: list[_Fireball] = []
        self._size = 1.0
        self._blasts: list[tuple[Point, float]] = []

    def throw(self, start: Point, end: Point) -> None:
        if len(self._flying) >= MAX_IN_FLIGHT:
            return
        luck = self._effects.luck
        outwards = math.copysign(luck.uniform(20, 130), start[0] - end[0])
        bend = start[0] + outwards, end[1] - luck.uniform(0, 110)
        self._flying.append(_Fireball(start, bend, end, self._effects.now))
        self._effects.play("cast", start[0])

    def blast(self, at: Point) -> None:
        is_apart = all(math.dist(at, other) > BLAST_GAP for other, _ in self._blasts)
        if is_apart and len(self._blasts) < MAX_BLASTS:
            self._blasts.append((at, self._effects.now))
        self._effects.play("hit", at[0])

    def update(self, seconds: float) -> None:
        size = math.sqrt(FULL_SIZE_COUNT / max(FULL_SIZE_COUNT, len(self._flying)))
        half_life = 0.03 if size < self._size else 1
        self._size = approach(self._size, size, seconds, half_life)
        now = self._effects.now
        self._blasts = [each for each in self._blasts if now - each[1] < BLAST_SECONDS]
        while self._flying and now - self._flying[0].thrown_at >= FLIGHT_SECONDS:
            self._on_landing(self._flying.pop(0).end)

    def draw(self, canvas: Canvas) -> None:
        now = self._effects.now
        size = stepped(self._size, SIZE_STEPS)
        flights = [
            (ball, (now - ball.thrown_at) / FLIGHT_SECONDS) for ball in self._flying
        ]
        if not self._effects.reduced_motion:
            embers = (
                (ember, *ball.at(share - lag * size), False)
                for ball, share in flights[:MAX_WITH_TRAILS]
                for ember, lag in TRAIL
                if share > lag
            )
            canvas.sprite_batch(embers, size)
        for at, began in self._blasts:
            frame = int((now - began) / BLAST_SECONDS * BLAST_FRAMES)
            canvas.sprite(
                art("blast", min(frame, BLAST_FRAMES - 1)), at, max(size, 0.75)
            )
        for ball, share in flights:
            canvas.sprite(art("fireball"), ball.at(share), size, ball.degrees(share))
