"""The shop and the meter, which stand over the field while the game goes on."""

from dataclasses import replace
from functools import partial

from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Widget
from recess.games.electro_defense.content.circuits import (
    Circuit,
    Parallel,
    Reading,
    Series,
    Solution,
)
from recess.games.electro_defense.layout import PANEL, row_of
from recess.games.electro_defense.rules import commands as do
from recess.games.electro_defense.rules.estate import BASE_SUPPLY_KILOJOULES, KILOJOULE
from recess.games.electro_defense.rules.forecast import Forecast
from recess.games.electro_defense.rules.kinds import (
    DESIGNS,
    PARTS,
    POWER_RESALE,
    PRICES,
    Good,
    Kind,
)
from recess.games.electro_defense.rules.wiring import Flow, Joining, Wiring
from recess.games.electro_defense.view import style
from recess.games.electro_defense.view.desk import Desk
from recess.games.electro_defense.view.keys import NOTE, Face, Key
from recess.games.electro_defense.view.schematic import Symbol, draw_schematic
from recess.games.electro_defense.view.style import art
from recess.games.electro_defense.view.trays import close_key, outlet_dial, outlet_keys

HEAD = PANEL.inset(24, 18)._replace(height=66)
CLOSE = HEAD.trimmed(left=HEAD.width - 66)
BODY = PANEL.trimmed(24, 98, 24, 22)
SHELVES = BODY._replace(height=176).grid(5, 2, gap=12)
NEEDED, HELD = row_of(Rect(BODY.x, BODY.y + 188, 0, 84), 414, BODY.width - 426, gap=12)
BATTERY_WIDTH = 240
WORKING = theme.SUMS._replace(size=28)
WIRE_LOTS = (1, 10)
POWER_LOT = 5
SENTENCE = theme.SUMS._replace(size=22)


def _draw_frame(canvas: Canvas, title: str, icon: str) -> None:
    canvas.box(PANEL, theme.CREAM, 28, theme.INK, 4)
    canvas.sprite(icon, (HEAD.x + 30, HEAD.centre[1]), 1.3)
    canvas.text(title, HEAD.trimmed(left=70)._replace(width=200), theme.FIGURE, LEFT)


def shop_keys(desk: Desk) -> list[Widget]:
    estate = desk.estate
    shelves = iter(SHELVES)

    def lot(label: str, good: Good, count: int) -> Key:
        def face() -> Face:
            price = PRICES[good] * count
            owned = (
                _("· Own {count}").format(count=estate.stock[good])
                if good in estate.stock
                else ""
            )
            return Face(
                label, owned, art(f"icon-{good}"), price=price, dim=price > estate.money
            )

        return Key(
            next(shelves),
            label,
            face,
            partial(desk.order, do.Buy(good, count)),
            sound="shell/key",
        )

    def top_up() -> int:
        return min(
            desk.game.forecast.kilojoules_short, estate.money // PRICES[Good.POWER]
        )

    def buy_top_up() -> None:
        if count := top_up():
            desk.order(do.Buy(Good.POWER, count))

    def top_up_face() -> Face:
        if not desk.game.forecast.kilojoules_short:
            return Face(_("Top up"), _("Not needed"), art("icon-power"), dim=True)
        count = top_up()
        note = _("for {count} kJ").format(count=count)
        return Face(
            _("Top up"),
            note,
            art("icon-power"),
            price=count * PRICES[Good.POWER],
            lit=count > 0,
            dim=not count,
        )

    def sell_face() -> Face:
        label = _("Sell {count} kJ").format(count=POWER_LOT)
        return Face(
            label,
            icon=art("icon-sell"),
            price=POWER_LOT * POWER_RESALE,
            dim=estate.stored < POWER_LOT * KILOJOULE,
        )

    return [
        *(lot(_(style.GOODS[part]), part, 1) for part in PARTS),
        *(
            lot(_("Wire, {count} m").format(count=count), Good.WIRE, count)
            for count in WIRE_LOTS
        ),
        lot(_("Energy, {count} kJ").format(count=POWER_LOT), Good.POWER, POWER_LOT),
        Key(
            next(shelves),
            _("Top up"),
            top_up_face,
            buy_top_up,
        ),
        Key(
            next(shelves),
            _("Sell energy"),
            sell_face,
            partial(desk.order, do.SellPower(POWER_LOT)),
        ),
        close_key(CLOSE, desk),
    ]


def _draw_forecast(canvas: Canvas, forecast: Forecast) -> None:
    """What the next wave needs, as a sum, beside a battery that shows how much of it there is."""
    needed = forecast.kilojoules_needed
    held = forecast.kilojoules_held
    for cell in (NEEDED, HELD):
        canvas.box(cell, theme.SAND, 18)
    above, below = NEEDED.inset(16, 6).rows(2)
    canvas.text(_("Next wave: power × time"), above, NOTE)
    canvas.text(
        f"{forecast.watts} W × {forecast.seconds} s = {needed:.1f} kJ", below, WORKING
    )
    above, below = HELD.inset(16, 6).rows(2)
    sources = _("The base gives {free} kJ a wave. Absorbers add more.")
    canvas.text(sources.format(free=BASE_SUPPLY_KILOJOULES), above, NOTE)
    short = forecast.kilojoules_short
    cell = below.inset(0, 3)._replace(width=BATTERY_WIDTH)
    words = below.trimmed(left=BATTERY_WIDTH + 24)
    canvas.box(Rect(cell.right - 4, cell.centre[1] - 7, 12, 14), theme.INK, 4)
    canvas.box(cell, theme.INK, 9)
    charge = cell.inset(4)
    full = charge.width * min(1, held / needed) if needed else charge.width
    canvas.box(charge._replace(width=full), theme.CORAL if short else theme.MINT, 6)
    verdict = (
        _("{held} kJ stored: {short} short") if short else _("{held} kJ stored: enough")
    )
    canvas.text(verdict.format(held=f"{held:.1f}", short=short), words, WORKING, LEFT)


def draw_shop(canvas: Canvas, forecast: Forecast) -> None:
    _draw_frame(canvas, _("Shop"), art("icon-shop"))
    _draw_forecast(canvas, forecast)
    for cell, kind in zip(
        BODY.trimmed(top=284).columns(len(Kind), gap=12), Kind, strict=True
    ):
        canvas.box(cell, theme.SAND, 18)
        style.draw_tower(
            canvas, kind, (cell.x + 42, cell.y + 48), 0.34 if kind is Kind.MAT else 0.9
        )
        canvas.text(
            _(style.TOWERS[kind]),
            Rect(cell.x + 82, cell.y + 12, cell.width - 88, 56),
            SENTENCE,
            LEFT,
        )
        for place, part in enumerate(DESIGNS[kind].parts):
            canvas.sprite(
                art(f"icon-{part}"), (cell.x + 26 + 34 * place, cell.bottom - 34), 0.8
            )
        fee = Rect(
            cell.x + 12 + 34 * len(DESIGNS[kind].parts), cell.bottom - 50, 70, 32
        )
        canvas.text(f"+ {DESIGNS[kind].assembly}", fee, NOTE, LEFT)


def meter_keys(desk: Desk) -> list[Widget]:
    tabs = Rect(HEAD.x + 250, HEAD.y, 210, HEAD.height)
    dial = Rect(HEAD.x + 480, HEAD.y, 580, HEAD.height)
    return [
        outlet_dial(dial, desk, desk.outlet),
        *outlet_keys(tabs, desk, partial(setattr, desk, "outlet")),
        close_key(CLOSE, desk),
    ]


def _wasted(flow: Flow) -> float:
    return flow.total.watts - sum(each.watts for each in flow.towers)


def _draw_readings(canvas: Canvas, wiring: Wiring, settings: object) -> None:
    flow = wiring.flow()
    side = BODY.trimmed(left=720)
    total = flow.total
    first = flow.towers[0]
    gauges = (
        (f"{total.volts:.1f}", _("volts")),
        (f"{total.amps:.2f}", _("amps")),
        (f"{total.ohms:.2f}", _("ohms")),
        (f"{total.watts:.0f}", _("watts")),
    )
    for cell, (figure, unit) in zip(
        side._replace(height=80).columns(len(gauges), gap=6), gauges, strict=True
    ):
        canvas.box(cell, theme.INK, 14)
        canvas.text(
            figure,
            cell.trimmed(4, 6, 4, 36),
            theme.HEADING._replace(size=30, colour=theme.MINT),
        )
        canvas.text(unit, cell.trimmed(4, 44, 4, 8), theme.CAPTION._replace(size=20))
    other = replace(
        wiring,
        joining=Joining.PARALLEL
        if wiring.joining is Joining.SERIES
        else Joining.SERIES,
    )
    versus = (
        _(
            "For the same generator power, parallel would draw {amps} A and waste {watts} W."
        )
        if other.joining is Joining.PARALLEL
        else _(
            "For the same generator power, series would draw {amps} A and waste {watts} W."
        )
    )
    lines = (
        (
            _("The current, from I² = P ÷ R"),
            f"{total.amps:.2f}² = {total.watts:.0f} ÷ {total.ohms:.2f}",
        ),
        (
            _("Tower 1 takes its own I² × R"),
            f"{first.amps:.2f}² × {first.ohms:.0f} = {first.watts:.0f} W",
        ),
        (_("The outlet and wires waste"), f"{_wasted(flow):.1f} W"),
    )
    for row, (words, working) in zip(
        side.trimmed(top=88, bottom=112).rows(len(lines), gap=4), lines, strict=True
    ):
        canvas.text(words, row.trimmed(4, 4, 4, row.height - 30), NOTE, LEFT)
        canvas.text(working, row.trimmed(4, 30, 4, 4), theme.LABEL, LEFT)
    if len(wiring.towers) == 1:
        return
    canvas.box(note := side.trimmed(top=side.height - 108), theme.SAND, 16)
    canvas.text(
        versus.format(
            amps=f"{other.flow().total.amps:.2f}", watts=f"{_wasted(other.flow()):.1f}"
        ),
        note.inset(12, 4),
        SENTENCE,
    )


def draw_meter(canvas: Canvas, wiring: Wiring, live: bool, time: float) -> None:
    canvas.cached_layer(_draw_frame, _("Meter"), art("icon-meter"))
    if not wiring.towers:
        canvas.text(_("Nothing is wired to this outlet."), BODY, theme.FIGURE)
        return
    wiring = wiring if live else replace(wiring, watts=0)
    flow = wiring.flow()
    ohms = tuple(tower.ohms for tower in wiring.towers)
    canvas.cached_layer(_draw_readings, wiring, ohms)
    circuit: Circuit
    if wiring.joining is Joining.SERIES:  # The volts add up.
        loss = Reading.of(flow.outlet.ohms + flow.wires[0].ohms, flow.total.amps)
        circuit = Series((loss.ohms, *ohms))
        shares = [f"{each.volts:.0f} V" for each in flow.towers]
    else:  # The amps add up. Each branch's wire is drawn as part of its tower.
        loss = flow.outlet
        circuit = Series((loss.ohms, Parallel(ohms)))
        shares = [f"{each.amps:.1f} A" for each in flow.towers]
    captions = [
        f"{each.watts:.0f} W\n{share}"
        for each, share in zip(flow.towers, shares, strict=True)
    ]
    symbols: list[Symbol] = [
        "bulb" if place else "resistor" for place in range(len(ohms) + 1)
    ]
    solution = Solution(flow.total, (loss, *flow.towers))
    waste = f"{_('Loss')}\n{loss.volts:.0f} V"
    room = BODY._replace(width=704)
    source = f"{flow.total.volts:.0f} V"
    draw_schematic(
        canvas,
        room,
        circuit,
        solution,
        time,
        "generator",
        source,
        [waste, *captions],
        symbols,
    )
