"""Electro Defense, as the arcade sees it: the tower defence and the lab, behind one door."""

from recess.engine.audio.speaker import Speaker
from recess.engine.errors import BadInputError
from recess.engine.i18n import N_
from recess.engine.simulation.rules import Ruleset, Setup
from recess.game_api.game import Game
from recess.game_api.modes import Mode, Welcome
from recess.game_api.view import SoundCaptions, Summary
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


GAME = Game[Rules | LabRules](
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
    view=_view,
    summary=_summary,
    remappable=REMAPPABLE,
    captions=SoundCaptions(
        texts={
            art("horn"): N_("A horn sounds"),
            art("boss-horn"): N_("A boss is coming"),
            art("surge-warning"): N_("A surge is building"),
            art("surge"): N_("Lightning strikes"),
            art("hot"): N_("A heat alarm beeps"),
            art("boom"): N_("A tower explodes"),
            art("leak"): N_("Junk gets in"),
            art("power-out"): N_("The power dies"),
        },
        top_left=(16, 144),
    ),
    daily_mode="endless",
    subject=SUBJECT,
    welcome=Welcome.STRAIGHT_IN,
)
