"""The effects that reward the player: a halo, a new heart, a rescue and fireworks."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import (
    ease_in,
    ease_out,
    linear,
    overshoot,
    stepped,
)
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

WING_OFFSET = (12, -2)
RESCUE_HOVERS = ((440, 330), (layout.CENTRE_X, 476), (840, 330))
RESCUE_SECONDS = 2.4
RESCUE_FADE_SHARE = 0.2
RESCUE_DROP_PIXELS = 24
RESCUE_HEART_SCALE = 1.5
RESCUE_CONFETTI = replace(CONFETTI, count=12, speed=900)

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


def draw_winged_heart(canvas: Canvas, at: Point, scale: float = 1) -> None:
    """Draw the heart that stands for a classmate's help."""
    dx, dy = WING_OFFSET
    with canvas.moved(*at, scale):
        canvas.sprite(art("rescue-wing"), (-dx, dy), mirror=True)
        canvas.sprite(art("rescue-wing"), (dx, dy))
        canvas.sprite(art("heart"))


def rescue(effects: Effects, slots: Sequence[Point]) -> None:
    """Settle winged hearts round the wizard, and then send them to their slots.

    They glide, since white wings that beat or flew far would flicker.
    """

    def draw(canvas: Canvas, share: float) -> None:
        opacity = linear(min(share, 1 - share) / RESCUE_FADE_SHARE)
        lift = 0 if effects.reduced_motion else 1 - ease_out(share * 2)
        with canvas.moved(0, -RESCUE_DROP_PIXELS * lift, alpha=opacity):
            for hover in RESCUE_HOVERS:
                draw_winged_heart(canvas, hover, RESCUE_HEART_SCALE)

    effects.add(RESCUE_SECONDS, draw)
    effects.burst(RESCUE_CONFETTI, layout.WIZARD_CHEST)
    for hover, slot in zip(RESCUE_HOVERS, slots, strict=True):
        fly = partial(fly_heart, effects, hover, slot)
        effects.after(RESCUE_SECONDS * (1 - RESCUE_FADE_SHARE), fly)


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
