"""Sounds, panned and faded by where they come from, and the captions that say the same."""

import math
from typing import NamedTuple

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.graphics.easing import linear, stepped
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Point, Rect, clamp, lerp
from recess.engine.simulation.grid import cell_centre, distance
from recess.games.the_station.content.plan import GENERATOR
from recess.games.the_station.layout import FOCUS
from recess.games.the_station.rules.clock import FULL_PACE
from recess.games.the_station.rules.events import Deed
from recess.games.the_station.rules.floor import EARSHOT_TILES, Floor
from recess.games.the_station.rules.zombies import RUNNER, Mood
from recess.games.the_station.view import style
from recess.games.the_station.view.style import art

FULL_VOLUME_TILES = 2
SILENT_TILES = 14
THROUGH_WALLS = 0.6
PAN_PIXELS_A_TILE = 190
HERE_TILES = 0.9
NEAR_TILES = 4.5
MURMUR_TILES = 7
CAPTION_SECONDS = 2.2
MOST_CAPTIONS = 3
CAPTIONS = Rect(16, 96, 330, 42)
RING = (390, 280)
STEP_TILES = 0.9
HUM_SECONDS = 1.5
GROAN_SECONDS = 5.5
FOOTFALL_SECONDS = 0.28
CALM_BEAT = 1.15
FRANTIC_BEAT = 0.42
CHASE_LINGERS = 3
BEARINGS = (
    *(N_("right"), N_("below right"), N_("below"), N_("below left")),
    *(N_("left"), N_("above left"), N_("above"), N_("above right")),
)


class Noise(NamedTuple):
    sound: str
    caption: str = ""
    alarming: bool = False


NOISES = {
    Deed.ROARED: Noise("roar", N_("A roar"), True),
    Deed.CLOSED_IN: Noise("snarl", N_("A snarl"), True),
    Deed.MET_DOOR: Noise("grunt", N_("An angry grunt")),
    Deed.CLAWED: Noise("claw", N_("Claws on a door")),
    Deed.DOOR_BROKE: Noise("door-break", N_("A door gives way"), True),
    Deed.BLINDED: Noise("blind", N_("A hiss")),
    Deed.GAVE_UP: Noise("groan", N_("It gives up")),
    Deed.CAUGHT: Noise("scream", N_("A scream"), True),
    Deed.DOOR_OPENED: Noise("door-open"),
    Deed.DOOR_SHUT: Noise("door-close"),
    Deed.ENTRY_BEGAN: Noise("console"),
    Deed.MISTYPED: Noise("typo"),
    Deed.FOUND_NO_POWER: Noise("denied"),
    Deed.POWERED: Noise("generator-start", N_("The generator starts")),
    Deed.MAP_OPENED: Noise("map"),
    Deed.LOG_OPENED: Noise("terminal"),
    Deed.TORCH_FOUND: Noise("pickup"),
    Deed.BATTERY_FOUND: Noise("pickup"),
    Deed.TORCH_CLICKED: Noise("click"),
    Deed.TORCH_DIED: Noise("battery-out"),
}
GROAN = Noise("groan", N_("Groaning"))
FEET = Noise("shuffle", N_("Running feet"), True)
DRAGGING = Noise("shuffle", N_("Dragging"))
HUM = Noise("hum", N_("Humming"))
ELEVATOR = Noise("elevator", N_("The elevator"))
LAUNCH = Noise("launch", N_("Engines"))
CHIEFS_SCREAM = Noise("chief-scream", N_("A scream"), True)


class Caption(NamedTuple):
    noise: Noise
    at: Point
    until: float


def _draw_caption(
    canvas: Canvas, words: str, bearing: int | None, near: bool, alarming: bool
) -> None:
    pill = CAPTIONS._replace(
        width=min(CAPTIONS.width, canvas.text_width(words, style.LABEL) + 68)
    )
    canvas.box(pill, style.WINE if alarming else style.NIGHT, 10)
    icon = pill.x + 25, pill.centre[1]
    if bearing is None:
        canvas.sprite(art("icon-ear"), icon, 0.7)
    else:
        canvas.sprite(art("icon-arrow"), icon, 0.85 if near else 0.55, 45 * bearing)
    canvas.text(words, pill.trimmed(52, 4, 10, 4), style.LABEL, LEFT)


class Hearing:
    def __init__(self, floor: Floor, speaker: Speaker) -> None:
        self._floor = floor
        self._speaker = speaker
        self._captions: dict[str, Caption] = {}
        self._time = self._world_time = self._beats = self._walked = (
            self._chased_until
        ) = 0.0
        self._generators = [cell_centre(cell) for cell in floor.plan.find(GENERATOR)]
        self.danger = 0.0
        """From 0 to 1."""

    @property
    def music(self) -> str:
        return art("chase" if self._time < self._chased_until else "drone")

    @property
    def beat(self) -> float:
        """How far the heart is through one."""
        return self._beats % 1

    def hear(self, noise: Noise, at: Point, step: int | None = None) -> None:
        ear = self._floor.hero.at
        gap = distance(ear, at)
        if (
            volume := linear((SILENT_TILES - gap) / (SILENT_TILES - FULL_VOLUME_TILES))
            ** 2
        ) == 0:
            return
        muffling = 1 if self._floor.deck.can_see(ear, at) else THROUGH_WALLS
        self._speaker.play(
            art(noise.sound),
            step,
            FOCUS[0] + (at[0] - ear[0]) * PAN_PIXELS_A_TILE,
            volume * muffling,
        )
        if noise.caption:
            self._captions[noise.caption] = Caption(
                noise, at, self._time + CAPTION_SECONDS
            )

    def forget(self) -> None:
        self._captions.clear()

    def update(self, seconds: float, walked: float) -> None:
        floor = self._floor
        ear = self._floor.hero.at
        before = self._world_time
        self._time = self._time + seconds
        self._world_time = before + seconds * floor.pace / FULL_PACE
        self._captions = {
            words: each
            for words, each in self._captions.items()
            if each.until > self._time
        }

        def due(period: float, lag: float = 0) -> bool:
            return (before + lag) // period != (self._world_time + lag) // period

        if walked // STEP_TILES != self._walked // STEP_TILES:
            self._speaker.play(art("step"))
        self._walked = walked
        self.danger = 0
        for at in self._generators if floor.powered and due(HUM_SECONDS) else ():
            self.hear(
                HUM if distance(ear, at) < MURMUR_TILES else HUM._replace(caption=""),
                at,
            )
        for zombie in floor.zombies:
            if (gap := distance(ear, zombie.at)) > EARSHOT_TILES:
                continue
            runs = zombie.breed is RUNNER
            calm = zombie.mood is Mood.WANDERING
            self.danger = max(
                self.danger, (1 - gap / EARSHOT_TILES) * (0.5 if calm else 1)
            )
            if (
                calm
                and gap < MURMUR_TILES
                and due(
                    GROAN_SECONDS / (2 if gap < NEAR_TILES else 1), zombie.post[0] * 0.7
                )
            ):
                self.hear(GROAN, zombie.at)
            elif zombie.mood is Mood.HUNTING and due(
                FOOTFALL_SECONDS * (1 if runs else 3)
            ):
                self.hear(FEET if runs else DRAGGING, zombie.at)
            if runs and not calm:
                self._chased_until = self._time + CHASE_LINGERS
        beats = self._beats
        self._beats = self._beats + seconds / lerp(CALM_BEAT, FRANTIC_BEAT, self.danger)
        if int(beats) != int(self._beats) and self.danger > 0.1 and floor.pace:
            self._speaker.play(art("heartbeat"), volume=clamp(1.4 * self.danger, 0, 1))

    def _shown(self) -> list[Caption]:
        return sorted(
            self._captions.values(), key=lambda each: not each.noise.alarming
        )[:MOST_CAPTIONS]

    def _bearing(self, at: Point) -> int | None:
        (x, y) = at
        ear = self._floor.hero.at
        return (
            None
            if distance(at, ear) < HERE_TILES
            else round(math.atan2(y - ear[1], x - ear[0]) / math.tau * 8) % 8
        )

    def spoken(self) -> list[str]:
        return [
            _(each.noise.caption)
            + (
                "."
                if (bearing := self._bearing(each.at)) is None
                else f": {_(BEARINGS[bearing])}."
            )
            for each in self._shown()
        ]

    def draw_captions(self, canvas: Canvas) -> None:
        for row, (noise, at, _until) in enumerate(self._shown()):
            with canvas.moved(dy=row * (CAPTIONS.height + 6)):
                canvas.cached_image(
                    CAPTIONS,
                    _draw_caption,
                    _(noise.caption),
                    self._bearing(at),
                    self._is_near(at),
                    noise.alarming,
                )

    def draw_ripples(self, canvas: Canvas, around: Point) -> None:
        """At the edge of the light, towards what is heard but not seen."""
        for _noise, at, until in self._shown():
            if (
                bearing := self._bearing(at)
            ) is not None and not self._floor.sight.shows(at):
                turn = bearing * math.tau / 8
                fade = stepped(linear((until - self._time) / CAPTION_SECONDS), 4)
                spot = (
                    around[0] + RING[0] * math.cos(turn),
                    around[1] - 28 + RING[1] * math.sin(turn),
                )
                canvas.sprite(
                    art("sound-wave"),
                    spot,
                    1.5 if self._is_near(at) else 1,
                    45 * bearing + 180,
                    fade,
                )

    def _is_near(self, at: Point) -> bool:
        return distance(at, self._floor.hero.at) < NEAR_TILES
