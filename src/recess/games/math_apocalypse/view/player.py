"""The wizard on his tower."""

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import approach, pulse, stepped, wave
from recess.engine.simulation.geometry import Point
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.view.style import art

BLINK_EVERY = 3.7
BLINK_SECONDS = 0.13
FOR_EVER = float("inf")


class Wizard:
    def __init__(self) -> None:
        self._time = 0.0
        self._pose = "idle"
        self._struck = 0.0
        self._held_until = 0.0
        self._faces_left = False
        self._charge = 0.0

    def strike(self, pose: str, seconds: float) -> None:
        if self._held_until != FOR_EVER:
            self._pose, self._struck, self._held_until = (
                pose,
                self._time,
                self._time + seconds,
            )

    def cast_at(self, point: Point) -> Point:
        """Returns where the fireball starts."""
        self._faces_left = not layout.is_on_right(point)
        self.strike("cast-low" if point[1] > layout.WIZARD_CHEST[1] else "cast", 0.38)
        return self.orb

    @property
    def orb(self) -> Point:
        x, y = assets.sprite_info(art(f"wizard-{self._pose}")).mark
        return layout.WIZARD[0] + (-x if self._faces_left else x), layout.WIZARD[1] + y

    def update(self, seconds: float, typing: bool, watching: Point | None) -> None:
        self._time += seconds
        self._charge = approach(self._charge, typing, seconds, half_life=0.06)
        if self._time < self._held_until:
            return
        if watching:
            self._faces_left = not layout.is_on_right(watching)
        if typing and self._pose != "windup":
            self._struck = self._time
        self._pose = (
            "windup"
            if typing
            else "blink"
            if self._time % BLINK_EVERY < BLINK_SECONDS
            else "idle"
        )

    def draw(self, canvas: Canvas, still: bool) -> None:
        x, y = layout.WIZARD
        squash = 0.06 * stepped(pulse((self._time - self._struck) / 0.2), 2)
        squash += (
            0.014
            * stepped(wave(self._time, 2.4), 2)
            * (self._pose in ("idle", "blink"))
        )
        hop = (
            14 * abs(wave(self._time - self._struck, 0.9))
            if self._pose == "cheer"
            else 0
        )
        if still:
            squash = hop = 0
        canvas.sprite(art("tower-back"), layout.TOWER)
        canvas.sprite(
            art(f"wizard-{self._pose}"),
            (x, y - hop),
            mirror=self._faces_left,
            squash=squash,
        )
        canvas.sprite(art("tower-front"), layout.TOWER)
        if self._pose not in ("dizzy", "oops"):
            orb_x, orb_y = self.orb
            canvas.sprite(
                art("glow"),
                (orb_x, orb_y - hop),
                0.45 + 0.45 * stepped(self._charge, 4),
                alpha=0.75,
            )
