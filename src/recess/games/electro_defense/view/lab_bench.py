"""The free bench's buttons and readouts."""

from collections.abc import Callable, Iterator
from functools import partial

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import N_, _, ngettext
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button
from recess.games.electro_defense.content import formulas
from recess.games.electro_defense.content.circuits import BROKEN
from recess.games.electro_defense.content.questions import figures
from recess.games.electro_defense.content.rigs import (
    LETTERS,
    Bench,
    Quantity,
    Rig,
    Wiring,
    measure,
)
from recess.games.electro_defense.rules.lab import (
    LabBreak,
    LabBulbs,
    LabDial,
    LabOhms,
    LabSource,
    LabWire,
)
from recess.games.electro_defense.view.lab_room import PACK, SPEECH, TRAY

SOURCES, DIAL, WIRINGS, COUNT = SPEECH.inset(14).rows(4, gap=12)
TABS = TRAY._replace(width=500).columns(len(LETTERS), gap=12)
OHMS = Rect(TRAY.x + 530, TRAY.y, 350, TRAY.height)
HAMMER = TRAY.trimmed(left=910)
PROBE = Rect(232, 428, 158, 178)
STEP_WIDTH = 76
WIRING_NAMES = {
    Wiring.SERIES: N_("Series"),
    Wiring.PARALLEL: N_("Parallel"),
    Wiring.MIXED: N_("Mixed"),
}
SMALL = theme.LABEL._replace(size=24)
READOUT = TextStyle(30, theme.GOLD)


def general_working(rig: Rig) -> list[str]:
    lines = [formulas.CURRENT, formulas.WATTAGE]
    on_generator = rig.source == "generator"
    if rig.solution.total.ohms == BROKEN:
        lines = [formulas.CUT_OUT if on_generator else formulas.NO_LOOP]
    elif on_generator:
        lines = [formulas.GENERATED, formulas.VOLTAGE]
    return [_(line).format(**figures(rig)) for line in lines]


class BenchPanel:
    def __init__(
        self, send: Callable[[object], None], refresh: Callable[[], None]
    ) -> None:
        self._send = send
        self._refresh = refresh
        self._chosen = 0

    def _bulb(self, bench: Bench) -> int:
        return min(self._chosen, len(bench.bulbs) - 1)

    def _choose(self, bulb: int) -> None:
        self._chosen = bulb
        self._refresh()

    def step(self, bench: Bench, way: int) -> None:
        """To the next bulb, or the one before."""
        self._choose((self._bulb(bench) + way) % len(bench.bulbs))

    def _button(
        self, rect: Rect, label: str, command: object, chosen: bool = False
    ) -> Button:
        action = partial(self._send, command)
        return Button(
            rect, label, action, chosen=chosen, style=SMALL, sound=f"{PACK}dial"
        )

    def _stepper(
        self, row: Rect, name: str, command: Callable[[int], object]
    ) -> Iterator[Button]:
        for sign, step, x in (("−", -1, row.x), ("+", 1, row.right - STEP_WIDTH)):
            button = self._button(
                row._replace(x=x, width=STEP_WIDTH), sign, command(step)
            )
            button.group = name
            button.style = theme.FIGURE
            yield button

    def buttons(self, bench: Bench) -> Iterator[Button]:
        """Those whose number changes come last, so that the focus stays where it is."""
        bulb = self._bulb(bench)
        for cell, on, label in zip(
            SOURCES.columns(2, gap=10),
            (False, True),
            (_("Battery"), _("Generator")),
            strict=True,
        ):
            yield self._button(cell, label, LabSource(on), on == bench.on_generator)
        yield from self._stepper(DIAL, _("Dial"), LabDial)
        for cell, (wiring, name) in zip(
            WIRINGS.columns(3, gap=8), WIRING_NAMES.items(), strict=True
        ):
            yield self._button(cell, _(name), LabWire(wiring), wiring is bench.wiring)
        yield from self._stepper(COUNT, _("Bulbs"), LabBulbs)
        yield from self._stepper(OHMS, _("Resistance"), partial(LabOhms, bulb))
        label = (
            _("Mend bulb {name}")
            if bench.bulbs[bulb].broken
            else _("Break bulb {name}")
        )
        yield self._button(HAMMER, label.format(name=LETTERS[bulb]), LabBreak(bulb))
        for index in range(len(bench.bulbs)):
            choose = partial(self._choose, index)
            yield Button(
                TABS[index],
                LETTERS[index],
                choose,
                chosen=index == bulb,
                group=_("Bulb"),
                style=theme.FIGURE,
            )

    def spoken(self, bench: Bench) -> str:
        readings = (
            f"{name}: {', '.join(measure(quantity, reading[quantity]) for quantity in Quantity)}."
            for name, reading in zip(LETTERS, bench.rig.solution.loads, strict=False)
        )
        return " ".join([f"{bench.rig.setting}.", *readings])

    def draw(self, canvas: Canvas, bench: Bench) -> None:
        bulb = self._bulb(bench)
        count = len(bench.bulbs)
        canvas.box(SPEECH, theme.DUSK, 24, theme.INK, theme.EDGE_WIDTH)
        for row, words in (
            (DIAL, bench.rig.setting),
            (
                COUNT,
                ngettext("{count} bulb", "{count} bulbs", count).format(count=count),
            ),
            (
                OHMS,
                f"{LETTERS[bulb]}: {measure(Quantity.OHMS, bench.bulbs[bulb].ohms)}",
            ),
        ):
            canvas.box(row.inset(STEP_WIDTH / 2, 5), theme.INK)
            canvas.text(words, row.inset(STEP_WIDTH + 8, 6), READOUT)
        for socket in TABS[count:]:
            canvas.box(socket.inset(4), theme.INK, 16, alpha=0.25)
        reading = bench.rig.solution.loads[bulb]
        canvas.box(PROBE, theme.PAPER, 20, theme.INK, theme.EDGE_WIDTH)
        heading, *rows = PROBE.inset(10).rows(4)
        canvas.box(heading, theme.MINT, 12)
        canvas.text(
            _("Bulb {name}").format(name=LETTERS[bulb]), heading.inset(4), SMALL
        )
        factors = (("", Quantity.VOLTS), ("× ", Quantity.AMPS), ("= ", Quantity.WATTS))
        for row, (sign, quantity) in zip(rows, factors, strict=True):
            canvas.text(sign + measure(quantity, reading[quantity]), row, SMALL)
