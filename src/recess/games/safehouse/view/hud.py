"""The bar along the top, and the boss's health, which hangs from it."""

from typing import NamedTuple

from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect, lerp
from recess.engine.simulation.ticks import format_clock
from recess.games.safehouse.content.wares import HEARTS
from recess.games.safehouse.layout import BAR, PIXEL, WEAPON
from recess.games.safehouse.rules.road import Road
from recess.games.safehouse.rules.shadow import Shadow
from recess.games.safehouse.view import style
from recess.games.safehouse.view.style import art, panel

ROW = BAR.trimmed(bottom=PIXEL)
HEALTH, SUPPLIES, TRACK, SCORE, ARMS = (
    ROW._replace(x=x, width=width)
    for x, width in (
        (88, 320),
        (412, 168),
        (584, 272),
        (864, 172),
        (WEAPON.x, WEAPON.width),
    )
)
CLOCK = HEALTH.trimmed(228)
"""Where armour would be, which the timed mode never has."""
LINE = TRACK.inset(20, 0)
BOSS = Rect(352, ROW.bottom, 724, 44)
BOSS_NAME = 300
GAUGE = BOSS.trimmed(BOSS_NAME).inset(3 * PIXEL)
HEART_STEP = 36
PLATE_STEP = 32
MULTIPLIER_WIDTH = 44
MOST_COINS_SHOWN = 999


class Figures(NamedTuple):
    hearts: int
    armour: int
    bandages: int
    coins: int
    stops: tuple[tuple[float, bool], ...]
    """How far along each encounter is, and whether any of it is left."""
    score: int
    multiplier: int
    weapons: tuple[str, ...]
    loaded: int
    spare: int
    clock: str


def _draw_health(canvas: Canvas, hearts: int, armour: int) -> None:
    x, y = HEALTH.x + HEART_STEP / 2, HEALTH.centre[1]
    for n in range(HEARTS):
        canvas.sprite(
            art("heart" if n < hearts else "heart-empty"), (x + n * HEART_STEP, y - 2)
        )
    for n in range(armour):
        canvas.sprite(art("plate"), (x + HEARTS * HEART_STEP + n * PLATE_STEP, y - 2))


def draw_count(
    canvas: Canvas, icon: str, count: int, rect: Rect, ink: TextStyle = style.DIGITS
) -> None:
    canvas.sprite(art(icon), (rect.x + 16, rect.centre[1] - 2))
    canvas.text(str(count), rect.trimmed(42), ink, LEFT)


def _draw_supplies(canvas: Canvas, bandages: int, coins: int) -> None:
    draw_count(canvas, "hud-bandage", bandages, SUPPLIES._replace(width=68))
    draw_count(
        canvas,
        "hud-coin",
        min(MOST_COINS_SHOWN, coins),
        SUPPLIES.trimmed(70),
        style.POINTS,
    )


def _draw_track(canvas: Canvas, stops: tuple[tuple[float, bool], ...]) -> None:
    y = TRACK.centre[1]
    canvas.box(Rect(LINE.x, y - 2, LINE.width, PIXEL), style.STEEL)
    for share, is_left in stops:
        at = lerp(LINE.x, LINE.right, share), y
        if is_left:
            panel(canvas, Rect.around(at, 16, 16), style.PINK, style.PLUM)
        else:
            canvas.box(Rect.around(at, 8, 8), style.MIST)
    canvas.sprite(art("hud-house"), (LINE.right, y - 2))


def _draw_score(canvas: Canvas, score: int, multiplier: int) -> None:
    canvas.text(
        str(score), SCORE.trimmed(right=MULTIPLIER_WIDTH + 8), style.DIGITS, RIGHT
    )
    if multiplier > 1:
        canvas.text(
            f"×{multiplier}",
            SCORE.trimmed(SCORE.width - MULTIPLIER_WIDTH),
            style.POINTS,
            LEFT,
        )


def _draw_weapon(canvas: Canvas, weapon: str, swaps: bool) -> None:
    canvas.box(ARMS, style.SLATE if swaps else style.NIGHT)
    canvas.sprite(art("gun", weapon), (ARMS.x + 44, ARMS.centre[1]))


def _draw_bar(canvas: Canvas, shown: Figures) -> None:
    canvas.box(ROW, style.INK)
    canvas.box(
        BAR.trimmed(top=ROW.height),
        style.RED if shown.hearts <= style.FAINT_HEARTS else style.SLATE,
    )
    canvas.cached_image(HEALTH, _draw_health, shown.hearts, shown.armour)
    canvas.cached_image(SUPPLIES, _draw_supplies, shown.bandages, shown.coins)
    canvas.cached_image(TRACK, _draw_track, shown.stops)
    canvas.cached_image(SCORE, _draw_score, shown.score, shown.multiplier)
    canvas.cached_image(ARMS, _draw_weapon, shown.weapons[0], len(shown.weapons) > 1)
    warning = style.DIGITS._replace(colour=style.BLUSH)
    canvas.text(
        str(shown.loaded),
        ARMS.trimmed(84, 0, 112),
        style.POINTS if shown.loaded else warning,
        RIGHT,
    )
    draw_count(
        canvas,
        "hud-ammo",
        shown.spare,
        ARMS.trimmed(132),
        style.DIGITS if shown.spare else warning,
    )
    if shown.clock:
        canvas.text(shown.clock, CLOCK, style.DIGITS._replace(colour=style.AQUA))


def _draw_boss_name(canvas: Canvas, name: str, meals: int) -> None:
    words = _("{name} ate {count}!").format(name=name, count=meals) if meals else name
    panel(canvas, BOSS, style.VIOLET)
    ink = style.HEADING._replace(size=24, colour=style.BLUSH)
    canvas.text(words, BOSS._replace(width=BOSS_NAME).inset(8, PIXEL), ink)
    canvas.box(GAUGE, style.PLUM)


def _draw_boss(canvas: Canvas, boss: Shadow) -> None:
    canvas.cached_image(BOSS, _draw_boss_name, _(boss.kind.name), boss.meals)
    filled = -(-boss.health * int(GAUGE.width / PIXEL) // boss.full_health) * PIXEL
    canvas.box(
        GAUGE._replace(width=filled),
        style.BLUSH if canvas.high_contrast else style.PINK,
    )
    canvas.box(
        Rect.around(GAUGE.centre, PIXEL, GAUGE.height), style.INK
    )  # Below this, it is furious.


def draw_figures(canvas: Canvas, road: Road, score: int, is_timed: bool) -> None:
    hero = road.hero
    kit = road.hero.kit
    end = road.level.doorstep[0]
    stops = zip(road.level.encounters, road.encounters.waves, strict=True)
    shown = Figures(
        hearts=hero.hearts,
        armour=kit.armour,
        bandages=kit.bandages,
        coins=kit.coins,
        stops=tuple([(each.column / end, bool(left)) for each, left in stops]),
        score=score,
        multiplier=road.multiplier,
        weapons=kit.weapons,
        loaded=hero.loaded,
        spare=hero.spare,
        clock=format_clock(road.ticks_outside) if is_timed else "",
    )
    canvas.cached_layer(_draw_bar, shown)
    x = lerp(LINE.x, LINE.right, min(1, hero.at[0] / end))
    canvas.sprite(art("hud-wren"), (round(x), TRACK.centre[1]))
    if road.encounters.at_the_boss:
        _draw_boss(canvas, road.encounters.boss)
