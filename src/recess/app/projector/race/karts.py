"""A pupil's kart, which glides to wherever it belongs."""

from recess.app.context import avatar_sprite
from recess.app.projector.race.formations import KART_HEIGHT, SCALE_STEPS, Spot
from recess.app.projector.style import LONG_AGO, POP_SECONDS, asset, popped
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import approach, pulse, stepped, wave
from recess.engine.simulation.geometry import Point
from recess.protocol.live import PlayerStatus

PAINTS = 6
WHEEL_FRAMES = 3
WHEEL_FRAMES_A_SECOND = 12
GLIDE_HALF_LIFE = 0.32
STEERING_HALF_LIFE = 0.14
"""A kart finds its lane before it has gone far, so that it hides no other's plate."""
DRIVER_AT = (-8, -68)
DRIVER_SCALE = 0.7
EXHAUST_AT = (-76, -32)
CROWN_SCALE = 0.62
BOOST_SECONDS = 1.0
BOOST_STEPS = 4
SURGE = 16
SWAY = 7
SWAY_SECONDS = 3.7
BOB = 1.6
BOB_SECONDS = 0.7


def glide(at: Point, goal: Point, seconds: float) -> Point:
    return (
        approach(at[0], goal[0], seconds, GLIDE_HALF_LIFE),
        approach(at[1], goal[1], seconds, STEERING_HALF_LIFE),
    )


class Kart:
    """One racer. Its exhaust flames whenever its pupil scores."""

    def __init__(self, player: PlayerStatus, number: int, spot: Spot) -> None:
        self.player = player
        self.goal = spot
        self.at: Point = (spot.x, spot.y)
        self.age = LONG_AGO
        self._number = number
        self._scale = spot.scale
        self._since_boost = LONG_AGO

    def follow(self, player: PlayerStatus, spot: Spot) -> None:
        if player.score > self.player.score and self._since_boost >= BOOST_SECONDS:
            self._since_boost = 0
        self.player = player
        self.goal = spot

    def update(self, seconds: float) -> None:
        self.age += seconds
        self._since_boost += seconds
        self.at = glide(self.at, self.goal[:2], seconds)
        self._scale = approach(self._scale, self.goal.scale, seconds, GLIDE_HALF_LIFE)

    def draw(self, canvas: Canvas, time: float, speed: float, is_first: bool) -> None:
        """Draw it at a time of the scenery's, which moves at a share of full speed."""
        scale = stepped(self._scale, SCALE_STEPS)
        if self.age < POP_SECONDS:
            scale *= popped(self.age)
        own_time = time + self._number * 1.3
        x, y = self.at
        x += SWAY * speed * wave(own_time, SWAY_SECONDS)
        if boost := pulse(self._since_boost / BOOST_SECONDS):
            x += SURGE * speed * boost
            exhaust = x + EXHAUST_AT[0] * scale, y + EXHAUST_AT[1] * scale
            canvas.sprite(asset("boost"), exhaust, scale * stepped(boost, BOOST_STEPS))
        bob = BOB * speed * wave(own_time, BOB_SECONDS)
        driver = x + DRIVER_AT[0] * scale, y + DRIVER_AT[1] * scale + bob
        canvas.sprite(avatar_sprite(self.player.avatar), driver, DRIVER_SCALE * scale)
        team = self.player.team
        # There are twice as many avatars as paints, so twins get different karts.
        paint = (self._number + self._number // PAINTS) % PAINTS
        frame = int(own_time * WHEEL_FRAMES_A_SECOND) % WHEEL_FRAMES
        body = asset("kart", paint if team is None else team, frame)
        canvas.sprite(body, (x, y), scale)
        if is_first:
            top = driver[0] - 6 * scale, y - (KART_HEIGHT - 6) * scale + bob
            canvas.sprite(asset("crown"), top, CROWN_SCALE * scale, angle=-10)
