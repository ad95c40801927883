"""Shows the streak round the wizard, where the player is already looking.

A rune lights for each right answer, and an imp circles the tower for each doubling.
"""

import math

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import approach, wave
from recess.engine.graphics.effects import Effects
from recess.engine.simulation.geometry import Point
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.rules.scoring import STREAK_TO_DOUBLE, Combo
from recess.games.math_apocalypse.view import particles
from recess.games.math_apocalypse.view.style import art

RUNE_CIRCLE_CENTRE = (layout.CENTRE_X, 340)
RUNE_CIRCLE_RADIUS = 128
RUNE_STEP_DEGREES = 42
ALL_LIT_SECONDS = 0.7
"""The sixth answer empties the meter at once, so every rune stays lit for this long."""

ORBIT_Y = 486
ORBIT_RADIUS_X = 138
ORBIT_RADIUS_Y = 20
ORBIT_SECONDS = 11
IMP_FRAMES = 3
IMP_FRAMES_PER_SECOND = 7
IMP_BOB_PIXELS = 4
IMP_BOB_SECONDS = 1.3
IMP_BOB_STAGGER_SECONDS = 0.4


def _rune_position(index: int) -> Point:
    angle = math.radians(RUNE_STEP_DEGREES * (index - (STREAK_TO_DOUBLE - 1) / 2))
    x, y = RUNE_CIRCLE_CENTRE
    across = round(RUNE_CIRCLE_RADIUS * math.sin(angle))
    up = round(RUNE_CIRCLE_RADIUS * math.cos(angle))
    return x + across, y - up


RUNE_POSITIONS = [_rune_position(index) for index in range(STREAK_TO_DOUBLE)]
RUNE_SPRITES = [
    (art(f"rune-{index}"), x, y, False) for index, (x, y) in enumerate(RUNE_POSITIONS)
]


class StreakView:
    """The runes and the imps, which follow the combo as it changes."""

    def __init__(self, combo: Combo, effects: Effects) -> None:
        self._combo = combo
        self._effects = effects
        self._time = 0.0
        self._lit_runes = 0
        self._all_lit_seconds_left = 0.0
        self._imp_offsets: list[float] = []
        """How far round the tower each imp is from the first, in turns."""

    def update(self, seconds: float, reduced_motion: bool) -> None:
        if not reduced_motion:
            self._time += seconds
        self._all_lit_seconds_left = max(0, self._all_lit_seconds_left - seconds)
        self._add_and_remove_imps()
        self._spread_imps(math.inf if reduced_motion else seconds)
        self._light_runes()

    def draw_runes(self, canvas: Canvas) -> None:
        """Draw the lit runes. The unlit circle is part of each sky's picture."""
        lit = STREAK_TO_DOUBLE if self._all_lit_seconds_left else self._lit_runes
        canvas.sprite_batch(RUNE_SPRITES[:lit])

    def draw_imps(self, canvas: Canvas, in_front: bool) -> None:
        """Draw the imps that are in front of the tower, or those behind it."""
        sprites = []
        for index, offset in enumerate(self._imp_offsets):
            x, y = self._imp_position(offset)
            if (y >= ORBIT_Y) == in_front:
                frame = int(self._time * IMP_FRAMES_PER_SECOND + index) % IMP_FRAMES
                bob_time = self._time + index * IMP_BOB_STAGGER_SECONDS
                y += IMP_BOB_PIXELS * wave(bob_time, IMP_BOB_SECONDS)
                sprites.append((art(f"imp-{index}-{frame}"), x, y, not in_front))
        canvas.sprite_batch(sprites)

    def _add_and_remove_imps(self) -> None:
        wanted = self._combo.doublings
        while len(self._imp_offsets) < wanted:
            offset = len(self._imp_offsets) / wanted
            self._imp_offsets.append(offset)
            self._effects.burst(particles.SPARKS, self._imp_position(offset))
            self._all_lit_seconds_left = ALL_LIT_SECONDS
        while len(self._imp_offsets) > wanted:
            offset = self._imp_offsets.pop()
            self._effects.burst(particles.SMOKE, self._imp_position(offset))
            self._all_lit_seconds_left = 0

    def _spread_imps(self, seconds: float) -> None:
        """Move the imps towards even spacing round the tower."""
        count = len(self._imp_offsets)
        self._imp_offsets = [
            approach(offset, index / count, seconds, half_life=0.25)
            for index, offset in enumerate(self._imp_offsets)
        ]

    def _light_runes(self) -> None:
        meter = self._combo.meter
        if meter > self._lit_runes:
            self._effects.burst(particles.EMBERS, RUNE_POSITIONS[meter - 1])
        self._lit_runes = meter

    def _imp_position(self, offset: float) -> Point:
        angle = math.tau * (offset + self._time / ORBIT_SECONDS)
        x = layout.CENTRE_X - ORBIT_RADIUS_X * math.cos(angle)
        y = ORBIT_Y + ORBIT_RADIUS_Y * math.sin(angle)
        return x, y
