"""Fireballs, feathers and the other passing sights. The rules have already decided each outcome."""

import math
from collections.abc import Callable
from functools import partial

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, ease_out, linear, overshoot, stepped
from recess.engine.graphics.effects import CONFETTI, Effects, ParticleBurst
from recess.engine.simulation.geometry import Point, lerp, lerp_point
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.rules.enemies import Bird, BirdKind
from recess.games.math_apocalypse.view.enemies import draw_bird, flapping
from recess.games.math_apocalypse.view.style import art

FIREBALL_SECONDS = 0.24
DIVE_SECONDS = 0.18
TRAIL_PUFFS = 6
HALO_SPARKS = 24

EMBERS = ParticleBurst(
    (art("ember"),), count=2, speed=150, seconds=0.45, fall=-14, shrinks=True
)
SPARKS = ParticleBurst((art("spark"),), count=7, speed=620, seconds=0.55, shrinks=True)
STARBURST = ParticleBurst(
    (art("spark"), art("ember")),
    count=16,
    speed=620,
    seconds=1.0,
    fall=50,
    shrinks=True,
    scale=1.8,
)
SMOKE = ParticleBurst(
    (art("smoke"),), count=4, speed=130, seconds=0.8, fall=-46, shrinks=True
)
FEATHERS = {
    kind: ParticleBurst(
        (art(f"feather-{kind}"),),
        count=12,
        speed=440,
        seconds=1.5,
        fall=90,
        spin_degrees=260,
    )
    for kind in BirdKind
}


def fireball(
    effects: Effects,
    start: Point,
    end: Point,
    size: float,
    on_impact: Callable[[], None],
) -> None:
    heading = 15 * round(
        math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) / 15
    )

    def draw(canvas: Canvas, share: float) -> None:
        at = lerp_point(start, end, share)
        canvas.sprite(art("glow"), at, size)
        canvas.sprite(art(f"fireball-{int(share * 6) % 3}"), at, size, heading)

    effects.add(FIREBALL_SECONDS, draw)
    for puff in range(TRAIL_PUFFS):
        share = puff / TRAIL_PUFFS
        effects.after(
            share * FIREBALL_SECONDS,
            partial(effects.burst, EMBERS, lerp_point(start, end, share)),
        )
    effects.after(FIREBALL_SECONDS, on_impact)


def freeze(effects: Effects, kind: BirdKind, at: Point) -> None:
    """A bird that sees the fireball coming."""
    sprite = art(f"{kind}-shock")
    effects.add(
        FIREBALL_SECONDS,
        lambda canvas, share: canvas.sprite(sprite, at, mirror=layout.is_on_right(at)),
    )


def burst(effects: Effects, kind: BirdKind, at: Point) -> None:
    _tumble(effects, art(f"{kind}-singed"), at, (0, 0))
    effects.flipbook(
        art("burst"), 5, at, seconds=0.36, scale=1 if kind is BirdKind.RED else 1.25
    )
    effects.burst(FEATHERS[kind], at)
    effects.burst(SPARKS, at)


def knock_off(effects: Effects, piece: str, at: Point) -> None:
    _tumble(effects, art(piece), at, assets.sprite_info(art(piece)).mark)
    effects.flipbook(art("burst"), 5, at, seconds=0.28, scale=0.6)
    effects.burst(SPARKS, at)


def _tumble(effects: Effects, sprite: str, at: Point, centre: Point) -> None:
    """Pops up, and falls away from the tower, turning about `centre`."""
    away = 1 if layout.is_on_right(at) else -1
    dx, dy = -away * centre[0], centre[1]

    def draw(canvas: Canvas, share: float) -> None:
        turn = math.radians(away * 140 * stepped(share, 14))
        x = at[0] + dx + away * 90 * share - (dx * math.cos(turn) - dy * math.sin(turn))
        y = (
            at[1]
            + dy
            - 260 * share
            + 620 * share**2
            - (dx * math.sin(turn) + dy * math.cos(turn))
        )
        canvas.sprite(
            sprite,
            (x, y),
            angle=math.degrees(turn),
            alpha=linear((1 - share) * 4),
            mirror=away > 0,
        )

    if not effects.reduced_motion:
        effects.add(1.15, draw)


def dive(
    effects: Effects, bird: Bird, at: Point, on_impact: Callable[[], None]
) -> None:
    def draw(canvas: Canvas, share: float) -> None:
        where = lerp_point(at, layout.WIZARD_CHEST, ease_in(share))
        canvas.sprite(art(f"{bird.kind}-dive"), where, mirror=layout.is_on_right(at))

    effects.add(DIVE_SECONDS, draw)
    effects.after(DIVE_SECONDS, on_impact)


def fly_off(
    effects: Effects, bird: Bird, start: Point, end: Point, with_heart: bool = False
) -> None:
    def draw(canvas: Canvas, share: float) -> None:
        x, y = (
            start
            if effects.reduced_motion
            else lerp_point(start, end, lerp(share, ease_in(share), 0.5))
        )
        with canvas.moved(alpha=1 - share if effects.reduced_motion else 1):
            if with_heart:
                canvas.sprite(art("heart"), (x, y + 62))
            sprite = flapping(bird.kind, share * 2)
            draw_bird(
                canvas,
                bird.kind,
                sprite,
                (x, y),
                end[0] < start[0],
                len(bird.questions) - 1,
            )

    effects.add(1.2, draw)


def halo(effects: Effects, at: Point) -> None:
    """A ring of sparks that widens and winks out."""

    def draw(canvas: Canvas, share: float) -> None:
        reach = lerp(40, 250, ease_out(share))
        turns = (
            math.tau * index / HALO_SPARKS + share / 2 for index in range(HALO_SPARKS)
        )
        sparks = [
            (
                art("spark"),
                at[0] + reach * math.cos(a),
                at[1] + reach * math.sin(a),
                False,
            )
            for a in turns
        ]
        canvas.sprite_batch(sparks, stepped(linear((1 - share) / 0.4), 6) or 1 / 6)

    if not effects.reduced_motion:
        effects.add(0.7, draw)


def carry_heart(effects: Effects, start: Point, end: Point) -> None:
    def draw(canvas: Canvas, share: float) -> None:
        size = overshoot(share * 4) * lerp(2, 1, ease_in(share))
        canvas.sprite(
            art("heart"),
            lerp_point(start, end, ease_out(share * 2 - 1)),
            stepped(size, 8),
        )

    if not effects.reduced_motion:
        effects.add(1.1, draw)


def fireworks(effects: Effects) -> None:
    spots = ((300, 300), (980, 280), (460, 420), (840, 440), (170, 450), (1120, 430))
    for index, spot in enumerate(spots):
        rocket = partial(
            fireball,
            effects,
            layout.WIZARD_CHEST,
            spot,
            0.6,
            partial(_explode, effects, spot),
        )
        effects.after(0.5 + index * 0.38, rocket)


def _explode(effects: Effects, at: Point) -> None:
    effects.flipbook(art("burst"), 2, at, seconds=0.14)
    effects.ripple(art("ring"), at, 0.5, 1.4)
    effects.burst(STARBURST, at)
    effects.burst(CONFETTI, at)
