"""Safehouse, as the arcade sees it."""

from functools import partial

from recess.aims import Target, Trial
from recess.contract import Game, Mode, Welcome
from recess.core.rules import Ruleset
from recess.games.safehouse.bots.eyes import Eyes
from recess.games.safehouse.bots.survivor import MANNERS, Fidget, Survivor
from recess.games.safehouse.card import CARD
from recess.games.safehouse.controls import BINDINGS, REMAPPABLE
from recess.games.safehouse.levels import campaign
from recess.games.safehouse.rules.commands import COMMANDS
from recess.games.safehouse.rules.journey import Journey
from recess.games.safehouse.view.director import Director
from recess.games.safehouse.view.reactions import CAPTIONS
from recess.games.safehouse.view.style import art
from recess.games.safehouse.view.summary import summarise
from recess.games.safehouse.view.tips import TIPS
from recess.i18n import N_

_city, _campaign = partial(Trial, "city"), partial(Trial, "campaign")

GAME = Game(
    card=CARD,
    ruleset=Ruleset(4, COMMANDS, partial(Journey, campaign())),
    modes=(
        Mode(
            "campaign",
            N_("Campaign"),
            N_("Three levels, to the last ferry."),
            art("icon-road"),
            resume=N_("Carry on from safehouse {stage}"),
        ),
        Mode("city", N_("City"), N_("The first level, for score and time."), art("icon-city")),
    ),
    tips=TIPS,
    bindings=BINDINGS,
    controls=lambda rules, view: view.controls,
    view=Director,
    summary=summarise,
    look=Eyes,
    bots={
        "idle": partial(Fidget, 0),
        "random": partial(Fidget, 5),
        **{name: partial(Survivor, manner) for name, manner in MANNERS.items()},
    },
    targets=(
        Target(_city("idle"), most=0),
        Target(_city("rush"), most=20),
        Target(_city("novice"), least=75),
        Target(_city("expert"), least=100),
        Target(_campaign("novice"), most=50),
        Target(_campaign("expert"), least=85),
    ),
    busiest=_campaign("expert"),
    remappable=REMAPPABLE,
    captions=CAPTIONS,
    captions_at=(8, 84),
    daily="city",
    welcome=Welcome.STRAIGHT_IN,
)
