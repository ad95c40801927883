"""The whole picture of a raid, from its lobby to its ending."""

from recess.app.projector.clock import RunningClock
from recess.app.projector.raid.banners import SHIELD_ORDER
from recess.app.projector.raid.cast import Cast
from recess.app.projector.raid.effects import RaidEffects
from recess.app.projector.raid.ending import Ending
from recess.app.projector.raid.fight import Fight
from recess.app.projector.raid.getaways import Escape, Truce
from recess.app.projector.raid.state import RaidState
from recess.app.projector.raid.style import JOINING_AREA, art
from recess.app.projector.raid.victory import Victory
from recess.app.projector.style import LOBBY_MUSIC
from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.protocol.live import Phase, ProjectorUpdate

__all__ = ["JOINING_AREA", "RaidScene"]

ONE_OF_EACH_SHEET = (art("crown"), art("shield"), art("fireball"), art("staff"))
"""A change of sky drops every sheet that the frame does not name."""


class RaidScene:
    """Shows the latest state of a raid. It draws the whole screen, in every phase."""

    def __init__(self, speaker: Speaker, reduced_motion: bool) -> None:
        self._cast = Cast(RaidEffects(speaker, reduced_motion))
        self._clock = RunningClock()
        self._state: RaidState | None = None
        self._fight: Fight | None = None
        self._ending: Ending | None = None

    @property
    def has_ended(self) -> bool:
        """Whether the ending has played. Its last picture can still be drawn."""
        return self._ending is not None and self._ending.age >= self._ending.seconds

    @property
    def music(self) -> str:
        if self._ending:
            return self._ending.music if self._ending.has_verdict else ""
        if self._state is None or self._state.phase is Phase.LOBBY:
            return LOBBY_MUSIC
        return art("stage", self._state.raid.stage)

    def follow(self, update: ProjectorUpdate) -> None:
        """Take a state from the server. The first is shown as it stands."""
        is_news = self._state is not None
        self._clock.follow(update.clock, update.phase is Phase.PLAYING)
        state = self._state = RaidState(update, self._clock)
        throwers = self._cast.towers.follow(update.players, is_news)
        if state.phase is Phase.RESULTS:
            self._ending = self._ending or _ending_of(self._cast, state, is_news)
        elif self._fight:
            self._fight.follow(state, throwers)
        else:
            self._fight = Fight(self._cast, state)
        if not is_news:
            self._cast.hud.settle(state.raid.health)
            self._cast.update(0)

    def update(self, seconds: float) -> None:
        if self._state:
            self._state.advance(seconds)
        self._clock.update(seconds)
        if self._fight and not self._ending:
            self._fight.update(seconds)
        self._cast.update(seconds)

    def narrate(self) -> Narration:
        """Say how things stand, in words that do not change with every hit."""
        if self._ending:
            return Narration(f"{self._ending.headline} {self._ending.verdict}")
        if self._state is None or self._state.phase is Phase.LOBBY:
            return Narration(_("The Storm King lurks in the clouds."))
        scene = _("The class fights the Storm King. Stage {number}.")
        focus = _(SHIELD_ORDER) if self._state.raid.shield else ""
        if self._fight and (banner := self._fight.banners.current):
            focus = banner.title
        return Narration(scene.format(number=self._state.raid.stage), focus)

    def draw(self, canvas: Canvas) -> None:
        for sprite in ONE_OF_EACH_SHEET:
            canvas.preload(sprite)
        self._cast.sky.draw(canvas)
        if director := self._ending or self._fight:
            director.draw(canvas)


def _ending_of(cast: Cast, state: RaidState, is_news: bool) -> Ending:
    if state.raid.is_won is None:
        return Truce(cast, state, is_news)
    return (Victory if state.raid.is_won else Escape)(cast, state, is_news)
