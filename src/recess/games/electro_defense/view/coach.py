"""What Professor Amp has to say. It follows from how things stand, so it keeps the player's pace."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from recess.engine.i18n import N_, _
from recess.games.electro_defense.rules.field import Cell
from recess.games.electro_defense.rules.game_rules import POINTS_A_HEART, Rules
from recess.games.electro_defense.rules.kinds import DESIGNS, PRICES, Good, Kind
from recess.games.electro_defense.rules.towers import (
    EXPLODES_AT,
    FEWEST_FATAL_WATTS,
    HOT,
    Tower,
)
from recess.games.electro_defense.rules.waves import FIRST_SURGE_WAVE, wave
from recess.games.electro_defense.rules.wiring import Joining, Wiring
from recess.games.electro_defense.view import style
from recess.games.electro_defense.view.desk import Desk, Window
from recess.games.electro_defense.view.signs import heat_at_strike
from recess.games.electro_defense.view.style import OUTLET_LETTERS, with_figures

TURN_SECONDS = 8
TOWERS_FOR_THE_FIRST_WAVE = 2
OPEN_A_TOWER = N_(
    "Tap a tower to upgrade it or turn its dial. The Meter shows why it gets the watts that it does."
)
PICK_TOWERS = N_(
    "Tap towers to add or remove them. The tags show the watts that each will get."
)
TOO_HOT = N_(
    "A tower is set to reach {limit} heat, and will explode. Turn its dial down."
)
PLUG_THAT_IN = N_("That tower is not plugged in. Tap it.")
TAKE_A_ZAPPER = N_(
    "The junk wants our power! It follows those arrows. Choose a zapper, and put it beside them."
)
TURN_IT_DOWN = N_("Tap the tower and turn its dial down!")
COOL_IT = N_("A tower is overheating. Turn its dial down!")
ON_A_GAMEPAD = {
    OPEN_A_TOWER: N_(
        "Press [[choose]] on a tower to upgrade it or turn its dial. The Meter explains its watts."
    ),
    PICK_TOWERS: N_(
        "Go up to the field, and press [[choose]] on towers to add or remove them."
    ),
    PLUG_THAT_IN: N_("That tower is not plugged in. Move to it, and press [[wire]]."),
    TAKE_A_ZAPPER: N_(
        "The junk wants our power! Press [[next]] for a zapper, and [[choose]] to put it down."
    ),
    TURN_IT_DOWN: N_("Hold [[less]] to turn it down!"),
    COOL_IT: N_("A tower is overheating. Hold [[less]]!"),
}
LESSONS = {
    2: OPEN_A_TOWER,
    3: N_(
        "Towers use up energy. Build an absorber, which collects more from beaten junk."
    ),
    FIRST_SURGE_WAVE: N_(
        "Surges are coming! At {limit} heat a tower explodes, and takes its whole series circuit with it."
        " Turn the dial down in time, or wire in parallel."
    ),
    8: N_("Spare parts and wire from the Shop let you build during a wave."),
    7: N_("Junk that falls in the far half of the field pays half as much again."),
    6: N_("More ohms give a tower more of the watts in series, and fewer in parallel."),
}


class Advice(NamedTuple):
    words: str = ""
    key: str = ""
    """The label of the key to point at."""
    cell: Cell | None = None


class Fault(NamedTuple):
    """Something wrong with a tower, and what to say before and after the player opens it."""

    tower: Tower
    words: str
    remedy: str
    key: str


def _worded(desk: Desk, words: str) -> str:
    return _(ON_A_GAMEPAD.get(words, words) if desk.on_pad else words)


def advise(desk: Desk) -> Advice:
    """Doing what it points at always leads on to a wave, whatever the player has done before."""
    game = desk.game
    if game.battle or game.outcome:
        return Advice()
    if game.repaired and game.untouched:
        words = _(
            "I have patched the base up to {health} health. Each point cost {points} of your score."
        )
        return Advice(words.format(health=desk.estate.health, points=POINTS_A_HEART))
    if desk.draft:
        return _on_the_plan(desk, desk.draft)
    if desk.tool:
        return _on_the_tower_in_hand(desk, desk.tool)
    if desk.window:
        return _in_a_window(desk)
    if repair := _repair(desk):
        return repair
    if desk.selected:
        return _close() if _is_first_lesson(desk) else Advice()
    if _is_first_lesson(desk):
        return _first_steps(desk)
    topics = [
        *(Advice(with_figures(words)) for words in _news(desk)),
        *_on_energy(desk),
    ]
    return (
        topics[int(desk.break_seconds / TURN_SECONDS) % len(topics)]
        if topics
        else Advice()
    )


def _is_first_lesson(desk: Desk) -> bool:
    return desk.game.variant.coached and desk.game.number == 1


def _close() -> Advice:
    return Advice(_("Close this when you are ready."), _("Close"))


def _can_pay_for(desk: Desk, kind: Kind) -> bool:
    return desk.bills()[kind].total <= desk.estate.money


def _can_top_up(desk: Desk) -> bool:
    return (
        desk.game.forecast.kilojoules_short > 0
        and desk.estate.money >= PRICES[Good.POWER]
    )


def _can_plug_in(desk: Desk, tower: Tower) -> bool:
    return any(desk.can_pay_for(plan) for plan in desk.plans_with(tower))


def _unplugged(desk: Desk) -> list[Tower]:
    estate = desk.estate
    return [
        tower
        for tower in estate.towers.values()
        if tower.is_load and not estate.circuit_of(tower)
    ]


def _repair(desk: Desk) -> Advice | None:
    """Leads to a tower that would fail in the wave, and then to the key that mends it."""
    faults = list(_faults(desk))
    for fault in faults:
        if fault.tower is desk.selected:
            return Advice(fault.remedy, fault.key)
    return Advice(faults[0].words, cell=faults[0].tower.cell) if faults else None


def _faults(desk: Desk) -> Iterator[Fault]:
    """The gravest come first."""
    for tower in desk.estate.towers.values():
        if tower.will_explode:
            words = with_figures(_(TOO_HOT))
            yield Fault(tower, words, words, _("Power"))
    for tower in _unplugged(desk):
        if _can_plug_in(desk, tower):
            remedy = _("It does nothing without power. Plug it in.")
            yield Fault(tower, _worded(desk, PLUG_THAT_IN), remedy, _("Plug it in"))
        elif _is_first_lesson(desk):
            words = _("There is not enough money for this tower’s wire. Sell it.")
            yield Fault(tower, words, words, _("Sell"))
    for wiring in desk.estate.circuits if _is_first_lesson(desk) else ():
        if wiring.towers and not any(tower.is_on for tower in wiring.towers):
            words = _("This tower has too few watts to work. Turn its dial up.")
            yield Fault(wiring.towers[0], words, words, _("Power"))


def _on_the_plan(desk: Desk, draft: Wiring) -> Advice:
    if not desk.can_pay_for(draft):
        if desk.can_pay_for(replace(draft, joining=Joining.SERIES)):
            return Advice(
                _("There is not enough money for that much wire. Series needs less."),
                _("Series"),
            )
        return Advice(
            _("There is not enough money for that much wire. Close the plan."),
            _("Close"),
        )
    if not _is_first_lesson(desk):
        return Advice(_worded(desk, PICK_TOWERS))
    if not draft.towers:
        unplugged = _unplugged(desk)
        return (
            Advice(_worded(desk, PICK_TOWERS), cell=unplugged[0].cell)
            if unplugged
            else _close()
        )
    if len(draft.towers) > 1:
        words = _(
            "Compare Series and Parallel, and then Connect. Series needs less wire."
            " For the same generator power, it also wastes less."
        )
    else:
        words = _(
            "A tower needs a loop of wire to an outlet."
            " The tag shows the watts that it will get. Press Connect."
        )
    return Advice(words, _("Connect"))


def _on_the_tower_in_hand(desk: Desk, kind: Kind) -> Advice:
    purpose = with_figures(_(style.PURPOSES[kind]))
    card = _(style.TOWERS[kind])
    if any(tower.will_explode for tower in desk.estate.towers.values()):
        return Advice(
            f"{with_figures(_(TOO_HOT))} {_('Put this one back first.')}", card
        )
    if not _can_pay_for(desk, kind):
        return Advice(
            f"{purpose} {_('You cannot afford it yet, so put it back.')}", card
        )
    if _is_first_lesson(desk):
        words = _("Put it beside the arrows. Near the base, it needs less wire.")
        return Advice(words, cell=desk.site_for(kind))
    if kind is Kind.ABSORBER and desk.harvest.missed:
        words = _(
            "The blue drops show where junk fell last wave. Put it near them. It needs no wire."
        )
        return Advice(words, cell=desk.harvest.site)
    return Advice(purpose)


def _in_a_window(desk: Desk) -> Advice:
    estate = desk.estate
    in_the_shop = desk.window is Window.SHOP
    if in_the_shop and _can_top_up(desk):
        return Advice(
            _("Your towers use up energy for as long as a wave lasts. Top up."),
            _("Top up"),
        )
    if not _is_first_lesson(desk):
        return Advice()
    missing = [part for part in DESIGNS[Kind.ZAPPER].parts if not estate.stock[part]]
    if in_the_shop and missing and not estate.built and _can_pay_for(desk, Kind.ZAPPER):
        return Advice(
            _("A zapper takes steel and a transistor. Buy one of each."),
            _(style.GOODS[missing[0]]),
        )
    return _close()


def _on_energy(desk: Desk) -> list[Advice]:
    """The cheap cure comes before the dear one. It points only at what the player can pay for."""
    if not desk.game.forecast.kilojoules_short:
        return []
    if not _can_top_up(desk):
        return [
            Advice(_("You may run out of energy. Turn a dial down to make it last."))
        ]
    top_up = Advice(_("You may run out of energy. Top up in the Shop."), _("Shop"))
    if not desk.harvest.absorbers:
        words = _(
            "Energy is costly to buy. An absorber beside the fight collects it for free."
        )
    elif desk.harvest.is_mostly_missed:
        words = _(
            "Most junk fell out of your absorbers’ reach. Build one nearer, or upgrade."
        )
    else:
        return [top_up]
    card = _(style.TOWERS[Kind.ABSORBER]) if _can_pay_for(desk, Kind.ABSORBER) else ""
    return [Advice(words, card), top_up]


def _news(desk: Desk) -> list[str]:
    game = desk.game
    seen = {
        junk
        for earlier in range(1, min(game.number, 16))
        for junk in wave(earlier).counts
    }
    news = [
        _(words)
        for junk, words in style.INTRODUCTIONS.items()
        if junk in game.wave.counts and junk not in seen
    ]
    teaches = game.variant.coached or game.number == FIRST_SURGE_WAVE
    return [
        *(
            [_worded(desk, LESSONS[game.number])]
            if teaches and game.number in LESSONS
            else []
        ),
        *news,
    ]


def _first_steps(desk: Desk) -> Advice:
    """With nothing open, and every tower in working order."""
    loads = [tower for tower in desk.estate.towers.values() if tower.is_load]
    if len(loads) < TOWERS_FOR_THE_FIRST_WAVE and _can_pay_for_a_wired_zapper(desk):
        again = _(
            "Build another. Between waves, its parts are bought from the Shop for you."
        )
        return Advice(
            again if loads else _worded(desk, TAKE_A_ZAPPER),
            _(style.TOWERS[Kind.ZAPPER]),
        )
    if _can_top_up(desk):
        return Advice(_("We are short of stored energy. Open the Shop."), _("Shop"))
    return Advice(
        _("Build more if you like, and then start the wave!"), _("Start the wave")
    )


def _can_pay_for_a_wired_zapper(desk: Desk) -> bool:
    if (site := desk.site_for(Kind.ZAPPER)) is None:
        return False
    change = desk.estate.money - desk.bills()[Kind.ZAPPER].total
    plans = desk.plans_with(Tower(0, Kind.ZAPPER, site))
    return any(desk.game.workshop.bill_for_wire(plan).total <= change for plan in plans)


def alarm(desk: Desk) -> str:
    """The most urgent thing during a wave."""
    game = desk.game
    battle = desk.game.battle
    estate = desk.estate
    if not battle:
        return ""
    if (surge := battle.surge) and (wiring := estate.circuit_of(surge.tower)):
        total = math.ceil(heat_at_strike(battle, surge))
        sum_ = _(
            "Surge on outlet {letter}: heat will be {heat} + {surge} = {total}."
        ).format(
            letter=OUTLET_LETTERS[wiring.outlet],
            heat=total - surge.heat,
            surge=surge.heat,
            total=total,
        )
        verdict = (
            _worded(desk, TURN_IT_DOWN)
            if total >= EXPLODES_AT
            else _("Under {limit} is safe.")
        )
        return f"{sum_} {with_figures(verdict)}"
    if not battle.live:
        return _("Out of energy! After this wave, build an absorber or top up.")
    return _worded(desk, COOL_IT) if overheating(game) else ""


def overheating(game: Rules) -> Tower | None:
    driven = [
        each for each in game.estate.towers.values() if each.watts >= FEWEST_FATAL_WATTS
    ]
    return next(
        (each for each in driven if each.heat >= HOT and each.will_explode), None
    )


def in_danger(game: Rules) -> Tower | None:
    return (
        game.battle.surge.tower
        if game.battle and game.battle.surge
        else overheating(game)
    )
