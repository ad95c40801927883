"""The Storm King's acting: what he feels, and how that moves him."""

import math
from enum import Enum
from typing import NamedTuple

from recess.app.projector.raid import figure
from recess.app.projector.raid.effects import A_FEW_FEATHERS, NOT_YET, RaidEffects
from recess.app.projector.raid.figure import Face, Pose
from recess.app.projector.raid.style import KING_AT, art
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.easing import approach, linear, pulse, wave
from recess.engine.simulation.geometry import Point, clamp, lerp, lerp_point

LURKING_AT = (930, 286)
CLOUD_DROP = 234
LURKING_CLOUD_DROP = 112
"""These two are how far his cloud is below his eyes."""
FOLDED_DEGREES = 95
ARRIVAL_SECONDS = 3.2

BLINK_EVERY = 3.7
BLINK_SECONDS = 0.13
SYLLABLE_SECONDS = 0.18
FLINCH_SECONDS = 0.5
FLINCH_GAP_SECONDS = 1.8
FEATHER_GAP_SECONDS = 0.3
PAIN_HALF_LIFE = 0.8
DIZZY_STARS = 5


class Manner(NamedTuple):
    """How he holds himself."""

    face: Face
    wing_degrees: float = 0
    beat_degrees: float = 9
    beat_seconds: float = 2.2
    head_drop: float = 0
    tuck_degrees: float = 0
    """How far his long feathers are folded in."""


class Mood(Enum):
    """Each way in which he can behave."""

    SLY = Manner(Face("glare", "smug", "grin"))
    PROUD = Manner(Face("glare", "cross", "grin"))
    CROSS = Manner(Face("glare", "cross", "grimace"), beat_seconds=1.8)
    FRANTIC = Manner(Face("wide", "cross", "grimace"), 4, 9, 1.7)
    ROARING = Manner(Face("charged", "cross", "open"), -22, 3, 1.6, -8)
    SMUG = Manner(Face("glare", "smug", "grin"), 8, 3, 3, tuck_degrees=36)
    CORNERED = Manner(Face("wide", "worried", "grimace"), 2, 3, 1.5, 6, tuck_degrees=44)
    LAUGHING = Manner(Face("laughing", "arched", "open"), 6, 6, 1.8, -6)
    DAZED = Manner(Face("dizzy", "worried", "lolling"), 20, 4, 2.8, 14, tuck_degrees=22)
    CALLING = Manner(Face("shut", "arched", "open"), -16, 7, 1.6, -10)
    INHALING = Manner(Face("wide", "arched", "puffed"), -26, 2, 2, -10)
    BLOWING = Manner(Face("wince", "cross", "puffed"), 6, 11, 1.9, 12)
    CHARGING = Manner(Face("charged", "cross", "grin"), -34, 2, 1.2, -4)
    PANICKING = Manner(Face("wide", "worried", "open"), -12, 8, 1.5)
    FLEEING = Manner(Face("glare", "worried", "grin"), 0, 11, 1.6)
    ASLEEP = Manner(Face("shut", "worried", "ajar"), 40, 2, 4, 16)


FLINCHING = Face("wince", "worried", "open")
MOODS_THAT_FLINCH = (Mood.PROUD, Mood.CROSS, Mood.FRANTIC, Mood.PANICKING)


class King:
    """The Storm King, on his cloud."""

    def __init__(self, effects: RaidEffects) -> None:
        self.mood = Mood.SLY
        self.stage = 1
        self.wear = 0.0
        self.is_lurking = True
        self.is_talking = False
        self._effects = effects
        self._arrival = 0.0
        self._beat = 0.0
        self._wing_degrees = 0.0
        self._beat_degrees = 0.0
        self._head_drop = 0.0
        self._tuck_degrees = 0.0
        self._gaze = 0.0
        self._watched_x = float(KING_AT[0])
        self._pain = 0.0
        self._knock = 0.0
        self._flinched_at = NOT_YET
        self._moulted_at = NOT_YET

    @property
    def at(self) -> Point:
        return lerp_point(LURKING_AT, KING_AT, _smooth(self._arrival))

    def settle(self) -> None:
        """Take up his place and his pose at once."""
        self.update(ARRIVAL_SECONDS)

    def watch(self, x: float) -> None:
        self._watched_x = x

    def take_hit(self, at: Point, pain: float) -> None:
        """Reel from a fireball. Once the pain adds up to 1, he flinches."""
        effects = self._effects
        self._pain += pain
        self._knock = clamp(
            self._knock + math.copysign(pain, KING_AT[0] - at[0]), -1, 1
        )
        if effects.now - self._moulted_at >= FEATHER_GAP_SECONDS:
            self._moulted_at = effects.now
            effects.burst(A_FEW_FEATHERS, at)
        has_recovered = effects.now - self._flinched_at >= FLINCH_GAP_SECONDS
        if self._pain >= 1 and has_recovered and self.mood in MOODS_THAT_FLINCH:
            self._pain = 0
            self._flinched_at = effects.now
            effects.play("ouch")

    def update(self, seconds: float) -> None:
        manner = self.mood.value
        step = 1 if self._effects.reduced_motion else seconds / ARRIVAL_SECONDS
        self._arrival = linear(self._arrival + (-step if self.is_lurking else step))
        if not self._effects.reduced_motion:
            self._beat += seconds / manner.beat_seconds

        def towards(value: float, goal: float) -> float:
            return approach(value, goal, seconds, half_life=0.2)

        self._wing_degrees = towards(self._wing_degrees, manner.wing_degrees)
        self._beat_degrees = towards(self._beat_degrees, manner.beat_degrees)
        self._head_drop = towards(self._head_drop, manner.head_drop)
        self._tuck_degrees = towards(self._tuck_degrees, manner.tuck_degrees)
        gaze = clamp((self._watched_x - self.at[0]) / 400, -1, 1)
        self._gaze = approach(self._gaze, gaze, seconds, half_life=0.25)
        self._knock = approach(self._knock, 0, seconds, half_life=0.15)
        self._pain = approach(self._pain, 0, seconds, PAIN_HALF_LIFE)

    def draw(self, canvas: Canvas) -> None:
        """Draw him on his cloud, which hides all but his head while he lurks."""
        x, y = self.at
        cloud_y = y + lerp(LURKING_CLOUD_DROP, CLOUD_DROP, _smooth(self._arrival))
        pose = self._pose()
        in_view = SCREEN if self._arrival == 1 else SCREEN._replace(height=cloud_y)
        with canvas.clipped_to(in_view), canvas.moved(x, y):
            if self._arrival:
                figure.draw_wings(canvas, pose)
            figure.draw_body(canvas, pose)
            figure.draw_head(canvas, pose)
        canvas.sprite(art("throne"), (x, cloud_y))
        canvas.sprite(art("talons"), (x, cloud_y - CLOUD_DROP - 6))
        with canvas.moved(x + pose.head[0], y + pose.head[1]):
            self._draw_feelings(canvas)

    def draw_flying(self, canvas: Canvas, at: Point, scale: float) -> None:
        pose = self._pose()
        with canvas.moved(*at, scale):
            figure.draw_wings(canvas, pose)
            figure.draw_body(canvas, pose)
            canvas.sprite(art("talons"))
            figure.draw_head(canvas, pose)

    def _pose(self) -> Pose:
        effects = self._effects
        flinch = pulse((effects.now - self._flinched_at) / FLINCH_SECONDS)
        knock = self._knock
        if effects.reduced_motion:
            flinch = knock = 0
        sway = 12 * wave(effects.idle_time, 2.8) if self.mood is Mood.DAZED else 0
        breath = 5 * wave(self._beat + 0.3, 1)
        wing_degrees = self._wing_degrees + self._beat_degrees * wave(self._beat, 1)
        lag = -0.6 * self._beat_degrees * wave(self._beat + 0.25, 1)
        unfolded = _smooth(linear(self._arrival * 1.5 - 0.3))
        return Pose(
            face=self._face(),
            stage=self.stage,
            wear=self.wear,
            wing_degrees=lerp(FOLDED_DEGREES, wing_degrees - 9 * flinch, unfolded),
            feather_degrees=self._tuck_degrees + lag,
            head=(14 * knock + sway, self._head_drop + breath - 10 * flinch),
            gaze=(self._gaze, 0.6),
            crown_lift=22 * flinch,
        )

    def _face(self) -> Face:
        now = self._effects.now
        if now - self._flinched_at < FLINCH_SECONDS and self.mood in MOODS_THAT_FLINCH:
            return FLINCHING
        face: Face = self.mood.value.face
        if face.eyes in figure.EYES_WITH_PUPILS and now % BLINK_EVERY < BLINK_SECONDS:
            face = face._replace(eyes="shut")
        if face.beak != "puffed" and (self.is_talking or self.mood is Mood.LAUGHING):
            is_wide = int(self._effects.idle_time / SYLLABLE_SECONDS) % 2
            face = face._replace(beak="open" if is_wide else "ajar")
        return face

    def _draw_feelings(self, canvas: Canvas) -> None:
        """Draw the stars, sweat, sparks or snores round his head."""
        time = self._effects.idle_time
        if self.mood is Mood.DAZED:
            for number in range(DIZZY_STARS):
                turn = math.tau * (time / 4 + number / DIZZY_STARS)
                at = 170 * math.cos(turn), 34 * math.sin(turn) - 104
                canvas.sprite(art("star"), at)
        elif self.mood is Mood.CHARGING:
            for side in (-1, 1):
                at = side * 190, 6 * wave(time, 0.9) - 150
                canvas.sprite(art("bolt"), at, angle=side * 25, mirror=side < 0)
        elif self.mood is Mood.ASLEEP:
            for number in range(3):
                at = 170 + 44 * number, 6 * wave(time + number, 3) - 20 - 36 * number
                canvas.sprite(art("snore"), at, 1 + number / 3)
        elif self.mood in (Mood.FRANTIC, Mood.CORNERED, Mood.PANICKING):
            canvas.sprite(art("sweat"), (118, 50 * (time / 1.5 % 1) - 50))


def _smooth(share: float) -> float:
    """Start and end a move gently."""
    return share * share * (3 - 2 * share)
