"""The sounds and sights that answer each thing that lands."""

from dataclasses import replace
from typing import NamedTuple

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, ease_out, pulse, stepped
from recess.engine.graphics.effects import CONFETTI, Effects, ParticleBurst
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import clamp, lerp_point
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.academic_onslaught.content.things import DISTRACTIONS, FINAL, STAR
from recess.games.academic_onslaught.rules.events import Landed
from recess.games.academic_onslaught.rules.game_rules import FLOOR, STREAK_STEP, Rules
from recess.games.academic_onslaught.rules.physics import RIM, height
from recess.games.academic_onslaught.view import style
from recess.games.academic_onslaught.view.hud import Hud, face_place, reading
from recess.games.academic_onslaught.view.student import FLURRY_TICKS, Student
from recess.games.academic_onslaught.view.style import art, name_of

GROUND = 708
WORDS_AT = 468
ALARM_BELOW = FLOOR + 45
FLIGHT_SECONDS = 0.4
FLIGHT_ARC = 110
POW_SIZE = 1.4
FLURRY_INK = style.SHOUT._replace(size=24, outline_width=3)
STARS = ParticleBurst(
    (art("bit-star-0"), art("bit-star-1")), 8, 900, 0.6, fall=60, scale=1.4
)
GENIUS = ParticleBurst(
    (art("bit-star-0"), art("bit-star-1"), art("bit-bulb")),
    14,
    1000,
    1.1,
    fall=160,
    spin_degrees=200,
)
SCRAPS = ParticleBurst(
    tuple(art("bit-paper", n) for n in range(3)), 6, 420, 0.6, fall=50
)
ZEDS = ParticleBurst((art("bit-zed"),), 4, 200, 1, fall=-110)
BUBBLES = ParticleBurst((art("bit-bubble"),), 8, 320, 0.9, fall=-110)
PIXELS = ParticleBurst((art("bit-pixel"),), 7, 460, 0.6, fall=40)
SWEAT = ParticleBurst((art("bit-sweat"),), 5, 420, 0.6, fall=90)


class Effect(NamedTuple):
    face: str
    sound: str
    spray: ParticleBurst


EFFECTS = {
    "beer": Effect("queasy", "burp", BUBBLES),
    "sleep": Effect("asleep", "snore", ZEDS),
    "games": Effect("gamer", "bleep", PIXELS),
    "tv": Effect("zombie", "static", PIXELS),
    "phone": Effect("zombie", "buzz", PIXELS),
}
LEARNING = Effect("sob", "groan", SWEAT)
GROANS = (N_("I learned something!"), N_("Ugh, knowledge!"), N_("Ow, a fact!"))


class Reactions:
    def __init__(
        self, college: Rules, student: Student, hud: Hud, speaker: Speaker, seed: str
    ) -> None:
        self._college = college
        self._student = student
        self._speaker = speaker
        self._hud = hud
        self.behind = Effects(seed)
        self.above = Effects(f"{seed} above")
        """Of the head."""
        self.younger = False

    def update(self, seconds: float, reduced_motion: bool) -> None:
        for effects in (self.behind, self.above):
            effects.reduced_motion = reduced_motion
            effects.update(seconds)

    @property
    def _number_ink(self) -> TextStyle:
        """Numbers are small in a flurry, when things fall across them."""
        return FLURRY_INK if self._student.is_in_a_flurry else style.SHOUT

    def _say(
        self,
        words: str,
        x: float,
        colour: int,
        y: float = WORDS_AT,
        ink: TextStyle = style.SHOUT,
    ) -> None:
        seconds = (
            0.45 if self._student.is_in_a_flurry else 0.8
        )  # Or the next would land on it.
        self.above.rising_text(
            words, (clamp(x, 345, 1105), y), ink._replace(colour=colour), seconds
        )

    def notice(self, landed: Landed) -> None:
        drop = landed.drop
        college = self._college
        if landed.was_caught:
            self._swallow(landed)
            if drop.is_wanted:
                self._enjoy(landed)
            else:
                self._suffer(landed)
        else:
            self._let_fall(landed)
        if landed.change > 0:
            self._feed_meter()
        if landed.change < 0:
            self._hud.bump()
            self._say(
                f"−{reading(-landed.change, college.slacks)}",
                drop.x,
                style.RED_PEN,
                ink=self._number_ink,
            )
            if FLOOR <= college.meter < ALARM_BELOW:
                self._speaker.play(art("alarm"))

    def _feed_meter(self) -> None:
        """An idea flies from the head to the meter, which shows what the catch was for."""
        start = (self._student.x, RIM)
        name = art("bit-zed" if self._college.slacks else "bit-bulb")

        def draw(canvas: Canvas, share: float) -> None:
            x, y = lerp_point(start, face_place(self._college.meter), ease_in(share))
            canvas.sprite(name, (x, y - FLIGHT_ARC * pulse(share)), 1.4)

        if not self.above.reduced_motion:
            self.above.add(FLIGHT_SECONDS, draw)
            self.above.after(FLIGHT_SECONDS, self._hud.bump)

    def _swallow(self, landed: Landed) -> None:
        name = art(name_of(landed.drop.thing, self.younger), 0)
        start = (landed.drop.x, RIM)

        def draw(canvas: Canvas, share: float) -> None:
            size = style.size_of(
                landed.drop, self._college.syllabus.fall, canvas.high_contrast
            )
            at = lerp_point(start, (self._student.x, RIM + 80), share)
            canvas.sprite(name, at, size * (1 - 0.6 * stepped(share, 3)))

        self.behind.add(0.14, draw)

    def _enjoy(self, landed: Landed) -> None:
        thing = landed.drop.thing
        x = landed.drop.x
        college = self._college
        play = self._speaker.play
        effect = EFFECTS.get(thing.id)
        is_great = thing in (FINAL, STAR)
        if is_great:
            self._student.react("genius", 0.9, True)
        elif (
            self._student.is_in_a_flurry
        ):  # One face lasts through it, or the face would flicker.
            self._student.react("happy", FLURRY_TICKS / TICKS_PER_SECOND)
        else:
            self._student.react(effect.face if effect else "happy", 0.3, True)
        play(
            art("star" if thing is STAR else "ace" if is_great else "catch"),
            None
            if is_great
            else (college.streak - 1) % STREAK_STEP + college.multiplier // 2,
            x,
        )
        if effect:
            play(art(effect.sound), x=x, volume=0.4)
        spray = GENIUS if thing is FINAL else effect.spray if effect else STARS
        if (
            is_great or not self._student.is_in_a_flurry
        ):  # A flurry's burst comes with its last catch.
            self.behind.flipbook(
                art("pow"), 4, (self._student.x, RIM + 10), 0.24, scale=POW_SIZE
            )
        else:
            spray = replace(spray, count=2)
        self.behind.burst(spray, (x, RIM - 30))
        if thing is FINAL:
            self.above.shake(8)
            self.above.burst(CONFETTI, (x, RIM - 60))
        self._say(f"+{landed.points}", x, style.GREEN_PEN, ink=self._number_ink)
        if thing is not STAR and college.streak == STREAK_STEP * (
            college.multiplier - 1
        ):
            play(art("combo"))
            self.behind.burst(STARS, (x, RIM))
            words = (
                _("So chill! ×{times}") if college.slacks else _("On a roll! ×{times}")
            )
            self._hud.announce(words.format(times=college.multiplier))

    def _suffer(self, landed: Landed) -> None:
        thing = landed.drop.thing
        x = self._student.x
        effect = EFFECTS[thing.id] if thing in DISTRACTIONS else LEARNING
        self._student.react(effect.face, 0.7, True)
        self._speaker.play(art(effect.sound), x=x)
        self.above.burst(effect.spray, (x, RIM + 20))
        self.above.flipbook(art("scribble"), 4, (x, RIM - 10), 0.35, scale=1.4)
        self.above.shake(16 if thing is FINAL else 6)
        if (
            effect is LEARNING and not self._student.is_in_a_flurry
        ):  # Close rows would flicker across it.
            self._say(
                _(GROANS[landed.drop.lands % len(GROANS)]),
                x,
                style.BLUE_PEN,
                WORDS_AT - 46,
                style.SHOUT._replace(size=26),
            )

    def _let_fall(self, landed: Landed) -> None:
        drop = landed.drop
        college = self._college
        thing = drop.thing
        x = drop.x
        name = art(name_of(drop.thing, self.younger), 0)
        start = x, height(college.syllabus.fall + 4, college.syllabus.fall)
        seconds = min(0.2, college.syllabus.fall / 600)

        def draw(canvas: Canvas, share: float) -> None:
            """It shrinks into the ground, since a row of things that vanished at once would flash."""
            size = style.size_of(drop, college.syllabus.fall, canvas.high_contrast)
            shrunk = stepped(ease_out(share), 3)
            canvas.sprite(
                name,
                lerp_point(start, (x, GROUND - 30), share),
                size * (1 - 0.6 * shrunk),
            )

        self.behind.add(seconds, draw)
        self.behind.after(seconds, lambda: self._hit_the_ground(landed))
        if landed.change < 0:
            self._student.react("sob" if thing is FINAL else "oops", 0.5)
            self._speaker.play(art("miss"), x=x)
        elif thing is FINAL:
            self._student.react("cool", 1.5)
            self._say(f"+{landed.points}", x, style.GREEN_PEN)
        elif landed.was_close:
            self._speaker.play(art("close"), x=x)
            if not self._student.is_in_a_flurry:
                words = _("Close! +{points}").format(points=landed.points)
                self._say(
                    words, x, style.BLUE_PEN, RIM - 40, style.SHOUT._replace(size=24)
                )
        elif landed.points:
            self._speaker.play(art("dodge"), x=x)

    def _hit_the_ground(self, landed: Landed) -> None:
        thing = landed.drop.thing
        at = (landed.drop.x, GROUND)
        wreck = (
            "final-flat"
            if thing is FINAL
            else "crumpled"
            if thing not in (*DISTRACTIONS, STAR)
            else ""
        )
        if (
            landed.change < 0 or not self._student.is_in_a_flurry
        ):  # Among quick moves, it would flicker.
            self.behind.flipbook(art("puff"), 4, (at[0], GROUND - 30), 0.3)
        if landed.change < 0:
            self.behind.add(
                0.6,
                lambda canvas, _share: canvas.sprite(
                    art("cross"), (at[0], GROUND - 84)
                ),
            )
        if thing is FINAL or (wreck and landed.change < 0):
            self.behind.burst(SCRAPS, at)
            self.behind.add(
                2,
                lambda canvas, share: canvas.sprite(
                    art(wreck), at, alpha=stepped(min(1, 4 - 4 * share), 3)
                ),
            )
        if thing is FINAL:
            self._speaker.play(art("crash"), x=at[0])
            self.above.shake(18)
