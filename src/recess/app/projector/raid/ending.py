"""What every ending of a raid has: it plays, and then holds its last picture."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from recess.app.projector.raid import speech
from recess.app.projector.raid.cast import Cast
from recess.app.projector.raid.state import RaidState
from recess.app.projector.raid.style import art
from recess.app.projector.style import popped
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.text import TextStyle
from recess.engine.ui.theme import CREAM

VERDICT = TextStyle(34, CREAM)


class Ending(ABC):
    """An ending, which is a function of its age and a few cues."""

    seconds = 8.0
    verdict_at = 0.8
    """When the headline appears, and the music begins."""
    music = art("defeat")

    def __init__(self, cast: Cast, state: RaidState, is_news: bool) -> None:
        """Begin it. If it is not news, because of a reload, go to its last picture."""
        self._cast = cast
        self._state = state
        self._is_news = is_news
        self._began_at = cast.effects.now - (0 if is_news else self.seconds)
        cast.is_fighting = False
        cast.towers.are_blown = False
        cast.king.is_lurking = False
        cast.king.stage = state.raid.stage
        cast.speech.hush()
        cast.hud.health = state.raid.health
        if cast.shield.is_up:
            cast.shield.fade()
        self._begin()
        if not is_news:
            cast.king.settle()

    @property
    def age(self) -> float:
        return self._cast.effects.now - self._began_at

    @property
    def has_verdict(self) -> bool:
        return self.age >= self.verdict_at

    @property
    @abstractmethod
    def headline(self) -> str: ...

    @property
    @abstractmethod
    def verdict(self) -> str:
        """A sentence that says how it went."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def _begin(self) -> None: ...

    def _cue(self, seconds: float, action: Callable[[], None]) -> None:
        """Do something in passing, unless the ending is already over."""
        if self._is_news:
            self._cast.effects.after(seconds, action)

    def _pop(self, since: float) -> float:
        """Return the scale of something that pops up at a moment of the ending."""
        if self._cast.effects.reduced_motion:
            return float(self.age >= since)
        return popped(self.age - since)

    def _draw_last_stand(self, canvas: Canvas) -> None:
        """Draw the first moments, which still look like the fight."""
        self._cast.king.draw(canvas)
        self._draw_class(canvas)
        self._cast.hud.draw(canvas, self._state)
        self._cast.speech.draw(canvas, speech.BUBBLE)

    def _draw_class(self, canvas: Canvas) -> None:
        self._cast.towers.draw(canvas)
        self._cast.fireballs.draw(canvas)
        self._cast.effects.draw(canvas)
