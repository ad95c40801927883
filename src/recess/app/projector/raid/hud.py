"""The King's health bar, and the clock."""

from recess.app.projector.raid.state import RaidState
from recess.app.projector.raid.style import BIG_NUMBER, art
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, RIGHT, Canvas
from recess.engine.graphics.easing import approach
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.ticks import TICKS_PER_SECOND, format_clock
from recess.engine.ui.theme import BERRY, CREAM, GOLD, INK, LILAC, PLUM
from recess.game_api.raid_commands import RAID_STAGES
from recess.protocol.live import FULL_HEALTH

BAR = Rect(284, 10, 724, 44)
CLOCK = Rect(20, 10, 168, 62)
LAST_SECONDS_AT = (116, 300)
BAR_EDGE = 5
HEALTH_COLOUR = 0xD92B45
HEALTH_SHINE = 0xFF7C84
WIDTH_STEP = 2
MIN_SLIVER = 8

BAR_TEXT = TextStyle(26, CREAM, outline=INK, outline_width=3)
CLOCK_TEXT = TextStyle(48, CREAM)

HURRY_SECONDS = 30
LAST_SECONDS = 10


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
        width = max(steps * WIDTH_STEP, MIN_SLIVER) if amount else 0
        # A last sliver keeps inside the bar's round end.
        return inner._replace(width=width).inset(0, max(0, inner.height - width) / 4)

    # These are round, because the flash limiter holds up other boxes that change fast.
    canvas.box(area.inset(-2), LILAC, FULLY_ROUND)
    canvas.box(area, INK, FULLY_ROUND)
    canvas.box(filled(trail), GOLD, FULLY_ROUND)
    canvas.box(filled(health), HEALTH_COLOUR, FULLY_ROUND)
    canvas.box(filled(health).inset(14, 4)._replace(height=6), HEALTH_SHINE, 3)
    for stage in range(1, RAID_STAGES):
        x = inner.x + inner.width * stage / RAID_STAGES
        canvas.box(Rect(x - 1.5, area.y, 3, area.height), LILAC)
    canvas.sprite(art("icon-king"), (area.x - 40, area.centre[1] + 6))


class Hud:
    """All that is drawn along the top of the fight."""

    def __init__(self) -> None:
        self.health = FULL_HEALTH
        self._shown = float(FULL_HEALTH)
        self._trail = float(FULL_HEALTH)

    def settle(self, health: int) -> None:
        self._shown = self._trail = self.health = health

    def update(self, seconds: float) -> None:
        self._shown = approach(self._shown, self.health, seconds, half_life=0.06)
        self._trail = approach(self._trail, self._shown, seconds, half_life=0.9)

    def draw(self, canvas: Canvas, state: RaidState) -> None:
        draw_health_bar(canvas, BAR, self._shown, self._trail)
        # His name keeps clear of the end of his health, which is what the room watches.
        side = LEFT if self.health > FULL_HEALTH / 2 else RIGHT
        canvas.text(_("The Storm King"), BAR.inset(24, 4), BAR_TEXT, side)
        left = state.seconds_left
        fill = BERRY if left <= HURRY_SECONDS else PLUM
        canvas.box(CLOCK, fill, 20, LILAC, 2)
        canvas.text(clock_text(left), CLOCK, CLOCK_TEXT)
        if 0 < left <= LAST_SECONDS and state.is_running:
            canvas.circle(LAST_SECONDS_AT, 100, BERRY, INK, 7)
            canvas.text_line(str(left), LAST_SECONDS_AT, BIG_NUMBER)
