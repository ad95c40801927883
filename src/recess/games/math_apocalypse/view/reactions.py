"""The sounds and effects with which the view answers each event."""

from dataclasses import dataclass, field
from functools import partial

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.effects import Effects
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point
from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.ticks import TICKS_PER_SECOND, countdown_seconds
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.rules import commands, events
from recess.games.math_apocalypse.rules.choosing import WRONG_CHOICE_PAUSE_TICKS
from recess.games.math_apocalypse.rules.enemies import Bird, BirdKind
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.rules.modes import Progression
from recess.games.math_apocalypse.rules.player import MAX_HEARTS, Hearts
from recess.games.math_apocalypse.rules.progress import LOST_HEART_PAUSE_TICKS
from recess.games.math_apocalypse.rules.state import STAGE_PAUSE_TICKS
from recess.games.math_apocalypse.view import (
    celebrations,
    combat_effects,
    particles,
    style,
    weather,
)
from recess.games.math_apocalypse.view.bird_sprites import ARMOUR, LOOKS
from recess.games.math_apocalypse.view.carried import CarriedView
from recess.games.math_apocalypse.view.coach import Coach
from recess.games.math_apocalypse.view.combat_effects import FIREBALL_SECONDS
from recess.games.math_apocalypse.view.enemies import BirdsView
from recess.games.math_apocalypse.view.hud import (
    LOW_TIME_SECONDS,
    MULTIPLIER_CENTRE,
    Hud,
    heart_position,
)
from recess.games.math_apocalypse.view.keypad import Keypad
from recess.games.math_apocalypse.view.king_reactions import KingReactions
from recess.games.math_apocalypse.view.player import FOR_EVER, Pose, Wizard
from recess.games.math_apocalypse.view.ribbon import Ribbon
from recess.games.math_apocalypse.view.scenery import Scenery, place_of
from recess.games.math_apocalypse.view.scrolls import scroll_position
from recess.games.math_apocalypse.view.storm_king import DEFEAT_SECONDS
from recess.games.math_apocalypse.view.style import art
from recess.games.math_apocalypse.view.summary import summarise

FIREBALL_SCALE = 0.9
FIREBALL_SCALE_PER_DOUBLING = 0.1
POINTS_TEXT_DROP = 30
LARGE_QUESTION_POINTS_AT = (layout.CENTRE_X, 250)
"""Points rise over the wizard, where a card or a banner would hide them."""
MULTIPLIER_TEXT_AT = (layout.CENTRE_X, 170)
MULTIPLIER_TEXT_STYLE = style.POINTS._replace(size=44)
PLACE_NAME_AT = (layout.CENTRE_X, 160)

ESCAPE_LEFT = (layout.CENTRE_X - 420, -140)
ESCAPE_RIGHT = (layout.CENTRE_X + 420, -140)
"""Where a bird from the left flies to, once it has passed the wizard."""

IMPACT_DELAY_SECONDS = FIREBALL_SECONDS + 0.15
"""A new stage, or the ending, waits this long for the last fireball to land."""
STAGE_RIBBON_SECONDS = STAGE_PAUSE_TICKS / TICKS_PER_SECOND - IMPACT_DELAY_SECONDS
KING_DELAY_SECONDS = STAGE_RIBBON_SECONDS - 0.4
ENDING_SECONDS = 3.4
WRONG_CHOICE_SECONDS = WRONG_CHOICE_PAUSE_TICKS / TICKS_PER_SECOND
ARRIVAL_SECONDS = LOST_HEART_PAUSE_TICKS / TICKS_PER_SECOND
"""A card or a banner that got through shows its answer for this long."""
LOST_POINTS_STYLE = style.POINTS._replace(colour=style.ROSE)

NEW_HEART_AT = (layout.CENTRE_X - 190, 330)
NEW_HEART_DELAY_SECONDS = 0.7
NEW_HEART_SOUND_DELAY_SECONDS = 1.7


@dataclass(kw_only=True)
class Reactions:
    """Turns the rules' events into sounds, effects and changes to the view's parts."""

    rules: Rules
    speaker: Speaker
    effects: Effects
    scenery: Scenery
    king: KingReactions
    wizard: Wizard
    birds: BirdsView
    carried: CarriedView
    hud: Hud
    coach: Coach
    ribbon: Ribbon
    keypad: Keypad
    has_shown_ending: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        self._seconds_on_clock = countdown_seconds(self.rules.ticks_left)

    def react(self, event: events.Event) -> None:
        after = self.effects.after
        self.king.react(event)
        self.coach.prompts.note(event)
        match event:
            case events.DigitEntered(digit, entry_length):
                self.keypad.press(commands.Digit(digit))
                self._play("key", step=entry_length - 1)
            case events.CharacterEntered(character):
                self.keypad.press(commands.Character(character.lower()))
                self._play("key", step=0)
            case events.DigitErased():
                self.keypad.press(commands.Erase())
                self._play("erase")
            case events.TargetPicked():
                self._play("target")
            case events.BirdAppeared(bird):
                self._introduce(bird)
            case events.ScrollUnrolled(bird):
                self._unroll(bird)
            case events.BirdHit():
                self._throw_fireball(event)
            case events.MultiplierDoubled(multiplier):
                after(FIREBALL_SECONDS, partial(self._celebrate_doubling, multiplier))
            case events.SpellMissed():
                self._show_miss(event)
            case events.SpellNearlyRight(bird, given):
                self.coach.show_nudge(bird, given)
                self.keypad.press(commands.Cast())
                self.effects.burst(particles.SPARKS, self.wizard.orb_position)
                self._play("clang", at=self.birds.position(bird))
            case events.EntryUnreadable():
                self.coach.show_unreadable()
                self.keypad.shake()
                self._play("fizzle")
            case events.ChoiceMissed():
                self._show_wrong_choice(event)
            case events.StaffOverheated(took_heart):
                self._show_crack(took_heart)
            case events.SpellFizzled():
                self._misfire("fizzle")
            case events.TwinOutOfTurn(bird) | events.ClaimCopied(bird):
                self.birds.lunge(bird)
                self._misfire(LOOKS[bird.kind].call)
                self._play("clang", at=self.birds.position(bird))
            case events.BirdArrived(bird) if bird.kind is BirdKind.CLOUD:
                self._show_missed_answer(bird)
                self._strike(bird)
                self._take_blow(event.took_heart)
            case events.BirdArrived(bird):
                self._show_missed_answer(bird)
                combat_effects.dive(self.effects, bird, partial(self._land_dive, event))
            case events.BirdFled(bird):
                self._send_away(bird)
            case events.StageBegan(stage):
                after(IMPACT_DELAY_SECONDS, partial(self._begin_stage, stage))
            case events.KingArrived():
                self.king.arrive(IMPACT_DELAY_SECONDS + KING_DELAY_SECONDS)
            case events.Rescued():
                self._show_rescue()
            case events.GameEnded(Outcome.WON) if self.rules.king:
                after(IMPACT_DELAY_SECONDS, self._defeat_king)
            case events.GameEnded(outcome):
                delay = max(IMPACT_DELAY_SECONDS, self.carried.seconds_to_read)
                after(delay, partial(self._show_ending, outcome))

    def tick_clock(self) -> None:
        """Play a tick for each of the last few seconds on the clock."""
        seconds_left = countdown_seconds(self.rules.ticks_left)
        has_changed = seconds_left != self._seconds_on_clock
        self._seconds_on_clock = seconds_left
        if has_changed and seconds_left and seconds_left <= LOW_TIME_SECONDS:
            self._play("tick")

    def announce_stage(self) -> None:
        """Show the ribbon with the stage's place and topic."""
        stage = self.rules.stage

        def text() -> tuple[str, str]:
            topic = self.rules.lesson.topic(stage)
            subtitle = _("Stage {number}: {topic}").format(number=stage, topic=topic)
            return _(place_of(stage).name), subtitle

        self.carried.make_way_for_ribbon()
        self.ribbon.show(text, STAGE_RIBBON_SECONDS)

    def _play(
        self, sound: str, step: int | None = None, at: Point = layout.WIZARD
    ) -> None:
        self.speaker.play(art(sound), step, x=at[0])

    def _introduce(self, bird: Bird) -> None:
        self.birds.add(bird)
        self.carried.add(bird)
        self.keypad.choice_cursor = 0
        self._offer_keys_for(bird)
        self._play(LOOKS[bird.kind].call, at=layout.bird_position(bird))

    def _unroll(self, bird: Bird) -> None:
        at = scroll_position(self.birds.position(bird))
        self.carried.unroll(bird)
        self._offer_keys_for(bird)
        self.effects.burst(particles.BROKEN_SEAL, at)
        self._play("unroll", at=at)

    def _offer_keys_for(self, bird: Bird) -> None:
        if self.rules.open_birds == [bird] and not self.rules.entry:
            self.keypad.offer_keys_for(bird.question.answer)

    def _misfire(self, sound: str) -> None:
        self.keypad.press(commands.Cast())
        self.effects.burst(particles.SMOKE, self.wizard.orb_position)
        self._play(sound)

    def _show_miss(self, miss: events.SpellMissed) -> None:
        self._misfire("wrong")
        self.keypad.show_wrong_answer(miss.given)
        self.wizard.hold_pose(Pose.OOPS, seconds=0.7)
        if miss.halved_multiplier:
            self.effects.burst(particles.SMOKE, MULTIPLIER_CENTRE)

    def _show_wrong_choice(self, miss: events.ChoiceMissed) -> None:
        self._misfire("wrong")
        self.coach.note_choice()
        self.carried.show_missed(miss.bird, miss.given, WRONG_CHOICE_SECONDS)
        if miss.bird.kind is BirdKind.CLOUD:
            self._strike(miss.bird)
        elif miss.bird not in self.rules.birds:
            self._send_away(miss.bird, miss.took_heart)
        if miss.lost_points:
            text = f"−{miss.lost_points:,}"
            self.effects.rising_text(text, MULTIPLIER_TEXT_AT, LOST_POINTS_STYLE)
        self._show_crack(miss.took_heart)

    def _show_crack(self, took_heart: bool) -> None:
        self.wizard.hold_pose(Pose.HURT if took_heart else Pose.OOPS, seconds=1)
        if hearts := self.rules.hearts:
            index = hearts.left if took_heart else hearts.left - 1
            self.effects.burst(particles.SMOKE, heart_position(index))
        if took_heart:
            self._play("hurt")
            self.effects.shake(pixels=12)

    def _show_missed_answer(self, bird: Bird) -> None:
        """Show it on a card or a banner if the birds will pause, and else below."""
        rules = self.rules
        will_pause = rules.outcome or rules.pause_end_tick > rules.tick
        if bird.carrier.is_label or not (rules.hearts and will_pause):
            self.coach.show_missed(bird.question)
        else:
            self.carried.show_missed(bird, None, ARRIVAL_SECONDS)

    def _send_away(self, bird: Bird, has_heart: bool = False) -> None:
        start = layout.bird_position(bird)
        end = layout.off_screen_position(bird)
        combat_effects.fly_away(self.effects, bird, start, end, has_heart)

    def _throw_fireball(self, hit: events.BirdHit) -> None:
        at = self.birds.position(hit.bird)
        self.carried.show_solved(hit.bird, hit.question)
        if hit.question.choices:
            self.coach.note_choice()
        else:
            self.keypad.press(commands.Cast())
        self._play("cast")
        self._play("right", step=max(0, hit.streak - 1))
        if hit.is_downed:
            combat_effects.freeze_bird(self.effects, hit.bird.kind, at)
            on_impact = partial(self._burst_bird, hit, at)
        else:
            piece = ARMOUR[len(hit.bird.questions) - 1]
            on_impact = partial(self._knock_off_armour, hit.bird, piece, at)
        self.wizard.cast_at(at)
        start = self.wizard.orb_position
        scale = (
            FIREBALL_SCALE + FIREBALL_SCALE_PER_DOUBLING * self.rules.combo.doublings
        )
        combat_effects.throw_fireball(self.effects, start, at, scale, on_impact)

    def _knock_off_armour(self, bird: Bird, piece: str, at: Point) -> None:
        self.birds.remove_armour(bird)
        combat_effects.knock_off(self.effects, piece, at)
        self._play("clang", at=at)

    def _burst_bird(self, hit: events.BirdHit, at: Point) -> None:
        combat_effects.burst_bird(self.effects, hit.bird.kind, at)
        text_at = (at[0], at[1] + POINTS_TEXT_DROP)
        if not hit.bird.carrier.is_label:
            text_at = LARGE_QUESTION_POINTS_AT
        self.effects.rising_text(f"+{hit.points:,}", text_at, style.POINTS)
        self._play("burst", at=at)
        if hit.bird.kind is BirdKind.BLUE:
            self.effects.shake(pixels=5)

    def _celebrate_doubling(self, multiplier: int) -> None:
        self.hud.bump_multiplier()
        self.effects.burst(particles.SPARKS, MULTIPLIER_CENTRE)
        celebrations.halo(self.effects, layout.WIZARD_CHEST)
        text = _("Points ×{multiplier}!").format(multiplier=multiplier)
        self.effects.rising_text(
            text, MULTIPLIER_TEXT_AT, MULTIPLIER_TEXT_STYLE, seconds=1.4
        )
        doublings = multiplier.bit_length() - 1
        self._play("double", step=doublings - 1)

    def _land_dive(self, arrival: events.BirdArrived) -> None:
        """Send a bird on past the wizard, with the heart if it took one."""
        bird = arrival.bird
        is_from_right = layout.is_on_right(layout.bird_position(bird))
        end = ESCAPE_LEFT if is_from_right else ESCAPE_RIGHT
        combat_effects.fly_away(
            self.effects, bird, layout.WIZARD_CHEST, end, arrival.took_heart
        )
        if not arrival.took_heart:
            self._play("escape")
        self._take_blow(arrival.took_heart)

    def _strike(self, cloud: Bird) -> None:
        at = layout.bird_position(cloud)
        self._play("thunder", at=at)
        weather.strike(self.effects, at)

    def _take_blow(self, took_heart: bool) -> None:
        if took_heart and self.rules.hearts:
            self._play("hurt")
            self.wizard.hold_pose(Pose.HURT, seconds=0.7)
            self.effects.shake(pixels=12)
            self.effects.burst(particles.SPARKS, layout.WIZARD_CHEST)
            self.effects.burst(particles.SMOKE, heart_position(self.rules.hearts.left))

    def _begin_stage(self, stage: int) -> None:
        mode = self.rules.mode
        self.scenery.change_to(stage)
        if mode.progression is Progression.RAID:
            return
        self._play("stage")
        if mode.pauses_between_stages:
            self.announce_stage()
            self.wizard.hold_pose(Pose.CHEER, seconds=1.8)
        else:
            # The ribbon would hide the birds, which are still flying.
            name = _(place_of(stage).name)
            self.effects.rising_text(name, PLACE_NAME_AT, style.POINTS, seconds=2.2)
        if self.rules.hearts:
            self._grant_heart(self.rules.hearts)

    def _grant_heart(self, hearts: Hearts) -> None:
        slot = heart_position(MAX_HEARTS if hearts.reserve else hearts.left - 1)
        fly = partial(celebrations.fly_heart, self.effects, NEW_HEART_AT, slot)
        self.effects.after(NEW_HEART_DELAY_SECONDS, fly)
        self.effects.after(NEW_HEART_SOUND_DELAY_SECONDS, partial(self._play, "heart"))

    def _show_rescue(self) -> None:
        slots = [heart_position(index) for index in range(MAX_HEARTS)]
        celebrations.rescue(self.effects, slots)
        self.wizard.hold_pose(Pose.CHEER, celebrations.RESCUE_SECONDS)
        self.wizard.shine(celebrations.RESCUE_SECONDS + 1)
        self._play("rescue")

    def _defeat_king(self) -> None:
        self.wizard.hold_pose(Pose.CAST, seconds=1)
        self.king.defeat(self.wizard.orb_position)
        self._play("cast")
        self.effects.after(DEFEAT_SECONDS, partial(self._show_ending, Outcome.WON))

    def _show_ending(self, outcome: Outcome) -> None:
        self.carried.make_way_for_ribbon()
        self.ribbon.show(lambda: (summarise(self.rules).headline, ""), ENDING_SECONDS)
        if outcome is Outcome.LOST:
            self.wizard.hold_pose(Pose.DIZZY, FOR_EVER)
            self._play("lost")
        else:
            self.wizard.hold_pose(Pose.CHEER, FOR_EVER)
            self._play("won")
            celebrations.fireworks(self.effects)
        if outcome is Outcome.WON and self.rules.stage > 1:
            # The storm clears, and the skies come round to morning again.
            self.scenery.change_to(self.rules.stage + 1)
        self.effects.after(ENDING_SECONDS, self._finish)

    def _finish(self) -> None:
        self.has_shown_ending = True
