"""The Storm King, who broods over the last sky. Each bird downed wounds him, but he changes no rule."""

from functools import partial

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, ease_out, pulse, wave
from recess.engine.graphics.effects import Effects, ParticleBurst
from recess.engine.simulation.geometry import Point
from recess.games.math_apocalypse.view import combat_effects
from recess.games.math_apocalypse.view.style import art

THRONE = (640, 170)
SHOULDER = (52, -4)
ARRIVAL_SECONDS = 1.6
FLINCH_SECONDS = 0.45
WINGBEAT_SECONDS = 2.8
UNCROWNED_AT = 0.4
TATTERED_AT = 0.75
"""Shares of the stage."""
DEFEAT_SECONDS = 2.2
"""From the last spell until the sky may change."""
MOULT = ParticleBurst(
    (art("feather-king"),), count=3, speed=420, seconds=1.3, fall=110, spin_degrees=200
)
PLUMAGE = ParticleBurst(
    (art("feather-king"),), count=26, speed=760, seconds=2.2, fall=240, spin_degrees=320
)


class King:
    def __init__(self, effects: Effects, speaker: Speaker) -> None:
        self._effects = effects
        self._speaker = speaker
        self.reigns = False
        self._arrived = self._struck = self._wounds = 0.0

    def arrive(self, delay: float) -> None:
        self.reigns, self._arrived = True, self._effects.now + delay
        self._effects.after(delay, partial(self._speaker.play, art("king")))

    def wound(self, start: Point, share: float) -> None:
        """The spell glances off a bird, and on to him. `share` is how much of the stage has been won."""
        if self.reigns:
            combat_effects.fireball(
                self._effects, start, THRONE, 0.5, partial(self._flinch, share)
            )

    def _flinch(self, share: float) -> None:
        before = self._wounds
        self._wounds = share
        self._struck = self._effects.now
        self._effects.burst(MOULT, THRONE)
        if before < UNCROWNED_AT <= self._wounds:
            combat_effects.knock_off(self._effects, "king-crown", THRONE)
        if any(before < mark <= share for mark in (UNCROWNED_AT, TATTERED_AT)):
            self._speaker.play(art("king"))

    def overthrow(self, start: Point) -> None:
        combat_effects.fireball(self._effects, start, THRONE, 2, self._fall)

    def _fall(self) -> None:
        effects = self._effects
        self.reigns = False
        effects.flipbook(art("burst"), 5, THRONE, seconds=0.5, scale=1.8)
        effects.burst(PLUMAGE, THRONE)
        effects.shake(12)
        effects.add(2, self._draw_plucked)
        self._speaker.play(art("plucked"))

    def _draw_plucked(self, canvas: Canvas, share: float) -> None:
        """He hangs there until he sees what has happened, and then bolts."""
        gone = ease_in(share * 2.5 - 1.5)
        if self._effects.reduced_motion:
            canvas.sprite(art("king-plucked"), THRONE, alpha=1 - gone)
        else:
            canvas.sprite(
                art("king-plucked"), (THRONE[0] + 720 * gone, THRONE[1] - 90 * gone)
            )

    def draw(self, canvas: Canvas) -> None:
        age = self._effects.now - self._arrived
        still = self._effects.reduced_motion
        if self.reigns:
            canvas.preload(art("king-smug"))
        if not self.reigns or age < 0:
            return
        flinch = pulse((self._effects.now - self._struck) / FLINCH_SECONDS)
        beat = 0 if still else wave(age, WINGBEAT_SECONDS)
        x = THRONE[0]
        y = THRONE[1] - (
            0 if still else 300 * (1 - ease_out(age / ARRIVAL_SECONDS)) + 8 * flinch
        )
        wing = art("king-wing-torn" if self._wounds >= TATTERED_AT else "king-wing")
        for side in (-1, 1):
            canvas.sprite(
                wing,
                (x + side * SHOULDER[0], y + SHOULDER[1] - 7 * beat),
                mirror=side < 0,
            )
        canvas.sprite(art("king", "ouch" if flinch else self._mood), (x, y + 3 * beat))
        if self._wounds < UNCROWNED_AT:
            canvas.sprite(
                art("king-crown"), (x, y + 3 * beat - (0 if still else 6 * flinch))
            )

    @property
    def _mood(self) -> str:
        return (
            "smug"
            if self._wounds < UNCROWNED_AT
            else "cross"
            if self._wounds < TATTERED_AT
            else "worried"
        )
