"""Safehouse, as the arcade sees it."""

from functools import partial

from recess.engine.i18n import N_
from recess.engine.simulation.rules import Ruleset
from recess.game_api.balance import BotRun, OutcomeRate
from recess.game_api.game import Game, Mode, Welcome
from recess.games.safehouse.bots.observation import Eyes
from recess.games.safehouse.bots.players import MANNERS, Fidget, Survivor
from recess.games.safehouse.card import CARD
from recess.games.safehouse.controls import BINDINGS, REMAPPABLE
from recess.games.safehouse.levels import campaign
from recess.games.safehouse.rules.commands import COMMANDS
from recess.games.safehouse.rules.game_rules import Rules
from recess.games.safehouse.view.game_view import GameView
from recess.games.safehouse.view.reactions import CAPTIONS
from recess.games.safehouse.view.style import art
from recess.games.safehouse.view.summary import summarise
from recess.games.safehouse.view.tips import TIPS

_city = partial(BotRun, "city")
_campaign = partial(BotRun, "campaign")

GAME = Game(
    card=CARD,
    ruleset=Ruleset(4, COMMANDS, partial(Rules, campaign())),
    modes=(
        Mode(
            "campaign",
            N_("Campaign"),
            N_("Three levels, to the last ferry."),
            art("icon-road"),
            resume_label=N_("Carry on from safehouse {stage}"),
        ),
        Mode(
            "city",
            N_("City"),
            N_("The first level, for score and time."),
            art("icon-city"),
        ),
    ),
    tips=TIPS,
    bindings=BINDINGS,
    controls=lambda rules, view: view.controls,
    view=GameView,
    summary=summarise,
    look=Eyes,
    bots={
        "idle": partial(Fidget, 0),
        "random": partial(Fidget, 5),
        **{name: partial(Survivor, manner) for name, manner in MANNERS.items()},
    },
    targets=(
        OutcomeRate(_city("idle"), at_most=0),
        OutcomeRate(_city("rush"), at_most=20),
        OutcomeRate(_city("novice"), at_least=75),
        OutcomeRate(_city("expert"), at_least=100),
        OutcomeRate(_campaign("novice"), at_most=50),
        OutcomeRate(_campaign("expert"), at_least=85),
    ),
    busiest=_campaign("expert"),
    remappable=REMAPPABLE,
    captions=CAPTIONS,
    captions_at=(8, 84),
    daily_mode="city",
    welcome=Welcome.STRAIGHT_IN,
)
