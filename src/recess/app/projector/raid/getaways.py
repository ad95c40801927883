"""The endings in which the Storm King lives to boast another day."""

from functools import partial

from recess.app.projector.raid import speech
from recess.app.projector.raid.effects import (
    SOME_FEATHERS,
)
from recess.app.projector.raid.ending import VERDICT, Ending
from recess.app.projector.raid.hud import draw_health_bar, health_percent
from recess.app.projector.raid.king import LURKING_AT, Mood
from recess.app.projector.raid.sky import NIGHT
from recess.app.projector.raid.style import HEADLINE, TITLE
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_out, wave
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect, lerp_point
from recess.engine.ui.theme import GOLD, PLUM
from recess.protocol.live import FULL_HEALTH


class _Getaway(Ending):
    """An ending in which he has health left, which a panel shows."""

    PANEL = Rect.around((0, 0), 640, 330)

    def _draw_panel(self, canvas: Canvas, last_line: str) -> None:
        health = self._state.raid.health
        with canvas.moved(345, 205, self._pop(self.verdict_at)):
            canvas.box(self.PANEL, PLUM, 36, GOLD, 4)
            canvas.text(self.headline, Rect(-300, -150, 600, 104), HEADLINE)
            canvas.text(self.verdict, Rect(-300, -44, 600, 56), VERDICT)
            draw_health_bar(canvas, Rect(-208, 26, 496, 48), health, health)
            canvas.text(last_line, Rect(-300, 88, 600, 60), TITLE)

    @property
    def verdict(self) -> str:
        percent = health_percent(self._state.raid.health)
        taken = _("You took {percent}% of his health.")
        return taken.format(percent=100 - percent)


class Escape(_Getaway):
    """Time runs out, and he bolts behind a puff of smoke, in tatters."""

    CLOSE_HEALTH = FULL_HEALTH // 4
    LEAVES_AT = 1.8
    FLIGHT_SECONDS = 4
    BOLTS_FROM = (880, 310)
    verdict_at = 2.8
    FAR_AT = (975, 280)
    FAR_SCALE = 0.6
    BUBBLE = speech.Bubble(Rect(700, 22, 560, 96), tail_share=0.5)

    @property
    def _is_close(self) -> bool:
        return self._state.raid.health <= self.CLOSE_HEALTH

    @property
    def headline(self) -> str:
        return _("So close!") if self._is_close else _("He got away!")

    @property
    def verdict(self) -> str:
        if not self._is_close:
            return super().verdict
        left = _("He escaped with only {percent}% left!")
        return left.format(percent=health_percent(self._state.raid.health))

    def _begin(self) -> None:
        cast = self._cast
        cast.king.mood = Mood.FLEEING
        if not self._is_news:
            cast.sky.show(NIGHT, is_news=False)
            return
        cast.speech.say(speech.TIME_UP, "laugh")
        self._cue(self.LEAVES_AT, partial(cast.effects.play, "escape"))
        self._cue(self.LEAVES_AT, cast.hide_king_in_smoke)
        self._cue(self.LEAVES_AT, partial(cast.moult, SOME_FEATHERS))
        self._cue(self.LEAVES_AT, partial(cast.sky.show, NIGHT))
        self._cue(self.verdict_at, partial(cast.effects.play, "rematch"))

    def draw(self, canvas: Canvas) -> None:
        cast = self._cast
        if self.age < self.LEAVES_AT:
            self._draw_last_stand(canvas)
            return
        flown = ease_out((self.age - self.LEAVES_AT) / self.FLIGHT_SECONDS)
        flown = 1 if cast.effects.reduced_motion else flown
        x, y = lerp_point(self.BOLTS_FROM, self.FAR_AT, flown)
        y += 8 * wave(cast.effects.idle_time, 2)
        cast.king.draw_flying(canvas, (x, y), self.FAR_SCALE)
        self._draw_class(canvas)
        self._draw_panel(canvas, _("Rematch?"))
        line = (speech.NARROW_ESCAPES if self._is_close else speech.ESCAPES)[0]
        speech.draw_bubble(canvas, line, self.BUBBLE, self._pop(self.verdict_at + 1))


class Truce(_Getaway):
    """The teacher has ended it, so nobody wins, and he goes back to sleep."""

    seconds = 4.0

    @property
    def headline(self) -> str:
        return _("Truce!")

    @property
    def verdict(self) -> str:
        if self._state.raid.health == FULL_HEALTH:
            return _("The raid is over for now.")
        return super().verdict

    def _begin(self) -> None:
        cast = self._cast
        cast.king.mood = Mood.ASLEEP
        if self._is_news and cast.king.at != LURKING_AT:
            cast.hide_king_in_smoke()
        cast.king.is_lurking = True
        cast.king.settle()
        cast.sky.show(NIGHT, self._is_news)

    def draw(self, canvas: Canvas) -> None:
        self._cast.king.draw(canvas)
        self._draw_class(canvas)
        self._draw_panel(canvas, _("The King takes a nap"))
