"""Answers each event with sight and sound, and draws the parts in order."""

from collections.abc import Sequence
from functools import partial

from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.effects import Effects
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point
from recess.engine.simulation.rules import Outcome, Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.content.lesson import STAGES
from recess.games.math_apocalypse.controls import Controls
from recess.games.math_apocalypse.rules import events as ev
from recess.games.math_apocalypse.rules.commands import Cast, Digit, Erase, Minus
from recess.games.math_apocalypse.rules.enemies import Bird, BirdKind
from recess.games.math_apocalypse.rules.game_rules import STAGE_PAUSE, Rules
from recess.games.math_apocalypse.rules.modes import Course
from recess.games.math_apocalypse.rules.player import FULL_HEARTS
from recess.games.math_apocalypse.view import combat_effects, hud, style
from recess.games.math_apocalypse.view.coach import Captions
from recess.games.math_apocalypse.view.enemies import ARMOUR, Flight
from recess.games.math_apocalypse.view.keypad import Keypad
from recess.games.math_apocalypse.view.narration import news, questions
from recess.games.math_apocalypse.view.player import FOR_EVER, Wizard
from recess.games.math_apocalypse.view.scenery import Scenery, place_of
from recess.games.math_apocalypse.view.storm_king import DEFEAT_SECONDS, King
from recess.games.math_apocalypse.view.streak import Aura
from recess.games.math_apocalypse.view.style import art
from recess.games.math_apocalypse.view.summary import summarise

ENDING_SECONDS = 3.4
NUDGE_AFTER = 3 * TICKS_PER_SECOND
STAGE_NAME = (layout.MIDDLE, 160)
AFTER_IMPACT = combat_effects.FIREBALL_SECONDS + 0.15
BANNER_SECONDS = STAGE_PAUSE / TICKS_PER_SECOND - AFTER_IMPACT


class GameView:
    def __init__(
        self, siege: Rules, setup: Setup, speaker: Speaker, player: str
    ) -> None:
        self.finished = False
        self._news = ""
        self._siege = siege
        self._speaker = speaker
        self._scenery = Scenery()
        self._wizard = Wizard()
        self.keypad = Keypad(siege.lesson.has_negatives)
        self.controls = Controls(siege, self.keypad)
        self._flight = Flight(siege, speaker)
        self._hud = hud.Hud(siege)
        self._captions = Captions(siege)
        self._effects = Effects(setup.seed)
        self._aura = Aura(siege.combo, self._effects)
        self._king = King(self._effects, speaker)
        self._clock = hud.seconds_left(siege)
        if siege.pauses_between_stages:
            self._announce_stage()

    @property
    def music(self) -> str:
        siege = self._siege
        if siege.outcome:
            return ""
        if siege.variant.course is Course.CLOCK:
            return art("storm")
        return art(place_of(siege.stage).music if siege.hearts else "title")

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        siege = self._siege
        self._effects.reduced_motion = reduced_motion
        self._flight.update(seconds, blend, reduced_motion)
        self._effects.update(seconds)
        self._scenery.update(seconds, reduced_motion)
        self._aura.update(seconds, reduced_motion)
        target = siege.target
        self._wizard.update(
            seconds, bool(siege.entry), layout.bird_position(target) if target else None
        )
        self._hud.update(seconds, reduced_motion)
        self.keypad.update(seconds)
        self._captions.update(seconds)
        if (
            (clock := hud.seconds_left(siege)) != self._clock
            and clock
            and clock <= hud.LAST_SECONDS
        ):
            self._play("tick")
        self._clock = clock

    def narrate(self) -> Narration:
        canvas = Canvas()
        self._captions.draw(canvas, still=True)
        return Narration(
            " ".join([self._news, *canvas.drawn_texts]).strip(), questions(self._siege)
        )

    def draw_world(self, canvas: Canvas) -> None:
        self._scenery.draw(canvas)
        self._king.draw(canvas)
        canvas.dim_background()
        self._aura.draw_runes(canvas)
        canvas.preload(art("red-0"))
        canvas.preload(art("rune-0"))
        with canvas.moved(*self._effects.offset):
            self._aura.draw_imps(canvas, in_front=False)
            self._wizard.draw(canvas, self._effects.reduced_motion)
            self._aura.draw_imps(canvas, in_front=True)

    def draw(self, canvas: Canvas) -> None:
        still = self._effects.reduced_motion
        with canvas.moved(*self._effects.offset):
            self._flight.draw_birds(canvas)
        self._effects.draw(canvas)
        self._hud.draw(canvas)
        self._captions.draw(canvas, still)
        self.keypad.draw(
            canvas, self._siege.entry, self._siege.entry_idle > NUDGE_AFTER, still
        )
        self._flight.draw_labels(canvas)

    def on_events(self, events: Sequence[ev.Event]) -> None:
        for event in events:
            self._news = news(event, self._siege) or self._news
            match event:
                case ev.DigitEntered(digit, length):
                    self.keypad.press(Digit(digit))
                    self._play("key", step=length - 1)
                case ev.SignChanged():
                    self.keypad.press(Minus())
                    self._play("key", step=0)
                case ev.DigitErased():
                    self.keypad.press(Erase())
                    self._play("erase")
                case ev.TargetPicked():
                    self._play("target")
                case ev.BirdAppeared(bird):
                    self._flight.admit(bird)
                    self._play(
                        "caw" if bird.kind is BirdKind.RED else "hoot",
                        at=layout.bird_position(bird),
                    )
                case ev.BirdHit():
                    self._throw_fireball(event)
                case ev.MultiplierDoubled(multiplier):
                    self._effects.after(
                        combat_effects.FIREBALL_SECONDS,
                        partial(self._celebrate, multiplier),
                    )
                case ev.SpellMissed(given, halved):
                    self._misfire("wrong")
                    self.keypad.refuse(given)
                    self._wizard.strike("oops", 0.7)
                    if halved:
                        self._effects.burst(combat_effects.SMOKE, hud.MEDAL)
                case ev.SpellFizzled():
                    self._misfire("fizzle")
                case ev.BirdArrived(bird, took_heart):
                    self._captions.remember(bird.question)
                    combat_effects.dive(
                        self._effects,
                        bird,
                        layout.bird_position(bird),
                        partial(self._pass, bird, took_heart),
                    )
                case ev.BirdFled(bird):
                    combat_effects.fly_off(
                        self._effects,
                        bird,
                        layout.bird_position(bird),
                        layout.offstage(bird),
                    )
                case ev.StageBegan():
                    self._effects.after(AFTER_IMPACT, partial(self._begin_stage, event))
                case ev.GameEnded(Outcome.WON) if self._king.reigns:
                    self._effects.after(AFTER_IMPACT, self._overthrow)
                case ev.GameEnded(outcome):
                    self._effects.after(AFTER_IMPACT, partial(self._end, outcome))

    def _play(
        self, sound: str, step: int | None = None, at: Point = layout.WIZARD
    ) -> None:
        self._speaker.play(art(sound), step, at[0])

    def _misfire(self, sound: str) -> None:
        self.keypad.press(Cast())
        self._effects.burst(combat_effects.SMOKE, self._wizard.orb)
        self._play(sound)

    def _throw_fireball(self, hit: ev.BirdHit) -> None:
        at = self._flight.position(hit.bird)
        self.keypad.press(Cast())
        self._flight.answered(hit.bird, hit.question)
        self._play("cast")
        self._play("right", step=max(0, hit.streak - 1))
        if hit.downed:
            combat_effects.freeze(self._effects, hit.bird.kind, at)
        size = 0.9 + 0.1 * self._siege.combo.doublings
        impact = partial(self._land, hit, at, len(hit.bird.questions))
        combat_effects.fireball(
            self._effects, self._wizard.cast_at(at), at, size, impact
        )

    def _land(self, hit: ev.BirdHit, at: Point, answers_left: int) -> None:
        if not hit.downed:
            self._flight.knock(hit.bird)
            combat_effects.knock_off(self._effects, ARMOUR[answers_left - 1], at)
            self._play("clang", at=at)
            return
        combat_effects.burst(self._effects, hit.bird.kind, at)
        self._effects.rising_text(f"+{hit.points:,}", (at[0], at[1] + 30), style.POINTS)
        self._play("burst", at=at)
        self._king.wound(at, self._siege.stage_progress)
        if hit.bird.kind is BirdKind.BLUE:
            self._effects.shake(5)

    def _celebrate(self, multiplier: int) -> None:
        self._hud.bump()
        self._effects.burst(combat_effects.SPARKS, hud.MEDAL)
        combat_effects.halo(self._effects, layout.WIZARD_CHEST)
        words = _("Points ×{multiplier}!").format(multiplier=multiplier)
        self._effects.rising_text(
            words, (layout.MIDDLE, 170), style.POINTS._replace(size=44), seconds=1.4
        )
        self._play("double", step=multiplier.bit_length() - 2)

    def _pass(self, bird: Bird, took_heart: bool) -> None:
        across = layout.MIDDLE + (
            -420 if layout.is_on_right(layout.bird_position(bird)) else 420
        )
        combat_effects.fly_off(
            self._effects, bird, layout.WIZARD_CHEST, (across, -140), took_heart
        )
        self._play("hurt" if took_heart else "escape")
        if took_heart and self._siege.hearts:
            self._wizard.strike("hurt", 0.7)
            self._effects.shake(12)
            self._effects.burst(combat_effects.SPARKS, layout.WIZARD_CHEST)
            self._effects.burst(
                combat_effects.SMOKE, hud.heart_position(self._siege.hearts.left)
            )

    def _begin_stage(self, event: ev.StageBegan) -> None:
        self._scenery.change_to(event.stage)
        self._play("stage")
        if self._siege.pauses_between_stages:
            self._announce_stage()
            self._wizard.strike("cheer", 1.8)
            if (
                event.stage == STAGES
                and self._siege.variant.course is Course.FIVE_STAGES
            ):
                self._king.arrive(BANNER_SECONDS - 0.4)
        else:  # The banner would hide birds that are still flying.
            name = _(place_of(event.stage).name)
            self._effects.rising_text(name, STAGE_NAME, style.POINTS, seconds=2.2)
        if hearts := self._siege.hearts:
            slot = hud.heart_position(
                FULL_HEARTS if hearts.reserve else hearts.left - 1
            )
            self._effects.after(
                0.7,
                partial(
                    combat_effects.carry_heart,
                    self._effects,
                    (layout.MIDDLE - 190, 330),
                    slot,
                ),
            )
            self._effects.after(1.7, partial(self._play, "heart"))

    def _announce_stage(self) -> None:
        stage = self._siege.stage

        def words() -> tuple[str, str]:
            topic = self._siege.lesson.topic(stage)
            return _(place_of(stage).name), _("Stage {number}: {topic}").format(
                number=stage, topic=topic
            )

        self._captions.announce(words, BANNER_SECONDS)

    def _overthrow(self) -> None:
        self._wizard.strike("cast", 1)
        self._king.overthrow(self._wizard.orb)
        self._play("cast")
        self._effects.after(DEFEAT_SECONDS, partial(self._end, Outcome.WON))

    def _end(self, outcome: Outcome) -> None:
        lost = outcome is Outcome.LOST
        self._wizard.strike("dizzy" if lost else "cheer", FOR_EVER)
        self._captions.announce(
            lambda: (summarise(self._siege).headline, ""), ENDING_SECONDS
        )
        self._play("lost" if lost else "won")
        if not lost:
            combat_effects.fireworks(self._effects)
        if outcome is Outcome.WON and self._siege.stage > 1:
            self._scenery.change_to(
                self._siege.stage + 1
            )  # The storm clears, and it is morning again.
        self._effects.after(ENDING_SECONDS, partial(setattr, self, "finished", True))
