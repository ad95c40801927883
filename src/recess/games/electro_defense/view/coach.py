"""What Professor Amp has to say. It follows from how things stand, so it keeps the player's pace."""

import math
from typing import NamedTuple

from recess.games.electro_defense.rules.defence import POINTS_A_HEART, Defence
from recess.games.electro_defense.rules.field import Cell
from recess.games.electro_defense.rules.kinds import PRICES, Good, Kind
from recess.games.electro_defense.rules.towers import EXPLODES_AT, FEWEST_FATAL_WATTS, HOT
from recess.games.electro_defense.rules.waves import FIRST_SURGE_WAVE, wave
from recess.games.electro_defense.view import names
from recess.games.electro_defense.view.desk import Desk, Window
from recess.games.electro_defense.view.names import OUTLET_LETTERS, with_figures
from recess.games.electro_defense.view.signs import heat_at_strike
from recess.i18n import N_, _

TURN_SECONDS = 8
FIRST_SITES = ((16, 3), (17, 6), (15, 6), (18, 3))
TOWERS_FOR_THE_FIRST_WAVE = 2
LESSONS = {
    2: N_("Tap a tower to upgrade it or turn its dial. The Meter shows why it gets the watts that it does."),
    3: N_("An absorber turns the charge that enemies drop into free energy."),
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


def advise(desk: Desk) -> Advice:
    game, estate = desk.game, desk.estate
    if game.battle or game.outcome:
        return Advice()
    if not desk.draft and any(each.will_explode for each in estate.towers.values()):
        return Advice(
            with_figures(_("A tower is set to reach {limit} heat, and will explode. Turn its dial down."))
        )
    if game.repaired and game.untouched:
        words = _("I have patched the base up to {health} health. Each point cost {points} of your score.")
        return Advice(words.format(health=estate.health, points=POINTS_A_HEART))
    if game.variant.coached and game.number == 1:
        return _first_steps(desk)
    if desk.tool:
        return Advice(with_figures(_(names.PURPOSES[desk.tool])))
    if desk.draft:
        return Advice(_("Tap towers to add or remove them. The tags show the watts that each will get."))
    if any(tower.is_load and not estate.circuit_of(tower) for tower in estate.towers.values()):
        return Advice(_("A tower is not plugged in. Tap it, and wire it to an outlet."))
    topics = [Advice(with_figures(words)) for words in _news(game)]
    if game.forecast.kilojoules_short:
        topics.append(Advice(_("You may run out of energy. Top up in the Shop."), _("Shop")))
    return topics[int(desk.break_seconds / TURN_SECONDS) % len(topics)] if topics else Advice()


def _news(game: Defence) -> list[str]:
    seen = {junk for earlier in range(1, min(game.number, 16)) for junk in wave(earlier).counts}
    news = [
        _(words)
        for junk, words in names.INTRODUCTIONS.items()
        if junk in game.wave.counts and junk not in seen
    ]
    teaches = game.variant.coached or game.number == FIRST_SURGE_WAVE
    return [*([_(LESSONS[game.number])] if teaches and game.number in LESSONS else []), *news]


def _first_steps(desk: Desk) -> Advice:
    estate, zapper = desk.estate, _(names.TOWERS[Kind.ZAPPER])
    loads = [tower for tower in estate.towers.values() if tower.is_load]
    missing = next((part for part in (Good.STEEL, Good.TRANSISTOR) if not estate.stock[part]), None)
    site = next((cell for cell in FIRST_SITES if cell not in estate.occupant), None)
    if desk.draft:
        if len(desk.draft.towers) > 1:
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
    if desk.window is Window.SHOP and not estate.built and missing:
        return Advice(_("A zapper takes steel and a transistor. Buy one of each."), _(names.GOODS[missing]))
    if desk.window is Window.SHOP and desk.game.forecast.kilojoules_short:
        return Advice(_("Your towers use up energy for as long as a wave lasts. Top up."), _("Top up"))
    if desk.window or desk.selected:
        return Advice(_("Close this when you are ready."), _("Close"))
    if not estate.built and missing and not desk.tool:
        return Advice(
            _("The junk wants our power! It follows those arrows. To make a tower, open the Shop."),
            _("Shop"),
        )
    if unplugged := next((tower for tower in loads if not estate.circuit_of(tower)), None):
        return Advice(_("That tower is not plugged in. Tap it."), cell=unplugged.cell)
    if desk.tool:
        return Advice(_("Put it beside the arrows. Near the base, it needs less wire."), cell=site)
    affordable = not desk.game.workshop.shortage(desk.game.workshop.bill_for(Kind.ZAPPER))
    if len(loads) < TOWERS_FOR_THE_FIRST_WAVE and affordable:
        again = _("Build another. Between waves, any missing parts are bought for you.")
        return Advice(
            again if loads else _("Drag a zapper onto the field, or tap it and then tap the ground."), zapper
        )
    if desk.game.forecast.kilojoules_short and estate.money >= PRICES[Good.POWER]:
        return Advice(_("We are short of stored energy. Open the Shop."), _("Shop"))
    return Advice(_("Build more if you like, and then start the wave!"), _("Start the wave"))


def alarm(game: Defence) -> str:
    """The most urgent thing during a wave."""
    battle, estate = game.battle, game.estate
    if not battle:
        return ""
    if (surge := battle.surge) and (wiring := estate.circuit_of(surge.tower)):
        total = math.ceil(heat_at_strike(battle, surge))
        sum_ = _("Surge on outlet {letter}: heat will be {heat} + {surge} = {total}.").format(
            letter=OUTLET_LETTERS[wiring.outlet], heat=total - surge.heat, surge=surge.heat, total=total
        )
        verdict = (
            _("Tap the tower and turn its dial down!")
            if total >= EXPLODES_AT
            else _("Under {limit} is safe.")
        )
        return f"{sum_} {with_figures(verdict)}"
    if not battle.live:
        return _("Out of energy! Buy more in the Shop after this wave.")
    return _("A tower is overheating. Turn its dial down!") if is_overheating(game) else ""


def is_overheating(game: Defence) -> bool:
    return any(
        each.will_explode
        for each in game.estate.towers.values()
        if each.heat >= HOT and each.watts >= FEWEST_FATAL_WATTS
    )
