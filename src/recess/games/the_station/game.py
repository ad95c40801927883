"""The Station, as the arcade sees it."""

from functools import partial

from recess.engine.i18n import N_
from recess.engine.simulation.rules import Ruleset
from recess.game_api.balance import BotRun, OutcomeRate
from recess.game_api.game import Game, Mode, Welcome
from recess.games.the_station.bots.observation import look
from recess.games.the_station.bots.players import MANNERS, Fidget, Survivor
from recess.games.the_station.card import CARD
from recess.games.the_station.content.floors import FLOORS
from recess.games.the_station.keys import BINDINGS, REMAPPABLE
from recess.games.the_station.notebook import retry
from recess.games.the_station.rules.commands import COMMANDS, Assist
from recess.games.the_station.rules.game_rules import Rules
from recess.games.the_station.view.game_view import GameView
from recess.games.the_station.view.style import art
from recess.games.the_station.view.summary import summarise
from recess.games.the_station.view.tips import TIPS

_mode = partial(
    Mode,
    resume_label=N_("Carry on from floor {stage}"),
    stage_number=lambda cleared: FLOORS[cleared % len(FLOORS)].number,
)
_trial = partial(BotRun, "story")

GAME = Game(
    card=CARD,
    ruleset=Ruleset(1, COMMANDS, Rules),
    modes=(
        _mode(
            "story",
            N_("Story"),
            N_("Three floors, and one escape pod."),
            art("icon-pod"),
        ),
        _mode(
            "nightmare",
            N_("Nightmare"),
            N_("They do not slow down while you type."),
            art("icon-eye"),
        ),
        Mode(
            "one-floor",
            N_("One floor"),
            N_("Any of the three, against the clock."),
            art("icon-lift"),
        ),
    ),
    tips=TIPS,
    bindings=BINDINGS,
    controls=lambda rules, view: view.controls,
    view=GameView,
    summary=summarise,
    look=look,
    bots={
        "idle": partial(Fidget, 0),
        "random": partial(Fidget, 5),
        **{name: partial(Survivor, manner) for name, manner in MANNERS.items()},
    },
    targets=(
        OutcomeRate(_trial("idle"), at_most=0),
        OutcomeRate(_trial("random"), at_most=0),
        OutcomeRate(_trial("average"), at_least=50, at_most=90),
        OutcomeRate(_trial("expert"), at_least=90),
        OutcomeRate(_trial("doorless"), at_most=20),
    ),
    busiest=_trial("scout"),
    remappable=REMAPPABLE,
    is_spelling=lambda controls: controls.is_spelling,
    daily_mode="one-floor",
    welcome=Welcome.STRAIGHT_IN,
    assist=Assist,
    retry=retry,
)
