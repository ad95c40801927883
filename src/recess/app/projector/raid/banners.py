"""The large messages that say what the class should know or do just now."""

from typing import NamedTuple

from recess.app.projector.raid.effects import NOT_YET, RaidEffects
from recess.app.projector.raid.state import RaidState
from recess.app.projector.raid.style import ADVICE, ICE, NAVY, TITLE, art
from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.easing import linear, overshoot, stepped
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.theme import BERRY, GOLD, INK, PINE
from recess.game_api.raid_commands import Attack

CENTRE = (640, 416)
AREA = Rect.around((0, 0), 840, 116)
END_WIDTH = 112
POP_SECONDS = 0.25
NOTICE_SECONDS = 2.2
BANNER_TITLE = TITLE._replace(size=58)
COUNT = TextStyle(108, INK)
SHIELD_COUNT = TextStyle(38, INK)
SHIELD_BAR = Rect(200, 6, 812, 78)
SHIELD_ORDER = N_("Everyone hit it!")
METER_COLOUR = 0x2C8CE0

WARNINGS = {
    Attack.FLOCK: (N_("A flock is coming!"), N_("Get ready for extra birds")),
    Attack.GALE: (N_("A gale is coming!"), N_("The birds will fly faster")),
    Attack.LIGHTNING: (N_("Lightning is coming!"), N_("Answer the thundercloud")),
}
STAGE_NAMES = {2: N_("The Downpour"), 3: N_("The Royal Tantrum")}


class Banner(NamedTuple):
    """A message, with an icon on its left and perhaps a countdown on its right."""

    title: str
    advice: str
    icon: str
    colour: int
    seconds: int = 0


def stage_banner(stage: int) -> Banner:
    title = _("Stage {number}: {name}").format(number=stage, name=_(STAGE_NAMES[stage]))
    return Banner(title, _("Break his shield together"), art("icon-shield"), NAVY)


def opening_banner() -> Banner:
    advice = _("Every right answer is a fireball")
    return Banner(_("Fire away!"), advice, art("icon-fireball"), PINE)


def hurry_banner(seconds: int) -> Banner:
    title = _("{seconds} seconds left!").format(seconds=seconds)
    return Banner(title, _("Give it all you have"), art("icon-fireball"), BERRY)


class Banners:
    """Chooses the most pressing banner, and pops it up."""

    def __init__(self, effects: RaidEffects) -> None:
        self.current: Banner | None = None
        self._effects = effects
        self._changed_at = NOT_YET
        self._notice: Banner | None = None
        self._notice_at = NOT_YET

    def announce(self, notice: Banner) -> None:
        """Show a banner for a moment. Only the warning of an attack comes first."""
        self._notice = notice
        self._notice_at = self._effects.now

    def update(self, state: RaidState, is_news: bool = True) -> None:
        banner = self._choose(state) if state.is_running else None
        last = self.current
        if is_news and banner and (last is None or banner.title != last.title):
            self._changed_at = self._effects.now
        self.current = banner

    def _choose(self, state: RaidState) -> Banner | None:
        if attack := state.coming_attack:
            title, advice = WARNINGS[attack]
            icon = art("icon", attack)
            return Banner(_(title), _(advice), icon, BERRY, state.seconds_to_attack)
        if self._effects.now - self._notice_at < NOTICE_SECONDS:
            return self._notice
        if state.is_dazed:
            advice = _("Your fireballs hit harder")
            return Banner(_("He is dazed!"), advice, art("icon-star"), PINE)
        return None

    def draw(self, canvas: Canvas, state: RaidState) -> None:
        if shield := state.raid.shield:
            seconds = state.shield_seconds
            canvas.cached_layer(_draw_shield_bar, shield.lit, shield.needed, seconds)
        if self.current is None:
            return
        share = (self._effects.now - self._changed_at) / POP_SECONDS
        size = 1 if self._effects.reduced_motion else 0.6 + 0.4 * overshoot(share)
        with canvas.moved(*CENTRE, stepped(size, 10)):
            canvas.cached_layer(_draw_banner, self.current)


def _draw_banner(canvas: Canvas, banner: Banner) -> None:
    canvas.box(AREA.inset(-4), INK, 32)
    canvas.box(AREA, banner.colour, 28, GOLD, 4)
    words = AREA.inset(END_WIDTH + 12, 6)
    canvas.text(banner.title, words._replace(height=62), BANNER_TITLE)
    canvas.text(banner.advice, words.trimmed(top=62, bottom=4), ADVICE)
    end_x = AREA.right - END_WIDTH / 2 - 8
    canvas.sprite(banner.icon, (-end_x, 0))
    if banner.seconds:
        canvas.circle((end_x, 0), 74, GOLD, INK, 6)
        canvas.text(str(banner.seconds), Rect.around((end_x, 0), 120, 120), COUNT)
    else:
        canvas.sprite(banner.icon, (end_x, 0), mirror=True)


def _draw_shield_bar(canvas: Canvas, lit: int, needed: int, seconds: int) -> None:
    """Cover the health bar, which cannot change while the shield is up."""
    canvas.box(SHIELD_BAR.inset(-3), INK, 27)
    canvas.box(SHIELD_BAR, NAVY, 24, ICE, 4)
    inner = SHIELD_BAR.inset(18, 12).trimmed(right=66)
    canvas.text(_(SHIELD_ORDER), inner._replace(width=380), TITLE)
    meter = inner.trimmed(left=396)
    canvas.box(meter, INK, FULLY_ROUND)
    filled = meter.inset(4)
    share = linear(lit / max(1, needed))
    canvas.box(filled._replace(width=filled.width * share), METER_COLOUR, FULLY_ROUND)
    count = _("{lit} of {needed}").format(lit=min(lit, needed), needed=needed)
    canvas.text(count, meter, TITLE)
    timer_at = SHIELD_BAR.right - 42, SHIELD_BAR.centre[1]
    canvas.circle(timer_at, 33, GOLD, INK, 4)
    canvas.text(str(seconds), Rect.around(timer_at, 56, 50), SHIELD_COUNT)
