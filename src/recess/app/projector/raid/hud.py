"""The King's health bar, the clock, and the news of a rescue."""

from recess.app.context import avatar_sprite
from recess.app.projector.raid.effects import LONG_AGO, RaidEffects
from recess.app.projector.raid.state import RaidState
from recess.app.projector.raid.style import BIG_NUMBER, art
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.graphics.easing import approach, ease_out, stepped
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.ticks import TICKS_PER_SECOND, format_clock
from recess.engine.ui.theme import BERRY, CREAM, GOLD, INK, MINT, PINE, PLUM
from recess.game_api.raid_commands import RAID_STAGES
from recess.protocol.live import FULL_HEALTH, PlayerStatus

BAR = Rect(262, 12, 740, 44)
CLOCK = Rect(20, 10, 168, 62)
RESCUE = Rect(20, 92, 360, 84)
LAST_SECONDS_AT = (130, 290)
BAR_EDGE = 5
HEALTH_COLOUR = 0xD92B45
HEALTH_SHINE = 0xFF7C84
WIDTH_STEP = 2

BAR_TEXT = TextStyle(26, CREAM, outline=INK, outline_width=3)
CLOCK_TEXT = TextStyle(48, CREAM)
RESCUE_TEXT = TextStyle(28, CREAM)

HURRY_SECONDS = 30
LAST_SECONDS = 10
RESCUE_SECONDS = 3.5


def clock_text(seconds: int) -> str:
    return format_clock(seconds * TICKS_PER_SECOND)


def health_percent(health: int) -> int:
    """Return his health in percent. It is 0 or 100 only when that is exactly so."""
    percent = -(-100 * health // FULL_HEALTH)
    return percent if health == FULL_HEALTH else min(percent, 99)


def draw_health_bar(canvas: Canvas, area: Rect, health: float, trail: float) -> None:
    """Draw his health, and behind it the chunk that he has just lost."""
    inner = area.inset(BAR_EDGE)

    def filled(amount: float) -> Rect:
        steps = -(-inner.width * amount // (FULL_HEALTH * WIDTH_STEP))
        return inner._replace(width=steps * WIDTH_STEP)

    canvas.box(area, PLUM, 14, INK, BAR_EDGE)
    canvas.box(filled(trail), GOLD, 9)
    canvas.box(filled(health), HEALTH_COLOUR, 9)
    canvas.box(filled(health).inset(7, 4)._replace(height=6), HEALTH_SHINE, 3)
    for stage in range(1, RAID_STAGES):
        x = inner.x + inner.width * stage / RAID_STAGES
        canvas.box(Rect(x - 2, area.y, 4, area.height), INK)
    canvas.sprite(art("icon-king"), (area.x - 22, area.centre[1] + 6))


class Hud:
    """All that is drawn along the top of the fight."""

    def __init__(self, effects: RaidEffects) -> None:
        self.health = FULL_HEALTH
        self._effects = effects
        self._shown = float(FULL_HEALTH)
        self._trail = float(FULL_HEALTH)
        self._rescuer_name = ""
        self._rescuer: PlayerStatus | None = None
        self._rescued_at = LONG_AGO

    def settle(self, health: int) -> None:
        self._shown = self._trail = self.health = health

    def tell_of_rescue(self, name: str, rescuer: PlayerStatus | None) -> None:
        self._rescuer_name = name
        self._rescuer = rescuer
        self._rescued_at = self._effects.now

    def update(self, seconds: float) -> None:
        self._shown = approach(self._shown, self.health, seconds, half_life=0.06)
        self._trail = approach(self._trail, self._shown, seconds, half_life=0.9)

    def draw(self, canvas: Canvas, state: RaidState) -> None:
        draw_health_bar(canvas, BAR, self._shown, self._trail)
        canvas.text(_("The Storm King"), BAR.inset(30, 4), BAR_TEXT, LEFT)
        left = state.seconds_left
        fill = BERRY if left <= HURRY_SECONDS else PLUM
        canvas.box(CLOCK, fill, 20, INK, BAR_EDGE)
        canvas.text(clock_text(left), CLOCK, CLOCK_TEXT)
        if 0 < left <= LAST_SECONDS and state.is_running:
            canvas.circle(LAST_SECONDS_AT, 100, BERRY, INK, 7)
            canvas.text_line(str(left), LAST_SECONDS_AT, BIG_NUMBER)
        self._draw_rescue(canvas)

    def _draw_rescue(self, canvas: Canvas) -> None:
        age = self._effects.now - self._rescued_at
        if age >= RESCUE_SECONDS:
            return
        shown = ease_out(min(age, RESCUE_SECONDS - age) * 4)
        shown = 1 if self._effects.reduced_motion else stepped(shown, 20)
        area = RESCUE.moved(-RESCUE.right * (1 - shown), 0)
        picture_at = area.x + 46, area.centre[1]
        canvas.box(area, PINE, 24, MINT, 4)
        if self._rescuer:
            canvas.sprite(avatar_sprite(self._rescuer.avatar), picture_at, 0.6)
            canvas.sprite(art("heart"), (area.x + 70, area.y + 62), 0.7)
        else:
            canvas.sprite(art("heart"), picture_at, 1.3)
        text = _("{name} rescued a friend!").format(name=self._rescuer_name)
        with canvas.without_key_names():
            canvas.text(text, area.inset(10, 6).trimmed(left=80), RESCUE_TEXT)
