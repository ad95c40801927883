"""The figures along the top, the next wave's line-up, and Professor Amp's bubble."""

from recess.core.geometry import Point, Rect
from recess.games.electro_defense.layout import FIELD, TRAY, row_of
from recess.games.electro_defense.rules.checkpoint import LAST_WAVE
from recess.games.electro_defense.rules.defence import Defence
from recess.games.electro_defense.rules.enemies import BREEDS, Junk
from recess.games.electro_defense.rules.estate import KILOJOULE
from recess.games.electro_defense.rules.towers import Tower
from recess.games.electro_defense.view import names
from recess.games.electro_defense.view.names import art
from recess.i18n import _
from recess.stage.canvas import LEFT, ROUND, Canvas
from recess.ui import theme

HEALTH, MONEY, POWER, WAVE = row_of(Rect(86, 10, 0, 58), 116, 150, 226, 232)
BUBBLE = Rect(124, 506, 560, 124)
LINE_UP = Rect(10, FIELD.y + 8, 0, 64)
ALARM = Rect(130, FIELD.y + 6, 860, 48)
FIGURE = theme.HEADING._replace(size=30)
SMALL = theme.CAPTION._replace(size=20, colour=theme.LILAC)
SPEECH = theme.SUMS._replace(size=23)


def _draw_pill(canvas: Canvas, rect: Rect, icon: str, figure: str, aside: str, alarmed: bool) -> None:
    canvas.box(rect, theme.BERRY if alarmed else theme.INK, ROUND)
    canvas.sprite(icon, (rect.x + 32, rect.centre[1]))
    room = rect.trimmed(60, 4, 14, 4)
    canvas.text(
        figure, room.trimmed(bottom=20 * bool(aside)), FIGURE._replace(size=26) if aside else FIGURE, LEFT
    )
    if aside:
        canvas.text(
            aside, room.trimmed(top=28), SMALL._replace(colour=theme.PAPER) if alarmed else SMALL, LEFT
        )


def draw_figures(canvas: Canvas, game: Defence, short_of_power: bool) -> None:
    estate, last = game.estate, game.variant.waves
    number = _("Wave {number}") if last == LAST_WAVE else _("Wave {number}/{last}")
    tenths = estate.energy // (KILOJOULE // 10)
    energy = _("{energy} kJ").format(
        energy=tenths // 10 if game.battle and tenths >= 100 else f"{tenths / 10:.1f}"
    )
    drain = _("Out: {watts} W").format(watts=estate.watts)
    canvas.plate(HEALTH, _draw_pill, HEALTH, art("icon-heart"), str(estate.health), "", estate.health <= 5)
    canvas.plate(MONEY, _draw_pill, MONEY, art("icon-coin"), f"{estate.money:,}", "", False)
    canvas.plate(POWER, _draw_pill, POWER, art("icon-power"), energy, drain, short_of_power)
    canvas.layer(
        _draw_pill,
        WAVE,
        "shell/icon-flag",
        number.format(number=game.number, last=last),
        _("Score {score}").format(score=f"{game.score:,}"),
        False,
    )


def draw_tray(canvas: Canvas) -> None:
    canvas.box(TRAY.inset(-8, -5).trimmed(bottom=-20), theme.PLUM, 22, theme.INK, 3)


def draw_line_up(canvas: Canvas, counts: tuple[tuple[Junk, int], ...], surges: int) -> None:
    entries = [(art(f"{junk}-0"), 0.42 if BREEDS[junk].boss else 0.75, count) for junk, count in counts]
    entries += [(art("storm-cloud"), 0.6, surges)] * bool(surges)
    strip = LINE_UP._replace(width=96 + 104 * len(entries))
    canvas.box(strip, theme.INK, 20, alpha=0.85)
    with canvas.unspoken():
        canvas.text(_("Next"), strip.inset(8)._replace(width=80), theme.CAPTION)
        for place, (sprite, scale, count) in enumerate(entries):
            x = strip.x + 116 + 104 * place
            canvas.sprite(sprite, (x, strip.centre[1]), scale)
            canvas.text(f"×{count}", Rect(x + 24, strip.y + 16, 58, 32), theme.CAPTION, LEFT)


def draw_speech(canvas: Canvas, words: str, faint: bool) -> None:
    with canvas.moved(alpha=0.3 if faint else 1):
        bubble = BUBBLE if len(words) < 130 else BUBBLE.trimmed(top=-50, right=-60)
        canvas.box(bubble, theme.PAPER, 22, theme.INK, 3.5)
        canvas.sprite(art("amp-talk"), (68, FIELD.bottom - 68), 0.7)
        canvas.text(words, bubble.inset(18, 8), SPEECH)


def draw_alarm(canvas: Canvas, words: str, urgent: bool) -> None:
    width = min(ALARM.width + 200, canvas.text_width(words, theme.CAPTION) + 48)
    canvas.box(
        strip := Rect.around(ALARM.centre, width, ALARM.height),
        theme.BERRY if urgent else theme.INK,
        ROUND,
        theme.PAPER,
        2.5,
    )
    canvas.text(words, strip.inset(20, 3), theme.CAPTION)


def draw_tower_card(canvas: Canvas, title: str, lines: tuple[str, ...], left: bool) -> None:
    card = Rect(
        12 if left else FIELD.right - 402, FIELD.bottom - 58 - 30 * len(lines), 390, 48 + 30 * len(lines)
    )
    canvas.box(card, theme.INK, 18, alpha=0.9)
    canvas.text(
        title, card.inset(16, 8)._replace(height=32), FIGURE._replace(size=26, colour=theme.GOLD), LEFT
    )
    for row, line in enumerate(lines):
        canvas.text(line, Rect(card.x + 16, card.y + 40 + 30 * row, card.width - 28, 28), theme.CAPTION, LEFT)


def describe(tower: Tower, live: bool) -> tuple[str, tuple[str, ...]]:
    title = _("{name}, level {level}").format(name=_(names.TOWERS[tower.kind]), level=tower.level)
    if not tower.is_load:
        return title, (names.doing(tower),)
    if not live:
        return title, (_("0 W: there is no energy left"),)
    power = _("{watts} W, rated for {rated} W").format(watts=f"{tower.watts:.0f}", rated=tower.rated_watts)
    heat = _("Heat {heat}, heading for {steady}").format(
        heat=round(tower.heat), steady=round(tower.settling_heat(tower.watts))
    )
    return title, (power, names.doing(tower), heat)


def draw_pointer(canvas: Canvas, at: Point, bob: float) -> None:
    """From above, unless it points at the top of the screen."""
    way = -1 if at[1] < FIELD.y else 1
    canvas.sprite("shell/icon-next", (at[0], at[1] - way * (62 + bob)), 1.6, 90 * way)
