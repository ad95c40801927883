"""The bar along the top of the screen, and the boss's health, which hangs from it."""

import math
from typing import NamedTuple

from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect, lerp
from recess.engine.simulation.ticks import format_clock
from recess.games.safehouse.layout import HUD_BAR, PIXEL, WEAPON_BUTTON
from recess.games.safehouse.rules.enemies import Shadow
from recess.games.safehouse.rules.player import MAX_HEARTS
from recess.games.safehouse.rules.world import World
from recess.games.safehouse.view import style
from recess.games.safehouse.view.style import art
from recess.games.safehouse.view.widgets import ICON_RISE, draw_count, draw_panel

ROW = HUD_BAR.trimmed(bottom=PIXEL)
UNDERLINE = HUD_BAR.trimmed(top=ROW.height)
MIDDLE_Y = ROW.centre[1]
ICON_Y = MIDDLE_Y - ICON_RISE

HEALTH = ROW._replace(x=88, width=320)
HEART_STEP = 36
ARMOUR_STEP = 32
CLOCK = HEALTH.trimmed(left=228)
"""The clock is where armour would be, which the timed mode never has."""
CLOCK_TEXT = style.DIGITS._replace(colour=style.AQUA)

SUPPLIES = ROW._replace(x=412, width=168)
BANDAGES = SUPPLIES._replace(width=68)
COINS = SUPPLIES.trimmed(left=70)
MAX_COINS_SHOWN = 999

PROGRESS = ROW._replace(x=584, width=272)
PROGRESS_LINE = Rect.around(PROGRESS.centre, PROGRESS.width - 40, PIXEL)
ENCOUNTER_SIZE = 16
CLEARED_ENCOUNTER_SIZE = 8

SCORE = ROW._replace(x=864, width=172)
MULTIPLIER = SCORE.trimmed(left=SCORE.width - 44)
SCORE_DIGITS = SCORE.trimmed(right=MULTIPLIER.width + 8)

WEAPON = ROW._replace(x=WEAPON_BUTTON.x, width=WEAPON_BUTTON.width)
WEAPON_ICON = (WEAPON.x + 44, MIDDLE_Y)
SHOTS_LOADED = WEAPON.trimmed(left=84, right=112)
SPARE_ROUNDS = WEAPON.trimmed(left=132)
EMPTY_TEXT = style.DIGITS._replace(colour=style.BLUSH)

BOSS_PANEL = Rect(352, ROW.bottom, 724, 44)
BOSS_NAME_WIDTH = 300
BOSS_NAME = BOSS_PANEL._replace(width=BOSS_NAME_WIDTH).inset(8, PIXEL)
BOSS_NAME_TEXT = style.HEADING._replace(size=24, colour=style.BLUSH)
BOSS_GAUGE = BOSS_PANEL.trimmed(left=BOSS_NAME_WIDTH).inset(3 * PIXEL)
BOSS_GAUGE_STEPS = int(BOSS_GAUGE.width / PIXEL)
FURY_NOTCH = Rect.around(BOSS_GAUGE.centre, PIXEL, BOSS_GAUGE.height)
"""Below this mark on its gauge, a boss is furious."""

EncounterMarks = tuple[tuple[float, bool], ...]
"""How far along the road each encounter is, and whether any of it is left."""


class HudValues(NamedTuple):
    """All that the bar shows. It is redrawn only when one of these changes."""

    hearts: int
    armour: int
    bandages: int
    coins: int
    encounters: EncounterMarks
    score: int
    multiplier: int
    weapons: tuple[str, ...]
    shots_loaded: int
    spare_rounds: int
    clock: str


def draw_hud(canvas: Canvas, world: World, score: int, shows_clock: bool) -> None:
    player = world.player
    inventory = player.inventory
    road_length = world.level.doorstep[0]
    encounters = zip(world.level.encounters, world.encounters.waves_left, strict=True)
    marks = [(each.column / road_length, bool(waves)) for each, waves in encounters]
    values = HudValues(
        hearts=player.hearts,
        armour=inventory.armour,
        bandages=inventory.bandages,
        coins=inventory.coins,
        encounters=tuple(marks),
        score=score,
        multiplier=world.multiplier,
        weapons=inventory.weapons,
        shots_loaded=player.shots_loaded,
        spare_rounds=player.spare_rounds,
        clock=format_clock(world.ticks_outside_camp) if shows_clock else "",
    )
    canvas.cached_layer(_draw_bar, values)
    x = _along_progress_line(min(1, player.at[0] / road_length))
    canvas.sprite(art("hud-wren"), (round(x), MIDDLE_Y))
    if world.encounters.is_boss_fight:
        _draw_boss_health(canvas, world.encounters.boss)


def _draw_bar(canvas: Canvas, values: HudValues) -> None:
    canvas.box(ROW, style.INK)
    canvas.box(
        UNDERLINE, style.RED if values.hearts <= style.LOW_HEARTS else style.SLATE
    )
    canvas.cached_image(HEALTH, _draw_health, values.hearts, values.armour)
    canvas.cached_image(SUPPLIES, _draw_supplies, values.bandages, values.coins)
    canvas.cached_image(PROGRESS, _draw_progress, values.encounters)
    canvas.cached_image(SCORE, _draw_score, values.score, values.multiplier)
    can_swap = len(values.weapons) > 1
    canvas.cached_image(WEAPON, _draw_weapon, values.weapons[0], can_swap)
    _draw_ammunition(canvas, values.shots_loaded, values.spare_rounds)
    if values.clock:
        canvas.text(values.clock, CLOCK, CLOCK_TEXT)


def _draw_health(canvas: Canvas, hearts: int, armour: int) -> None:
    x = HEALTH.x + HEART_STEP / 2
    for index in range(MAX_HEARTS):
        canvas.sprite(art("heart" if index < hearts else "heart-empty"), (x, ICON_Y))
        x += HEART_STEP
    for index in range(armour):
        canvas.sprite(art("plate"), (x + index * ARMOUR_STEP, ICON_Y))


def _draw_supplies(canvas: Canvas, bandages: int, coins: int) -> None:
    draw_count(canvas, "hud-bandage", bandages, BANDAGES)
    draw_count(canvas, "hud-coin", min(MAX_COINS_SHOWN, coins), COINS, style.POINTS)


def _along_progress_line(share: float) -> float:
    return lerp(PROGRESS_LINE.x, PROGRESS_LINE.right, share)


def _draw_progress(canvas: Canvas, encounters: EncounterMarks) -> None:
    canvas.box(PROGRESS_LINE, style.STEEL)
    for share, is_left in encounters:
        centre = _along_progress_line(share), MIDDLE_Y
        size = ENCOUNTER_SIZE if is_left else CLEARED_ENCOUNTER_SIZE
        square = Rect.around(centre, size, size)
        if is_left:
            draw_panel(canvas, square, style.PINK, style.PLUM)
        else:
            canvas.box(square, style.MIST)
    canvas.sprite(art("hud-house"), (PROGRESS_LINE.right, ICON_Y))


def _draw_score(canvas: Canvas, score: int, multiplier: int) -> None:
    canvas.text(str(score), SCORE_DIGITS, style.DIGITS, RIGHT)
    if multiplier > 1:
        canvas.text(f"×{multiplier}", MULTIPLIER, style.POINTS, LEFT)


def _draw_weapon(canvas: Canvas, weapon_id: str, can_swap: bool) -> None:
    canvas.box(WEAPON, style.SLATE if can_swap else style.NIGHT)
    canvas.sprite(art("gun", weapon_id), WEAPON_ICON)


def _draw_ammunition(canvas: Canvas, shots_loaded: int, spare_rounds: int) -> None:
    loaded_text = style.POINTS if shots_loaded else EMPTY_TEXT
    spare_text = style.DIGITS if spare_rounds else EMPTY_TEXT
    canvas.text(str(shots_loaded), SHOTS_LOADED, loaded_text, RIGHT)
    draw_count(canvas, "hud-ammo", spare_rounds, SPARE_ROUNDS, spare_text)


def _draw_boss_health(canvas: Canvas, boss: Shadow) -> None:
    canvas.cached_image(BOSS_PANEL, _draw_boss_panel, _(boss.kind.name), boss.meals)
    steps = math.ceil(BOSS_GAUGE_STEPS * boss.health / boss.max_health)
    colour = style.BLUSH if canvas.high_contrast else style.PINK
    canvas.box(BOSS_GAUGE._replace(width=steps * PIXEL), colour)
    canvas.box(FURY_NOTCH, style.INK)


def _draw_boss_panel(canvas: Canvas, name: str, meals: int) -> None:
    label = _("{name} ate {count}!").format(name=name, count=meals) if meals else name
    draw_panel(canvas, BOSS_PANEL, style.VIOLET)
    canvas.text(label, BOSS_NAME, BOSS_NAME_TEXT)
    canvas.box(BOSS_GAUGE, style.PLUM)
