"""Electro Defense, as the arcade sees it: the tower defence and the lab, behind one door."""

from functools import partial

from recess.engine.audio.speaker import Speaker
from recess.engine.errors import BadInputError
from recess.engine.i18n import N_
from recess.engine.simulation.rules import Outcome, Ruleset, Setup
from recess.game_api.balance import BotRun, OutcomeRate, ShareOfScore
from recess.game_api.game import Bot, Game, IdleBot, Mode, Summary, Welcome
from recess.games.electro_defense.bots.lab_players import LabPupil, look_at_lab
from recess.games.electro_defense.bots.players import (
    MANNERS,
    Engineer,
    Fiddler,
    look_at_field,
)
from recess.games.electro_defense.card import CARD
from recess.games.electro_defense.controls import BINDINGS, REMAPPABLE
from recess.games.electro_defense.rules.commands import COMMANDS
from recess.games.electro_defense.rules.game_rules import VARIANTS, Rules
from recess.games.electro_defense.rules.lab import LAB_COMMANDS, LabRules
from recess.games.electro_defense.subject import SUBJECT
from recess.games.electro_defense.view.game_view import GameView
from recess.games.electro_defense.view.lab import LabView, summarise_lab
from recess.games.electro_defense.view.style import art
from recess.games.electro_defense.view.summary import summarise_defence
from recess.games.electro_defense.view.tips import TIPS

LAB = "lab"
CAMPAIGN = "campaign"
RESUME = N_("Carry on from wave {stage}")
IN_THE_LAB = {"random": (0, 0.5), "novice": (55, 10), "expert": (97, 4)}
"""Percent right, and seconds to think. Any other bot is average there."""
AVERAGE_IN_THE_LAB = (80, 7)


def _start(setup: Setup) -> Rules | LabRules:
    if setup.mode not in (LAB, *VARIANTS):
        raise BadInputError(f"{setup.game} has no mode called {setup.mode!r}")
    return LabRules(setup) if setup.mode == LAB else Rules(setup)


def _view(
    rules: Rules | LabRules, setup: Setup, speaker: Speaker, player: str
) -> GameView | LabView:
    if isinstance(rules, LabRules):
        return LabView(rules, setup, speaker, player)
    return GameView(rules, setup, speaker, player)


def _summary(rules: Rules | LabRules) -> Summary:
    return (
        summarise_lab(rules)
        if isinstance(rules, LabRules)
        else summarise_defence(rules)
    )


def _look(rules: Rules | LabRules) -> object:
    return look_at_lab(rules) if isinstance(rules, LabRules) else look_at_field(rules)


def _bot(name: str, setup: Setup) -> Bot:
    if setup.mode == LAB:
        return LabPupil(*IN_THE_LAB.get(name, AVERAGE_IN_THE_LAB), setup)
    return Engineer(MANNERS[name], setup) if name in MANNERS else Fiddler(setup)


_trial = partial(BotRun, CAMPAIGN)

GAME = Game(
    card=CARD,
    ruleset=Ruleset(2, (*COMMANDS, *LAB_COMMANDS), _start),
    modes=(
        Mode(
            CAMPAIGN,
            N_("Backyard"),
            N_("Campaign, map 1. Start here."),
            "shell/icon-flag",
            resume_label=RESUME,
        ),
        Mode(
            "campaign-2",
            N_("Scrapyard"),
            N_("Campaign, map 2."),
            art("icon-steel"),
            resume_label=RESUME,
        ),
        Mode(
            "campaign-3",
            N_("Frozen Lake"),
            N_("Campaign, map 3."),
            art("icon-prism"),
            resume_label=RESUME,
        ),
        Mode(
            "endless",
            N_("Endless"),
            N_("How long can you hold out?"),
            "shell/icon-infinity",
            resume_label=RESUME,
        ),
        Mode(
            LAB,
            N_("Electro Adventure"),
            N_("Circuit puzzles, and a free bench."),
            art("icon-lab"),
            resume_label=N_("Carry on from puzzle {stage}"),
        ),
    ),
    tips=TIPS,
    bindings=BINDINGS,
    controls=lambda rules, view: view,
    view=_view,
    summary=_summary,
    look=_look,
    bots={"idle": IdleBot}
    | {name: partial(_bot, name) for name in ("random", *MANNERS)},
    targets=(
        OutcomeRate(_trial("idle"), at_least=100, outcome=Outcome.LOST),
        OutcomeRate(_trial("miser"), at_least=100, outcome=Outcome.LOST),
        OutcomeRate(_trial("novice"), at_least=20, at_most=70),
        OutcomeRate(_trial("expert"), at_least=90),
        ShareOfScore(_trial("buyer"), of=_trial("expert"), at_most=99),
        ShareOfScore(_trial("series"), of=_trial("parallel"), at_least=80, at_most=125),
        ShareOfScore(_trial("series"), of=_trial("expert"), at_most=99),
        ShareOfScore(_trial("parallel"), of=_trial("expert"), at_most=99),
        OutcomeRate(BotRun("campaign-2", "expert"), at_least=50),
        OutcomeRate(BotRun("campaign-3", "expert"), at_least=50),
    ),
    busiest=BotRun("endless", "expert"),
    remappable=REMAPPABLE,
    captions={
        art("horn"): N_("A horn sounds"),
        art("boss-horn"): N_("A boss is coming"),
        art("surge-warning"): N_("A surge is building"),
        art("surge"): N_("Lightning strikes"),
        art("hot"): N_("A heat alarm beeps"),
        art("boom"): N_("A tower explodes"),
        art("leak"): N_("Junk gets in"),
        art("power-out"): N_("The power dies"),
    },
    captions_at=(16, 144),
    daily_mode="endless",
    subject=SUBJECT,
    welcome=Welcome.STRAIGHT_IN,
)
