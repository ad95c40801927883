"""The tray of a planned circuit: its outlet, its joining, its power, and Connect."""

from dataclasses import replace
from functools import partial

from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.widgets import Widget
from recess.games.electro_defense.layout import TRAY, side_by_side
from recess.games.electro_defense.rules.wiring import Joining, Wiring
from recess.games.electro_defense.rules.workshop import Bill
from recess.games.electro_defense.view.buttons import Face, LiveButton, close_button
from recess.games.electro_defense.view.descriptions import JOINING_NAMES
from recess.games.electro_defense.view.outlet_widgets import outlet_buttons, power_scale
from recess.games.electro_defense.view.sliders import Dial
from recess.games.electro_defense.view.style import art
from recess.games.electro_defense.view.ui_state import UiState

OUTLET_BUTTONS, *JOINING_BUTTONS, POWER_DIAL, CONNECT_BUTTON, CLOSE_BUTTON = (
    side_by_side(TRAY, 198, 156, 156, 340, 210, 64)
)


def wiring_tray_widgets(ui: UiState, first_plan: Wiring) -> list[Widget]:
    def plan() -> Wiring:
        """The widgets may outlive the plan by a moment, and then show the first one."""
        return ui.plan or first_plan

    def joining_button(rect: Rect, joining: Joining) -> LiveButton:
        return LiveButton(
            rect,
            _(JOINING_NAMES[joining]),
            face=lambda: _joining_face(plan(), joining),
            action=partial(ui.set_plan_joining, joining),
        )

    connect_face = partial(_connect_face, ui)
    return [
        LiveButton(CONNECT_BUTTON, _("Connect"), connect_face, ui.connect_plan),
        close_button(CLOSE_BUTTON, ui),
        *outlet_buttons(OUTLET_BUTTONS, ui, ui.move_plan_to),
        *map(joining_button, JOINING_BUTTONS, Joining),
        Dial(POWER_DIAL, _("Power"), lambda: power_scale(plan()), ui.set_plan_watts),
    ]


def _joining_face(plan: Wiring, joining: Joining) -> Face:
    metres = replace(plan, joining=joining).metres
    return Face(
        _(JOINING_NAMES[joining]),
        note=_("{metres} m").format(metres=metres),
        icon=art(f"icon-{joining}"),
        is_lit=plan.joining is joining,
    )


def _connect_face(ui: UiState) -> Face:
    label = _("Connect")
    icon = art("icon-plug")
    workshop = ui.rules.workshop
    bill = workshop.bill_for_wire(ui.plan) if ui.plan else Bill()
    if not bill.goods:
        return Face(label, icon=icon, is_lit=True)
    [(_wire, metres)] = bill.goods
    if ui.rules.battle:
        note = _("{metres} m short").format(metres=metres)
        return Face(label, note, icon, is_dim=True)
    note = _("for {metres} m").format(metres=metres)
    can_pay = workshop.payment_refusal(bill) is None
    return Face(label, note, icon, price=bill.total, is_lit=can_pay, is_dim=not can_pay)
