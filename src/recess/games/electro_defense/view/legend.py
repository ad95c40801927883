"""A strip that says what a gamepad's buttons do just now."""

from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.text import width_of
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.games.electro_defense.layout import LEGEND
from recess.games.electro_defense.view.desk import Desk, Window

BUTTON = theme.LABEL._replace(size=20)
JOB = theme.CAPTION._replace(size=20)
PADDING = 8
GAP = 14

Prompts = tuple[tuple[str, str], ...]
"""Buttons, and their jobs."""


def prompts(desk: Desk, on_field: bool, on_dial: bool) -> Prompts:
    choose = ("[[choose]]", _("Choose"))
    close = ("[[close]]", _("Close"))
    power = ("[[less]] [[more]]", _("Power"))
    outlet = ("[[previous]] [[next]]", _("Outlet"))
    towers = "[[previous]] [[next]]", _("Towers")
    if on_dial:
        choose = _("Up, down"), _("Turn")
    if desk.window:
        return (choose, close) if desk.window is Window.SHOP else (outlet, power, close)
    if desk.draft:
        if on_field:
            choose = "[[choose]]", _("Add or remove")
        elif not on_dial:
            choose = _("Up"), _("Pick towers")
        return (
            choose,
            ("[[shop]]", _("Series or parallel")),
            outlet,
            power,
            ("[[wire]]", _("Connect")),
            close,
        )
    if desk.selected:
        return (
            (choose, power, ("[[wire]]", _("Wire")), close)
            if desk.selected.is_load
            else (choose, close)
        )
    if desk.tool:
        return ("[[choose]]", _("Build")), towers, close
    always = towers, ("[[wire]]", _("Wire")), ("[[meter]]", _("Meter"))
    if desk.game.battle:
        return *always, power, ("[[speed]]", _("Speed"))
    return (
        *always,
        ("[[shop]]", _("Shop")),
        ("[[speed]]", _("Clock")),
        ("[[start]]", _("Start")),
    )


def draw_legend(canvas: Canvas, shown: Prompts) -> None:
    widths = [
        (
            width_of(canvas.with_key_names(button), BUTTON.face, BUTTON.size)
            + 2 * PADDING,
            width_of(job, JOB.face, JOB.size) + GAP,
        )
        for button, job in shown
    ]
    total = sum(button + PADDING + job for button, job in widths)
    canvas.box(
        strip := Rect.around(LEGEND.centre, total + 4, LEGEND.height),
        theme.INK,
        FULLY_ROUND,
    )
    x = strip.x + 2
    with canvas.without_narration():
        for (button, job), (button_width, job_width) in zip(shown, widths, strict=True):
            canvas.box(
                badge := strip.inset(0, 2)._replace(x=x, width=button_width),
                theme.GOLD,
                FULLY_ROUND,
            )
            canvas.text(button, badge.inset(PADDING - 1, -1), BUTTON)
            canvas.text(
                job,
                strip._replace(x=badge.right + PADDING, width=job_width - GAP + 1),
                JOB,
                LEFT,
            )
            x = badge.right + PADDING + job_width
