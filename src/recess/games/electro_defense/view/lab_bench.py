"""The free bench's buttons and readouts."""

from collections.abc import Callable, Iterator
from functools import partial

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import N_, _, ngettext
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button
from recess.games.electro_defense.content.circuits import Reading
from recess.games.electro_defense.content.free_bench import (
    MAX_BULBS,
    Bench,
    BenchWiring,
)
from recess.games.electro_defense.content.powered_circuit import (
    LOAD_LETTERS,
    Quantity,
    format_quantity,
)
from recess.games.electro_defense.rules.lab_commands import (
    LabBreak,
    LabBulbs,
    LabDial,
    LabOhms,
    LabSource,
    LabWire,
)
from recess.games.electro_defense.view.lab_room import (
    LAB_TRAY,
    SPEECH_PANEL,
    draw_panel,
)
from recess.games.electro_defense.view.style import art

SOURCE_ROW, DIAL_ROW, WIRING_ROW, BULB_COUNT_ROW = SPEECH_PANEL.inset(14).rows(
    4, gap=12
)
BATTERY_BUTTON, GENERATOR_BUTTON = SOURCE_ROW.columns(2, gap=10)
WIRING_BUTTONS = WIRING_ROW.columns(len(BenchWiring), gap=8)
BULB_TABS = LAB_TRAY._replace(width=500).columns(MAX_BULBS, gap=12)
OHMS_ROW = LAB_TRAY.trimmed(left=530)._replace(width=350)
BREAK_BUTTON = LAB_TRAY.trimmed(left=910)
STEP_BUTTON_WIDTH = 76
READOUT_TEXT_INSET = (STEP_BUTTON_WIDTH + 8, 6)

BULB_METER = Rect(232, 428, 158, 178)
BULB_METER_HEADING, *BULB_METER_ROWS = BULB_METER.inset(10).rows(4)
BULB_METER_TERMS = (("", Quantity.VOLTS), ("× ", Quantity.AMPS), ("= ", Quantity.WATTS))

SMALL_TEXT = theme.LABEL._replace(size=24)
READOUT_TEXT = TextStyle(30, theme.GOLD)
WIRING_NAMES = {
    BenchWiring.SERIES: N_("Series"),
    BenchWiring.PARALLEL: N_("Parallel"),
    BenchWiring.MIXED: N_("Mixed"),
}


class BenchPanel:
    """Makes the bench's buttons, and remembers which bulb is selected."""

    def __init__(
        self, send: Callable[[object], None], rebuild_menu: Callable[[], None]
    ) -> None:
        self._send = send
        self._rebuild_menu = rebuild_menu
        self._last_selected = 0

    def _selected_bulb(self, bench: Bench) -> int:
        return min(self._last_selected, len(bench.bulbs) - 1)

    def _select_bulb(self, index: int) -> None:
        self._last_selected = index
        self._rebuild_menu()

    def cycle_bulb(self, bench: Bench, direction: int) -> None:
        """Select the next bulb, or the one before."""
        self._select_bulb((self._selected_bulb(bench) + direction) % len(bench.bulbs))

    def buttons(self, bench: Bench) -> Iterator[Button]:
        """Yield the buttons. Tabs come and go, so they are last, to keep the focus."""
        bulb = self._selected_bulb(bench)
        yield from self._source_buttons(bench)
        yield from self._step_buttons(DIAL_ROW, _("Dial"), LabDial)
        yield from self._wiring_buttons(bench)
        yield from self._step_buttons(BULB_COUNT_ROW, _("Bulbs"), LabBulbs)
        yield from self._step_buttons(OHMS_ROW, _("Resistance"), partial(LabOhms, bulb))
        yield self._break_button(bench, bulb)
        yield from self._bulb_tabs(bench, bulb)

    def _button(
        self, rect: Rect, label: str, command: object, is_chosen: bool = False
    ) -> Button:
        send = partial(self._send, command)
        return Button(
            rect, label, send, chosen=is_chosen, style=SMALL_TEXT, sound=art("dial")
        )

    def _source_buttons(self, bench: Bench) -> Iterator[Button]:
        yield self._button(
            BATTERY_BUTTON,
            _("Battery"),
            LabSource(generator=False),
            is_chosen=not bench.is_on_generator,
        )
        yield self._button(
            GENERATOR_BUTTON,
            _("Generator"),
            LabSource(generator=True),
            is_chosen=bench.is_on_generator,
        )

    def _wiring_buttons(self, bench: Bench) -> Iterator[Button]:
        for rect, wiring in zip(WIRING_BUTTONS, BenchWiring, strict=True):
            label = _(WIRING_NAMES[wiring])
            yield self._button(rect, label, LabWire(wiring), wiring is bench.wiring)

    def _step_buttons(
        self, row: Rect, group: str, command_for: Callable[[int], object]
    ) -> Iterator[Button]:
        """Yield a minus at the left end of a row, and a plus at its right."""
        ends = (("−", -1, row.x), ("+", 1, row.right - STEP_BUTTON_WIDTH))
        for sign, step, x in ends:
            yield Button(
                row._replace(x=x, width=STEP_BUTTON_WIDTH),
                sign,
                partial(self._send, command_for(step)),
                group=group,
                style=theme.FIGURE,
                sound=art("dial"),
            )

    def _break_button(self, bench: Bench, bulb: int) -> Button:
        is_broken = bench.bulbs[bulb].is_broken
        template = _("Mend bulb {name}") if is_broken else _("Break bulb {name}")
        label = template.format(name=LOAD_LETTERS[bulb])
        return self._button(BREAK_BUTTON, label, LabBreak(bulb))

    def _bulb_tabs(self, bench: Bench, selected: int) -> Iterator[Button]:
        for index in range(len(bench.bulbs)):
            yield Button(
                BULB_TABS[index],
                LOAD_LETTERS[index],
                partial(self._select_bulb, index),
                chosen=index == selected,
                group=_("Bulb"),
                style=theme.FIGURE,
            )

    def draw(self, canvas: Canvas, bench: Bench) -> None:
        """Draw all of the panel but its buttons."""
        bulb = self._selected_bulb(bench)
        letter = LOAD_LETTERS[bulb]
        count = len(bench.bulbs)
        bulb_count = ngettext("{count} bulb", "{count} bulbs", count).format(
            count=count
        )
        ohms = format_quantity(Quantity.OHMS, bench.bulbs[bulb].ohms)

        draw_panel(canvas, SPEECH_PANEL, theme.DUSK, radius=24)
        _draw_readout(canvas, DIAL_ROW, bench.rig.dial_text)
        _draw_readout(canvas, BULB_COUNT_ROW, bulb_count)
        _draw_readout(canvas, OHMS_ROW, f"{letter}: {ohms}")
        for empty_tab in BULB_TABS[count:]:
            canvas.box(empty_tab.inset(dx=4), theme.INK, radius=16, alpha=0.25)
        _draw_bulb_meter(canvas, letter, bench.rig.solution.loads[bulb])


def _draw_readout(canvas: Canvas, row: Rect, text: str) -> None:
    canvas.box(row.inset(dx=STEP_BUTTON_WIDTH / 2, dy=5), theme.INK)
    canvas.text(text, row.inset(*READOUT_TEXT_INSET), READOUT_TEXT)


def _draw_bulb_meter(canvas: Canvas, letter: str, reading: Reading) -> None:
    """Show one bulb's readings as a sum: volts times amps make watts."""
    draw_panel(canvas, BULB_METER, theme.PAPER, radius=20)
    canvas.box(BULB_METER_HEADING, theme.MINT, radius=12)
    heading = _("Bulb {name}").format(name=letter)
    canvas.text(heading, BULB_METER_HEADING.inset(dx=4), SMALL_TEXT)
    for row, (sign, quantity) in zip(BULB_METER_ROWS, BULB_METER_TERMS, strict=True):
        canvas.text(
            sign + format_quantity(quantity, reading[quantity]), row, SMALL_TEXT
        )
