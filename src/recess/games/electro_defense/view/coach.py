"""What Professor Amp has to say. It follows from how things stand, so it keeps the player's pace."""

import math
from typing import NamedTuple

from recess.games.electro_defense.rules.defence import POINTS_A_HEART, Defence
from recess.games.electro_defense.rules.field import Cell
from recess.games.electro_defense.rules.kinds import PRICES, Good, Kind
from recess.games.electro_defense.rules.towers import EXPLODES_AT, FEWEST_FATAL_WATTS, HOT, Tower
from recess.games.electro_defense.rules.waves import FIRST_SURGE_WAVE, wave
from recess.games.electro_defense.view import names
from recess.games.electro_defense.view.desk import Desk, Window
from recess.games.electro_defense.view.names import OUTLET_LETTERS, with_figures
from recess.games.electro_defense.view.signs import heat_at_strike
from recess.i18n import N_, _

TURN_SECONDS = 8
FIRST_SITES = ((16, 3), (17, 6), (15, 6), (18, 3))
TOWERS_FOR_THE_FIRST_WAVE = 2
OPEN_A_TOWER = N_(
    "Tap a tower to upgrade it or turn its dial. The Meter shows why it gets the watts that it does."
)
PICK_TOWERS = N_("Tap towers to add or remove them. The tags show the watts that each will get.")
PLUG_IT_IN = N_("A tower is not plugged in. Tap it, and wire it to an outlet.")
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
    PICK_TOWERS: N_("Go up to the field, and press [[choose]] on towers to add or remove them."),
    PLUG_IT_IN: N_("A tower is not plugged in. Move to it, and press [[wire]]."),
    PLUG_THAT_IN: N_("That tower is not plugged in. Move to it, and press [[wire]]."),
    TAKE_A_ZAPPER: N_(
        "The junk wants our power! Press [[next]] for a zapper, and [[choose]] to put it down."
    ),
    TURN_IT_DOWN: N_("Hold [[less]] to turn it down!"),
    COOL_IT: N_("A tower is overheating. Hold [[less]]!"),
}
LESSONS = {
    2: OPEN_A_TOWER,
    3: N_("Towers use up energy. Build an absorber, which collects more from beaten junk."),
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


def _worded(desk: Desk, words: str) -> str:
    return _(ON_A_GAMEPAD.get(words, words) if desk.on_pad else words)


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
    if desk.tool is Kind.ABSORBER and desk.harvest.missed:
        words = _("The blue drops show where junk fell last wave. Put it near them. It needs no wire.")
        return Advice(words, cell=desk.harvest.site)
    if desk.tool:
        return Advice(with_figures(_(names.PURPOSES[desk.tool])))
    if desk.draft:
        return Advice(_worded(desk, PICK_TOWERS))
    if any(tower.is_load and not estate.circuit_of(tower) for tower in estate.towers.values()):
        return Advice(_worded(desk, PLUG_IT_IN))
    topics = [*(Advice(with_figures(words)) for words in _news(desk)), *_on_energy(desk)]
    return topics[int(desk.break_seconds / TURN_SECONDS) % len(topics)] if topics else Advice()


def _on_energy(desk: Desk) -> list[Advice]:
    """The cheap cure comes before the dear one."""
    if not desk.game.forecast.kilojoules_short:
        return []
    top_up = Advice(_("You may run out of energy. Top up in the Shop."), _("Shop"))
    if not desk.harvest.absorbers:
        words = _("Energy is costly to buy. An absorber beside the fight collects it for free.")
    elif desk.harvest.is_mostly_missed:
        words = _("Most junk fell out of your absorbers’ reach. Build one nearer, or upgrade.")
    else:
        return [top_up]
    return [Advice(words, _(names.TOWERS[Kind.ABSORBER])), top_up]


def _news(desk: Desk) -> list[str]:
    game = desk.game
    seen = {junk for earlier in range(1, min(game.number, 16)) for junk in wave(earlier).counts}
    news = [
        _(words)
        for junk, words in names.INTRODUCTIONS.items()
        if junk in game.wave.counts and junk not in seen
    ]
    teaches = game.variant.coached or game.number == FIRST_SURGE_WAVE
    return [*([_worded(desk, LESSONS[game.number])] if teaches and game.number in LESSONS else []), *news]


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
    if unplugged := next((tower for tower in loads if not estate.circuit_of(tower)), None):
        return Advice(_worded(desk, PLUG_THAT_IN), cell=unplugged.cell)
    if desk.tool:
        return Advice(_("Put it beside the arrows. Near the base, it needs less wire."), cell=site)
    affordable = not desk.game.workshop.shortage(desk.game.workshop.bill_for(Kind.ZAPPER))
    if len(loads) < TOWERS_FOR_THE_FIRST_WAVE and affordable:
        again = _("Build another. Between waves, its parts are bought from the Shop for you.")
        return Advice(again if loads else _worded(desk, TAKE_A_ZAPPER), zapper)
    if desk.game.forecast.kilojoules_short and estate.money >= PRICES[Good.POWER]:
        return Advice(_("We are short of stored energy. Open the Shop."), _("Shop"))
    return Advice(_("Build more if you like, and then start the wave!"), _("Start the wave"))


def alarm(desk: Desk) -> str:
    """The most urgent thing during a wave."""
    game, battle, estate = desk.game, desk.game.battle, desk.estate
    if not battle:
        return ""
    if (surge := battle.surge) and (wiring := estate.circuit_of(surge.tower)):
        total = math.ceil(heat_at_strike(battle, surge))
        sum_ = _("Surge on outlet {letter}: heat will be {heat} + {surge} = {total}.").format(
            letter=OUTLET_LETTERS[wiring.outlet], heat=total - surge.heat, surge=surge.heat, total=total
        )
        verdict = _worded(desk, TURN_IT_DOWN) if total >= EXPLODES_AT else _("Under {limit} is safe.")
        return f"{sum_} {with_figures(verdict)}"
    if not battle.live:
        return _("Out of energy! After this wave, build an absorber or top up.")
    return _worded(desk, COOL_IT) if overheating(game) else ""


def overheating(game: Defence) -> Tower | None:
    driven = [each for each in game.estate.towers.values() if each.watts >= FEWEST_FATAL_WATTS]
    return next((each for each in driven if each.heat >= HOT and each.will_explode), None)


def in_danger(game: Defence) -> Tower | None:
    return game.battle.surge.tower if game.battle and game.battle.surge else overheating(game)
