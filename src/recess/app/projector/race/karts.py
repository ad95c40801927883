"""A pupil's kart, which drives to wherever it belongs.

A kart is full of detail, which would flicker if it moved quickly. So it drives slowly
within one part of the road, and fades across to another.
"""

import math

from recess.app.context import avatar_sprite
from recess.app.projector.race.formations import KART_HEIGHT, Spot
from recess.app.projector.style import LONG_AGO, asset
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import approach, linear, pulse, stepped, wave
from recess.engine.simulation.geometry import Point, lerp_point
from recess.protocol.live import PlayerStatus

PAINTS = 6
WHEEL_FRAMES = 3
WHEEL_FRAMES_A_SECOND = 12
DRIVER_AT = (-8, -68)
DRIVER_SCALE = 0.7
EXHAUST_AT = (-76, -32)
CROWN_SCALE = 0.62

HALF_LIFE = 0.3
PACK_SPEED = 36
LEADER_SPEED = 80
"""These two are the most pixels a second."""
FADE_SECONDS = 0.4
FADE_STEPS = 5
MIN_STAY_SECONDS = 0.9

BOOST_SECONDS = 1.0
BOOST_STEPS = 4
SWAY = 6
SWAY_SECONDS = 3.7
BOB = 1.4
BOB_SECONDS = 0.9


def drive(at: Point, goal: Point, seconds: float, top_speed: float) -> Point:
    """Move towards a goal at no more than some speed, and slow down on arriving."""
    distance = math.dist(at, goal)
    if not distance:
        return goal
    step = distance - approach(distance, 0, seconds, HALF_LIFE)
    return lerp_point(at, goal, min(step, top_speed * seconds) / distance)


class Kart:
    """One racer. Its exhaust flames whenever its pupil scores."""

    def __init__(self, player: PlayerStatus, number: int, spot: Spot) -> None:
        self.player = player
        self.spot = spot
        """Where it is now."""
        self.age = LONG_AGO
        """The time since it appeared in this part of the road."""
        self._goal = spot
        self._left: Spot | None = None
        self._number = number
        self._since_boost = LONG_AGO

    @property
    def alpha(self) -> float:
        if self.age >= FADE_SECONDS:
            return 1
        return stepped(linear(self.age / FADE_SECONDS), FADE_STEPS)

    def follow(self, player: PlayerStatus, goal: Spot) -> None:
        if player.score > self.player.score and self._since_boost >= BOOST_SECONDS:
            self._since_boost = 0
        self.player = player
        self._goal = goal

    def update(self, seconds: float) -> None:
        self.age += seconds
        self._since_boost += seconds
        spot = self.spot
        goal = self._goal
        if spot == goal:
            return
        if spot.part == goal.part:
            top_speed = LEADER_SPEED if goal.is_in_lane else PACK_SPEED
            x, y = drive(spot[:2], goal[:2], seconds, top_speed)
            self.spot = Spot(x, y, goal.scale, goal.part)
        elif self.age >= MIN_STAY_SECONDS:
            self._left = spot
            self.spot = goal
            self.age = 0

    def draw(self, canvas: Canvas, time: float, speed: float, is_first: bool) -> None:
        """Draw it at a time of the scenery's, which moves at a share of full speed."""
        time += self._number * 1.3
        alpha = self.alpha
        if alpha == 1:
            self._draw_at(canvas, self.spot, time, speed, is_first)
            return
        if self._left:
            with canvas.moved(alpha=1 - alpha):
                self._draw_at(canvas, self._left, time, speed, is_first=False)
        with canvas.moved(alpha=alpha):
            self._draw_at(canvas, self.spot, time, speed, is_first)

    def _draw_at(
        self, canvas: Canvas, spot: Spot, time: float, speed: float, is_first: bool
    ) -> None:
        x, y, scale, _part = spot
        x += SWAY * speed * wave(time, SWAY_SECONDS)
        if self._since_boost < BOOST_SECONDS:
            boost = stepped(pulse(self._since_boost / BOOST_SECONDS), BOOST_STEPS)
            exhaust = x + EXHAUST_AT[0] * scale, y + EXHAUST_AT[1] * scale
            canvas.sprite(asset("boost"), exhaust, scale * boost)
        bob = BOB * speed * wave(time, BOB_SECONDS)
        driver = x + DRIVER_AT[0] * scale, y + DRIVER_AT[1] * scale + bob
        canvas.sprite(avatar_sprite(self.player.avatar), driver, DRIVER_SCALE * scale)
        paint = self.player.team
        if paint is None:
            # There are twice as many avatars as paints, and twins get different karts.
            paint = (self._number + self._number // PAINTS) % PAINTS
        frame = int(time * WHEEL_FRAMES_A_SECOND) % WHEEL_FRAMES
        canvas.sprite(asset("kart", paint, frame), (x, y), scale)
        if is_first:
            top = driver[0] - 6 * scale, y - (KART_HEIGHT - 6) * scale + bob
            canvas.sprite(asset("crown"), top, CROWN_SCALE * scale, angle=-10)
