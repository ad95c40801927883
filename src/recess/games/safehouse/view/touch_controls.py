"""Draws the sticks and buttons for a touch screen."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.input.steering import TouchStick
from recess.engine.simulation.geometry import Point, Rect
from recess.games.safehouse import layout
from recess.games.safehouse.controls import Controls
from recess.games.safehouse.rules.tutorial import TutorialLesson
from recess.games.safehouse.rules.world import World
from recess.games.safehouse.view.guides import ARROW_DOWN
from recess.games.safehouse.view.style import art

STICK_ALPHA = 0.5
HELD_KNOB_ALPHA = 0.75
READY_BUTTON_ALPHA = 0.83
UNREADY_BUTTON_ALPHA = 0.33

ARROW_HEIGHT = 16
BUTTON_FOR_LESSON = {
    TutorialLesson.RELOAD: layout.RELOAD_BUTTON,
    TutorialLesson.STRIKE: layout.STRIKE_BUTTON,
    TutorialLesson.DASH: layout.DASH_BUTTON,
}


def draw_touch_controls(
    canvas: Canvas, controls: Controls, world: World, sway: float
) -> None:
    player = world.player
    if world.lessons:
        lesson = world.lessons[0] if player.shots_loaded else TutorialLesson.RELOAD
        if button := BUTTON_FOR_LESSON.get(lesson):
            canvas.sprite(
                ARROW_DOWN, (button.centre[0], button.y - ARROW_HEIGHT + sway)
            )
    _draw_stick(canvas, "stick-base", controls.move_stick, layout.MOVE_STICK)
    _draw_stick(canvas, "stick-aim", controls.aim_stick, layout.AIM_STICK)
    _draw_button(canvas, "dash", layout.DASH_BUTTON, is_ready=player.can_dash)
    _draw_button(canvas, "strike", layout.STRIKE_BUTTON, is_ready=True)
    _draw_button(canvas, "heal", layout.HEAL_BUTTON, is_ready=player.can_bandage)
    _draw_button(canvas, "reload", layout.RELOAD_BUTTON, is_ready=player.can_reload)


def _draw_stick(
    canvas: Canvas, base: str, stick: TouchStick | None, resting_at: Point
) -> None:
    if stick:
        canvas.sprite(art(base), stick.base, alpha=STICK_ALPHA)
        canvas.sprite(art("stick-knob"), stick.tip, alpha=HELD_KNOB_ALPHA)
    else:
        canvas.sprite(art(base), resting_at, alpha=STICK_ALPHA)
        canvas.sprite(art("stick-knob"), resting_at, alpha=STICK_ALPHA)


def _draw_button(canvas: Canvas, name: str, rect: Rect, is_ready: bool) -> None:
    alpha = READY_BUTTON_ALPHA if is_ready else UNREADY_BUTTON_ALPHA
    canvas.sprite(art("button", name), rect.centre, alpha=alpha)
