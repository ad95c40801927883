"""The ending in which the class beats the Storm King."""

from functools import partial

from recess.app.projector.raid import speech
from recess.app.projector.raid.effects import (
    FIREWORK,
    MANY_FEATHERS,
)
from recess.app.projector.raid.ending import VERDICT, Ending
from recess.app.projector.raid.figure import CROWN_AT, crown_sprite
from recess.app.projector.raid.hud import clock_text
from recess.app.projector.raid.king import Mood
from recess.app.projector.raid.sky import DAWN
from recess.app.projector.raid.style import HEADLINE, KING_AT, SCATTER, art
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.easing import linear, stepped, wave
from recess.engine.graphics.effects import CONFETTI
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect, lerp_point
from recess.engine.ui.theme import GOLD, PLUM


class Victory(Ending):
    """A last volley plucks him, his crown falls, and the sun comes up."""

    music = art("victory")
    seconds = 9.0
    VOLLEY_SECONDS = 0.9
    REELS_AT = 1.6
    PLUCKED_AT = 2.7
    """He reels for a moment first. Smoke straight after the volley would flash."""
    CROWN_SECONDS = 1.4
    verdict_at = 4.1
    SPEAKS_AT = 5.0
    FIREWORKS = 9
    CONFETTI_PIECES = 44
    PERCH = (640, 454)
    CROWN_RESTS_AT = (774, 402)
    BUBBLE = speech.Bubble(Rect(730, 180, 460, 96))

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
        self._cue(self.REELS_AT, self._reel)
        self._cue(self.PLUCKED_AT, self._pluck)
        self._cue(self.PLUCKED_AT + self.CROWN_SECONDS, partial(effects.play, "clink"))
        self._cue(self.verdict_at, self._cheer)
        for number in range(self.FIREWORKS):
            self._cue(self.verdict_at + number / 2, partial(self._firework, number))

    def _reel(self) -> None:
        self._cast.king.mood = Mood.DAZED
        self._cast.effects.play("dizzy")

    def _pluck(self) -> None:
        effects = self._cast.effects
        effects.play("plucked")
        self._cast.hide_king_in_smoke()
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
        if self.age < self.PLUCKED_AT:
            self._draw_last_stand(canvas)
            return
        self._draw_plucked(canvas)
        self._draw_falling_confetti(canvas)
        self._draw_class(canvas)
        with canvas.moved(640, 100, self._pop(self.verdict_at)):
            canvas.text(self.headline, Rect.around((0, -36), 900, 116), HEADLINE)
            width = min(1200, canvas.text_width(self.verdict, VERDICT) + 60)
            plate = Rect.around((0, 52), width, 56)
            canvas.box(plate, PLUM, 28, GOLD, 3)
            canvas.text(self.verdict, plate.inset(20, 4), VERDICT)
        scale = self._pop(self.SPEAKS_AT)
        speech.draw_bubble(canvas, speech.PLUCKED_WORDS[0], self.BUBBLE, scale)

    def _draw_falling_confetti(self, canvas: Canvas) -> None:
        """Draw confetti and feathers that go on falling in the last picture."""
        age = self.age - self.verdict_at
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
        crown_y -= 620 * share * (1 - share)
        crown = crown_sprite(self._state.raid.stage)
        canvas.sprite(crown, (crown_x, crown_y), 0.8, 380 * stepped(share, 19))
