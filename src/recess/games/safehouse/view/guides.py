"""What is drawn over the road to guide the player: pointers, sights, and the controls for touch."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.i18n import _
from recess.engine.input.steering import Device
from recess.engine.simulation.geometry import Point, Rect, clamp
from recess.engine.simulation.grid import cell_centre
from recess.games.safehouse import layout
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.controls import Controls
from recess.games.safehouse.layout import LIFT, PIXEL, TILE, TOP, angle_to
from recess.games.safehouse.rules.compass import beyond, heading
from recess.games.safehouse.rules.hero import BANDAGING, Hero
from recess.games.safehouse.rules.road import Lesson, Road
from recess.games.safehouse.view import style
from recess.games.safehouse.view.scene import Scene
from recess.games.safehouse.view.style import art, facing, panel

TAUGHT = {
    Lesson.RELOAD: layout.RELOAD_BUTTON,
    Lesson.STRIKE: layout.STRIKE_BUTTON,
    Lesson.DASH: layout.DASH_BUTTON,
}
EDGE = 44
URGE_Y = 232
OVER_A_PROP = 112
SIGHT_TILES = (1.5, 2.2, 2.9, 3.6)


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


def _practice_target(road: Road) -> Point | None:
    if road.lessons[0] is Lesson.SHOOT:
        return next(
            (
                each.at
                for each in road.arms.props
                if each.mark == marks.CAN and not each.is_hit
            ),
            None,
        )
    if road.lessons[0] is Lesson.STRIKE:
        return next(
            (each.at for each in road.arms.props if each.mark == marks.DUMMY), None
        )
    return None


def draw_pointers(canvas: Canvas, scene: Scene, urges: bool, sway: float) -> None:
    """To any shadow off the screen, to what a lesson is about, and to the way on."""
    road = scene.road
    left = scene.left / TILE
    right = left + layout.COLUMNS
    unseen = [
        each.at for each in road.encounters.awake if not left < each.at[0] < right
    ]
    places = [
        (EDGE / 2 if x <= left else SCREEN.width - EDGE / 2, y * TILE - TOP - LIFT)
        for x, y in unseen
    ]
    canvas.sprite_batch([(art("hud-skull"), x, y, False) for x, y in places])
    if road.lessons:
        if at := _practice_target(road):
            x, y = scene.on_screen(at)
            canvas.sprite(facing("arrow", 90), (x, y - OVER_A_PROP + sway))
    elif road.door_is_open:
        x, y = door = scene.on_screen(cell_centre(road.level.doorstep))
        at = clamp(x, EDGE, SCREEN.width - EDGE), y + 2 * LIFT + sway
        canvas.sprite(facing("arrow", angle_to(at, door)), at)
    elif urges:
        canvas.sprite(facing("arrow", 0), (SCREEN.width - EDGE + sway, URGE_Y))


def draw_sights(canvas: Canvas, controls: Controls, scene: Scene) -> None:
    if controls.device is Device.MOUSE:
        canvas.sprite(art("crosshair"), controls.mouse)
    elif controls.is_pointing and controls.aim is not None:
        dots = (
            scene.on_screen(beyond(scene.cast.at, heading(controls.aim), tiles))
            for tiles in SIGHT_TILES
        )
        canvas.sprite_batch((art("sight"), x, y - LIFT, False) for x, y in dots)


def draw_target(canvas: Canvas, controls: Controls, scene: Scene) -> None:
    """A ring under whatever is aimed at for the player."""
    if (
        controls.target
        and controls.device is not Device.MOUSE
        and not controls.is_pointing
    ):
        canvas.sprite(art("goal-1"), scene.on_screen(controls.target), alpha=0.75)


def draw_skip(canvas: Canvas, by_touch: bool) -> None:
    panel(canvas, layout.SKIP, style.SLATE)
    canvas.text(
        _("Skip") if by_touch else _("[[skip]] skips"),
        layout.SKIP.inset(10, 4),
        style.SMALL,
    )


def draw_touch(canvas: Canvas, controls: Controls, road: Road, sway: float) -> None:
    hero = road.hero
    if road.lessons and (
        taught := TAUGHT.get(road.lessons[0] if hero.loaded else Lesson.RELOAD)
    ):
        canvas.sprite(facing("arrow", 90), (taught.centre[0], taught.y - 16 + sway))
    sticks = (
        ("stick-base", controls.move_stick, layout.MOVE_STICK),
        ("stick-aim", controls.aim_stick, layout.AIM_STICK),
    )
    for name, stick, home in sticks:
        canvas.sprite(art(name), stick.base if stick else home, alpha=0.5)
        canvas.sprite(
            art("stick-knob"),
            stick.tip if stick else home,
            alpha=0.75 if stick else 0.5,
        )
    for name, rect, is_ready in (
        ("dash", layout.DASH_BUTTON, hero.can_dash),
        ("strike", layout.STRIKE_BUTTON, True),
        ("heal", layout.HEAL_BUTTON, hero.can_bandage),
        ("reload", layout.RELOAD_BUTTON, hero.can_reload),
    ):
        canvas.sprite(
            art("button", name), rect.centre, alpha=0.83 if is_ready else 0.33
        )
