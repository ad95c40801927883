"""The objective, battery and heartbeat along the top, and the controls for touch."""

import math
from typing import NamedTuple

from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.graphics.easing import pulse, stepped
from recess.engine.i18n import N_, _
from recess.engine.input.steering import TouchStick
from recess.engine.simulation.geometry import Rect
from recess.games.the_station import layout
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.levels import DRILL
from recess.games.the_station.controls import Device
from recess.games.the_station.rules.flashlight import FULL_CHARGE
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.view import style
from recess.games.the_station.view.style import art

OBJECTIVE = Rect(88, 16, 430, 62)
OBJECTIVE_ICON = (OBJECTIVE.x + 34, OBJECTIVE.centre[1])
FLOOR_NAME = OBJECTIVE.trimmed(66, 5, 10, 35)
OBJECTIVE_LABEL = OBJECTIVE.trimmed(66, 27, 10, 5)
OBJECTIVE_TEXT = style.HEADING._replace(size=25, colour=style.AMBER)

BATTERY = Rect(848, 16, 240, 62)
BATTERY_ICON = (BATTERY.x + 32, BATTERY.centre[1])
GAUGE = BATTERY.trimmed(62, 19, 14, 19)
GAUGE_BESIDE_SPARES = BATTERY.trimmed(62, 19, 52, 19)
SPARES = BATTERY.trimmed(BATTERY.width - 50, 14, 6, 14)
GAUGE_BARS = 10
LOW_GAUGE_BARS = 2

LOGS_ICON_ABOVE_KEY = (layout.LOGS_BUTTON.centre[0], layout.LOGS_BUTTON.y + 20)
LOGS_KEY = layout.LOGS_BUTTON.trimmed(4, 33, 4, 3)

HEART = Rect(1202, 16, 62, 62)
HEART_SCALE = 0.8
HEART_DANGER_GROWTH = 0.3
HEART_THROB_GROWTH = 0.5
HEART_THROB_SPEED = 1.6
"""A throb is over before the beat is, so the heart rests between them."""

TOUCH_BUTTON_MARGIN = 6
TOUCH_ICON_SIZE = 85
"""A button this wide shows its icon at full size."""

DECK_NAMES = {
    4: N_("Emergency drill"),
    3: N_("Crew deck"),
    2: N_("Science deck"),
    1: N_("Pod deck"),
}


class Objective(NamedTuple):
    """What the player must do next."""

    icon: str
    text: str


def floor_name(floor: Floor) -> str:
    number = floor.plan.number
    deck = _(DECK_NAMES[number])
    if number == DRILL.number:
        return deck
    return _("Floor {number} · {deck}").format(number=number, deck=deck)


def objective(floor: Floor) -> Objective:
    if not floor.is_powered:
        return Objective("icon-power", _("Start the generator"))
    if floor.plan.exit == map_symbols.ESCAPE_POD:
        return Objective("icon-pod", _("Reach the escape pod"))
    return Objective("icon-lift", _("Reach the elevator"))


def continue_hint(device: Device) -> str:
    """Say how to go on from something that is being read."""
    if device is Device.UNKNOWN:
        return _("[[act]], or tap")
    return _("Tap to go on") if device is Device.TOUCH else _("[[act]] to go on")


def draw_top_bar(
    canvas: Canvas, floor: Floor, device: Device, danger: float, heartbeat_share: float
) -> None:
    canvas.cached_image(OBJECTIVE, _draw_objective, floor_name(floor), objective(floor))
    canvas.cached_image(layout.LOGS_BUTTON, _draw_logs_button, device)
    light = floor.flashlight
    if light.found:
        bars = math.ceil(GAUGE_BARS * light.charge / FULL_CHARGE)
        canvas.cached_image(BATTERY, _draw_battery, bars, light.spares, light.on)
    if floor.pursuers():
        style.draw_alarm_panel(canvas, HEART)
    else:
        style.draw_panel(canvas, HEART)
    _draw_heart(canvas, danger, heartbeat_share)


def _draw_objective(canvas: Canvas, place: str, goal: Objective) -> None:
    style.draw_panel(canvas, OBJECTIVE)
    canvas.sprite(art(goal.icon), OBJECTIVE_ICON)
    canvas.text(place, FLOOR_NAME, style.SMALL, LEFT)
    canvas.text(goal.text, OBJECTIVE_LABEL, OBJECTIVE_TEXT, LEFT)


def _draw_battery(canvas: Canvas, bars: int, spares: int, is_on: bool) -> None:
    style.draw_panel(canvas, BATTERY, style.AMBER if is_on else style.SLATE)
    canvas.sprite(art("icon-torch"), BATTERY_ICON)
    colour = style.CANDLE if is_on else style.MIST
    if bars <= LOW_GAUGE_BARS:
        colour = style.ALARM_RED
    gauge = GAUGE_BESIDE_SPARES if spares else GAUGE
    for index, bar in enumerate(gauge.columns(GAUGE_BARS, gap=3)):
        canvas.box(bar, colour if index < bars else style.NIGHT)
    if spares:
        canvas.text(f"+{spares}", SPARES, style.LABEL)


def _draw_logs_button(canvas: Canvas, device: Device) -> None:
    style.draw_panel(canvas, layout.LOGS_BUTTON)
    key = "[[logs]]"
    if device is Device.TOUCH or canvas.text_width(key, style.SMALL) > LOGS_KEY.width:
        canvas.sprite(art("icon-log"), layout.LOGS_BUTTON.centre)
    else:
        canvas.sprite(art("icon-log"), LOGS_ICON_ABOVE_KEY, scale=0.7)
        canvas.text(key, LOGS_KEY, style.SMALL)


def _draw_heart(canvas: Canvas, danger: float, heartbeat_share: float) -> None:
    throb = HEART_THROB_GROWTH * danger * pulse(heartbeat_share * HEART_THROB_SPEED)
    growth = stepped(throb + HEART_DANGER_GROWTH * danger, steps=10)
    canvas.sprite(art("icon-heart"), HEART.centre, HEART_SCALE + growth)


def draw_touch_controls(canvas: Canvas, stick: TouchStick | None, floor: Floor) -> None:
    if stick:
        canvas.sprite(art("stick-base"), stick.base)
        canvas.sprite(art("stick-knob"), stick.tip)
    else:
        canvas.sprite(art("stick-base"), layout.RESTING_STICK)
        canvas.sprite(art("stick-knob"), layout.RESTING_STICK, alpha=0.6)
    rect = layout.ACT_BUTTON
    can_act = floor.usable_cell() is not None
    canvas.cached_image(rect, _draw_touch_button, rect, "icon-hand", can_act)
    if floor.flashlight.found:
        rect = layout.FLASHLIGHT_BUTTON
        is_on = floor.flashlight.on
        canvas.cached_image(rect, _draw_touch_button, rect, "icon-torch", is_on)


def _draw_touch_button(canvas: Canvas, rect: Rect, icon: str, is_lit: bool) -> None:
    radius = rect.width / 2 - TOUCH_BUTTON_MARGIN
    edge = style.AMBER if is_lit else style.STEEL
    canvas.circle(rect.centre, radius, style.NIGHT, edge, edge_width=4, alpha=0.8)
    canvas.sprite(art(icon), rect.centre, rect.width / TOUCH_ICON_SIZE)
