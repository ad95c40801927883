"""Particles and other short-lived effects. Each is drawn from its age alone."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_out, linear, overshoot, stepped
from recess.engine.graphics.text import TextStyle
from recess.engine.simulation.geometry import Point, Rect, lerp
from recess.engine.simulation.rng import Rng

Drawing = Callable[[Canvas, float], None]
"""Draws an effect at a share of its life, from 0 up to, but never reaching, 1."""


SPIN_STEP_DEGREES = 20
"""Particles turn in steps, so that the painters can cache each angle."""
FADE_STEPS = 6
FADES_FOR = 0.4
"""The share of a particle's life that it spends fading or shrinking."""
REDUCED_MOTION_THINNING = 4

JOLTS = ((0.7, 0.4), (-0.35, -0.2))
"""Where a shake puts the scene, in turn. It jumps, because sliding would flicker."""
JOLT_SECONDS = 0.08
SECONDS_BETWEEN_SHAKES = 1

RIPPLE_STEPS = 7
RIPPLE_START_SCALE = 0.2

TEXT_RISE = 46
TEXT_START_SCALE = 0.6
TEXT_AREA = Rect.around((0, 0), 340, 64)


@dataclass(frozen=True)
class ParticleBurst:
    """Sprites that are thrown out from a point."""

    sprites: tuple[str, ...]
    count: int
    speed: float
    """In pixels a second."""
    seconds: float
    fall: float = 0
    """How far gravity has pulled each by the end. A negative fall rises."""
    spin_degrees: float = 0
    shrinks: bool = False
    """Whether each ends by shrinking, rather than by fading."""
    scale: float = 1


CONFETTI = ParticleBurst(
    sprites=tuple(f"shell/confetti-{number}" for number in range(4)),
    count=26,
    speed=520,
    seconds=2.2,
    fall=260,
    spin_degrees=540,
    scale=1.3,
)


class _LiveEffect(NamedTuple):
    started: float
    seconds: float
    drawing: Drawing


class _DelayedAction(NamedTuple):
    due: float
    action: Callable[[], None]


class Effects:
    """A layer of effects and delayed actions.

    With reduced motion, nothing shakes and bursts have fewer particles.
    """

    def __init__(self, seed: str) -> None:
        self.now = 0.0
        self.reduced_motion = False
        self._rng = Rng(seed, "effects")
        self._live: list[_LiveEffect] = []
        self._delayed: list[_DelayedAction] = []
        self._shaken_at = -1.0
        self._shake_pixels = 0.0

    def update(self, seconds: float) -> None:
        self.now += seconds
        while ready := [each for each in self._delayed if each.due <= self.now]:
            self._delayed = [each for each in self._delayed if each.due > self.now]
            for each in ready:
                each.action()
        # The age is worked out just as in `draw`. Any other sum might round so that a
        # share reaches 1.
        self._live = [
            each for each in self._live if self.now - each.started < each.seconds
        ]

    def draw(self, canvas: Canvas) -> None:
        for started, seconds, drawing in self._live:
            drawing(canvas, (self.now - started) / seconds)

    def add(self, seconds: float, drawing: Drawing) -> None:
        """Start an effect that lasts for so many seconds."""
        self._live.append(_LiveEffect(self.now, seconds, drawing))

    def after(self, seconds: float, action: Callable[[], None]) -> None:
        """Do something so many seconds from now."""
        self._delayed.append(_DelayedAction(self.now + seconds, action))

    def shake(self, pixels: float) -> None:
        """Jolt the scene once each way.

        A shaken scene flickers, so a second shake soon after must be twice as hard.
        """
        has_rested = self.now - self._shaken_at >= SECONDS_BETWEEN_SHAKES
        if has_rested or pixels > 2 * self._shake_pixels:
            self._shaken_at = self.now
            self._shake_pixels = pixels

    @property
    def offset(self) -> Point:
        """How far the shake has moved the scene just now."""
        jolt = int((self.now - self._shaken_at) / JOLT_SECONDS)
        if self.reduced_motion or jolt >= len(JOLTS):
            return 0, 0
        across, down = JOLTS[jolt]
        return self._shake_pixels * across, self._shake_pixels * down

    def burst(self, burst: ParticleBurst, at: Point) -> None:
        """Throw a burst of particles from a point."""
        count = burst.count
        if self.reduced_motion:
            count = math.ceil(count / REDUCED_MOTION_THINNING)
        for _ in range(count):
            self._throw_particle(burst, at)

    def _throw_particle(self, burst: ParticleBurst, at: Point) -> None:
        rng = self._rng
        sprite = rng.choice(burst.sprites)
        heading = rng.uniform(0, math.tau)
        seconds = burst.seconds * rng.uniform(0.6, 1)
        # `ease_out` starts at three times its mean speed.
        reach = burst.speed * rng.uniform(0.35, 1) * seconds / 3
        spin = burst.spin_degrees * rng.uniform(-1, 1)
        facing = math.degrees(heading) if burst.spin_degrees else 0

        def draw(canvas: Canvas, share: float) -> None:
            distance = reach * ease_out(share)
            x = at[0] + distance * math.cos(heading)
            y = at[1] + distance * math.sin(heading) + burst.fall * share**2
            turns = round((facing + spin * share) / SPIN_STEP_DEGREES)
            angle = SPIN_STEP_DEGREES * turns
            remaining = stepped(linear((1 - share) / FADES_FOR), FADE_STEPS)
            if burst.shrinks:
                canvas.sprite(sprite, (x, y), remaining * burst.scale, angle)
            else:
                canvas.sprite(sprite, (x, y), burst.scale, angle, alpha=remaining)

        self.add(seconds, draw)

    def flipbook(
        self, sprite: str, frames: int, at: Point, seconds: float, scale: float = 1
    ) -> None:
        """Show the sprites `sprite-0`, `sprite-1` and so on, one after another."""

        def draw(canvas: Canvas, share: float) -> None:
            canvas.sprite(f"{sprite}-{int(share * frames)}", at, scale)

        self.add(seconds, draw)

    def ripple(self, sprite: str, at: Point, seconds: float, scale: float) -> None:
        """Grow a sprite to a scale while it fades."""

        def draw(canvas: Canvas, share: float) -> None:
            share = stepped(share, RIPPLE_STEPS)
            size = lerp(RIPPLE_START_SCALE, scale, ease_out(share))
            canvas.sprite(sprite, at, size, alpha=1 - share)

        if not self.reduced_motion:
            self.add(seconds, draw)

    def rising_text(
        self, text: str, at: Point, style: TextStyle, seconds: float = 1.1
    ) -> None:
        """Pop up a few words, such as a score, which rise and then fade."""

        def draw(canvas: Canvas, share: float) -> None:
            rise = 0.0 if self.reduced_motion else TEXT_RISE * ease_out(share)
            grown = 1.0 if self.reduced_motion else overshoot(share * 5)
            scale = lerp(TEXT_START_SCALE, 1, stepped(grown, 4))
            alpha = stepped(linear(4 - 4 * share), FADE_STEPS)
            with canvas.moved(at[0], at[1] - rise, scale=scale):
                canvas.text(text, TEXT_AREA, style, alpha=alpha)

        self.add(seconds, draw)
