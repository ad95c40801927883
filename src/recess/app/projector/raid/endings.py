"""The three ways in which a raid ends. Each plays, and then holds its last picture."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from recess.app.projector.raid import speech
from recess.app.projector.raid.cast import Cast
from recess.app.projector.raid.effects import (
    FIREWORK,
    MANY_FEATHERS,
    SMOKE,
    SOME_FEATHERS,
)
from recess.app.projector.raid.figure import CROWN_AT, crown_sprite
from recess.app.projector.raid.hud import clock_text, draw_health_bar, health_percent
from recess.app.projector.raid.king import Mood
from recess.app.projector.raid.sky import DAWN, NIGHT
from recess.app.projector.raid.state import RaidState
from recess.app.projector.raid.style import HEADLINE, KING_AT, SCATTER, TITLE, art
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.easing import ease_out, linear, overshoot, stepped, wave
from recess.engine.graphics.effects import CONFETTI
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect, lerp_point
from recess.engine.ui.theme import CREAM, GOLD, PLUM
from recess.protocol.live import FULL_HEALTH

VERDICT = TextStyle(34, CREAM)
POP_SECONDS = 0.35


class Ending(ABC):
    """An ending, which is a function of its age and a few cues."""

    seconds = 8.0
    music = ""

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
        cast.wound(state.raid.health)
        if cast.shield.is_up:
            cast.shield.fade()
        self._begin()
        if not is_news:
            cast.king.settle()

    @property
    def age(self) -> float:
        return self._cast.effects.now - self._began_at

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
        return stepped(overshoot((self.age - since) / POP_SECONDS), 10)

    def _draw_class(self, canvas: Canvas) -> None:
        self._cast.towers.draw(canvas)
        self._cast.fireballs.draw(canvas)
        self._cast.effects.draw(canvas)


class Victory(Ending):
    """A last volley plucks him, his crown falls, and the sun comes up."""

    music = "math-apocalypse/title"
    VOLLEY_SECONDS = 1.1
    PLUCKED_AT = 2.0
    CROWN_SECONDS = 1.3
    CHEERS_AT = 3.3
    SPEAKS_AT = 4.6
    FIREWORKS = 9
    CONFETTI_PIECES = 44
    PERCH = (640, 462)
    CROWN_RESTS_AT = (782, 408)
    BUBBLE = Rect(760, 198, 400, 100)

    @property
    def headline(self) -> str:
        return _("Victory!")

    @property
    def verdict(self) -> str:
        if not self._state.seconds_left:
            return _("You beat the Storm King at the last second!")
        spare = clock_text(self._state.seconds_left)
        return _("You beat the Storm King with {time} to spare!").format(time=spare)

    def _begin(self) -> None:
        cast = self._cast
        effects = cast.effects
        if not self._is_news:
            cast.sky.show(DAWN, is_news=False)
            cast.towers.are_cheering = True
            return
        cast.king.mood = Mood.PANICKING
        cast.speech.say(speech.LAST_WORDS)
        towers = effects.luck.shuffled(cast.towers.present)
        for number, tower in enumerate(towers):
            delay = self.VOLLEY_SECONDS * number / len(towers)
            self._cue(delay, partial(cast.throw, tower))
        self._cue(self.PLUCKED_AT, self._pluck)
        self._cue(self.PLUCKED_AT + self.CROWN_SECONDS, partial(effects.play, "clink"))
        self._cue(self.CHEERS_AT, self._cheer)
        for number in range(self.FIREWORKS):
            self._cue(self.CHEERS_AT + number / 2, partial(self._firework, number))

    def _pluck(self) -> None:
        effects = self._cast.effects
        effects.play("plucked")
        effects.burst(SMOKE, KING_AT)
        self._cast.moult(MANY_FEATHERS)
        self._cast.sky.show(DAWN)

    def _cheer(self) -> None:
        self._cast.towers.are_cheering = True
        self._cast.effects.play("victory")
        for x in (240, 1040):
            self._cast.effects.burst(CONFETTI, (x, 200))

    def _firework(self, number: int) -> None:
        effects = self._cast.effects
        side = 1 if number % 2 else -1
        x = KING_AT[0] + side * effects.luck.uniform(300, 540)
        effects.burst(FIREWORK, (x, effects.luck.uniform(200, 380)))
        effects.play("firework", x)

    def draw(self, canvas: Canvas) -> None:
        cast = self._cast
        if self.age < self.PLUCKED_AT:
            cast.king.draw(canvas)
            self._draw_class(canvas)
            cast.hud.draw(canvas, self._state)
            cast.speech.draw(canvas, speech.BUBBLE)
            return
        self._draw_plucked(canvas)
        self._draw_falling_confetti(canvas)
        self._draw_class(canvas)
        with canvas.moved(640, 100, self._pop(self.CHEERS_AT)):
            canvas.text(self.headline, Rect.around((0, -36), 900, 116), HEADLINE)
            width = min(1200, canvas.text_width(self.verdict, VERDICT) + 60)
            plate = Rect.around((0, 52), width, 56)
            canvas.box(plate, PLUM, 28, GOLD, 3)
            canvas.text(self.verdict, plate.inset(20, 4), VERDICT)
        scale = self._pop(self.SPEAKS_AT)
        speech.draw_bubble(canvas, speech.PLUCKED_WORDS[0], self.BUBBLE, scale)

    def _draw_falling_confetti(self, canvas: Canvas) -> None:
        """Draw confetti and feathers that go on falling in the last picture."""
        age = self.age - self.CHEERS_AT
        if self._cast.effects.reduced_motion:
            age = self.seconds
        sprites = (*CONFETTI.sprites, art("feather"))
        pieces = []
        for number in range(self.CONFETTI_PIECES):
            fallen = age * (110 + 12 * (number % 5)) - 300 * (number * SCATTER % 1)
            x = (number + 0.5) * SCREEN.width / self.CONFETTI_PIECES
            x += 24 * wave(age + number, 2.3)
            if fallen > 0:
                y = fallen % SCREEN.height - 20
                pieces.append((sprites[number % len(sprites)], x, y, number % 2 == 0))
        canvas.sprite_batch(pieces, 1.2)

    def _draw_plucked(self, canvas: Canvas) -> None:
        effects = self._cast.effects
        x, y = self.PERCH
        share = linear((self.age - self.PLUCKED_AT) / self.CROWN_SECONDS)
        share = 1 if effects.reduced_motion else share
        canvas.sprite(art("throne-fair"), (x, y + 6))
        shiver = 2 * wave(effects.idle_time, 0.4)
        canvas.sprite(art("plucked"), (x + shiver, y - 136 - 70 * (1 - share) ** 3))
        worn_at = KING_AT[0], KING_AT[1] + CROWN_AT[1]
        crown_x, crown_y = lerp_point(worn_at, self.CROWN_RESTS_AT, share)
        crown_y -= 760 * share * (1 - share)
        crown = crown_sprite(self._state.raid.stage)
        canvas.sprite(crown, (crown_x, crown_y), 0.8, 380 * stepped(share, 19))


class _Unfinished(Ending):
    """An ending in which he has health left, which a panel shows."""

    PANEL = Rect.around((0, 0), 640, 330)

    def _draw_panel(self, canvas: Canvas, since: float, last_line: str) -> None:
        health = self._state.raid.health
        with canvas.moved(345, 205, self._pop(since)):
            canvas.box(self.PANEL, PLUM, 36, GOLD, 4)
            canvas.text(self.headline, Rect(-300, -150, 600, 104), HEADLINE)
            canvas.text(self.verdict, Rect(-300, -44, 600, 56), VERDICT)
            draw_health_bar(canvas, Rect(-232, 26, 520, 48), health, health)
            canvas.text(last_line, Rect(-300, 88, 600, 60), TITLE)

    @property
    def verdict(self) -> str:
        percent = health_percent(self._state.raid.health)
        taken = _("You took {percent}% of his health.")
        return taken.format(percent=100 - percent)


class Escape(_Unfinished):
    """Time runs out, and he bolts behind a puff of smoke, in tatters."""

    music = "math-apocalypse/meadow"
    CLOSE_HEALTH = FULL_HEALTH // 4
    LEAVES_AT = 1.8
    FLIGHT_SECONDS = 4
    BOLTS_FROM = (880, 310)
    VERDICT_AT = 3.4
    FAR_AT = (975, 280)
    FAR_SCALE = 0.6
    BUBBLE = Rect(800, 30, 460, 96)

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
        self._cue(self.LEAVES_AT, partial(cast.effects.burst, SMOKE, KING_AT))
        self._cue(self.LEAVES_AT, partial(cast.moult, SOME_FEATHERS))
        self._cue(self.LEAVES_AT, partial(cast.sky.show, NIGHT))
        self._cue(self.VERDICT_AT, partial(cast.effects.play, "rematch"))

    def draw(self, canvas: Canvas) -> None:
        cast = self._cast
        if self.age < self.LEAVES_AT:
            cast.king.draw(canvas)
            self._draw_class(canvas)
            cast.hud.draw(canvas, self._state)
            cast.speech.draw(canvas, speech.BUBBLE)
            return
        flown = ease_out((self.age - self.LEAVES_AT) / self.FLIGHT_SECONDS)
        flown = 1 if cast.effects.reduced_motion else flown
        x, y = lerp_point(self.BOLTS_FROM, self.FAR_AT, flown)
        y += 8 * wave(cast.effects.idle_time, 2)
        cast.king.draw_flying(canvas, (x, y), self.FAR_SCALE)
        self._draw_class(canvas)
        self._draw_panel(canvas, self.VERDICT_AT, _("Rematch?"))
        line = (speech.NARROW_ESCAPES if self._is_close else speech.ESCAPES)[0]
        speech.draw_bubble(canvas, line, self.BUBBLE, self._pop(self.VERDICT_AT + 1))


class Truce(_Unfinished):
    """The teacher has ended it, so nobody wins, and he goes back to sleep."""

    seconds = 4.0
    music = "math-apocalypse/meadow"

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
        cast.king.is_lurking = True
        cast.sky.show(NIGHT, self._is_news)

    def draw(self, canvas: Canvas) -> None:
        self._cast.king.draw(canvas)
        self._draw_class(canvas)
        self._draw_panel(canvas, 0.8, _("The King takes a nap"))


def ending_of(cast: Cast, state: RaidState, is_news: bool) -> Ending:
    if state.raid.is_won is None:
        return Truce(cast, state, is_news)
    return (Victory if state.raid.is_won else Escape)(cast, state, is_news)
