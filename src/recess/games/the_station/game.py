"""The Station, as the arcade sees it."""

from functools import partial

from recess.aims import Target, Trial
from recess.contract import Game, Mode, Welcome
from recess.core.rules import Ruleset
from recess.games.the_station.bots.eyes import look
from recess.games.the_station.bots.survivor import MANNERS, Fidget, Survivor
from recess.games.the_station.card import CARD
from recess.games.the_station.content.floors import FLOORS
from recess.games.the_station.keys import BINDINGS, REMAPPABLE
from recess.games.the_station.notebook import retry
from recess.games.the_station.rules.commands import COMMANDS, Assist
from recess.games.the_station.rules.escape import Escape
from recess.games.the_station.view.director import Director
from recess.games.the_station.view.style import art
from recess.games.the_station.view.summary import summarise
from recess.games.the_station.view.tips import TIPS
from recess.i18n import N_

_mode = partial(
    Mode,
    resume=N_("Carry on from floor {stage}"),
    stage_number=lambda cleared: FLOORS[cleared % len(FLOORS)].number,
)
_trial = partial(Trial, "story")

GAME = Game(
    card=CARD,
    ruleset=Ruleset(1, COMMANDS, Escape),
    modes=(
        _mode("story", N_("Story"), N_("Three floors, and one escape pod."), art("icon-pod")),
        _mode(
            "nightmare",
            N_("Nightmare"),
            N_("They do not slow down while you type."),
            art("icon-eye"),
        ),
        Mode("one-floor", N_("One floor"), N_("Any of the three, against the clock."), art("icon-lift")),
    ),
    tips=TIPS,
    bindings=BINDINGS,
    controls=lambda rules, view: view.controls,
    view=Director,
    summary=summarise,
    look=look,
    bots={
        "idle": partial(Fidget, 0),
        "random": partial(Fidget, 5),
        **{name: partial(Survivor, manner) for name, manner in MANNERS.items()},
    },
    targets=(
        Target(_trial("idle"), most=0),
        Target(_trial("random"), most=0),
        Target(_trial("average"), least=50, most=90),
        Target(_trial("expert"), least=90),
        Target(_trial("doorless"), most=20),
    ),
    busiest=_trial("scout"),
    remappable=REMAPPABLE,
    is_spelling=lambda controls: controls.is_spelling,
    daily="one-floor",
    welcome=Welcome.STRAIGHT_IN,
    assist=Assist,
    retry=retry,
)
