"""Health, supplies, score and the way ahead, and the controls for touch."""

from recess.core.geometry import Point, Rect, clamp, lerp
from recess.core.grid import centre
from recess.core.ticks import clock_face
from recess.games.safehouse import layout
from recess.games.safehouse.content.wares import HEARTS
from recess.games.safehouse.controls import Controls
from recess.games.safehouse.layout import LIFT, PIXEL, WEAPON, angle_to
from recess.games.safehouse.rules.encounters import Encounters
from recess.games.safehouse.rules.hero import BANDAGING, Hero
from recess.games.safehouse.rules.road import Lesson, Road
from recess.games.safehouse.view import style
from recess.games.safehouse.view.scene import Scene
from recess.games.safehouse.view.style import art, facing, panel
from recess.i18n import _
from recess.stage.canvas import LEFT, RIGHT, Canvas
from recess.stage.ops import SCREEN
from recess.stage.steering import Device
from recess.stage.text import Style

HEALTH, SUPPLIES, SCORE = Rect(88, 16, 372, 52), Rect(16, 84, 252, 52), Rect(476, 16, 440, 52)
CLOCK = Rect(1104, 84, 160, 52)
TRACK, BOSS = Rect(440, 690, 400, 30), Rect(180, 684, 920, 36)
TAUGHT = {
    Lesson.RELOAD: layout.RELOAD_BUTTON,
    Lesson.STRIKE: layout.STRIKE_BUTTON,
    Lesson.DASH: layout.DASH_BUTTON,
}
HEART_STEP, PLATE_STEP, EDGE, BOSS_NAME = 40, 36, 44, 340


def _draw_health(canvas: Canvas, hearts: int, armour: int) -> None:
    panel(
        canvas,
        HEALTH._replace(width=24 + HEARTS * HEART_STEP + armour * PLATE_STEP),
        style.RED if hearts <= 2 else style.SLATE,
    )
    x, y = HEALTH.x + 32, HEALTH.centre[1]
    for n in range(HEARTS):
        canvas.sprite(art("heart" if n < hearts else "heart-empty"), (x + n * HEART_STEP, y))
    for n in range(armour):
        canvas.sprite(art("plate"), (x + HEARTS * HEART_STEP + n * PLATE_STEP, y))


def draw_count(canvas: Canvas, icon: str, count: object, rect: Rect, ink: Style = style.DIGITS) -> None:
    canvas.sprite(art(icon), (rect.x + 20, rect.centre[1]))
    canvas.text(str(count), rect.trimmed(44), ink, LEFT)


def _draw_supplies(canvas: Canvas, bandages: int, coins: int) -> None:
    coins = min(999, coins)
    panel(canvas, SUPPLIES.trimmed(right=style.DIGITS.size * (3 - len(str(coins)))), style.SLATE)
    draw_count(canvas, "hud-bandage", bandages, SUPPLIES.trimmed(8, 0, 156))
    draw_count(canvas, "hud-coin", coins, SUPPLIES.trimmed(100, 0, 8), style.POINTS)


def _draw_score(canvas: Canvas, score: int, multiplier: int) -> None:
    figure, times = str(score), f"×{multiplier}" * (multiplier > 1)
    rect = Rect.around(
        SCORE.centre, style.DIGITS.size * len(figure + times) + 32 + 16 * bool(times), SCORE.height
    )
    panel(canvas, rect, style.GOLD if times else style.SLATE)
    canvas.text(figure, rect.inset(16, PIXEL), style.DIGITS, LEFT)
    if times:
        canvas.text(times, rect.inset(16, PIXEL), style.POINTS, RIGHT)


def _draw_weapon(canvas: Canvas, weapon: str, swaps: bool) -> None:
    panel(canvas, WEAPON, style.GOLD if swaps else style.SLATE)
    canvas.sprite(art("gun", weapon), (WEAPON.x + 56, WEAPON.centre[1]))
    canvas.sprite(art("hud-ammo"), (WEAPON.x + 196, WEAPON.centre[1]))


def _draw_track(canvas: Canvas, stops: tuple[tuple[float, bool], ...]) -> None:
    line, y = TRACK.inset(24, 0), TRACK.centre[1]
    canvas.box(Rect(line.x, y - 6, line.width, 12), style.INK)
    canvas.box(Rect(line.x, y - 2, line.width, PIXEL), style.STEEL)
    for share, is_left in stops:
        dot = Rect.around((lerp(line.x, line.right, share), y), 20, 20)
        panel(canvas, dot, style.INK, style.PINK if is_left else style.INK)
        if not is_left:
            canvas.box(dot.inset(6), style.MIST)
    canvas.sprite(art("hud-house"), (line.right + 4, y - PIXEL))


def _draw_boss_name(canvas: Canvas, name: str, meals: int) -> None:
    words = _("{name} ate {count}!").format(name=name, count=meals) if meals else name
    panel(canvas, BOSS, style.VIOLET)
    canvas.text(
        words,
        BOSS._replace(width=BOSS_NAME).inset(12, 2),
        style.HEADING._replace(size=22, colour=style.BLUSH),
    )
    canvas.box(BOSS.trimmed(BOSS_NAME).inset(2 * PIXEL), style.PLUM)


def _draw_boss(canvas: Canvas, encounters: Encounters) -> None:
    boss, bar = encounters.boss, BOSS.trimmed(BOSS_NAME).inset(2 * PIXEL)
    canvas.plate(BOSS, _draw_boss_name, _(boss.kind.name), boss.meals)
    filled = -(-boss.health * int(bar.width / PIXEL) // boss.full_health) * PIXEL
    canvas.box(bar._replace(width=filled), style.RED if boss.is_furious else style.PINK)


def _draw_way(canvas: Canvas, road: Road) -> None:
    end = road.level.doorstep[0]
    stops = zip(road.level.encounters, road.encounters.waves, strict=True)
    canvas.plate(
        TRACK.trimmed(top=-12), _draw_track, tuple((each.column / end, bool(left)) for each, left in stops)
    )
    x = TRACK.x + 24 + (TRACK.width - 48) * min(1, road.hero.at[0] / end)
    canvas.sprite(art("hud-wren"), (round(x), TRACK.centre[1] - PIXEL))


def _draw_rounds(canvas: Canvas, loaded: int, spare: int) -> None:
    ink = style.DIGITS
    canvas.text(
        str(loaded),
        Rect(WEAPON.x + 96, WEAPON.y, 72, WEAPON.height),
        ink._replace(colour=style.GOLD if loaded else style.PINK),
        RIGHT,
    )
    canvas.text(
        str(spare), WEAPON.trimmed(220, 0, 12), ink._replace(colour=style.MIST if spare else style.PINK), LEFT
    )


def _draw_clock(canvas: Canvas, time: str) -> None:
    panel(canvas, CLOCK, style.SLATE)
    canvas.text(time, CLOCK.inset(12, PIXEL), style.DIGITS)


def draw_figures(canvas: Canvas, road: Road, score: int, is_timed: bool) -> None:
    hero, kit = road.hero, road.hero.kit
    canvas.plate(HEALTH, _draw_health, hero.hearts, kit.armour)
    canvas.plate(SUPPLIES, _draw_supplies, kit.bandages, kit.coins)
    canvas.plate(SCORE, _draw_score, score, road.multiplier)
    canvas.plate(WEAPON, _draw_weapon, kit.weapon.id, len(kit.weapons) > 1)
    canvas.layer(_draw_rounds, hero.loaded, hero.spare)
    if is_timed:
        canvas.plate(CLOCK, _draw_clock, clock_face(road.ticks_outside))
    if road.encounters.at_the_boss:
        _draw_boss(canvas, road.encounters)
    else:
        _draw_way(canvas, road)


def draw_pain(canvas: Canvas) -> None:
    for x in (0, SCREEN.width - EDGE):
        canvas.box(Rect(x, 0, EDGE, SCREEN.height), style.RED, alpha=1 / 3)


def draw_timer(canvas: Canvas, hero: Hero, at: Point) -> None:
    """Over the player's head, while reloading or bandaging."""
    if hero.reloading or hero.bandaging:
        left = hero.bandaging / BANDAGING or hero.reloading / hero.kit.weapon.reload
        bar = Rect.around((at[0], at[1] - 100), 64, 16)
        canvas.box(bar, style.INK)
        canvas.box(
            bar.inset(PIXEL)._replace(width=PIXEL * round(14 * (1 - left))),
            style.LIME if hero.bandaging else style.GOLD,
        )


def draw_pointers(canvas: Canvas, scene: Scene, urges: bool, sway: float) -> None:
    """To any shadow off the screen, and to the way on."""
    road, left = scene.road, scene.left / layout.TILE
    for shadow in road.encounters.awake:
        if not left < shadow.at[0] < left + layout.COLUMNS:
            x, y = scene.on_screen(shadow.at)
            canvas.sprite(art("hud-skull"), (clamp(x, EDGE / 2, SCREEN.width - EDGE / 2), y - LIFT))
    if road.door_is_open:
        x, y = door = scene.on_screen(centre(road.level.doorstep))
        at = clamp(x, EDGE, SCREEN.width - EDGE), y + 2 * LIFT + sway
        canvas.sprite(facing("arrow", angle_to(at, door)), at)
    elif urges:
        canvas.sprite(facing("arrow", 0), (SCREEN.width - EDGE + sway, 200))


def draw_sights(canvas: Canvas, controls: Controls, scene: Scene) -> None:
    if controls.device is Device.MOUSE:
        canvas.sprite(art("crosshair"), controls.mouse)
    elif controls.target:
        canvas.sprite(art("goal-1"), scene.on_screen(controls.target), alpha=0.75)


def draw_skip(canvas: Canvas, by_touch: bool) -> None:
    panel(canvas, layout.SKIP, style.SLATE)
    canvas.text(_("Skip") if by_touch else _("Enter skips"), layout.SKIP.inset(10, 4), style.SMALL)


def draw_touch(canvas: Canvas, controls: Controls, road: Road, sway: float) -> None:
    hero = road.hero
    if road.lessons and (taught := TAUGHT.get(road.lessons[0] if hero.loaded else Lesson.RELOAD)):
        canvas.sprite(facing("arrow", 90), (taught.centre[0], taught.y - 16 + sway))
    sticks = (
        ("stick-base", controls.move_stick, layout.MOVE_STICK),
        ("stick-aim", controls.aim_stick, layout.AIM_STICK),
    )
    for name, stick, home in sticks:
        canvas.sprite(art(name), stick.base if stick else home, alpha=0.5)
        canvas.sprite(art("stick-knob"), stick.tip if stick else home, alpha=0.75 if stick else 0.5)
    for name, rect, is_ready in (
        ("dash", layout.DASH_BUTTON, hero.can_dash),
        ("strike", layout.STRIKE_BUTTON, True),
        ("heal", layout.HEAL_BUTTON, hero.can_bandage),
        ("reload", layout.RELOAD_BUTTON, hero.can_reload),
    ):
        canvas.sprite(art("button", name), rect.centre, alpha=0.83 if is_ready else 0.33)
