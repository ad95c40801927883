"""The countdown and the pause, which lie over either kind of game."""

from recess.app.projector.clock import RunningClock
from recess.app.projector.style import (
    HEADLINE,
    LONG_AGO,
    asset,
    draw_banner,
    draw_card,
    popped,
)
from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect, lerp
from recess.engine.ui import theme

GO_SECONDS = 0.9
LIGHT_RADIUS = 92
LIGHT_RIM = 14
AMBER_FROM = 2
"""The starting light turns from red to amber at this count."""
COUNT_STYLE = HEADLINE._replace(size=140, outline_width=6)
GO_STYLE = COUNT_STYLE._replace(size=84)
GO_AREA = Rect.around((0, 0), 160, 100)
START_SCALE = 0.7

PAUSE_DIMMING = 0.6
PAUSE_CARD = Rect(340, 220, 600, 320)
PAUSE_BANNER_AT = (640, 220)
OWL_AT = (640, 356)
PAUSE_WORDS = Rect(360, 446, 560, 64)


class Covers:
    """Shows and sounds whatever the clock says holds up the game."""

    def __init__(
        self, clock: RunningClock, speaker: Speaker, reduced_motion: bool
    ) -> None:
        self._clock = clock
        self._speaker = speaker
        self._reduced_motion = reduced_motion
        self._count = 0
        self._was_paused = False
        self._age = LONG_AGO
        """The time since the count changed."""

    def update(self, seconds: float) -> None:
        clock = self._clock
        self._age += seconds
        if clock.is_paused and not self._was_paused:
            self._speaker.play("shell/pause")
        self._was_paused = clock.is_paused
        count = 0 if clock.is_paused else clock.count
        if count != self._count:
            self._count = count
            self._age = LONG_AGO
            if count or clock.is_under_way:
                self._age = 0
                self._speaker.play(asset("count" if count else "go"))

    def narrate(self) -> str:
        if self._clock.is_paused:
            return _("Paused")
        return _("Get ready!") if self._count else ""

    def draw(self, canvas: Canvas, light_at: Point) -> None:
        if self._clock.is_paused:
            _draw_pause(canvas)
        elif self._count or self._age < GO_SECONDS:
            grown = 1 if self._reduced_motion else popped(self._age)
            with canvas.moved(*light_at, lerp(START_SCALE, 1, grown)):
                _draw_light(canvas, self._count)


def _draw_light(canvas: Canvas, count: int) -> None:
    colour = theme.CORAL if count > AMBER_FROM else theme.GOLD if count else theme.MINT
    canvas.circle((0, 0), LIGHT_RADIUS + LIGHT_RIM, theme.CREAM, theme.INK, 5)
    canvas.circle((0, 0), LIGHT_RADIUS, colour, theme.INK, 5)
    canvas.arc((0, 0), LIGHT_RADIUS - LIGHT_RIM, -75, -30, theme.CREAM, 7)
    if count:
        canvas.text_line(str(count), (0, 0), COUNT_STYLE)
    else:
        canvas.text(_("Go!"), GO_AREA, GO_STYLE)


def _draw_pause(canvas: Canvas) -> None:
    canvas.fill_screen(theme.INK, PAUSE_DIMMING)
    draw_card(canvas, PAUSE_CARD)
    draw_banner(canvas, _("Paused"), PAUSE_BANNER_AT)
    canvas.sprite("shell/avatar-owl", OWL_AT, scale=1.5)
    words = _("Eyes on your teacher")
    canvas.text(words, PAUSE_WORDS, theme.FIGURE._replace(size=48))
