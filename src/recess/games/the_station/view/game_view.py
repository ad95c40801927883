"""Answers each event with sight and sound, and draws the parts in order."""

from collections.abc import Sequence

from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import linear, wave, wobble
from recess.engine.graphics.effects import Effects, ParticleBurst
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point
from recess.engine.simulation.rules import Outcome, Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.game_api.options import FollowsSettings, GameSettings
from recess.games.the_station.card import TYPING_ASSIST
from recess.games.the_station.content.plan import POD
from recess.games.the_station.content.story import BRIEFING, LOGS
from recess.games.the_station.controls import Controls
from recess.games.the_station.keys import Hands, spelled
from recess.games.the_station.layout import in_world
from recess.games.the_station.rules.commands import Assist
from recess.games.the_station.rules.events import Deed, Event, FloorBegan, Happened
from recess.games.the_station.rules.game_rules import LENGTHS, Rules, Stage
from recess.games.the_station.view import (
    chart,
    console,
    hearing,
    hud,
    interludes,
    screens,
    signs,
    style,
)
from recess.games.the_station.view.cast import BOARDED_SECONDS, SEIZED
from recess.games.the_station.view.coach import Coach, draw_advice
from recess.games.the_station.view.hearing import NOISES, Hearing, Noise
from recess.games.the_station.view.scene import Scene
from recess.games.the_station.view.style import art

SPARKS = ParticleBurst((art("spark"),), 7, 420, 0.45, fall=40)
SHARDS = ParticleBurst(
    (art("shard-0"), art("shard-1")), 10, 560, 0.7, fall=60, spin_degrees=400
)
STEAM = ParticleBurst((art("steam"),), 4, 170, 0.9, fall=-40)
GLINTS = ParticleBurst((art("glint"),), 5, 260, 0.6, shrinks=True)
SIGHTS = {
    Deed.CLAWED: ((SPARKS,), 3),
    Deed.DOOR_BROKE: ((SHARDS, STEAM), 12),
    Deed.DOOR_SHUT: ((STEAM,), 5),
    Deed.ROARED: ((), 7),
    Deed.BLINDED: ((GLINTS,), 0),
    Deed.POWERED: ((SPARKS, STEAM), 8),
    Deed.TORCH_FOUND: ((GLINTS,), 0),
    Deed.BATTERY_FOUND: ((GLINTS,), 0),
    Deed.CAUGHT: ((), 4),
}
"""What each throws up, and how far it shakes the camera when it is in sight."""
HUSHED = (Stage.TAKING, Stage.CAUGHT, Stage.LEAVING)
WRONG_SECONDS = 0.3
LETTERS_A_SECOND = 45
SYLLABLE = seconds(0.15)
SHEETS = (
    "runner-idle-0",
    "generator-off",
    "hall-a",
    "icon-alert",
    "door-front-0",
    "wall-science-0",
)


def _read_out(log: str) -> str:
    return f"{_(LOGS[log].heading)}. {_(LOGS[log].text)}"


def _prepare_sheets(canvas: Canvas) -> None:
    for name in SHEETS:
        canvas.preload(art(name))


class GameView(FollowsSettings):
    def __init__(
        self, game: Rules, setup: Setup, speaker: Speaker, player: str
    ) -> None:
        self._game = game
        self._speaker = speaker
        self._seed = setup.seed
        self.controls = Controls(game)
        self._coach = Coach()
        self._time = 0.0
        self._mistyped = -1.0
        self._log_open_for = 0.0
        self._is_assisted = False
        self._arrive()

    def apply_settings(self, settings: GameSettings) -> Sequence[object]:
        """Tell the rules whenever the player's wish for more typing time changes."""
        if settings.is_on(TYPING_ASSIST) == self._is_assisted:
            return ()
        self._is_assisted = not self._is_assisted
        return [Assist(self._is_assisted)]

    def _arrive(self) -> None:
        self._effects = Effects(self._seed)
        self._scene = Scene(self._game, self._effects)
        self._hearing = Hearing(self._game.floor, self._speaker)
        self._arrived = self._time
        self._fades_in = True

    @property
    def _escaped(self) -> bool:
        return (
            self._game.outcome is Outcome.WON
            and self._game.is_story
            and self._away_for > 0
        )

    @property
    def _stage_seconds(self) -> float:
        return self._scene.cast.stage_seconds

    @property
    def _away_for(self) -> float:
        return self._stage_seconds - LENGTHS[Stage.LEAVING] / TICKS_PER_SECOND

    @property
    def _talking(self) -> bool:
        game = self._game
        return (
            game.stage is Stage.BRIEFING
            and self._stage_seconds < len(BRIEFING[game.line]) / LETTERS_A_SECOND
        )

    @property
    def finished(self) -> bool:
        if self._game.outcome is Outcome.LOST and self._game.stage is Stage.CAUGHT:
            return (
                self._stage_seconds
                > interludes.SEIZED_SECONDS + interludes.SCARE_SECONDS
            )
        if self._game.outcome is not Outcome.WON:
            return self._game.outcome is not None
        return self._away_for > (interludes.ENDING_SECONDS if self._escaped else 0)

    @property
    def music(self) -> str:
        if self._escaped:
            return art("title")
        return self._hearing.music if self._game.stage not in HUSHED else ""

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        self._time += seconds
        self._log_open_for = self._log_open_for + seconds if self._game.log else 0
        self.controls.paused = False
        self._effects.reduced_motion = reduced_motion
        self._effects.update(seconds)
        self._scene.update(seconds, blend)
        self._coach.update(seconds, self._scene.cast.walked, self._game.floor)
        if self._game.stage is Stage.PLAYING:
            self._hearing.update(seconds, self._scene.cast.walked)

    def on_events(self, events: Sequence[Event]) -> None:
        game = self._game
        floor = self._game.floor
        for event in events:
            if isinstance(event, Happened):
                self._witness(event.deed, event.at)
            elif isinstance(event, FloorBegan):
                self._arrived = self._time
                self._fades_in = False
                if floor is not self._scene.floor:
                    self._arrive()
                self._hearing.forget()
                self._speaker.play(art("floor"))
        if self._talking and game.ticks_in_stage % SYLLABLE == 1:
            self._speaker.play(art("voice"), x=860)
        elif game.stage is Stage.TAKING and game.ticks_in_stage in (1, seconds(SEIZED)):
            self._take_the_chief(seized=game.ticks_in_stage > 1)

    def _take_the_chief(self, seized: bool) -> None:
        if at := self._scene.cast.chief_at:
            for noise in (
                (Noise("glass"), hearing.CHIEFS_SCREAM)
                if seized
                else (NOISES[Deed.ROARED],)
            ):
                self._hearing.hear(noise, at)
            self._effects.shake(14 if seized else 5)

    def _witness(self, deed: Deed, at: Point) -> None:
        floor = self._game.floor
        self._coach.note(deed, floor, self.controls.hands)
        if deed is Deed.TYPED:
            self._hearing.hear(
                Noise("key"), at, step=floor.entry.typed - 1 if floor.entry else 4
            )
        elif deed is Deed.BOARDED:
            self._hearing.hear(
                hearing.LAUNCH if floor.plan.exit == POD else hearing.ELEVATOR, at
            )
        else:
            self._hearing.hear(NOISES[deed], at)
        if deed is Deed.MISTYPED:
            self._mistyped = self._time
        if deed is Deed.CLAWED:
            self._scene.props.rattle(at)
        if deed in SIGHTS and floor.sight.shows(at):
            (sprays, shake) = SIGHTS[deed]
            (x, y) = in_world(at)
            for spray in sprays:
                self._effects.burst(spray, (x, y - 30))
            if shake:
                self._effects.shake(shake)

    def narrate(self) -> Narration:
        game = self._game
        floor = self._game.floor
        hands = self.controls.hands
        if self._escaped:
            return Narration(interludes.epilogue(self._away_for))
        if game.stage is Stage.BRIEFING:
            return Narration(_(BRIEFING[game.line]))
        if game.stage is Stage.CAUGHT:
            return Narration(f"{_('Caught')}. {self._coach.last_words}")
        if game.log:
            return Narration(_read_out(game.log))
        if game.stage is Stage.BROWSING:
            notebook = self.controls.notebook
            page = (
                _read_out(notebook.pages[notebook.page])
                if notebook.pages
                else screens.nothing_found()
            )
            return Narration(page, screens.choices(notebook)[notebook.on_restart])
        advice = self._coach.advice(floor, hands)[0]
        scene = [
            f"{hud.floor_name(floor)}.",
            f"{hud.aim_of(floor)[1]}.",
            advice,
            *self._hearing.spoken(),
        ]
        if entry := floor.entry:
            focus = f"{console.heading(entry, hands)}: {' '.join(spelled(entry.door.code[entry.typed :], hands))}"
        else:
            focus = signs.offer(floor, cell) if (cell := floor.within_reach()) else ""
        return Narration(" ".join(filter(None, scene)), focus)

    def draw_world(self, canvas: Canvas) -> None:
        if self._escaped:
            interludes.draw_space(canvas, self._away_for, self._effects.reduced_motion)
            return
        self._scene.draw_ground(canvas)
        if self.controls.paused or self.finished:  # Nothing else will be drawn.
            self._scene.draw_deserted(canvas)
        canvas.cached_layer(_prepare_sheets)

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        hint = screens.how_to_go_on(self.controls.hands)
        if self._escaped:
            interludes.draw_epilogue(canvas, self._away_for)
            return
        if game.stage is Stage.BROWSING:
            self._scene.draw_deserted(canvas)
            screens.draw_notebook(canvas, self.controls.notebook, game.log_count)
            return
        self._scene.draw(canvas, self._talking)
        if game.stage is Stage.BRIEFING:
            mouth = int(self._time * 7) % 2 if self._talking else 0
            face = "afraid" if game.line == len(BRIEFING) - 1 else str(mouth)
            screens.draw_speech(canvas, _(BRIEFING[game.line]), face, hint)
        elif game.stage is Stage.PLAYING:
            self._draw_play(canvas, hint)
        elif captor := game.floor.captor:
            still = self._effects.reduced_motion
            advice = self._coach.last_words
            interludes.draw_caught(
                canvas, captor.breed.name, advice, hint, self._stage_seconds, still
            )
        else:
            self._hearing.draw_captions(canvas)
        if game.stage is Stage.LEAVING:
            canvas.fill_screen(
                style.BLACK, linear((self._stage_seconds - BOARDED_SECONDS - 0.5) / 0.7)
            )
            if not game.is_story:
                interludes.draw_done(canvas, game.floor)

    def _draw_play(self, canvas: Canvas, hint: str) -> None:
        game = self._game
        floor = self._game.floor
        scene = self._scene
        hands = self.controls.hands
        still = self._effects.reduced_motion
        self._hearing.draw_ripples(canvas, scene.on_screen(scene.cast.eye))
        signs.draw_signs(canvas, floor, scene.on_screen, hands)
        interludes.draw_arrival(
            canvas, floor, self._time - self._arrived, self._fades_in
        )
        hud.draw_figures(
            canvas,
            floor,
            hands,
            self._hearing.danger,
            0 if still else self._hearing.beat,
        )
        if floor.entry:
            wrong = (self._time - self._mistyped) / WRONG_SECONDS
            console.draw_entry(
                canvas, floor.entry, hands, wrong < 1, 0 if still else 9 * wobble(wrong)
            )
        elif game.log:
            with canvas.clipped_to(screens.unrolled(self._log_open_for)):
                screens.draw_log(
                    canvas, game.log, (len(game.standing.logs), game.log_count), hint
                )
            return
        elif floor.reading:
            chart.draw_map(
                canvas, floor.plan, floor.reading.cell, hint, bool(floor.foes())
            )
        else:
            words, urgent = self._coach.advice(floor, hands)
            if urgent:
                signs.draw_refuge(
                    canvas,
                    floor,
                    scene.on_screen,
                    0 if still else 6 * wave(self._time, 0.7),
                )
            if words:
                draw_advice(canvas, floor, words, urgent)
            if hands in (Hands.TOUCH, Hands.UNKNOWN):
                hud.draw_touch(
                    canvas, self.controls, floor.torch, floor.within_reach() is not None
                )
        self._hearing.draw_captions(canvas)
