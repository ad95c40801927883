"""What a screen reader says of the defence."""

from recess.engine.frame import Narration
from recess.engine.i18n import _
from recess.engine.simulation.rules import Outcome
from recess.games.electro_defense.content.maps import OUTLETS, Cell
from recess.games.electro_defense.rules.inventory import Inventory
from recess.games.electro_defense.view import cutscenes
from recess.games.electro_defense.view.alarms import alarm_text
from recess.games.electro_defense.view.coach import advise
from recess.games.electro_defense.view.descriptions import TOWER_NAMES
from recess.games.electro_defense.view.input_router import InputRouter
from recess.games.electro_defense.view.ui_state import UiState


def narrate_defence(ui: UiState, router: InputRouter) -> Narration:
    rules = ui.rules
    if rules.outcome:
        return Narration(cutscenes.headline(rules.outcome is Outcome.WON))
    if rules.battle:
        wave_state = _("Wave {number} is here.")
    else:
        wave_state = _("Wave {number} is next.")
    sentences = (
        ui.notice if ui.is_showing_notice else "",
        wave_state.format(number=rules.wave_number),
        _("Health {health}.").format(health=rules.inventory.health),
        alarm_text(ui),
        advise(ui).text,
    )
    if router.cursor:
        focus = _describe_cell(rules.inventory, router.cursor)
    else:
        focus = router.menu.focused.spoken
    return Narration(" ".join(filter(None, sentences)), focus)


def _describe_cell(inventory: Inventory, cell: Cell) -> str:
    what = ""
    if tower := inventory.tower_at.get(cell):
        what = _(TOWER_NAMES[tower.kind])
    elif cell in OUTLETS:
        what = _("Outlet")
    column, row = cell
    text = _("Column {column}, row {row}. {what}")
    return text.format(column=column + 1, row=row + 1, what=what)
