"""The King's attacks, as they sweep over every tower alike."""

from recess.app.projector.raid.effects import RaidEffects
from recess.app.projector.raid.style import SCATTER, art
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.engine.graphics.easing import ease_out, linear, stepped, wave
from recess.game_api.raid_commands import Attack

FADE_SECONDS = 0.5
OFF_SCREEN = 120
TRACK = SCREEN.width + 2 * OFF_SCREEN

BIRDS = 18
BIRD_SPEED = 290
GUSTS = 8
LEAVES = 16
GALE_SPEED = 520
CLOUDS = 8
STRIKE_SECONDS = 1.5
BOLT_SHARE = 0.6
STILL_SECONDS = 6.1
"""With reduced motion, an attack is a still picture of this moment."""


class Attacks:
    """Shows the attack that has landed, for as long as it lasts."""

    def __init__(self, effects: RaidEffects) -> None:
        self._effects = effects
        self._landed: Attack | None = None
        self._shown: Attack | None = None
        self._age = 0.0
        self._strength = 0.0

    def show(self, landed: Attack | None, is_news: bool) -> None:
        if landed and landed is not self._landed:
            self._shown = landed
            self._age = 0 if is_news else STILL_SECONDS
            self._strength = 1
            if is_news:
                self._effects.play(landed.value)
        self._landed = landed

    def update(self, seconds: float) -> None:
        strikes = self._age // STRIKE_SECONDS
        self._age += seconds
        if self._landed is None:
            self._strength = linear(self._strength - seconds / FADE_SECONDS)
        elif self._landed is Attack.LIGHTNING and self._age // STRIKE_SECONDS > strikes:
            self._effects.play("lightning")

    def draw(self, canvas: Canvas) -> None:
        if self._shown and self._strength:
            age = STILL_SECONDS if self._effects.reduced_motion else self._age
            with canvas.moved(alpha=stepped(self._strength, 4)):
                canvas.sprite_batch(_SPRITES[self._shown](age))


def _along(number: int, count: int, distance: float) -> float:
    """Return the x of one of a stream that enters from the left and comes round."""
    travelled = distance - TRACK * number / count
    return (travelled % TRACK if travelled > 0 else 0) - OFF_SCREEN


def _flock(age: float) -> list[BatchItem]:
    """Two streams of birds cross, one from each side."""
    birds = []
    for number in range(BIRDS):
        x = _along(number, BIRDS, (age + 0.3) * BIRD_SPEED)
        y = 370 + 230 * (number * SCATTER % 1) + 26 * wave(x + 90 * number, 520)
        goes_left = number % 2 == 1
        sprite = art("minion", int(age * 4 + number / 3) % 2)
        birds.append((sprite, SCREEN.width - x if goes_left else x, y, goes_left))
    return birds


def _gale(age: float) -> list[BatchItem]:
    sprites = []
    for name, count, speed in (("gust", GUSTS, 1), ("leaf", LEAVES, 1.3)):
        for number in range(count):
            x = _along(number, count, (age + 0.2) * GALE_SPEED * speed)
            y = 380 + 270 * (number * SCATTER % 1) + 16 * wave(x + 70 * number, 430)
            sprites.append((art(name), x, y, False))
    return sprites


def _lightning(age: float) -> list[BatchItem]:
    """A row of clouds rolls out from the King, and every second one strikes in turn."""
    sprites = []
    middle = SCREEN.width / 2
    strike, share = divmod(age / STRIKE_SECONDS, 1)
    for number in range(CLOUDS):
        place = (number + 0.5) * SCREEN.width / CLOUDS
        x = middle + (place - middle) * ease_out(age * 2)
        y = 388 + 12 * (number % 2) + 4 * wave(age + number, 2)
        if number % 2 == strike % 2 and share < BOLT_SHARE:
            sprites.append((art("bolt"), x, y + 18, x > middle))
        sprites.append((art("thundercloud"), x, y, False))
    return sprites


_SPRITES = {Attack.FLOCK: _flock, Attack.GALE: _gale, Attack.LIGHTNING: _lightning}
