"""Electro Defense, as the arcade sees it: the tower defence and the lab, behind one door."""

from functools import partial

from recess.aims import ShareOfScore, Target, Trial
from recess.contract import Bot, Game, IdleBot, Mode, Summary, Welcome
from recess.core.errors import BadInputError
from recess.core.rules import Outcome, Ruleset, Setup
from recess.games.electro_defense.bots import MANNERS, Engineer, Fiddler, look_at_field
from recess.games.electro_defense.card import CARD
from recess.games.electro_defense.controls import BINDINGS, REMAPPABLE
from recess.games.electro_defense.lab_bots import LabPupil, look_at_lab
from recess.games.electro_defense.rules.commands import COMMANDS
from recess.games.electro_defense.rules.defence import VARIANTS, Defence
from recess.games.electro_defense.rules.lab import LAB_COMMANDS, Lab
from recess.games.electro_defense.subject import SUBJECT
from recess.games.electro_defense.view.front import FrontView
from recess.games.electro_defense.view.lab import LabView, summarise_lab
from recess.games.electro_defense.view.names import art
from recess.games.electro_defense.view.summary import summarise_defence
from recess.games.electro_defense.view.tips import TIPS
from recess.i18n import N_
from recess.stage.speaker import Speaker

LAB, CAMPAIGN = "lab", "campaign"
RESUME = N_("Carry on from wave {stage}")
IN_THE_LAB = {"random": (0, 0.5), "novice": (55, 10), "expert": (97, 4)}
"""Percent right, and seconds to think. Any other bot is average there."""
AVERAGE_IN_THE_LAB = (80, 7)


def _start(setup: Setup) -> Defence | Lab:
    if setup.mode not in (LAB, *VARIANTS):
        raise BadInputError(f"{setup.game} has no mode called {setup.mode!r}")
    return Lab(setup) if setup.mode == LAB else Defence(setup)


def _view(rules: Defence | Lab, setup: Setup, speaker: Speaker, player: str) -> FrontView | LabView:
    if isinstance(rules, Lab):
        return LabView(rules, setup, speaker, player)
    return FrontView(rules, setup, speaker, player)


def _summary(rules: Defence | Lab) -> Summary:
    return summarise_lab(rules) if isinstance(rules, Lab) else summarise_defence(rules)


def _look(rules: Defence | Lab) -> object:
    return look_at_lab(rules) if isinstance(rules, Lab) else look_at_field(rules)


def _bot(name: str, setup: Setup) -> Bot:
    if setup.mode == LAB:
        return LabPupil(*IN_THE_LAB.get(name, AVERAGE_IN_THE_LAB), setup)
    return Engineer(MANNERS[name], setup) if name in MANNERS else Fiddler(setup)


_trial = partial(Trial, CAMPAIGN)

GAME = Game(
    card=CARD,
    ruleset=Ruleset(2, (*COMMANDS, *LAB_COMMANDS), _start),
    modes=(
        Mode(CAMPAIGN, N_("Backyard"), N_("Campaign, map 1. Start here."), "shell/icon-flag", resume=RESUME),
        Mode(
            "campaign-2",
            N_("Scrapyard"),
            N_("Campaign, map 2."),
            art("icon-steel"),
            resume=RESUME,
        ),
        Mode(
            "campaign-3",
            N_("Frozen Lake"),
            N_("Campaign, map 3."),
            art("icon-prism"),
            resume=RESUME,
        ),
        Mode(
            "endless", N_("Endless"), N_("How long can you hold out?"), "shell/icon-infinity", resume=RESUME
        ),
        Mode(
            LAB,
            N_("Electro Adventure"),
            N_("Circuit puzzles, and a free bench."),
            art("icon-lab"),
            resume=N_("Carry on from puzzle {stage}"),
        ),
    ),
    tips=TIPS,
    bindings=BINDINGS,
    controls=lambda rules, view: view,
    view=_view,
    summary=_summary,
    look=_look,
    bots={"idle": IdleBot} | {name: partial(_bot, name) for name in ("random", *MANNERS)},
    targets=(
        Target(_trial("idle"), least=100, outcome=Outcome.LOST),
        Target(_trial("miser"), least=100, outcome=Outcome.LOST),
        Target(_trial("novice"), least=20, most=70),
        Target(_trial("expert"), least=90),
        ShareOfScore(_trial("buyer"), of=_trial("expert"), most=99),
        ShareOfScore(_trial("series"), of=_trial("parallel"), least=80, most=125),
        ShareOfScore(_trial("series"), of=_trial("expert"), most=99),
        ShareOfScore(_trial("parallel"), of=_trial("expert"), most=99),
        Target(Trial("campaign-2", "expert"), least=50),
        Target(Trial("campaign-3", "expert"), least=50),
    ),
    busiest=Trial("endless", "expert"),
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
    daily="endless",
    subject=SUBJECT,
    welcome=Welcome.STRAIGHT_IN,
)
