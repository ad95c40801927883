"""The keys along the top, and the three trays that take turns along the bottom."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.engine.ui import theme
from recess.engine.ui.widgets import Widget
from recess.games.electro_defense.layout import TRAY, row_of
from recess.games.electro_defense.rules import commands as do
from recess.games.electro_defense.rules.game_rules import FASTEST_PACE
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.rules.towers import (
    FEWEST_OHMS,
    MOST_OHMS,
    RAISED_RATING,
    TOP_LEVEL,
    Tower,
)
from recess.games.electro_defense.rules.wiring import (
    DIAL_STEP,
    MOST_WATTS,
    Joining,
    Wiring,
)
from recess.games.electro_defense.view import style
from recess.games.electro_defense.view.desk import Desk, Window
from recess.games.electro_defense.view.keys import Dial, Face, Key, Scale
from recess.games.electro_defense.view.style import OUTLET_COLOURS, OUTLET_LETTERS, art

TOP_KEYS = Rect(842, 8, 430, 62)
CARD_PICTURE = 0.72
DIAL_HEADROOM = 1.6
"""A dial goes this far past its circuit's rating."""


def fixed(rect: Rect, face: Face, action: Callable[[], object]) -> Key:
    return Key(rect, face.label, lambda: face, action)


def close_key(rect: Rect, desk: Desk) -> Key:
    return fixed(
        rect,
        Face(_("Close"), icon=art("icon-close"), icon_scale=0.8, icon_only=True),
        desk.clear,
    )


def top_keys(desk: Desk) -> list[Widget]:
    game = desk.game
    (pace, hold, start) = row_of(TOP_KEYS, 112, 64, 238)

    def start_face() -> Face:
        if battle := game.battle:
            to_go = _("{count} to go").format(
                count=battle.still_to_come + len(battle.enemies)
            )
            return Face(to_go, _("Paused") if desk.window else "", dim=True)
        if desk.has_unconnected_plan:
            return Face(_("Start the wave"), _("When ready"), dim=True)
        countdown = _("or in {seconds} s").format(
            seconds=math.ceil(game.wait / TICKS_PER_SECOND)
        )
        return Face(
            _("Start the wave"),
            countdown if game.is_counting_down else _("When ready"),
            lit=True,
        )

    def hold_face() -> Face:
        stopped = game.held and not game.battle
        label = _("Run the clock") if stopped else _("Stop the clock")
        return Face(
            label,
            icon="shell/icon-clock",
            lit=stopped,
            dim=bool(game.battle),
            icon_only=True,
        )

    return [
        Key(start, _("Start the wave"), start_face, partial(start_wave, desk)),
        Key(
            hold,
            _("Stop the clock"),
            hold_face,
            lambda: desk.order(do.HoldBreak(not game.held)),
        ),
        Key(
            pace,
            _("Speed"),
            lambda: Face(f"{game.pace}×", icon=art("icon-fast"), icon_scale=0.8),
            partial(speed_up, desk),
        ),
    ]


def start_wave(desk: Desk) -> None:
    if desk.game.battle:
        return
    if desk.has_unconnected_plan:
        desk.say(_("This plan is not connected yet. Connect it, or close it."))
    else:
        desk.order(do.StartWave())


def speed_up(desk: Desk) -> None:
    desk.order(do.SetPace(desk.game.pace % FASTEST_PACE + 1))


def build_tray(desk: Desk) -> list[Widget]:
    game = desk.game
    (*cards, wire, meter, shop) = row_of(TRAY, 160, 160, 168, 168, 160, 96, 100, 96)

    def card_face(kind: Kind) -> Face:
        bill = desk.bills()[kind]
        name = _(style.TOWERS[kind])
        lit = desk.tool is kind
        if game.battle and bill.shopping:
            return Face(name, _("No parts"), kind, CARD_PICTURE, lit=lit, dim=True)
        return Face(
            name,
            "",
            kind,
            CARD_PICTURE,
            bill.total,
            lit,
            dim=bill.total > desk.estate.money,
        )

    return [
        *(
            Key(
                rect,
                _(style.TOWERS[kind]),
                partial(card_face, kind),
                partial(desk.pick_up, kind),
            )
            for rect, kind in zip(cards, Kind, strict=True)
        ),
        fixed(
            wire, Face(_("Wire"), icon=art("icon-plug")), lambda: desk.plan(desk.outlet)
        ),
        fixed(
            meter,
            Face(_("Meter"), icon=art("icon-meter")),
            partial(desk.open, Window.METER),
        ),
        Key(
            shop,
            _("Shop"),
            lambda: Face(_("Shop"), icon=art("icon-shop"), dim=bool(game.battle)),
            partial(desk.open, Window.SHOP),
        ),
    ]


@lru_cache(maxsize=8)
def _rated_watts(wiring: Wiring, settings: object) -> float:
    """The dial's setting at which the first of its towers reaches its rating."""
    shares = replace(wiring, watts=1).tower_watts()
    return min(
        (tower.rated_watts / share for tower, share in shares.items()), default=100
    )


def dial_scale(wiring: Wiring) -> Scale:
    rated = _rated_watts(
        wiring, tuple((tower.ohms, tower.level) for tower in wiring.towers)
    )
    highest = min(
        MOST_WATTS,
        max(wiring.watts, DIAL_STEP * math.ceil(DIAL_HEADROOM * rated / DIAL_STEP)),
    )
    words = _("Outlet {letter}: {watts} W").format(
        letter=OUTLET_LETTERS[wiring.outlet], watts=wiring.watts
    )
    return Scale(
        words,
        wiring.watts,
        0,
        highest,
        DIAL_STEP,
        OUTLET_COLOURS[wiring.outlet],
        round(rated),
    )


def outlet_dial(rect: Rect, desk: Desk, outlet: int) -> Dial:
    return Dial(
        rect,
        _("Power"),
        lambda: dial_scale(desk.estate.circuits[outlet]),
        lambda watts: desk.order(do.TurnDial(outlet, watts)),
    )


def tower_tray(desk: Desk, tower: Tower) -> list[Widget]:
    game = desk.game
    (power, ohms, upgrade, wire, sell, close) = row_of(
        TRAY, 360, 250, 220, 110, 120, 64
    )
    wiring = desk.estate.circuit_of(tower)

    def ohms_scale() -> Scale:
        return Scale(
            _("{ohms} ohms").format(ohms=tower.ohms),
            tower.ohms,
            FEWEST_OHMS,
            MOST_OHMS,
            1,
            theme.GOLD,
        )

    def upgrade_face() -> Face:
        if (price := tower.upgrade_price) is None:
            return Face(_("Top level"), dim=True)
        cooling = tower.is_load and tower.level + 1 == TOP_LEVEL
        label = (
            _("Rate {watts} W").format(watts=RAISED_RATING) if cooling else _("Upgrade")
        )
        bases = tower.design.base_effect
        gain = (
            f"(+{bases[tower.level] - bases[tower.level - 1]})"
            if bases and not cooling
            else ""
        )
        return Face(
            f"{label} {gain}".strip(),
            icon=art("icon-upgrade"),
            price=price,
            dim=price > desk.estate.money,
        )

    widgets: list[Widget] = [
        Key(
            upgrade,
            _("Upgrade"),
            upgrade_face,
            lambda: desk.order(do.Upgrade(tower.id)),
        ),
        Key(
            sell,
            _("Sell"),
            lambda: Face(_("Sell"), price=tower.resale, dim=bool(game.battle)),
            lambda: desk.order(do.Sell(tower.id)),
        ),
        close_key(close, desk),
    ]
    if tower.is_load:
        widgets[:0] = [
            outlet_dial(power, desk, wiring.outlet)
            if wiring
            else fixed(
                power,
                Face(_("Plug it in"), icon=art("icon-plug"), lit=True),
                partial(desk.plan_for, tower),
            ),
            Dial(
                ohms,
                _("Resistance"),
                ohms_scale,
                lambda value: desk.order(do.SetOhms(tower.id, value)),
            ),
        ]
        widgets.insert(3, fixed(wire, Face(_("Rewire")), partial(desk.plan_for, tower)))
    return widgets


def outlet_keys(
    room: Rect, desk: Desk, choose: Callable[[int], object]
) -> list[Widget]:
    def face(outlet: int) -> Face:
        letter = OUTLET_LETTERS[outlet]
        label = _("Outlet {letter}").format(letter=letter)
        return Face(
            label,
            icon=art(f"outlet-{letter.lower()}"),
            icon_scale=0.8,
            lit=desk.outlet == outlet,
            icon_only=True,
        )

    return [
        Key(rect, face(outlet).label, partial(face, outlet), partial(choose, outlet))
        for outlet, rect in enumerate(room.columns(len(OUTLET_LETTERS), gap=6))
    ]


def wiring_tray(desk: Desk, first: Wiring) -> list[Widget]:
    outlets, *joinings, power, connect, close = row_of(
        TRAY, 198, 156, 156, 340, 210, 64
    )

    def joining_face(joining: Joining) -> Face:
        draft = desk.draft or first
        metres = _("{metres} m").format(metres=replace(draft, joining=joining).metres)
        return Face(
            _(style.JOININGS[joining]),
            metres,
            art(f"icon-{joining}"),
            lit=draft.joining is joining,
        )

    def connect_face() -> Face:
        bill = desk.game.workshop.bill(order) if (order := desk.connection) else None
        if bill and bill.shopping and desk.game.battle:
            short_by = _("{metres} m short").format(metres=bill.shopping[0][1])
            return Face(_("Connect"), short_by, art("icon-plug"), dim=True)
        if bill and bill.shopping:
            wire = _("for {metres} m").format(metres=bill.shopping[0][1])
            short = desk.game.workshop.shortage(bill) is not None
            return Face(
                _("Connect"),
                wire,
                art("icon-plug"),
                price=bill.total,
                lit=not short,
                dim=short,
            )
        return Face(_("Connect"), icon=art("icon-plug"), lit=True)

    return [
        Key(connect, _("Connect"), connect_face, desk.connect),
        close_key(close, desk),
        *outlet_keys(outlets, desk, desk.replan),
        *(
            Key(
                rect,
                _(style.JOININGS[each]),
                partial(joining_face, each),
                partial(desk.redraft, each),
            )
            for rect, each in zip(joinings, Joining, strict=True)
        ),
        Dial(
            power,
            _("Power"),
            lambda: dial_scale(desk.draft or first),
            desk.turn_draft,
        ),
    ]
