"""The aim, the pulse and the flashlight along the top, and the controls for touch."""

import math

from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.graphics.easing import pulse, stepped
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.games.the_station import layout
from recess.games.the_station.content.plan import POD
from recess.games.the_station.controls import Controls
from recess.games.the_station.keys import Hands
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.torch import FULL_CHARGE, Torch
from recess.games.the_station.view import style
from recess.games.the_station.view.style import art

AIM = Rect(88, 16, 430, 62)
PULSE = Rect(1202, 16, 62, 62)
BATTERY = Rect(848, 16, 240, 62)
CELLS = 10


def panel(
    canvas: Canvas, rect: Rect, edge: int = style.SLATE, fill: int = style.VOID
) -> None:
    canvas.box(rect, fill, 12, edge, 2.5)


def floor_name(floor: Floor) -> str:
    number = floor.plan.number
    deck = _(style.DECKS[floor.plan.number])
    return (
        deck
        if number > 3
        else _("Floor {number} · {deck}").format(number=number, deck=deck)
    )


def aim_of(floor: Floor) -> tuple[str, str]:
    """An icon and a sentence."""
    if not floor.powered:
        return "icon-power", _("Start the generator")
    return (
        ("icon-pod", _("Reach the escape pod"))
        if floor.plan.exit == POD
        else ("icon-lift", _("Reach the elevator"))
    )


def _draw_aim(canvas: Canvas, place: str, icon: str, aim: str) -> None:
    panel(canvas, AIM)
    canvas.sprite(art(icon), (AIM.x + 34, AIM.centre[1]))
    canvas.text(place, AIM.trimmed(66, 5, 10, 35), style.SMALL, LEFT)
    canvas.text(
        aim,
        AIM.trimmed(66, 27, 10, 5),
        style.HEADING._replace(size=25, colour=style.AMBER),
        LEFT,
    )


def _draw_battery(canvas: Canvas, cells: int, spares: int, on: bool) -> None:
    panel(canvas, BATTERY, style.AMBER if on else style.SLATE)
    canvas.sprite(art("icon-torch"), (BATTERY.x + 32, BATTERY.centre[1]))
    colour = style.ALARM if cells <= 2 else style.CANDLE if on else style.MIST
    for index, cell in enumerate(
        BATTERY.trimmed(62, 19, 52 if spares else 14, 19).columns(CELLS, gap=3)
    ):
        canvas.box(cell, colour if index < cells else style.NIGHT)
    if spares:
        canvas.text(
            f"+{spares}", BATTERY.trimmed(BATTERY.width - 50, 14, 6, 14), style.LABEL
        )


def _draw_logs_button(canvas: Canvas, hands: Hands) -> None:
    rect = layout.LOGS_BUTTON
    panel(canvas, rect)
    if (
        hands is Hands.TOUCH
        or canvas.text_width("[[logs]]", style.SMALL) > rect.width - 8
    ):
        canvas.sprite(art("icon-log"), rect.centre)
        return
    canvas.sprite(art("icon-log"), (rect.centre[0], rect.y + 20), 0.7)
    canvas.text("[[logs]]", rect.trimmed(4, 33, 4, 3), style.SMALL)


def draw_figures(
    canvas: Canvas, floor: Floor, hands: Hands, danger: float, beat: float
) -> None:
    torch = floor.torch
    canvas.cached_image(AIM, _draw_aim, floor_name(floor), *aim_of(floor))
    canvas.cached_image(layout.LOGS_BUTTON, _draw_logs_button, hands)
    if torch.found:
        canvas.cached_image(
            BATTERY,
            _draw_battery,
            math.ceil(CELLS * torch.charge / FULL_CHARGE),
            torch.spares,
            torch.on,
        )
    hunted = bool(floor.pursuers())
    panel(canvas, PULSE, *((style.ALARM, style.WINE) if hunted else ()))
    canvas.sprite(
        art("icon-heart"),
        PULSE.centre,
        0.8 + stepped(0.5 * danger * pulse(beat * 1.6) + 0.3 * danger, 10),
    )


def _draw_button(canvas: Canvas, rect: Rect, icon: str, lit: bool) -> None:
    canvas.circle(
        rect.centre,
        rect.width / 2 - 6,
        style.NIGHT,
        style.AMBER if lit else style.STEEL,
        4,
        alpha=0.8,
    )
    canvas.sprite(art(icon), rect.centre, rect.width / 85)


def draw_touch(canvas: Canvas, controls: Controls, torch: Torch, can_act: bool) -> None:
    stick = controls.stick
    canvas.sprite(art("stick-base"), stick.base if stick else layout.STICK)
    canvas.sprite(
        art("stick-knob"),
        stick.tip if stick else layout.STICK,
        alpha=1 if stick else 0.6,
    )
    canvas.cached_image(
        layout.ACT_BUTTON, _draw_button, layout.ACT_BUTTON, "icon-hand", can_act
    )
    if torch.found:
        canvas.cached_image(
            layout.TORCH_BUTTON,
            _draw_button,
            layout.TORCH_BUTTON,
            "icon-torch",
            torch.on,
        )
