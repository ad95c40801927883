"""Fireballs, explosions, and birds that dive, tumble or fly away.

These are only for show. The rules have decided each outcome before its effect starts.
"""

import math
from collections.abc import Callable
from functools import partial

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, linear, stepped
from recess.engine.graphics.effects import Effects
from recess.engine.simulation.geometry import Point, lerp, lerp_point
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.rules.enemies import Bird, BirdKind
from recess.games.math_apocalypse.view import particles
from recess.games.math_apocalypse.view.bird_sprites import LOOKS, draw_bird, flap_sprite
from recess.games.math_apocalypse.view.style import art

FIREBALL_SECONDS = 0.24
FIREBALL_FRAMES = 3
FIREBALL_FRAMES_PER_FLIGHT = 6
FIREBALL_HEADING_STEP_DEGREES = 15
"""A fireball's heading is rounded to this, so the painters can cache each angle."""
TRAIL_PUFFS = 6

EXPLOSION_FRAMES = 5

TUMBLE_SECONDS = 1.15
TUMBLE_DEGREES = 140
TUMBLE_DRIFT_PIXELS = 90
TUMBLE_RISE_PIXELS = 260
TUMBLE_FALL_PIXELS = 620
TUMBLE_FADE_SHARE = 0.25

DIVE_SECONDS = 0.18
FLY_AWAY_SECONDS = 1.2
STOLEN_HEART_DROP = 62


def throw_fireball(
    effects: Effects,
    start: Point,
    end: Point,
    scale: float,
    on_impact: Callable[[], None],
) -> None:
    """Send a fireball with a trail of embers, and call `on_impact` when it lands."""
    degrees = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    steps = round(degrees / FIREBALL_HEADING_STEP_DEGREES)
    heading = FIREBALL_HEADING_STEP_DEGREES * steps

    def draw(canvas: Canvas, share: float) -> None:
        at = lerp_point(start, end, share)
        frame = int(share * FIREBALL_FRAMES_PER_FLIGHT) % FIREBALL_FRAMES
        canvas.sprite(art("glow"), at, scale)
        canvas.sprite(art(f"fireball-{frame}"), at, scale, heading)

    effects.add(FIREBALL_SECONDS, draw)
    for puff in range(TRAIL_PUFFS):
        share = puff / TRAIL_PUFFS
        embers = partial(effects.burst, particles.EMBERS, lerp_point(start, end, share))
        effects.after(share * FIREBALL_SECONDS, embers)
    effects.after(FIREBALL_SECONDS, on_impact)


def explode(effects: Effects, at: Point, seconds: float, scale: float) -> None:
    effects.flipbook(art("burst"), EXPLOSION_FRAMES, at, seconds, scale)


def freeze_bird(effects: Effects, kind: BirdKind, at: Point) -> None:
    """Show a downed bird frozen in shock, until the fireball reaches it."""
    sprite = art(f"{kind}-shock")

    def draw(canvas: Canvas, share: float) -> None:
        canvas.sprite(sprite, at, mirror=layout.is_on_right(at))

    effects.add(FIREBALL_SECONDS, draw)


def burst_bird(effects: Effects, kind: BirdKind, at: Point) -> None:
    """Burst a bird into feathers, and let it fall, singed."""
    _tumble(effects, art(f"{kind}-singed"), at, pivot=(0, 0))
    explode(effects, at, seconds=0.36, scale=LOOKS[kind].explosion_scale)
    effects.burst(particles.FEATHERS[kind], at)
    effects.burst(particles.SPARKS, at)


def knock_off(effects: Effects, piece: str, at: Point) -> None:
    """Knock a piece of armour, or a crown, off the bird that is at a point."""
    sprite = art(piece)
    _tumble(effects, sprite, at, pivot=assets.sprite_info(sprite).mark)
    explode(effects, at, seconds=0.28, scale=0.6)
    effects.burst(particles.SPARKS, at)


def dive(effects: Effects, bird: Bird, on_impact: Callable[[], None]) -> None:
    """Dive a bird from the end of its lane at the wizard, and then call `on_impact`."""
    start = layout.bird_position(bird)
    sprite = art(f"{bird.kind}-{LOOKS[bird.kind].dive_pose}")

    def draw(canvas: Canvas, share: float) -> None:
        at = lerp_point(start, layout.WIZARD_CHEST, ease_in(share))
        canvas.sprite(sprite, at, mirror=layout.is_on_right(start))

    effects.add(DIVE_SECONDS, draw)
    effects.after(DIVE_SECONDS, on_impact)


def fly_away(
    effects: Effects, bird: Bird, start: Point, end: Point, has_heart: bool = False
) -> None:
    """Fly a bird off the screen. With reduced motion, it fades where it is."""
    goes_left = end[0] < start[0]

    def draw(canvas: Canvas, share: float) -> None:
        if effects.reduced_motion:
            x, y = start
            alpha = 1 - share
        else:
            x, y = lerp_point(start, end, lerp(share, ease_in(share), 0.5))
            alpha = 1
        sprite = flap_sprite(bird.kind, time=share * 2)
        armour_pieces = len(bird.questions) - 1
        with canvas.moved(alpha=alpha):
            if has_heart:
                canvas.sprite(art("heart"), (x, y + STOLEN_HEART_DROP))
            draw_bird(canvas, bird.kind, sprite, (x, y), goes_left, armour_pieces)

    effects.add(FLY_AWAY_SECONDS, draw)


def _tumble(effects: Effects, sprite: str, at: Point, pivot: Point) -> None:
    """Pop a sprite up and let it fall away from the tower, turning about `pivot`."""
    if effects.reduced_motion:
        return
    is_on_right = layout.is_on_right(at)
    outwards = 1 if is_on_right else -1
    dx, dy = -outwards * pivot[0], pivot[1]

    def draw(canvas: Canvas, share: float) -> None:
        pivot_x = at[0] + dx + outwards * TUMBLE_DRIFT_PIXELS * share
        pivot_y = at[1] + dy - TUMBLE_RISE_PIXELS * share
        pivot_y += TUMBLE_FALL_PIXELS * share**2
        # A sprite turns about its origin, so move the origin round the pivot to match.
        turn = math.radians(outwards * TUMBLE_DEGREES * stepped(share, steps=14))
        x = pivot_x - (dx * math.cos(turn) - dy * math.sin(turn))
        y = pivot_y - (dx * math.sin(turn) + dy * math.cos(turn))
        angle = math.degrees(turn)
        alpha = linear((1 - share) / TUMBLE_FADE_SHARE)
        canvas.sprite(sprite, (x, y), angle=angle, alpha=alpha, mirror=is_on_right)

    effects.add(TUMBLE_SECONDS, draw)
