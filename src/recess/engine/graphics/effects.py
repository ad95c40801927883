"""Short-lived decoration. An effect is a function of its age, so it needs no updating."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_out, linear, overshoot, stepped
from recess.engine.graphics.text import TextStyle
from recess.engine.simulation.geometry import Point, Rect, lerp
from recess.engine.simulation.rng import Rng

Drawing = Callable[[Canvas, float], None]
"""Draws an effect at a share of its life, from 0 up to, but never reaching, 1."""


SPIN_STEP = 20
JOLTS = ((0.7, 0.4), (-0.35, -0.2))
"""Where a shake puts the scene, in turn. It jumps, since each place that it slid through would flicker."""
JOLT_SECONDS = 0.08


@dataclass(frozen=True)
class ParticleBurst:
    """Sprites thrown out from a point. Speeds are in pixels a second."""

    sprites: tuple[str, ...]
    count: int
    speed: float
    seconds: float
    fall: float = 0
    """How far gravity has pulled each by the end. Negative rises."""
    spin_degrees: float = 0
    shrinks: bool = False
    scale: float = 1


CONFETTI = ParticleBurst(
    tuple(f"shell/confetti-{n}" for n in range(4)),
    26,
    520,
    2.2,
    fall=260,
    spin_degrees=540,
    scale=1.3,
)


class Effects:
    """A layer of effects and delayed actions. With reduced motion nothing shakes, and sprays are thin."""

    def __init__(self, seed: str) -> None:
        self.now = 0.0
        self.reduced_motion = False
        self._chance = Rng(seed, "effects")
        self._live: list[tuple[float, float, Drawing]] = []
        self._due: list[tuple[float, Callable[[], None]]] = []
        self._shaken = -1.0
        self._shake = 0.0

    def update(self, seconds: float) -> None:
        self.now += seconds
        while ready := [entry for entry in self._due if entry[0] <= self.now]:
            self._due = [entry for entry in self._due if entry[0] > self.now]
            for _, action in ready:
                action()
        # The age is worked out as in `draw`. Any other sum may round so that a share reaches 1.
        self._live = [entry for entry in self._live if self.now - entry[0] < entry[1]]

    def draw(self, canvas: Canvas) -> None:
        for born, seconds, drawing in self._live:
            drawing(canvas, (self.now - born) / seconds)

    def add(self, seconds: float, drawing: Drawing) -> None:
        self._live.append((self.now, seconds, drawing))

    def after(self, seconds: float, action: Callable[[], None]) -> None:
        self._due.append((self.now + seconds, action))

    def shake(self, pixels: float) -> None:
        """One jolt each way, and at most once a second unless far harder, since a shaken scene flickers."""
        if self.now - self._shaken >= 1 or pixels > 2 * self._shake:
            self._shaken = self.now
            self._shake = pixels

    @property
    def offset(self) -> Point:
        """How far the shake has moved the scene just now."""
        jolt = int((self.now - self._shaken) / JOLT_SECONDS)
        if self.reduced_motion or jolt >= len(JOLTS):
            return 0, 0
        across, down = JOLTS[jolt]
        return self._shake * across, self._shake * down

    def spray(self, spray: ParticleBurst, at: Point) -> None:
        for _ in range(
            math.ceil(spray.count / 4) if self.reduced_motion else spray.count
        ):
            self._throw(spray, at)

    def _throw(self, spray: ParticleBurst, at: Point) -> None:
        chance = self._chance
        sprite = chance.choice(spray.sprites)
        heading = chance.uniform(0, math.tau)
        seconds = spray.seconds * chance.uniform(0.6, 1)
        reach = spray.speed * chance.uniform(0.35, 1) * seconds / 3
        spin = spray.spin_degrees * chance.uniform(-1, 1)
        facing = math.degrees(heading) if spray.spin_degrees else 0

        def draw(canvas: Canvas, share: float) -> None:
            out = reach * ease_out(share)
            x = at[0] + out * math.cos(heading)
            y = at[1] + out * math.sin(heading) + spray.fall * share**2
            left = stepped(linear((1 - share) / 0.4), 6)
            scale, alpha = (left, 1.0) if spray.shrinks else (1.0, left)
            canvas.sprite(
                sprite,
                (x, y),
                scale * spray.scale,
                SPIN_STEP * round((facing + spin * share) / SPIN_STEP),
                alpha,
            )

        self.add(seconds, draw)

    def flipbook(
        self, sprite: str, frames: int, at: Point, seconds: float, scale: float = 1
    ) -> None:
        self.add(
            seconds,
            lambda canvas, share: canvas.sprite(
                f"{sprite}-{int(share * frames)}", at, scale
            ),
        )

    def ripple(self, sprite: str, at: Point, seconds: float, scale: float) -> None:
        def draw(canvas: Canvas, share: float) -> None:
            share = stepped(share, 7)
            canvas.sprite(
                sprite, at, lerp(0.2, scale, ease_out(share)), alpha=1 - share
            )

        if not self.reduced_motion:
            self.add(seconds, draw)

    def rising_text(
        self, text: str, at: Point, style: TextStyle, seconds: float = 1.1
    ) -> None:
        def draw(canvas: Canvas, share: float) -> None:
            rise, pop = (
                (0.0, 1.0)
                if self.reduced_motion
                else (46 * ease_out(share), overshoot(share * 5))
            )
            with canvas.moved(at[0], at[1] - rise, scale=lerp(0.6, 1, stepped(pop, 4))):
                canvas.text(
                    text,
                    Rect.around((0, 0), 340, 64),
                    style,
                    alpha=stepped(linear(4 - 4 * share), 6),
                )

        self.add(seconds, draw)
