"""The whole view, which updates its parts and draws them in order."""

from collections.abc import Sequence

from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.effects import Effects
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.game_api.view import ShowsClock, ShowsShield
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.controls import Controls
from recess.games.math_apocalypse.rules.events import Event
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.rules.modes import Progression
from recess.games.math_apocalypse.view import narration
from recess.games.math_apocalypse.view.carried import CarriedView, areas_of
from recess.games.math_apocalypse.view.coach import Coach
from recess.games.math_apocalypse.view.enemies import BirdsView
from recess.games.math_apocalypse.view.hud import Hud
from recess.games.math_apocalypse.view.keypad import Keypad
from recess.games.math_apocalypse.view.king_reactions import KingReactions
from recess.games.math_apocalypse.view.player import Wizard
from recess.games.math_apocalypse.view.reactions import Reactions
from recess.games.math_apocalypse.view.ribbon import Ribbon
from recess.games.math_apocalypse.view.scenery import (
    JOURNEY,
    RAID_JOURNEY,
    Scenery,
    place_of,
)
from recess.games.math_apocalypse.view.storm_king import StormKing
from recess.games.math_apocalypse.view.streak import StreakView
from recess.games.math_apocalypse.view.style import art
from recess.games.math_apocalypse.view.taunts import Taunts
from recess.games.math_apocalypse.view.weather import Gale

CAST_REMINDER_TICKS = 3 * TICKS_PER_SECOND
"""Digits that wait for longer than this bring a reminder to cast them."""


class GameView(ShowsClock, ShowsShield):
    """Shows one run. It reads the rules, and never changes them."""

    def __init__(
        self, rules: Rules, setup: Setup, speaker: Speaker, player: str
    ) -> None:
        self._rules = rules
        self._latest_news = ""
        self._effects = Effects(setup.seed)
        is_raid = rules.mode.progression is Progression.RAID
        self._scenery = Scenery(RAID_JOURNEY if is_raid else JOURNEY)
        self._gale = Gale()
        self._king = StormKing(self._effects)
        self._taunts = Taunts()
        king_reactions = KingReactions(
            king=self._king,
            taunts=self._taunts,
            speaker=speaker,
            effects=self._effects,
            is_raid=is_raid,
        )
        self._streak = StreakView(rules.combo, self._effects)
        self._wizard = Wizard()
        self._birds = BirdsView(rules, speaker)
        self._carried = CarriedView(rules, self._birds)
        self._hud = Hud(rules)
        self._ribbon = Ribbon()
        self.keypad = Keypad(rules.lesson.keys)
        self._coach = Coach(rules, self.keypad)
        self.controls = Controls(rules, self.keypad)
        self._reactions = Reactions(
            rules=rules,
            speaker=speaker,
            effects=self._effects,
            scenery=self._scenery,
            king=king_reactions,
            wizard=self._wizard,
            birds=self._birds,
            carried=self._carried,
            hud=self._hud,
            coach=self._coach,
            ribbon=self._ribbon,
            keypad=self.keypad,
        )
        if rules.mode.pauses_between_stages:
            self._reactions.announce_stage()
        if is_raid:
            king_reactions.arrive(delay_seconds=0)

    @property
    def finished(self) -> bool:
        """Whether the ending has played out, so that the results can be shown."""
        return self._reactions.has_shown_ending

    @property
    def music(self) -> str:
        rules = self._rules
        if rules.outcome:
            return ""
        if rules.mode.progression in (Progression.CLOCK, Progression.RAID):
            return art("storm")
        return art(place_of(rules.stage).music if rules.hearts else "title")

    def limit_clock(self, seconds: int) -> None:
        self._hud.most_seconds = seconds

    def hold_shield(self, cracked_share: float) -> None:
        self._reactions.king.hold_shield(cracked_share)

    def drop_shield(self, is_broken: bool) -> None:
        self._reactions.king.drop_shield(is_broken)

    def on_events(self, events: Sequence[Event]) -> None:
        sentences = [narration.describe_event(each, self._rules) for each in events]
        if any(sentence is not None for sentence in sentences):
            self._latest_news = " ".join(filter(None, sentences))
        for event in events:
            self._reactions.react(event)

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        target = self._rules.target
        target_at = layout.bird_position(target) if target else None
        self._effects.reduced_motion = reduced_motion
        self._birds.update(seconds, blend, reduced_motion)
        self._carried.update(seconds, blend, reduced_motion)
        self._effects.update(seconds)
        self._scenery.update(seconds, reduced_motion)
        self._gale.update(seconds, self._rules.storm.gale_ticks > 0, reduced_motion)
        if self._taunts.is_speaking:
            self._taunts.update(seconds, self._covered_areas())
        self._streak.update(seconds, reduced_motion)
        self._wizard.update(seconds, bool(self._rules.entry), target_at)
        self._hud.update(seconds, reduced_motion)
        self.keypad.is_hidden = self._carried.is_showing_choices
        self.keypad.update(seconds)
        self._coach.update(seconds)
        self._ribbon.update(seconds)
        self._reactions.tick_clock()

    def draw_world(self, canvas: Canvas) -> None:
        """Draw what stays in sight during a pause, which is none of the questions."""
        self._scenery.draw(canvas)
        canvas.dim_background()
        self._streak.draw_runes(canvas)
        self._king.draw(canvas)
        canvas.preload(art("red-0"))
        canvas.preload(art("rune-0"))
        canvas.preload(art("twin-0"))
        with canvas.moved(*self._effects.offset):
            self._streak.draw_imps(canvas, in_front=False)
            self._wizard.draw(canvas, self._effects.reduced_motion)
            self._streak.draw_imps(canvas, in_front=True)

    def draw(self, canvas: Canvas) -> None:
        reduced_motion = self._effects.reduced_motion
        needs_reminder = self._rules.entry_idle_ticks > CAST_REMINDER_TICKS
        self._gale.draw(canvas)
        with canvas.moved(*self._effects.offset):
            self._birds.draw_birds(canvas)
        self._effects.draw(canvas)
        self._taunts.draw(canvas)
        self._hud.draw(canvas)
        self._coach.draw(canvas, reduced_motion)
        self._ribbon.draw(canvas, reduced_motion)
        self.keypad.draw(canvas, self._rules.entry, needs_reminder, reduced_motion)
        cursor = self.keypad.choice_cursor if self.keypad.cursor else None
        self._carried.draw(canvas, cursor)

    def narrate(self) -> Narration:
        # The coach and the ribbon are read out by drawing them on a spare canvas.
        canvas = Canvas()
        self._coach.draw(canvas, reduced_motion=True)
        self._ribbon.draw(canvas, reduced_motion=True)
        warning = narration.describe_warning(self._rules)
        news = " ".join(filter(None, [warning, self._latest_news, *canvas.drawn_texts]))
        return Narration(news, narration.list_questions(self._rules))

    def _covered_areas(self) -> list[Rect]:
        """Return where the birds and their questions are."""
        return [
            area
            for bird in self._rules.birds
            for area in (layout.tap_area(bird), *areas_of(bird))
        ]
