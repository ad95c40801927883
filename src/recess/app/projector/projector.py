"""The projector: which of a live game's scenes the room sees, and when."""

from recess.app.projector.clock import RunningClock
from recess.app.projector.covers import Covers
from recess.app.projector.joining import (
    Joining,
    count_in_words,
    draw_joining,
    draw_reminder,
)
from recess.app.projector.race.scene import RaceScene
from recess.app.projector.raid.billing import draw_billing
from recess.app.projector.raid.scene import JOINING_AREA, RaidScene
from recess.app.projector.results.slideshow import Slideshow
from recess.app.projector.style import LOBBY_MUSIC, LONG_AGO, draw_pill
from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.easing import ease_in
from recess.engine.i18n import _
from recess.engine.ui import theme
from recess.protocol.live import LiveKind, Phase, ProjectorUpdate

STARTING_LIGHTS = {LiveKind.RAID: (640, 450), LiveKind.RACE: (640, 200)}
PANEL_LEAVING_SECONDS = 0.35


class Projector:
    """Shows a live game to the room. The game's own code must be importable."""

    def __init__(
        self, speaker: Speaker, joining: Joining, reduced_motion: bool
    ) -> None:
        self._speaker = speaker
        self._joining = joining
        self._reduced_motion = reduced_motion
        self._clock = RunningClock()
        self._covers = Covers(self._clock, speaker, reduced_motion)
        self._show: _Show | None = None
        self._since_lobby = LONG_AGO

    def follow(self, update: ProjectorUpdate) -> None:
        """Take the latest state from the server."""
        self._clock.follow(update.clock, update.phase is Phase.PLAYING)
        if self._show is None:
            self._show = _Show(update, self._clock, self._speaker, self._reduced_motion)
        self._show.follow(update)
        if update.phase is Phase.LOBBY and not self._reduced_motion:
            self._since_lobby = 0

    def update(self, seconds: float) -> None:
        """Let some real time pass."""
        if show := self._show:
            self._clock.update(seconds)
            self._covers.update(seconds)
            show.update(seconds)
            if show.state.phase is not Phase.LOBBY:
                self._since_lobby += seconds

    def draw(self, canvas: Canvas) -> None:
        show = self._show
        if show is None:
            canvas.box(SCREEN, theme.INK)
            draw_pill(canvas, _("Connecting…"), SCREEN.centre)
            return
        if show.results:
            show.results.draw(canvas)
            return
        show.scene.draw(canvas)
        state = show.state
        if state.phase is Phase.LOBBY or self._since_lobby < PANEL_LEAVING_SECONDS:
            is_leaving = state.phase is not Phase.LOBBY
            gone = is_leaving * ease_in(self._since_lobby / PANEL_LEAVING_SECONDS)
            area = JOINING_AREA.moved(0, -gone * JOINING_AREA.bottom)
            draw_joining(canvas, area, self._joining, _present_count(state))
        if state.phase is Phase.LOBBY and state.game.kind is LiveKind.RAID:
            canvas.cached_layer(draw_billing, state.game)
        if state.phase is Phase.PLAYING:
            self._covers.draw(canvas, STARTING_LIGHTS[state.game.kind])
            draw_reminder(canvas, self._joining)

    @property
    def music(self) -> str:
        """The name of the tune to play, or nothing for silence."""
        show = self._show
        if show is None or self._clock.is_paused or self._clock.count:
            return ""
        if show.state.phase is Phase.LOBBY:
            return LOBBY_MUSIC
        return (show.results or show.scene).music

    def narrate(self) -> Narration:
        """Say what is shown, for a screen reader."""
        show = self._show
        if show is None:
            return Narration(_("Connecting…"))
        if show.state.phase is Phase.LOBBY:
            count = count_in_words(_present_count(show.state))
            return Narration(self._joining.in_words, count)
        if cover := self._covers.narrate():
            return Narration(cover)
        return (show.results or show.scene).narrate()

    @property
    def _results(self) -> Slideshow | None:
        return self._show.results if self._show else None

    @property
    def page_label(self) -> str:
        """What `next_page` leads to. It is empty when there is no next page."""
        return self._results.next_label if self._results else ""

    @property
    def has_previous_page(self) -> bool:
        return self._results is not None and self._results.has_previous

    @property
    def has_shown_results(self) -> bool:
        """Whether the ending has played, and no more records are awaited."""
        results = self._show.state.results if self._show else None
        return results is not None and results.is_settled and self._results is not None

    @property
    def is_on_last_page(self) -> bool:
        """Whether the room has seen all the results."""
        return self.has_shown_results and not self.page_label

    def next_page(self) -> None:
        """Show the next page of the results, if there is one."""
        if self._results:
            self._results.turn(1)

    def previous_page(self) -> None:
        """Show the page of the results before this one, if there is one."""
        if self._results:
            self._results.turn(-1)


class _Show:
    """One game's scene and then its results, from the first news of that game."""

    def __init__(
        self,
        state: ProjectorUpdate,
        clock: RunningClock,
        speaker: Speaker,
        reduced_motion: bool,
    ) -> None:
        self.state = state
        self.scene: RaidScene | RaceScene
        if state.game.kind is LiveKind.RAID:
            self.scene = RaidScene(speaker, reduced_motion)
        else:
            self.scene = RaceScene(state, clock, speaker, reduced_motion)
        self._slideshow = Slideshow(state, self.scene, speaker, reduced_motion)

    @property
    def results(self) -> Slideshow | None:
        """The pages of results, once the ending has played."""
        has_ended = self.state.phase is Phase.RESULTS and self.scene.has_ended
        return self._slideshow if has_ended else None

    def follow(self, state: ProjectorUpdate) -> None:
        self.state = state
        self.scene.follow(state)
        self._slideshow.follow(state)

    def update(self, seconds: float) -> None:
        self.scene.update(seconds)
        if self.results:
            self.results.update(seconds)


def _present_count(state: ProjectorUpdate) -> int:
    return sum(player.is_present for player in state.players)
