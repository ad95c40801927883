"""The streak, where the player is looking: a rune for each right answer, and an imp for each doubling."""

import math

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import approach, wave
from recess.engine.graphics.effects import Effects
from recess.engine.simulation.geometry import Point
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.rules.player import STREAK_TO_DOUBLE, Combo
from recess.games.math_apocalypse.view import combat_effects
from recess.games.math_apocalypse.view.style import art

CENTRE = (layout.MIDDLE, 340)
RADIUS = 128
RUNE_STEP_DEGREES = 42
FULL_CIRCLE_SECONDS = 0.7
"""The sixth answer empties the meter at once, so the whole circle stays lit for this long."""
ORBIT_HEIGHT = 486
ORBIT = (138, 20)
ORBIT_SECONDS = 11
IMP_FRAMES = 3
IMP_FRAMES_A_SECOND = 7


def _rune_position(index: int) -> Point:
    angle = math.radians(RUNE_STEP_DEGREES * (index - (STREAK_TO_DOUBLE - 1) / 2))
    return CENTRE[0] + round(RADIUS * math.sin(angle)), CENTRE[1] - round(
        RADIUS * math.cos(angle)
    )


RUNES = [
    (art(f"rune-{index}"), _rune_position(index)) for index in range(STREAK_TO_DOUBLE)
]


class Aura:
    def __init__(self, combo: Combo, effects: Effects) -> None:
        self._combo = combo
        self._effects = effects
        self._time = self._full_for = 0.0
        self._meter = 0
        self._turns: list[float] = []
        """How far round the tower each imp is from the first. They spread out evenly."""

    def update(self, seconds: float, still: bool) -> None:
        combo = self._combo
        self._time += 0 if still else seconds
        self._full_for = max(0, self._full_for - seconds)
        while len(self._turns) < combo.doublings:
            self._turns.append(len(self._turns) / combo.doublings)
            self._full_for = FULL_CIRCLE_SECONDS
            self._effects.burst(
                combat_effects.SPARKS, self._imp_position(self._turns[-1])
            )
        while len(self._turns) > combo.doublings:
            self._effects.burst(
                combat_effects.SMOKE, self._imp_position(self._turns.pop())
            )
            self._full_for = 0
        self._turns = [
            approach(
                turn,
                index / combo.doublings,
                math.inf if still else seconds,
                half_life=0.25,
            )
            for index, turn in enumerate(self._turns)
        ]
        if combo.meter > self._meter:
            self._effects.burst(combat_effects.EMBERS, RUNES[combo.meter - 1][1])
        self._meter = combo.meter

    def _imp_position(self, turn: float) -> Point:
        angle = math.tau * (turn + self._time / ORBIT_SECONDS)
        return layout.MIDDLE - ORBIT[0] * math.cos(angle), ORBIT_HEIGHT + ORBIT[
            1
        ] * math.sin(angle)

    def draw_runes(self, canvas: Canvas) -> None:
        """The lit ones. Each sky has the rest of the circle."""
        lit = RUNES if self._full_for else RUNES[: self._meter]
        canvas.sprite_batch((name, x, y, False) for name, (x, y) in lit)

    def draw_imps(self, canvas: Canvas, in_front: bool) -> None:
        """Those on one side of the tower."""
        pieces = []
        for index, turn in enumerate(self._turns):
            x, y = self._imp_position(turn)
            if (y >= ORBIT_HEIGHT) == in_front:
                frame = int(self._time * IMP_FRAMES_A_SECOND + index) % IMP_FRAMES
                bob = 4 * wave(self._time + index * 0.4, 1.3)
                pieces.append((art(f"imp-{index}-{frame}"), x, y + bob, not in_front))
        canvas.sprite_batch(pieces)
