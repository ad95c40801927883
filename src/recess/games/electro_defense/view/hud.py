"""The figures along the top, and the bars, alarms and cards that lie over the field."""

import math
from collections.abc import Sequence

from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.ui import theme
from recess.games.electro_defense.layout import FIELD, LEGEND, row_of
from recess.games.electro_defense.rules.enemies import Enemy, Junk
from recess.games.electro_defense.rules.estate import KILOJOULE
from recess.games.electro_defense.rules.game_rules import Rules
from recess.games.electro_defense.rules.towers import Tower
from recess.games.electro_defense.view import style
from recess.games.electro_defense.view.style import art

HEALTH, MONEY, POWER, WAVE = row_of(Rect(86, 10, 0, 58), 116, 150, 226, 232)
BOSS_BAR = Rect(FIELD.centre[0] - 150, LEGEND.y - 56, 300, 54)
BOSS_BAR_STEPS = 40
ALARM = Rect(130, FIELD.y + 6, 860, 48)
ALARM_UNDER_A_WINDOW = 570
TOWER_CARDS = Rect(FIELD.x, LEGEND.y - 140, FIELD.width, 140)
"""The band in which an open tower's card lies."""
POINTER_GAP = 68
FIGURE = theme.HEADING._replace(size=30)
SMALL = theme.CAPTION._replace(size=20, colour=theme.LILAC)
BOSS_NAME = theme.SUMS._replace(size=22, colour=theme.GOLD)


def _draw_pill(
    canvas: Canvas, rect: Rect, icon: str, figure: str, aside: str, alarmed: bool
) -> None:
    canvas.box(rect, theme.BERRY if alarmed else theme.INK, FULLY_ROUND)
    canvas.sprite(icon, (rect.x + 32, rect.centre[1]))
    room = rect.trimmed(60, 4, 14, 4)
    canvas.text(
        figure,
        room.trimmed(bottom=20 if aside else 0),
        FIGURE._replace(size=26) if aside else FIGURE,
        LEFT,
    )
    if aside:
        canvas.text(
            aside,
            room.trimmed(top=28),
            SMALL._replace(colour=theme.PAPER) if alarmed else SMALL,
            LEFT,
        )


def draw_figures(canvas: Canvas, game: Rules, short_of_power: bool) -> None:
    estate = game.estate
    last = game.variant.waves
    number = _("Wave {number}") if game.variant.endless else _("Wave {number}/{last}")
    tenths = estate.energy // (KILOJOULE // 10)
    energy = _("{energy} kJ").format(
        energy=tenths // 10 if game.battle and tenths >= 100 else f"{tenths / 10:.1f}"
    )
    drain = _("Out: {watts} W").format(watts=estate.watts)
    canvas.cached_image(
        HEALTH,
        _draw_pill,
        HEALTH,
        art("icon-heart"),
        str(estate.health),
        "",
        estate.health <= 5,
    )
    canvas.cached_image(
        MONEY, _draw_pill, MONEY, art("icon-coin"), f"{estate.money:,}", "", False
    )
    canvas.cached_image(
        POWER, _draw_pill, POWER, art("icon-power"), energy, drain, short_of_power
    )
    canvas.cached_image(
        WAVE,
        _draw_pill,
        WAVE,
        "shell/icon-flag",
        number.format(number=game.number, last=last),
        _("Score {score}").format(score=f"{game.score:,}"),
        False,
    )


def _draw_boss_bar(canvas: Canvas, junk: Junk, steps: int) -> None:
    canvas.box(BOSS_BAR, theme.INK, 18, theme.PAPER, 2.5)
    canvas.sprite(art(f"{junk}-0"), (BOSS_BAR.x + 32, BOSS_BAR.centre[1] + 2), 0.38)
    room = BOSS_BAR.trimmed(62, 4, 14, 9)
    canvas.text(_(style.BOSSES[junk]), room._replace(height=26), BOSS_NAME, LEFT)
    canvas.box(track := room.trimmed(top=28), theme.DUSK, FULLY_ROUND)
    canvas.box(
        track._replace(width=track.width * steps / BOSS_BAR_STEPS),
        theme.CORAL,
        FULLY_ROUND,
    )


def draw_boss_bars(canvas: Canvas, bosses: Sequence[Enemy]) -> None:
    """They empty in steps, so that each picture serves for many frames."""
    for place, boss in enumerate(bosses):
        with canvas.moved(dx=-place * (BOSS_BAR.width + 6)):
            steps = math.ceil(BOSS_BAR_STEPS * boss.health / boss.full_health)
            canvas.cached_image(BOSS_BAR, _draw_boss_bar, boss.junk, steps)


def draw_alarm(canvas: Canvas, words: str, urgent: bool) -> None:
    width = min(ALARM.width + 200, canvas.text_width(words, theme.CAPTION) + 48)
    canvas.box(
        strip := Rect.around(ALARM.centre, width, ALARM.height),
        theme.BERRY if urgent else theme.INK,
        FULLY_ROUND,
        theme.PAPER,
        2.5,
    )
    canvas.text(words, strip.inset(20, 3), theme.CAPTION)


def draw_tower_card(
    canvas: Canvas, title: str, lines: tuple[str, ...], left: bool
) -> None:
    card = Rect(
        12 if left else FIELD.right - 402,
        LEGEND.y - 50 - 30 * len(lines),
        390,
        48 + 30 * len(lines),
    )
    canvas.box(card, theme.INK, 18, alpha=0.9)
    canvas.text(
        title,
        card.inset(16, 8)._replace(height=32),
        FIGURE._replace(size=26, colour=theme.GOLD),
        LEFT,
    )
    for row, line in enumerate(lines):
        canvas.text(
            line,
            Rect(card.x + 16, card.y + 40 + 30 * row, card.width - 28, 28),
            theme.CAPTION,
            LEFT,
        )


def describe(tower: Tower, live: bool) -> tuple[str, tuple[str, ...]]:
    title = _("{name}, level {level}").format(
        name=_(style.TOWERS[tower.kind]), level=tower.level
    )
    if not tower.is_load:
        return title, (style.doing(tower), _("It needs no wire"))
    if not live:
        return title, (_("0 W: there is no energy left"),)
    power = _("{watts} W, rated for {rated} W").format(
        watts=f"{tower.watts:.0f}", rated=tower.rated_watts
    )
    heat = _("Heat {heat}, heading for {steady}").format(
        heat=round(tower.heat), steady=round(tower.settling_heat(tower.watts))
    )
    return title, (power, style.doing(tower), heat)


def draw_pointer(canvas: Canvas, at: Point, bob: float) -> None:
    """From above, unless it points at the top of the screen."""
    way = -1 if at[1] < FIELD.y + POINTER_GAP else 1
    canvas.sprite(
        "shell/icon-next", (at[0], at[1] - way * (POINTER_GAP + bob)), 1.6, 90 * way
    )
