"""The Storm King's health, which takes the stage's place at the top of the screen.

Its heading warns of his next attack, or says how to break his shield. No question ever
reaches up here, so a warning is never hidden, and hides nothing.
"""

from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.game_api.raid_commands import Attack
from recess.games.math_apocalypse.rules.king import PHASE_COUNT, King
from recess.games.math_apocalypse.view import style
from recess.games.math_apocalypse.view.storm_king import MOODS
from recess.games.math_apocalypse.view.style import art

WARNINGS = {
    Attack.FLOCK: N_("A flock is coming!"),
    Attack.GALE: N_("A gale is coming!"),
    Attack.LIGHTNING: N_("Lightning is coming!"),
}

PANEL = Rect(380, 6, 520, 74)
HEADING = PANEL.trimmed(left=72, top=5, right=72, bottom=35)
HEADING_STYLE = style.HUD._replace(size=26)
BAR = Rect.around((PANEL.centre[0], 59), 376, 22)
BAR_EDGE = 3
SIGN_INSET = 40
SIGN_SCALE = 0.9
FACE_SCALE = 0.3

PIP_SPACING = 34
PIP_GAP = 8
PIP_RADIUS = 14
PIP_BADGE_SCALE = 0.6


def draw(canvas: Canvas, king: King, health_share: float) -> None:
    """Draw his panel. `health_share` may lag behind the rules, as it drains."""
    if king.announced:
        heading = _(WARNINGS[king.announced])
        sign = f"sign-{king.announced}"
    elif king.is_shielded:
        heading = shield_heading(king)
        sign = "sign-shield"
    else:
        heading = _("The Storm King")
        sign = f"king-{MOODS[king.phase - 1]}"
    canvas.cached_image(PANEL, _draw_panel, heading, sign, bool(king.announced))
    bar = BAR
    if king.is_shielded:
        bar = BAR.trimmed(right=PIP_SPACING * king.hits_to_break + PIP_GAP)
        canvas.cached_layer(_draw_shield_pips, king.shield_hits, king.hits_to_break)
    draw_health(canvas, bar, health_share, king.is_shielded)


def shield_heading(king: King) -> str:
    return _("Shield! Get {count} right in a row.").format(count=king.hits_to_break)


def draw_health(canvas: Canvas, bar: Rect, share: float, is_shielded: bool) -> None:
    """Draw a bar of health, with a notch where each phase ends."""
    canvas.box(bar, style.SLATE, radius=8, edge=style.INK, edge_width=BAR_EDGE)
    inside = bar.inset(BAR_EDGE)
    if width := round(inside.width * share):
        colour = style.ICE if is_shielded else style.RED
        canvas.box(inside._replace(width=width), colour, radius=5)
    for part in inside.columns(PHASE_COUNT)[1:]:
        canvas.box(part._replace(x=part.x - 2, width=4), style.INK)


def _draw_panel(canvas: Canvas, heading: str, sign: str, is_warning: bool) -> None:
    fill, ink = (style.GOLD, style.INK) if is_warning else (style.INK, style.CREAM)
    edge = style.INK if is_warning else style.GOLD
    canvas.box(PANEL, fill, FULLY_ROUND, edge, edge_width=3)
    canvas.text(heading, HEADING, HEADING_STYLE._replace(colour=ink))
    for x in (PANEL.x + SIGN_INSET, PANEL.right - SIGN_INSET):
        at = x, PANEL.centre[1]
        canvas.circle(at, radius=29, fill=style.NIGHT)
        is_face = sign.startswith("king")
        canvas.sprite(art(sign), at, FACE_SCALE if is_face else SIGN_SCALE)


def _draw_shield_pips(canvas: Canvas, hits: int, needed: int) -> None:
    """Draw a ring for each right answer that is needed, and tick those given."""
    for index in range(needed):
        at = BAR.right - PIP_SPACING * (needed - index - 0.5), BAR.centre[1]
        canvas.circle(at, PIP_RADIUS, style.NIGHT, style.CREAM, edge_width=3)
        if index < hits:
            canvas.sprite(art("badge-right"), at, PIP_BADGE_SCALE)
