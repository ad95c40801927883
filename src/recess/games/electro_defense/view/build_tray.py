"""The tray when nothing is open: a card for each tower, and Wire, Meter and Shop."""

from functools import partial

from recess.engine.i18n import _
from recess.engine.ui.widgets import Widget
from recess.games.electro_defense.content.towers import TowerKind
from recess.games.electro_defense.layout import TRAY, side_by_side
from recess.games.electro_defense.view.buttons import Face, LiveButton, fixed_button
from recess.games.electro_defense.view.descriptions import TOWER_NAMES
from recess.games.electro_defense.view.style import art
from recess.games.electro_defense.view.ui_state import UiState, Window

*TOWER_CARDS, WIRE_BUTTON, METER_BUTTON, SHOP_BUTTON = side_by_side(
    TRAY, 160, 160, 168, 168, 160, 96, 100, 96
)
CARD_ICON_SCALE = 0.72


def build_tray_widgets(ui: UiState) -> list[Widget]:
    """Make the tray's buttons. The towers' cards come first."""
    widgets: list[Widget] = []
    for rect, kind in zip(TOWER_CARDS, TowerKind, strict=True):
        face = partial(_card_face, ui, kind)
        pick_up = partial(ui.pick_up, kind)
        widgets.append(LiveButton(rect, _(TOWER_NAMES[kind]), face, pick_up))

    wire_face = Face(_("Wire"), icon=art("icon-plug"))
    meter_face = Face(_("Meter"), icon=art("icon-meter"))
    open_meter = partial(ui.toggle_window, Window.METER)
    open_shop = partial(ui.toggle_window, Window.SHOP)
    return [
        *widgets,
        fixed_button(WIRE_BUTTON, wire_face, lambda: ui.open_plan(ui.outlet)),
        fixed_button(METER_BUTTON, meter_face, open_meter),
        LiveButton(SHOP_BUTTON, _("Shop"), partial(_shop_face, ui), open_shop),
    ]


def _card_face(ui: UiState, kind: TowerKind) -> Face:
    bill = ui.tower_bills()[kind]
    lacks_parts = bool(ui.rules.battle and bill.goods)
    return Face(
        _(TOWER_NAMES[kind]),
        note=_("No parts") if lacks_parts else "",
        icon=kind,
        icon_scale=CARD_ICON_SCALE,
        price=None if lacks_parts else bill.total,
        is_lit=ui.in_hand is kind,
        is_dim=lacks_parts or bill.total > ui.inventory.money,
    )


def _shop_face(ui: UiState) -> Face:
    return Face(_("Shop"), icon=art("icon-shop"), is_dim=bool(ui.rules.battle))
