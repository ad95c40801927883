"""The sounds, faces and particles that answer each item that lands.

When catches come close together (a flurry), most of these are kept small or left out,
because they would flicker across one another.
"""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, ease_out, pulse, stepped
from recess.engine.graphics.effects import CONFETTI, Effects, ParticleBurst
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Point, clamp, lerp_point
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.academic_onslaught.content.items import (
    BEER,
    DISTRACTIONS,
    FINAL,
    GAMES,
    PHONE,
    SLEEP,
    STAR,
    TV,
    Item,
)
from recess.games.academic_onslaught.rules.events import Landed
from recess.games.academic_onslaught.rules.game_rules import CATCH_TICKS, Rules
from recess.games.academic_onslaught.rules.physics import RIM_Y, y_at
from recess.games.academic_onslaught.rules.scoring import (
    CATCHES_PER_MULTIPLIER,
    MIN_PASSING_METER,
)
from recess.games.academic_onslaught.rules.semester_plan import Drop
from recess.games.academic_onslaught.view import sprites, style, wording
from recess.games.academic_onslaught.view.hud import Hud, meter_face_position
from recess.games.academic_onslaught.view.player import EYES_Y, FLURRY_TICKS, Student
from recess.games.academic_onslaught.view.style import art

POW_Y = RIM_Y + 10
CATCH_BURST_Y = RIM_Y - 30
CONFETTI_Y = RIM_Y - 60
HAZARD_BURST_Y = RIM_Y + 20
SCRIBBLE_Y = RIM_Y - 10
GROUND_Y = 708
PUFF_Y = GROUND_Y - 30
CROSS_Y = GROUND_Y - 84

NUMBER_Y = 468
GROAN_Y = NUMBER_Y - 46
NEAR_MISS_Y = RIM_Y - 40
MIN_TEXT_X = 345
MAX_TEXT_X = 1105
TEXT_SECONDS = 0.8
FLURRY_TEXT_SECONDS = 0.45
FLURRY_NUMBER_TEXT = style.SHOUT._replace(size=24, outline_width=3)
FINAL_DODGED_TEXT = style.SHOUT._replace(colour=style.GREEN_PEN)
GROAN_TEXT = style.SHOUT._replace(size=26, colour=style.BLUE_PEN)
NEAR_MISS_TEXT = style.SHOUT._replace(size=24, colour=style.BLUE_PEN)

SWALLOW_SECONDS = 0.14
SHRINK_SHARE = 0.6
FALL_TICKS_PER_SINK_SECOND = 10 * TICKS_PER_SECOND
"""An item sinks into the ground in a tenth of the time that it took to fall."""
MAX_SINK_SECONDS = 0.2
IDEA_SECONDS = 0.4
IDEA_ARC_PIXELS = 110
CROSS_SECONDS = 0.6
WRECK_SECONDS = 2
WRECK_FADE_SHARE = 0.25
ALARM_BELOW = MIN_PASSING_METER + 45

HAZARD_SHAKE = 6
FINAL_CAUGHT_SHAKE = 8
FINAL_HIT_SHAKE = 16
FINAL_CRASH_SHAKE = 18

_STAR_BITS = (art("bit-star-0"), art("bit-star-1"))
_PAPER_BITS = (art("bit-paper-0"), art("bit-paper-1"), art("bit-paper-2"))
STARS = ParticleBurst(_STAR_BITS, count=8, speed=900, seconds=0.6, fall=60, scale=1.4)
GENIUS = ParticleBurst(
    (*_STAR_BITS, art("bit-bulb")),
    count=14,
    speed=1000,
    seconds=1.1,
    fall=160,
    spin_degrees=200,
)
SCRAPS = ParticleBurst(_PAPER_BITS, count=6, speed=420, seconds=0.6, fall=50)
SNORES = ParticleBurst((art("bit-zed"),), count=4, speed=200, seconds=1, fall=-110)
FIZZ = ParticleBurst((art("bit-bubble"),), count=8, speed=320, seconds=0.9, fall=-110)
PIXELS = ParticleBurst((art("bit-pixel"),), count=7, speed=460, seconds=0.6, fall=40)
SWEAT = ParticleBurst((art("bit-sweat"),), count=5, speed=420, seconds=0.6, fall=90)


class Aftermath(NamedTuple):
    """What swallowing an item does to the student."""

    face: str
    sound: str
    burst: ParticleBurst


DISTRACTION_AFTERMATHS = {
    BEER: Aftermath(face="queasy", sound="burp", burst=FIZZ),
    SLEEP: Aftermath(face="asleep", sound="snore", burst=SNORES),
    GAMES: Aftermath(face="gamer", sound="bleep", burst=PIXELS),
    TV: Aftermath(face="zombie", sound="static", burst=PIXELS),
    PHONE: Aftermath(face="zombie", sound="buzz", burst=PIXELS),
}
UNWANTED_WORK_AFTERMATH = Aftermath(face="sob", sound="groan", burst=SWEAT)
GROANS = (N_("I learned something!"), N_("Ugh, knowledge!"), N_("Ow, a fact!"))


class LandingEffects:
    """Shows what came of each item, with effects behind the head and in front of it."""

    def __init__(
        self,
        rules: Rules,
        student: Student,
        hud: Hud,
        speaker: Speaker,
        back: Effects,
        front: Effects,
    ) -> None:
        self._rules = rules
        self._student = student
        self._hud = hud
        self._speaker = speaker
        self._back = back
        self._front = front
        self.is_younger = False

    def on_landed(self, landed: Landed) -> None:
        drop = landed.drop
        if not landed.was_caught:
            self._sink_into_ground(landed)
            self._react_to_fall(landed)
        elif drop.is_wanted:
            self._swallow(drop)
            self._reward_catch(landed)
        else:
            self._swallow(drop)
            self._punish_catch(drop)
        if landed.meter_change > 0:
            self._send_idea_to_meter()
        elif landed.meter_change < 0:
            self._show_loss(landed)

    def _show_text(self, text: str, at: Point, text_style: TextStyle) -> None:
        seconds = FLURRY_TEXT_SECONDS if self._student.is_in_flurry else TEXT_SECONDS
        x = clamp(at[0], MIN_TEXT_X, MAX_TEXT_X)
        self._front.rising_text(text, (x, at[1]), text_style, seconds)

    def _show_number(self, text: str, x: float, colour: int) -> None:
        text_style = FLURRY_NUMBER_TEXT if self._student.is_in_flurry else style.SHOUT
        self._show_text(text, (x, NUMBER_Y), text_style._replace(colour=colour))

    def _show_loss(self, landed: Landed) -> None:
        loss = wording.format_meter(-landed.meter_change, self._rules.mode)
        self._hud.bump_meter()
        self._show_number(f"−{loss}", landed.drop.x, style.RED_PEN)
        if MIN_PASSING_METER <= self._rules.meter < ALARM_BELOW:
            self._speaker.play(art("alarm"))

    def _send_idea_to_meter(self) -> None:
        """Fly an idea from the head to the meter, to show what the catch was for."""
        if self._front.reduced_motion:
            return
        start = self._student.x, RIM_Y
        name = art("bit-zed" if self._rules.mode.is_slacker else "bit-bulb")

        def draw(canvas: Canvas, share: float) -> None:
            end = meter_face_position(self._rules.meter)
            x, y = lerp_point(start, end, ease_in(share))
            canvas.sprite(name, (x, y - IDEA_ARC_PIXELS * pulse(share)), scale=1.4)

        self._front.add(IDEA_SECONDS, draw)
        self._front.after(IDEA_SECONDS, self._hud.bump_meter)

    def _draw_shrinking(
        self, canvas: Canvas, drop: Drop, at: Point, share: float
    ) -> None:
        name = sprites.item_sprite(drop.item, 0, self.is_younger)
        fall_ticks = self._rules.plan.fall_ticks
        scale = sprites.drop_scale(drop, fall_ticks, canvas.high_contrast)
        canvas.sprite(name, at, scale * (1 - SHRINK_SHARE * stepped(share, steps=3)))

    def _swallow(self, drop: Drop) -> None:
        def draw(canvas: Canvas, share: float) -> None:
            at = lerp_point((drop.x, RIM_Y), (self._student.x, EYES_Y), share)
            self._draw_shrinking(canvas, drop, at, share)

        self._back.add(SWALLOW_SECONDS, draw)

    def _reward_catch(self, landed: Landed) -> None:
        drop = landed.drop
        self._smile(drop.item)
        self._play_catch(drop)
        self._burst_for_catch(drop)
        self._show_number(f"+{landed.points}", drop.x, style.GREEN_PEN)
        streak_needed = CATCHES_PER_MULTIPLIER * (self._rules.multiplier - 1)
        if self._rules.streak == streak_needed and drop.item is not STAR:
            self._announce_multiplier(drop.x)

    def _smile(self, item: Item) -> None:
        if item in (FINAL, STAR):
            self._student.react("genius", seconds=0.9, bounces=True)
        elif self._student.is_in_flurry:
            # One face lasts through the whole flurry.
            self._student.react("happy", FLURRY_TICKS / TICKS_PER_SECOND)
        else:
            aftermath = DISTRACTION_AFTERMATHS.get(item)
            face = aftermath.face if aftermath else "happy"
            self._student.react(face, seconds=0.3, bounces=True)

    def _play_catch(self, drop: Drop) -> None:
        if drop.item is STAR:
            self._speaker.play(art("star"), x=drop.x)
        elif drop.item is FINAL:
            self._speaker.play(art("ace"), x=drop.x)
        else:
            # A streak climbs a scale, and starts higher as the multiplier grows.
            note = (self._rules.streak - 1) % CATCHES_PER_MULTIPLIER
            self._speaker.play(art("catch"), note + self._rules.multiplier // 2, drop.x)
        if aftermath := DISTRACTION_AFTERMATHS.get(drop.item):
            self._speaker.play(art(aftermath.sound), x=drop.x, volume=0.4)

    def _burst_for_catch(self, drop: Drop) -> None:
        burst = GENIUS if drop.item is FINAL else STARS
        if aftermath := DISTRACTION_AFTERMATHS.get(drop.item):
            burst = aftermath.burst
        if self._student.is_in_flurry and drop.item not in (FINAL, STAR):
            # A flurry's full burst comes with its last catch.
            burst = replace(burst, count=2)
        else:
            at = self._student.x, POW_Y
            self._back.flipbook(art("pow"), frames=4, at=at, seconds=0.24, scale=1.4)
        self._back.burst(burst, (drop.x, CATCH_BURST_Y))
        if drop.item is FINAL:
            self._front.shake(FINAL_CAUGHT_SHAKE)
            self._front.burst(CONFETTI, (drop.x, CONFETTI_Y))

    def _announce_multiplier(self, x: float) -> None:
        is_slacker = self._rules.mode.is_slacker
        template = _("So chill! ×{times}") if is_slacker else _("On a roll! ×{times}")
        self._speaker.play(art("combo"))
        self._back.burst(STARS, (x, RIM_Y))
        self._hud.announce(template.format(times=self._rules.multiplier))

    def _punish_catch(self, drop: Drop) -> None:
        x = self._student.x
        aftermath = DISTRACTION_AFTERMATHS.get(drop.item, UNWANTED_WORK_AFTERMATH)
        self._student.react(aftermath.face, seconds=0.7, bounces=True)
        self._speaker.play(art(aftermath.sound), x=x)
        self._front.burst(aftermath.burst, (x, HAZARD_BURST_Y))
        at = x, SCRIBBLE_Y
        self._front.flipbook(art("scribble"), frames=4, at=at, seconds=0.35, scale=1.4)
        self._front.shake(FINAL_HIT_SHAKE if drop.item is FINAL else HAZARD_SHAKE)
        if aftermath is UNWANTED_WORK_AFTERMATH and not self._student.is_in_flurry:
            groan = GROANS[drop.lands_at % len(GROANS)]
            self._show_text(_(groan), (x, GROAN_Y), GROAN_TEXT)

    def _sink_into_ground(self, landed: Landed) -> None:
        """Shrink an item away, since a row that vanished all at once would flash."""
        drop = landed.drop
        fall_ticks = self._rules.plan.fall_ticks
        start = drop.x, y_at(fall_ticks + CATCH_TICKS[-1], fall_ticks)
        seconds = min(MAX_SINK_SECONDS, fall_ticks / FALL_TICKS_PER_SINK_SECOND)

        def draw(canvas: Canvas, share: float) -> None:
            at = lerp_point(start, (drop.x, PUFF_Y), share)
            self._draw_shrinking(canvas, drop, at, ease_out(share))

        self._back.add(seconds, draw)
        self._back.after(seconds, partial(self._hit_ground, landed))

    def _react_to_fall(self, landed: Landed) -> None:
        x = landed.drop.x
        is_final = landed.drop.item is FINAL
        if landed.meter_change < 0:
            self._student.react("sob" if is_final else "oops", seconds=0.5)
            self._speaker.play(art("miss"), x=x)
        elif is_final:
            self._student.react("cool", seconds=1.5)
            self._show_text(f"+{landed.points}", (x, NUMBER_Y), FINAL_DODGED_TEXT)
        elif landed.was_near_miss:
            self._speaker.play(art("close"), x=x)
            if not self._student.is_in_flurry:
                text = _("Close! +{points}").format(points=landed.points)
                self._show_text(text, (x, NEAR_MISS_Y), NEAR_MISS_TEXT)
        elif landed.points:
            self._speaker.play(art("dodge"), x=x)

    def _hit_ground(self, landed: Landed) -> None:
        item = landed.drop.item
        x = landed.drop.x
        was_missed = landed.meter_change < 0
        if was_missed or not self._student.is_in_flurry:
            self._back.flipbook(art("puff"), frames=4, at=(x, PUFF_Y), seconds=0.3)
        if was_missed:
            self._back.add(CROSS_SECONDS, partial(_draw_cross, x))
        if item is FINAL:
            self._leave_wreck("final-flat", x)
            self._speaker.play(art("crash"), x=x)
            self._front.shake(FINAL_CRASH_SHAKE)
        elif was_missed and item not in DISTRACTIONS:
            self._leave_wreck("crumpled", x)

    def _leave_wreck(self, name: str, x: float) -> None:
        self._back.burst(SCRAPS, (x, GROUND_Y))
        self._back.add(WRECK_SECONDS, partial(_draw_wreck, name, x))


def _draw_cross(x: float, canvas: Canvas, _share: float) -> None:
    canvas.sprite(art("cross"), (x, CROSS_Y))


def _draw_wreck(name: str, x: float, canvas: Canvas, share: float) -> None:
    opacity = min(1, (1 - share) / WRECK_FADE_SHARE)
    canvas.sprite(art(name), (x, GROUND_Y), alpha=stepped(opacity, steps=3))
