"""Captions for sounds, with arrows and ripples that show where each comes from."""

import math
from typing import NamedTuple

from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.graphics.easing import linear, stepped
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.grid import distance
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.view import style
from recess.games.the_station.view.style import art

CAPTION_SECONDS = 2.2
MAX_CAPTIONS = 3
NO_BEARING_TILES = 0.9
NEAR_TILES = 4.5

CAPTION = Rect(16, 96, 330, 42)
CAPTION_SPACING = CAPTION.height + 6
CAPTION_PADDING = 68
ICON = (CAPTION.x + 25, CAPTION.centre[1])
NEAR_ARROW_SCALE = 0.85
FAR_ARROW_SCALE = 0.55

RIPPLE_RADII = (390, 280)
RIPPLE_HEIGHT = 28
NEAR_RIPPLE_SCALE = 1.5
HALF_TURN_DEGREES = 180

BEARINGS = (
    N_("right"),
    N_("below right"),
    N_("below"),
    N_("below left"),
    N_("left"),
    N_("above left"),
    N_("above"),
    N_("above right"),
)
DEGREES_PER_BEARING = 360 // len(BEARINGS)


class Sound(NamedTuple):
    """A sound effect, and its caption if it matters enough to have one."""

    name: str
    caption: str = ""
    is_alarming: bool = False


class _Caption(NamedTuple):
    """A sound that has lately been heard."""

    sound: Sound
    at: Point
    expires_at: float


class Captions:
    """The captions on the screen. Alarming ones come first."""

    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._time = 0.0
        self._by_text: dict[str, _Caption] = {}

    def add(self, sound: Sound, at: Point) -> None:
        self._by_text[sound.caption] = _Caption(sound, at, self._time + CAPTION_SECONDS)

    def clear(self) -> None:
        self._by_text.clear()

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._by_text = {
            text: caption
            for text, caption in self._by_text.items()
            if caption.expires_at > self._time
        }

    def sentences(self) -> list[str]:
        """Return the captions as a screen reader should say them."""
        sentences = []
        for sound, at, _expires_at in self._shown():
            bearing = self._bearing(at)
            where = "" if bearing is None else f": {_(BEARINGS[bearing])}"
            sentences.append(f"{_(sound.caption)}{where}.")
        return sentences

    def draw(self, canvas: Canvas) -> None:
        for row, (sound, at, _expires_at) in enumerate(self._shown()):
            with canvas.moved(dy=row * CAPTION_SPACING):
                canvas.cached_image(
                    CAPTION,
                    _draw_caption,
                    _(sound.caption),
                    self._bearing(at),
                    self._is_near(at),
                    sound.is_alarming,
                )

    def draw_ripples(self, canvas: Canvas, player_on_screen: Point) -> None:
        """Draw a ripple at the light's edge, towards each sound that is not seen."""
        player_x, player_y = player_on_screen
        for _sound, at, expires_at in self._shown():
            bearing = self._bearing(at)
            if bearing is None or self._floor.sight.shows(at):
                continue
            radians = bearing * math.tau / len(BEARINGS)
            x = player_x + RIPPLE_RADII[0] * math.cos(radians)
            y = player_y - RIPPLE_HEIGHT + RIPPLE_RADII[1] * math.sin(radians)
            share_left = linear((expires_at - self._time) / CAPTION_SECONDS)
            canvas.sprite(
                art("sound-wave"),
                (x, y),
                scale=NEAR_RIPPLE_SCALE if self._is_near(at) else 1,
                angle=DEGREES_PER_BEARING * bearing + HALF_TURN_DEGREES,
                alpha=stepped(share_left, steps=4),
            )

    def _shown(self) -> list[_Caption]:
        captions = self._by_text.values()
        ranked = sorted(captions, key=lambda caption: not caption.sound.is_alarming)
        return ranked[:MAX_CAPTIONS]

    def _bearing(self, at: Point) -> int | None:
        """Return an index into `BEARINGS`, or None for a sound at the player."""
        player = self._floor.player.at
        if distance(at, player) < NO_BEARING_TILES:
            return None
        turns = math.atan2(at[1] - player[1], at[0] - player[0]) / math.tau
        return round(turns * len(BEARINGS)) % len(BEARINGS)

    def _is_near(self, at: Point) -> bool:
        return distance(at, self._floor.player.at) < NEAR_TILES


def _draw_caption(
    canvas: Canvas, text: str, bearing: int | None, is_near: bool, is_alarming: bool
) -> None:
    width = canvas.text_width(text, style.LABEL) + CAPTION_PADDING
    box = CAPTION._replace(width=min(CAPTION.width, width))
    canvas.box(box, style.WINE if is_alarming else style.NIGHT, radius=10)
    if bearing is None:
        canvas.sprite(art("icon-ear"), ICON, scale=0.7)
    else:
        scale = NEAR_ARROW_SCALE if is_near else FAR_ARROW_SCALE
        canvas.sprite(art("icon-arrow"), ICON, scale, DEGREES_PER_BEARING * bearing)
    label = box.trimmed(left=52, top=4, right=10, bottom=4)
    canvas.text(text, label, style.LABEL, LEFT)
