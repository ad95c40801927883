"""The King's bubble, which holds fireballs until enough towers beam at it."""

import math
from collections.abc import Iterable

from recess.app.projector.raid.effects import NOT_YET, SHARDS, SNUFFED, RaidEffects
from recess.app.projector.raid.style import ICE, art
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_out, linear, stepped, wave
from recess.engine.simulation.geometry import Point, lerp
from recess.protocol.live import ShieldStatus

CENTRE = (640, 280)
RADII = (470, 210)
CRACK_DEGREES = (10, 195, 325, 160, 235, 35)
"""Where each crack starts, clockwise from the right. Each grows once."""
HELD_PLACES = 54
HELD_REACHES = (0.99, 0.8, 0.91)
BEAM_REACH = 0.62
HELD_NOTES = 6
SHATTER_POINTS = 12
RAISING_SECONDS = 0.3
FADING_SECONDS = 0.8


def on_rim(degrees: float, reach: float = 1) -> Point:
    turn = math.radians(degrees)
    return (
        CENTRE[0] + reach * RADII[0] * math.cos(turn),
        CENTRE[1] + reach * RADII[1] * math.sin(turn),
    )


def _held_at(place: int) -> Point:
    return on_rim(place * 360 / HELD_PLACES, HELD_REACHES[place % len(HELD_REACHES)])


class Shield:
    """The bubble, its cracks, and the fireballs that are stuck in it."""

    def __init__(self, effects: RaidEffects) -> None:
        self._effects = effects
        self._status: ShieldStatus | None = None
        self._raised_at = NOT_YET
        self._faded_at = NOT_YET
        self._held: list[int] = []
        self._promised: list[int] = []
        self._cracks = 0

    @property
    def is_up(self) -> bool:
        return self._status is not None

    @property
    def progress(self) -> float:
        """How near it is to breaking, from 0 to 1."""
        status = self._status
        return linear(status.lit / max(1, status.needed)) if status else 0

    def follow(self, status: ShieldStatus, is_news: bool) -> None:
        if not self.is_up:
            self._raised_at = self._effects.now if is_news else NOT_YET
        self._status = status
        cracks = int(self.progress * 2 * len(CRACK_DEGREES))
        if is_news and cracks > self._cracks:
            self._effects.play("crack")
        self._cracks = cracks
        if not is_news:
            for _ in range(status.lit):
                self.hold(self.aim_from(self._effects.luck.uniform(0, 2 * CENTRE[0])))

    def aim_from(self, x: float) -> Point:
        """Choose an empty place on the rim, on the side of a tower."""
        places = [each for each in range(HELD_PLACES) if not _is_hidden(each)]
        free = [each for each in places if each not in self._promised] or places
        wanted = lerp(x, CENTRE[0], 0.4), self._effects.luck.uniform(60, 440)
        place = min(free, key=lambda each: math.dist(_held_at(each), wanted))
        self._promised.append(place)
        return _held_at(place)

    def hold(self, at: Point) -> None:
        place = min(range(HELD_PLACES), key=lambda each: math.dist(_held_at(each), at))
        if place not in self._held:
            self._held.append(place)

    def ring(self, at: Point) -> None:
        """Sound a note that climbs as the shield weakens."""
        self._effects.play("held", at[0], int(self.progress * (HELD_NOTES - 1)))

    def shatter(self) -> list[Point]:
        """Break, and return where the fireballs are that it lets go."""
        for point in range(SHATTER_POINTS):
            self._effects.burst(SHARDS, on_rim(point * 360 / SHATTER_POINTS))
        self._effects.play("shatter")
        return self._drop()

    def fade(self) -> None:
        """Melt away, and snuff out what it held."""
        self._faded_at = self._effects.now
        for at in self._drop():
            self._effects.burst(SNUFFED, at)

    def _drop(self) -> list[Point]:
        held = [_held_at(place) for place in self._held]
        self._status = None
        self._held = []
        self._promised = []
        self._cracks = 0
        return held

    def draw(self, canvas: Canvas) -> None:
        now = self._effects.now
        if not self.is_up:
            left = 1 - linear((now - self._faded_at) / FADING_SECONDS)
            canvas.sprite(art("shield"), CENTRE, alpha=stepped(left, 4))
            return
        raised = (now - self._raised_at) / RAISING_SECONDS
        size = 1 if self._effects.reduced_motion else stepped(ease_out(raised), 5)
        canvas.sprite(art("shield"), CENTRE, size)
        for number, degrees in enumerate(CRACK_DEGREES[: self._cracks]):
            has_grown = self._cracks > number + len(CRACK_DEGREES)
            canvas.sprite(art("crack", int(has_grown)), on_rim(degrees), angle=degrees)
        time = self._effects.idle_time
        canvas.sprite_batch(
            (art("fireball-held"), x, y + 3 * wave(time + x / 90, 1.3), False)
            for x, y in map(_held_at, self._held)
        )

    def draw_beams(self, canvas: Canvas, staffs: Iterable[Point]) -> None:
        if self.is_up:
            canvas.cached_layer(_draw_beams, tuple(staffs))


def _is_hidden(place: int) -> bool:
    """Whether a place is behind the top bar or a tower, or in front of his crown."""
    x, y = _held_at(place)
    is_over_crown = abs(x - CENTRE[0]) < 130 and y < CENTRE[1]
    return is_over_crown or not 100 < y < 450


def _draw_beams(canvas: Canvas, staffs: Iterable[Point]) -> None:
    for x, y in staffs:
        end = on_rim(90 - 88 * (x - CENTRE[0]) / CENTRE[0], BEAM_REACH)
        canvas.line(((x, y), end), ICE, 4)
        canvas.sprite(art("spark"), end, 1.5)
