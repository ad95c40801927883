"""Chooses what is on the screen: the level, a fall, the safehouse or the ending."""

from collections.abc import Sequence

from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import wave
from recess.engine.graphics.effects import Effects
from recess.engine.input.steering import Device
from recess.engine.simulation.geometry import Point
from recess.engine.simulation.rules import Outcome, Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.safehouse.controls import Controls
from recess.games.safehouse.rules.events import Event, PhaseBegan, PurchaseTried
from recess.games.safehouse.rules.game_rules import GET_UP_TICKS, Phase, Rules
from recess.games.safehouse.view import (
    cutscenes,
    guides,
    narration,
    safehouse_room,
    style,
)
from recess.games.safehouse.view.coach import Coach
from recess.games.safehouse.view.hud import draw_hud
from recess.games.safehouse.view.reactions import Reactions
from recess.games.safehouse.view.shop import draw_shop
from recess.games.safehouse.view.shop_menu import ShopMenu
from recess.games.safehouse.view.style import art
from recess.games.safehouse.view.touch_controls import draw_touch_controls
from recess.games.safehouse.view.world import WorldView

FADE_IN_SECONDS = 0.5
DOORWAY_DARK_SECONDS = 0.45
"""The screen stays dark after the door, or the bright room would make a flash."""
LINGER_SECONDS = 3
"""How long a finished run stays on the screen, unless it has the ferry's ending."""
DELIGHT_SECONDS = 0.9
"""How long Odile is pleased by a purchase."""
TICKS_PER_SYLLABLE = 7

CALM_SECONDS_BEFORE_ARROW = 4
ARROW_SWAY = 8
ARROW_SWAY_SECONDS = 0.8

PRELOADED_SHADOWS = ("lurker-rest", "brute-rest")
PRELOADED_OTHERS = ("orb-0", "forest-foot")
"""These are one sprite from each sheet that a level needs later."""


def _preload_sheets(canvas: Canvas) -> None:
    for name in PRELOADED_SHADOWS:
        canvas.preload(art(name, "rim") if canvas.high_contrast else art(name))
    for name in PRELOADED_OTHERS:
        canvas.preload(art(name))


class GameView:
    """Shows and sounds a whole run."""

    def __init__(
        self, rules: Rules, setup: Setup, speaker: Speaker, player_name: str
    ) -> None:
        self._rules = rules
        self._seed = setup.seed
        self._speaker = speaker
        self._coach = Coach(knows_basics=rules.save_state.cleared > 0)
        self.controls = Controls(rules, self._screen_to_level)
        self._seconds_in_phase = 0.0
        self._seconds_since_outcome = 0.0
        self._calm_seconds = 0.0
        """How long it has been since there was a fight or a lesson."""
        self._purchase_time: float | None = None
        self._shop_focus_index = 0
        self._reduced_motion = False
        self._begin_level()

    @property
    def finished(self) -> bool:
        wait = cutscenes.ENDING_SECONDS if self._has_reached_ferry else LINGER_SECONDS
        return self._seconds_since_outcome > wait

    @property
    def music(self) -> str:
        world = self._rules.world
        match self._rules.phase:
            case Phase.FALLEN:
                return ""
            case Phase.INSIDE:
                return art("title")
        return art("boss" if world.encounters.is_boss_fight else world.level.theme)

    @property
    def _has_reached_ferry(self) -> bool:
        return self._rules.outcome is Outcome.WON and self._rules.mode.is_campaign

    def _screen_to_level(self, point: Point) -> Point:
        return self._world_view.camera.to_level(point)

    def on_events(self, events: Sequence[Event]) -> None:
        for event in events:
            self._reactions.on_event(event)
            self._coach.on_event(event)
            if isinstance(event, PurchaseTried):
                self._on_purchase(event.was_bought)
            elif isinstance(event, PhaseBegan):
                self._begin_phase()
        if self._rules.phase is Phase.OUTSIDE:
            self._reactions.on_tick()
            is_syllable_due = self._rules.world.ticks % TICKS_PER_SYLLABLE == 0
            if is_syllable_due and self._coach.is_talking:
                self._speaker.play(art("voice"))

    def _on_purchase(self, was_bought: bool) -> None:
        self._speaker.play(art("buy" if was_bought else "deny"))
        self._purchase_time = self._seconds_in_phase if was_bought else None

    def _begin_phase(self) -> None:
        self._seconds_in_phase = 0
        self._purchase_time = None
        if self._rules.phase is Phase.INSIDE:
            self._enter_safehouse()
        elif self._rules.phase is Phase.OUTSIDE:
            self._begin_level()

    def _begin_level(self) -> None:
        self._effects = Effects(self._seed)
        self._world_view = WorldView(self._rules.world, self._effects)
        self._reactions = Reactions(self._world_view, self._effects, self._speaker)
        self._coach.clear()

    def _enter_safehouse(self) -> None:
        # After a fall, the key that gets the player up must not also spend her coins.
        is_after_fall = self._rules.bonus is None
        self.controls.shop_menu = ShopMenu(starts_on_leave=is_after_fall)
        self._shop_focus_index = self.controls.shop_menu.focus_index
        self._speaker.play(art("horn" if self._has_reached_ferry else "safe"))

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        rules = self._rules
        world = self._world_view.world
        self._reduced_motion = reduced_motion
        self._effects.reduced_motion = reduced_motion
        self._seconds_in_phase += seconds
        if rules.outcome:
            self._seconds_since_outcome += seconds
        if world.encounters.awake or world.lessons:
            self._calm_seconds = 0
        else:
            self._calm_seconds += seconds
        if rules.phase is Phase.INSIDE:
            self._sound_shop_focus()
            return
        is_running = rules.phase is Phase.OUTSIDE and not rules.outcome
        self._effects.update(seconds)
        self._world_view.update(
            seconds, blend if is_running else 1, self.controls.aim_angle
        )
        self._coach.update(seconds, world, self.controls)

    def _sound_shop_focus(self) -> None:
        index = self.controls.shop_menu.focus_index
        if index != self._shop_focus_index:
            self._shop_focus_index = index
            self._speaker.play(art("voice"))

    def narrate(self) -> Narration:
        rules = self._rules
        if self._has_reached_ferry:
            return Narration(cutscenes.epilogue_line(self._seconds_since_outcome))
        if rules.phase is Phase.FALLEN:
            return narration.narrate_fall(self._get_up_prompt())
        if rules.outcome:
            return Narration(narration.victory_heading(rules))
        if rules.phase is Phase.INSIDE:
            return narration.narrate_shop(
                rules, self.controls.shop_menu.focused_item_id
            )
        return narration.narrate_level(rules.world, self._coach.words)

    def _get_up_prompt(self) -> str:
        """Say how to get up after a fall, once the player can."""
        is_too_soon = self._seconds_in_phase < GET_UP_TICKS / TICKS_PER_SECOND
        if self._rules.outcome or is_too_soon:
            return ""
        return narration.get_up_prompt(self.controls.device)

    def draw_world(self, canvas: Canvas) -> None:
        if self._has_reached_ferry:
            cutscenes.draw_ferry(
                canvas, self._seconds_since_outcome, self._reduced_motion
            )
        elif self._rules.phase is Phase.INSIDE:
            safehouse_room.draw_room(
                canvas,
                self._seconds_in_phase,
                self._is_odile_delighted(),
                self._reduced_motion,
            )
            canvas.dim_background()
        else:
            self._world_view.draw_scenery(canvas)
            canvas.cached_layer(_preload_sheets)

    def _is_odile_delighted(self) -> bool:
        if self._rules.outcome:
            return True
        if self._purchase_time is None:
            return False
        return self._purchase_time > self._seconds_in_phase - DELIGHT_SECONDS

    def draw(self, canvas: Canvas) -> None:
        time = self._seconds_in_phase
        match self._rules.phase:
            case Phase.OUTSIDE:
                guides.draw_auto_target(canvas, self.controls, self._world_view.camera)
                self._world_view.draw(canvas, self._coach.is_talking, time)
                self._draw_overlays(canvas)
                _fade_in(canvas, time)
            case Phase.FALLEN:
                self._world_view.draw(canvas, self._coach.is_talking, time)
                cutscenes.draw_fall(canvas, self._get_up_prompt(), time)
            case Phase.INSIDE:
                self._draw_safehouse(canvas)
                _fade_in(canvas, time - DOORWAY_DARK_SECONDS)

    def _draw_safehouse(self, canvas: Canvas) -> None:
        rules = self._rules
        if self._has_reached_ferry:
            cutscenes.draw_epilogue(canvas, self._seconds_since_outcome)
        elif rules.outcome and rules.bonus:
            heading = narration.victory_heading(rules)
            safehouse_room.draw_tally(
                canvas, heading, rules.bonus, self._seconds_in_phase
            )
        else:
            focused_id = self.controls.shop_menu.focused_item_id
            draw_shop(canvas, rules, focused_id, self.controls.device)

    def _draw_overlays(self, canvas: Canvas) -> None:
        """Draw all that lies over a level while it is played."""
        rules = self._rules
        controls = self.controls
        view = self._world_view
        world = view.world
        feet = view.player_on_screen
        is_touch = controls.device is Device.TOUCH
        urges_onward = self._calm_seconds > CALM_SECONDS_BEFORE_ARROW
        sway = 0
        if not self._reduced_motion:
            sway = round(ARROW_SWAY * wave(self._seconds_in_phase, ARROW_SWAY_SECONDS))
            guides.draw_hurt_flash(canvas, world.player)
        guides.draw_timer(canvas, world.player, feet)
        guides.draw_offscreen_shadows(canvas, world, view.camera)
        guides.draw_arrow(canvas, world, view.camera, urges_onward, sway)
        draw_hud(canvas, world, rules.score, rules.mode.shows_clock)
        self._coach.draw(canvas, world, feet, is_touch)
        if controls.can_skip_lessons:
            guides.draw_skip_button(canvas, is_touch)
        self._draw_banner(canvas)
        if is_touch:
            draw_touch_controls(canvas, controls, world, sway)
        guides.draw_sights(canvas, controls, view)

    def _draw_banner(self, canvas: Canvas) -> None:
        rules = self._rules
        world = self._world_view.world
        time = self._seconds_in_phase
        if rules.outcome:
            cutscenes.draw_banner(canvas, narration.victory_heading(rules))
        elif time < cutscenes.LEVEL_BANNER_SECONDS and not world.lessons:
            number = rules.save_state.cleared + 1
            count = len(rules.levels)
            cutscenes.draw_level_banner(canvas, world.level.name, number, count, time)


def _fade_in(canvas: Canvas, seconds: float) -> None:
    canvas.fill_screen(style.INK, 1 - seconds / FADE_IN_SECONDS)
