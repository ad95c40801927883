"""The effects that reward the player: a halo, a new heart, and fireworks."""

import math
from functools import partial

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, ease_out, linear, overshoot, stepped
from recess.engine.graphics.effects import CONFETTI, Effects
from recess.engine.simulation.geometry import Point, lerp, lerp_point
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.view import particles
from recess.games.math_apocalypse.view.combat_effects import throw_fireball
from recess.games.math_apocalypse.view.style import art

HALO_SECONDS = 0.7
HALO_SPARKS = 24
HALO_START_RADIUS = 40
HALO_END_RADIUS = 250
HALO_SHRINK_SHARE = 0.4
HALO_SHRINK_STEPS = 6

HEART_SECONDS = 1.1
HEART_POP_SHARE = 0.25

FIREWORK_TARGETS = (
    (300, 300),
    (980, 280),
    (460, 420),
    (840, 440),
    (170, 450),
    (1120, 430),
)
FIREWORK_DELAY_SECONDS = 0.5
FIREWORK_GAP_SECONDS = 0.38
ROCKET_SCALE = 0.6


def halo(effects: Effects, at: Point) -> None:
    """Show a ring of sparks that widens and winks out."""

    def draw(canvas: Canvas, share: float) -> None:
        radius = lerp(HALO_START_RADIUS, HALO_END_RADIUS, ease_out(share))
        batch = []
        for index in range(HALO_SPARKS):
            angle = math.tau * index / HALO_SPARKS + share / 2
            x = at[0] + radius * math.cos(angle)
            y = at[1] + radius * math.sin(angle)
            batch.append((art("spark"), x, y, False))
        scale = stepped(linear((1 - share) / HALO_SHRINK_SHARE), HALO_SHRINK_STEPS)
        canvas.sprite_batch(batch, max(scale, 1 / HALO_SHRINK_STEPS))

    if not effects.reduced_motion:
        effects.add(HALO_SECONDS, draw)


def fly_heart(effects: Effects, start: Point, end: Point) -> None:
    """Pop up a large heart, and half-way through fly it to its place in the HUD."""

    def draw(canvas: Canvas, share: float) -> None:
        at = lerp_point(start, end, ease_out(share * 2 - 1))
        scale = overshoot(share / HEART_POP_SHARE) * lerp(2, 1, ease_in(share))
        canvas.sprite(art("heart"), at, stepped(scale, steps=8))

    if not effects.reduced_motion:
        effects.add(HEART_SECONDS, draw)


def fireworks(effects: Effects) -> None:
    """Send rockets from the wizard across the sky, one after another."""
    for index, target in enumerate(FIREWORK_TARGETS):
        delay = FIREWORK_DELAY_SECONDS + index * FIREWORK_GAP_SECONDS
        effects.after(delay, partial(_launch_rocket, effects, target))


def _launch_rocket(effects: Effects, target: Point) -> None:
    on_impact = partial(_burst_rocket, effects, target)
    throw_fireball(effects, layout.WIZARD_CHEST, target, ROCKET_SCALE, on_impact)


def _burst_rocket(effects: Effects, at: Point) -> None:
    effects.flipbook(art("burst"), frames=2, at=at, seconds=0.14)
    effects.ripple(art("ring"), at, seconds=0.5, scale=1.4)
    effects.burst(particles.FIREWORK, at)
    effects.burst(CONFETTI, at)
