"""The game's view: it hands each event to its parts, and draws them in order."""

from collections.abc import Sequence

from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import wave, wobble
from recess.engine.graphics.effects import Effects
from recess.engine.simulation.rules import Outcome, Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.game_api.options import FollowsSettings, GameSettings
from recess.games.the_station.card import TYPING_ASSIST
from recess.games.the_station.content.story import BRIEFING
from recess.games.the_station.controls import Controls, Device
from recess.games.the_station.rules import commands
from recess.games.the_station.rules.events import (
    Event,
    EventKind,
    FloorBegan,
    FloorEvent,
)
from recess.games.the_station.rules.floor import CodeEntry
from recess.games.the_station.rules.game_rules import CUTSCENE_TICKS, Phase, Rules
from recess.games.the_station.view import (
    code_panel,
    cutscenes,
    hud,
    logs,
    narration,
    wall_map,
    world_labels,
)
from recess.games.the_station.view.characters import CHIEF_SEIZED_AT
from recess.games.the_station.view.coach import Coach, draw_advice
from recess.games.the_station.view.reactions import Reactions
from recess.games.the_station.view.soundscape import Soundscape
from recess.games.the_station.view.style import art
from recess.games.the_station.view.world import World

SILENT_PHASES = (Phase.TAKING, Phase.CAUGHT, Phase.LEAVING)
LEAVING_SECONDS = CUTSCENE_TICKS[Phase.LEAVING] / TICKS_PER_SECOND
CHIEF_SEIZED_TICK = seconds(CHIEF_SEIZED_AT)
CHIEF_VOICE_X = 860
SPOKEN_LETTERS_PER_SECOND = 45
SYLLABLE_TICKS = seconds(0.15)
TYPO_SECONDS = 0.3
TYPO_SHAKE_PIXELS = 9
ARROW_BOB_PIXELS = 6
ARROW_BOB_SECONDS = 0.7
PRELOADED_SPRITES = (
    "runner-idle-0",
    "generator-off",
    "hall-a",
    "icon-alert",
    "door-front-0",
    "wall-science-0",
)
"""One sprite from each sheet that will be needed in the middle of play."""


def _preload_sheets(canvas: Canvas) -> None:
    for name in PRELOADED_SPRITES:
        canvas.preload(art(name))


class GameView(FollowsSettings):
    """Shows a run of The Station."""

    def __init__(
        self, rules: Rules, setup: Setup, speaker: Speaker, player: str
    ) -> None:
        self._rules = rules
        self._speaker = speaker
        self._seed = setup.seed
        self.controls = Controls(rules)
        self._coach = Coach()
        self._time = 0.0
        self._mistyped_at = -1.0
        self._log_open_seconds = 0.0
        self._has_typing_assist = False
        self._arrived_at = 0.0
        self._fades_in = True
        self._show_new_floor()

    def _show_new_floor(self) -> None:
        floor = self._rules.floor
        self._effects = Effects(self._seed)
        self._world = World(self._rules, self._effects)
        self._soundscape = Soundscape(floor, self._speaker)
        self._reactions = Reactions(floor, self._soundscape, self._effects)

    def apply_settings(self, settings: GameSettings) -> Sequence[object]:
        """Tell the rules whenever the setting "More typing time" changes."""
        is_on = settings.is_on(TYPING_ASSIST)
        if is_on == self._has_typing_assist:
            return ()
        self._has_typing_assist = is_on
        return [commands.Assist(is_on)]

    @property
    def _phase_seconds(self) -> float:
        return self._world.characters.phase_seconds

    @property
    def _seconds_since_leaving(self) -> float:
        return self._phase_seconds - LEAVING_SECONDS

    @property
    def _is_in_epilogue(self) -> bool:
        has_won_story = self._rules.outcome is Outcome.WON and self._rules.is_story
        return has_won_story and self._seconds_since_leaving > 0

    @property
    def _is_chief_talking(self) -> bool:
        if self._rules.phase is not Phase.BRIEFING:
            return False
        line = BRIEFING[self._rules.briefing_line]
        return self._phase_seconds < len(line) / SPOKEN_LETTERS_PER_SECOND

    @property
    def finished(self) -> bool:
        rules = self._rules
        if rules.outcome is Outcome.WON:
            ending_seconds = cutscenes.EPILOGUE_SECONDS if rules.is_story else 0
            return self._seconds_since_leaving > ending_seconds
        if rules.outcome is Outcome.LOST and rules.phase is Phase.CAUGHT:
            return self._phase_seconds > cutscenes.CATCH_SECONDS
        return rules.outcome is not None

    @property
    def music(self) -> str:
        if self._is_in_epilogue:
            return art("title")
        return "" if self._rules.phase in SILENT_PHASES else self._soundscape.music

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        self._time += seconds
        if self._rules.open_log_id:
            self._log_open_seconds += seconds
        else:
            self._log_open_seconds = 0
        self.controls.is_paused = False
        self._effects.reduced_motion = reduced_motion
        self._effects.update(seconds)
        self._world.update(seconds, blend)
        tiles_walked = self._world.characters.tiles_walked
        self._coach.update(seconds, tiles_walked, self._rules.floor)
        if self._rules.phase is Phase.PLAYING:
            self._soundscape.update(seconds, tiles_walked)

    def on_events(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, FloorEvent):
                self._on_floor_event(event)
            elif isinstance(event, FloorBegan):
                self._on_floor_began()
        self._play_opening_sounds()

    def _on_floor_event(self, event: FloorEvent) -> None:
        self._coach.on_event(event.kind, self._rules.floor, self.controls.device)
        self._reactions.on_event(event)
        if event.kind is EventKind.MISTYPED:
            self._mistyped_at = self._time
        elif event.kind is EventKind.CLAWED:
            self._world.props.rattle_door(event.at)

    def _on_floor_began(self) -> None:
        self._arrived_at = self._time
        # After the briefing, play begins on a floor that is already on the screen.
        self._fades_in = self._rules.floor is not self._world.floor
        if self._fades_in:
            self._show_new_floor()
        self._soundscape.captions.clear()
        self._speaker.play(art("floor"))

    def _play_opening_sounds(self) -> None:
        """Sound the chief's voice, and then the attack on her."""
        tick = self._rules.ticks_in_phase
        chief_at = self._world.characters.chief_at
        if self._is_chief_talking and tick % SYLLABLE_TICKS == 1:
            self._speaker.play(art("voice"), x=CHIEF_VOICE_X)
        elif chief_at and self._rules.phase is Phase.TAKING:
            if tick == 1:
                self._reactions.on_chief_spotted(chief_at)
            elif tick == CHIEF_SEIZED_TICK:
                self._reactions.on_chief_seized(chief_at)

    def narrate(self) -> Narration:
        if self._is_in_epilogue:
            return Narration(cutscenes.epilogue_line(self._seconds_since_leaving))
        captions = self._soundscape.captions
        return narration.narrate(self._rules, self.controls, self._coach, captions)

    def draw_world(self, canvas: Canvas) -> None:
        if self._is_in_epilogue:
            reduced_motion = self._effects.reduced_motion
            cutscenes.draw_escape(canvas, self._seconds_since_leaving, reduced_motion)
            return
        self._world.draw_terrain(canvas)
        # In either case `draw` will not be called, so the dark must be drawn here.
        if self.controls.is_paused or self.finished:
            self._world.draw_deserted(canvas)
        canvas.cached_layer(_preload_sheets)

    def draw(self, canvas: Canvas) -> None:
        rules = self._rules
        if self._is_in_epilogue:
            cutscenes.draw_epilogue(canvas, self._seconds_since_leaving)
        elif rules.phase is Phase.BROWSING:
            self._world.draw_deserted(canvas)
            logs.draw_log_browser(canvas, self.controls.log_browser, rules.log_count)
        else:
            self._world.draw(canvas, self._is_chief_talking)
            self._draw_overlay(canvas)

    def _draw_overlay(self, canvas: Canvas) -> None:
        rules = self._rules
        hint = hud.continue_hint(self.controls.device)
        if rules.phase is Phase.BRIEFING:
            cutscenes.draw_briefing(
                canvas, rules.briefing_line, hint, self._time, self._is_chief_talking
            )
        elif rules.phase is Phase.PLAYING:
            self._draw_play(canvas, hint)
        elif zombie := rules.floor.caught_by:
            cutscenes.draw_catch(
                canvas,
                zombie.kind,
                self._coach.catch_advice,
                hint,
                self._phase_seconds,
                self._effects.reduced_motion,
            )
        else:
            self._soundscape.captions.draw(canvas)
        if rules.phase is Phase.LEAVING:
            cutscenes.draw_leaving(canvas, rules, self._phase_seconds)

    def _draw_play(self, canvas: Canvas, hint: str) -> None:
        floor = self._rules.floor
        self._draw_hud(canvas)
        if floor.code_entry:
            self._draw_code_panel(canvas, floor.code_entry)
        elif log_id := self._rules.open_log_id:
            # The world waits while a log is read, so there is nothing to caption.
            self._draw_log(canvas, log_id, hint)
            return
        elif floor.reading:
            is_spotted = bool(floor.known_threats())
            map_cell = floor.reading.cell
            wall_map.draw_wall_map(canvas, floor.plan, map_cell, hint, is_spotted)
        else:
            self._draw_advice(canvas)
            if self.controls.device in (Device.TOUCH, Device.UNKNOWN):
                hud.draw_touch_controls(canvas, self.controls.stick, floor)
        self._soundscape.captions.draw(canvas)

    def _draw_hud(self, canvas: Canvas) -> None:
        floor = self._rules.floor
        device = self.controls.device
        world = self._world
        soundscape = self._soundscape
        player_on_screen = world.to_screen(world.characters.player_at)
        soundscape.captions.draw_ripples(canvas, player_on_screen)
        world_labels.draw_labels(canvas, floor, world.to_screen, device)
        seconds_here = self._time - self._arrived_at
        cutscenes.draw_arrival(canvas, floor, seconds_here, self._fades_in)
        heartbeat = 0 if self._effects.reduced_motion else soundscape.heartbeat_share
        hud.draw_top_bar(canvas, floor, device, soundscape.danger, heartbeat)

    def _draw_code_panel(self, canvas: Canvas, entry: CodeEntry) -> None:
        typo_share = (self._time - self._mistyped_at) / TYPO_SECONDS
        shake = 0 if self._effects.reduced_motion else wobble(typo_share)
        code_panel.draw_code_panel(
            canvas,
            entry,
            self.controls.device,
            is_wrong=typo_share < 1,
            shake=TYPO_SHAKE_PIXELS * shake,
        )

    def _draw_log(self, canvas: Canvas, log_id: str, hint: str) -> None:
        found = len(self._rules.save_state.logs)
        shown = logs.unrolled_monitor(self._log_open_seconds)
        with canvas.clipped_to(shown):
            logs.draw_log(canvas, log_id, found, self._rules.log_count, hint)

    def _draw_advice(self, canvas: Canvas) -> None:
        floor = self._rules.floor
        advice = self._coach.advice(floor, self.controls.device)
        if advice.is_urgent:
            is_still = self._effects.reduced_motion
            bob = 0 if is_still else wave(self._time, ARROW_BOB_SECONDS)
            world_labels.draw_escape_arrow(
                canvas, floor, self._world.to_screen, ARROW_BOB_PIXELS * bob
            )
        if advice.text:
            draw_advice(canvas, floor, advice)
