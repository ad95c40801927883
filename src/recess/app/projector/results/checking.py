"""What the room sees while records come in, or when they give nobody an honour."""

from typing import Protocol

from recess.app.projector.results.page import Page
from recess.app.projector.results.people import draw_crowd
from recess.app.projector.style import asset, draw_banner, draw_card, draw_pill
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.easing import wave
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.protocol.live import ProjectorUpdate, Results

TROPHY_AT = (640, 268)
TROPHY_SCALE = 1.7
FLAG_OFFSET = 150
FLAG_Y = 400
CARD = Rect(240, 420, 800, 160)
WORDS = Rect(264, 434, 752, 70)
WORDS_STYLE = theme.FIGURE._replace(size=48)
BAR = Rect(290, 514, 700, 36)
PILL_AT = (346, 404)


class Ending(Protocol):
    """A scene that holds its last picture once it has ended."""

    @property
    def music(self) -> str: ...

    def draw(self, canvas: Canvas) -> None: ...

    def narrate(self) -> Narration: ...


def _progress_in_words(results: Results) -> str:
    return _("Checking the scores… {checked} of {expected}").format(
        checked=results.checked, expected=results.expected
    )


class CheckingPage(Page):
    """The wait for a race's records, or the reason why it has no podium."""

    def __init__(self, state: ProjectorUpdate, results: Results) -> None:
        self._players = state.players
        self._results = results

    def describe(self, age: float) -> str:
        if not self._results.is_settled:
            return _progress_in_words(self._results)
        if any(player.score for player in self._players):
            return _("No score could be checked, so there are no places.")
        return _("No points this time, so there are no places.")

    def draw(self, canvas: Canvas, age: float, time: float) -> None:
        results = self._results
        canvas.sprite(asset("stage"))
        headline = _("Thanks for racing!") if results.is_settled else _("Who won?")
        draw_banner(canvas, headline)
        x, y = TROPHY_AT
        for side in (-1, 1):
            at = x + side * FLAG_OFFSET, FLAG_Y
            angle = side * 20
            canvas.sprite(asset("chequered-flag"), at, 1.6, angle, mirror=side < 0)
        canvas.sprite("shell/trophy", (x, y + 6 * wave(time, 2.4)), TROPHY_SCALE)
        draw_card(canvas, CARD)
        if results.is_settled:
            canvas.text(self.describe(age), CARD.inset(24, 16), WORDS_STYLE)
        else:
            canvas.text(self.describe(age), WORDS, WORDS_STYLE)
            canvas.box(BAR, theme.SAND, FULLY_ROUND, theme.INK, theme.EDGE_WIDTH)
            done = BAR.inset(7)
            width = done.width * results.checked / max(1, results.expected)
            canvas.box(done._replace(width=width), theme.PINE, FULLY_ROUND)
        draw_crowd(canvas, self._players, time)


class EndingPage(Page):
    """The last picture of a raid, which stays until there are awards to give."""

    def __init__(self, ending: Ending, results: Results) -> None:
        self._ending = ending
        self._results = results

    def describe(self, age: float) -> str:
        return " ".join(self._ending.narrate())

    def draw(self, canvas: Canvas, age: float, time: float) -> None:
        self._ending.draw(canvas)
        if not self._results.is_settled:
            draw_pill(canvas, _progress_in_words(self._results), PILL_AT)
