"""The one large message that says what the class should know or do just now."""

from typing import NamedTuple

from recess.app.projector.raid.effects import LONG_AGO, RaidEffects
from recess.app.projector.raid.state import RaidState
from recess.app.projector.raid.style import ADVICE, ICE, NAVY, TITLE, art
from recess.engine.assets import sprite_info
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import linear, overshoot, stepped
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.theme import BERRY, CREAM, GOLD, INK, PINE, PLUM
from recess.game_api.raid_commands import Attack
from recess.protocol.live import ShieldStatus

CENTRE = (640, 412)
AREA = Rect.around((0, 0), 720, 104)
END_WIDTH = 104
POP_SECONDS = 0.25
NOTICE_SECONDS = 2.2
COUNT = TextStyle(72, INK)
METER_TEXT = TextStyle(30, CREAM, outline=INK, outline_width=3)
METER_COLOUR = 0x2C9CE8

WARNINGS = {
    Attack.FLOCK: (N_("A flock is coming!"), N_("Get ready for extra birds")),
    Attack.GALE: (N_("A gale is coming!"), N_("The birds will fly faster")),
    Attack.LIGHTNING: (N_("Lightning is coming!"), N_("Answer the thundercloud")),
}
STAGE_NAMES = (N_("The Gathering Storm"), N_("The Downpour"), N_("The Royal Tantrum"))


class Banner(NamedTuple):
    """A message, with an icon on its left and perhaps a countdown on its right."""

    title: str
    advice: str
    icon: str
    colour: int
    seconds: int = 0
    meter: float | None = None
    """If this is given, the advice is written on a bar that is so full."""


def stage_banner(stage: int) -> Banner:
    advice = _("Stage {number} of {count}").format(number=stage, count=len(STAGE_NAMES))
    return Banner(_(STAGE_NAMES[stage - 1]), advice, art("icon-king"), PLUM)


def opening_banner() -> Banner:
    advice = _("Every right answer is a fireball")
    return Banner(_("Fire away!"), advice, art("fireball-held"), PINE)


def hurry_banner(seconds: int) -> Banner:
    title = _("{seconds} seconds left!").format(seconds=seconds)
    return Banner(title, _("Give it all you have"), art("fireball-held"), BERRY)


def _shield_banner(shield: ShieldStatus, seconds: int) -> Banner:
    lit = min(shield.lit, shield.needed)
    count = _("{lit} of {needed} towers").format(lit=lit, needed=shield.needed)
    meter = linear(lit / max(1, shield.needed))
    return Banner(
        _("Everyone hit it!"), count, art("icon-shield"), NAVY, seconds, meter
    )


class Banners:
    """Chooses the most pressing banner, and pops it up."""

    def __init__(self, effects: RaidEffects) -> None:
        self.current: Banner | None = None
        self._effects = effects
        self._changed_at = LONG_AGO
        self._notice: Banner | None = None
        self._notice_at = LONG_AGO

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
        if state.raid.shield:
            return _shield_banner(state.raid.shield, state.shield_seconds)
        if state.is_dazed:
            advice = _("Your fireballs hit harder")
            return Banner(_("He is dazed!"), advice, art("star"), PINE)
        return None

    def draw(self, canvas: Canvas) -> None:
        if self.current is None:
            return
        share = (self._effects.now - self._changed_at) / POP_SECONDS
        size = 1 if self._effects.reduced_motion else 0.6 + 0.4 * overshoot(share)
        with canvas.moved(*CENTRE, stepped(size, 10)):
            canvas.cached_layer(_draw_banner, self.current)


def _draw_banner(canvas: Canvas, banner: Banner) -> None:
    canvas.box(AREA.inset(-4), INK, 32)
    canvas.box(AREA, banner.colour, 28, GOLD if banner.meter is None else ICE, 4)
    words = AREA.inset(END_WIDTH + 8, 6)
    canvas.text(banner.title, words._replace(height=52), TITLE)
    below = words.trimmed(top=52, bottom=4)
    if banner.meter is None:
        canvas.text(banner.advice, below, ADVICE)
    else:
        canvas.box(below, INK, 12)
        filled = below.inset(3)
        canvas.box(filled._replace(width=filled.width * banner.meter), METER_COLOUR, 9)
        canvas.text(banner.advice, below, METER_TEXT)
    end_x = AREA.right - END_WIDTH / 2 - 8
    icon_scale = min(2, 84 / sprite_info(banner.icon).box.height)
    canvas.sprite(banner.icon, (-end_x, 0), icon_scale)
    if banner.seconds:
        canvas.circle((end_x, 0), 60, GOLD, INK, 5)
        canvas.text(str(banner.seconds), Rect.around((end_x, 0), 100, 90), COUNT)
    else:
        canvas.sprite(banner.icon, (end_x, 0), icon_scale, mirror=True)
