"""The few seconds between the last wave and the results."""

from recess.core.geometry import Rect
from recess.games.electro_defense.layout import FIELD
from recess.games.electro_defense.view.names import art
from recess.i18n import _
from recess.stage.canvas import Canvas
from recess.stage.easing import linear, overshoot, stepped
from recess.ui import theme

CARD = Rect.around((0, 0), 760, 220)
HEADLINE = theme.HEADING._replace(size=60, outline=theme.INK, outline_width=6)
PAUSE_SECONDS, ENTRY_SECONDS, DARKNESS = 0.6, 0.25, 0.65


def _draw_card(canvas: Canvas, won: bool) -> None:
    canvas.box(CARD, theme.PLUM, 32, theme.GOLD if won else theme.CORAL, 6)
    canvas.box(portrait := CARD.inset(16)._replace(width=190), theme.LILAC, 20)
    canvas.sprite(art("amp-cheer" if won else "amp-sooty"), portrait.centre, 0.95)
    words, colour = (_("The lights stay on!"), theme.GOLD) if won else (_("Blackout!"), theme.CORAL)
    canvas.text(words, CARD.trimmed(220, 16, 20, 16), HEADLINE._replace(colour=colour))


def draw_finale(canvas: Canvas, won: bool, age: float, still: bool) -> None:
    entry = linear((age - PAUSE_SECONDS) / ENTRY_SECONDS)
    canvas.veil(theme.INK, 0 if won else DARKNESS * entry)
    if entry:
        with canvas.moved(*FIELD.centre, scale=1 if still else stepped(overshoot(entry), 4)):
            canvas.layer(_draw_card, won)
