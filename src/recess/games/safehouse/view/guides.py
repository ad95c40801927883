"""What is drawn over the level to guide the player: arrows, sights and timers."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.i18n import _
from recess.engine.input.steering import Device
from recess.engine.simulation.geometry import Point, Rect, clamp
from recess.games.safehouse.content import tiles
from recess.games.safehouse.controls import Controls
from recess.games.safehouse.layout import (
    CAMERA_TOP,
    PIXEL,
    SHOT_HEIGHT,
    SKIP_BUTTON,
    TILE,
    VIEW_COLUMNS,
    angle_to,
)
from recess.games.safehouse.rules.directions import advanced, direction_of
from recess.games.safehouse.rules.player import BANDAGE_TICKS, MERCY_TICKS, Player
from recess.games.safehouse.rules.tutorial import TutorialLesson
from recess.games.safehouse.rules.world import World
from recess.games.safehouse.view import style
from recess.games.safehouse.view.camera import Camera
from recess.games.safehouse.view.style import art, art_facing
from recess.games.safehouse.view.widgets import draw_panel
from recess.games.safehouse.view.world import WorldView

EDGE_WIDTH = 44
"""The width of the band down each side of the screen that warnings appear in."""
HURT_FLASH_TICKS = 10
HURT_FLASH_ALPHA = 1 / 3

TIMER = Rect.around((0, -100), 64, 16)
"""This is measured from the player's feet."""
TIMER_STEPS = 14

ARROW_DOWN = art_facing("arrow", 90)
ARROW_RIGHT = art_facing("arrow", 0)
ONWARD_ARROW = (SCREEN.width - EDGE_WIDTH, 232)
LESSON_ARROW_HEIGHT = 112
DOOR_ARROW_DROP = 2 * SHOT_HEIGHT

SIGHT_DOT_TILES = (1.5, 2.2, 2.9, 3.6)
AUTO_TARGET_ALPHA = 0.75
SKIP_LABEL = SKIP_BUTTON.inset(10, 4)


def draw_hurt_flash(canvas: Canvas, player: Player) -> None:
    """Redden the sides of the screen, if the player has only just been hit."""
    if player.mercy_ticks > MERCY_TICKS - HURT_FLASH_TICKS:
        for x in (0, SCREEN.width - EDGE_WIDTH):
            band = Rect(x, 0, EDGE_WIDTH, SCREEN.height)
            canvas.box(band, style.RED, alpha=HURT_FLASH_ALPHA)


def draw_timer(canvas: Canvas, player: Player, feet: Point) -> None:
    """Draw a bar over the player's head, while she bandages or reloads."""
    if player.bandage_ticks_left:
        share_left = player.bandage_ticks_left / BANDAGE_TICKS
        colour = style.LIME
    elif player.reload_ticks_left:
        share_left = player.reload_ticks_left / player.inventory.weapon.reload_ticks
        colour = style.GOLD
    else:
        return
    bar = TIMER.moved(*feet)
    filled_width = PIXEL * round(TIMER_STEPS * (1 - share_left))
    canvas.box(bar, style.INK)
    canvas.box(bar.inset(PIXEL)._replace(width=filled_width), colour)


def draw_offscreen_shadows(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw a skull at the side of the screen, for each shadow that is beyond it."""
    left = camera.left / TILE
    right = left + VIEW_COLUMNS
    skulls = []
    for shadow in world.encounters.awake:
        column, row = shadow.at
        if not left < column < right:
            x = EDGE_WIDTH / 2 if column <= left else SCREEN.width - EDGE_WIDTH / 2
            y = row * TILE - CAMERA_TOP - SHOT_HEIGHT
            skulls.append((art("hud-skull"), x, y, False))
    canvas.sprite_batch(skulls)


def draw_arrow(
    canvas: Canvas, world: World, camera: Camera, urges_onward: bool, sway: float
) -> None:
    """Point to what the lesson is about, to the open door, or along the road."""
    if world.lessons:
        if target := _lesson_target(world):
            x, y = camera.to_screen(target)
            canvas.sprite(ARROW_DOWN, (x, y - LESSON_ARROW_HEIGHT + sway))
    elif world.is_door_open:
        door = camera.to_screen(world.doorstep)
        x = clamp(door[0], EDGE_WIDTH, SCREEN.width - EDGE_WIDTH)
        y = door[1] + DOOR_ARROW_DROP + sway
        canvas.sprite(art_facing("arrow", angle_to((x, y), door)), (x, y))
    elif urges_onward:
        x, y = ONWARD_ARROW
        canvas.sprite(ARROW_RIGHT, (x + sway, y))


def _lesson_target(world: World) -> Point | None:
    lesson = world.lessons[0]
    for prop in world.props:
        if (
            lesson is TutorialLesson.SHOOT
            and prop.mark == tiles.CAN
            and not prop.is_hit
        ):
            return prop.at
        if lesson is TutorialLesson.STRIKE and prop.mark == tiles.DUMMY:
            return prop.at
    return None


def draw_sights(canvas: Canvas, controls: Controls, view: WorldView) -> None:
    """Draw the mouse's crosshair, or a line of dots along a gamepad's aim."""
    if controls.device is Device.MOUSE:
        canvas.sprite(art("crosshair"), controls.mouse_at)
    elif controls.is_aiming_with_pad and controls.aim_angle is not None:
        direction = direction_of(controls.aim_angle)
        dots = (
            view.camera.to_screen(advanced(view.player.at, direction, distance))
            for distance in SIGHT_DOT_TILES
        )
        canvas.sprite_batch((art("sight"), x, y - SHOT_HEIGHT, False) for x, y in dots)


def draw_auto_target(canvas: Canvas, controls: Controls, camera: Camera) -> None:
    """Draw a ring under whatever automatic aim has chosen."""
    target = controls.auto_target
    if (
        target
        and controls.device is not Device.MOUSE
        and not controls.is_aiming_with_pad
    ):
        canvas.sprite(art("goal-1"), camera.to_screen(target), alpha=AUTO_TARGET_ALPHA)


def draw_skip_button(canvas: Canvas, is_touch: bool) -> None:
    draw_panel(canvas, SKIP_BUTTON, style.SLATE)
    canvas.text(_("Skip") if is_touch else _("[[skip]] skips"), SKIP_LABEL, style.SMALL)
