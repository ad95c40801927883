"""The Station, as the arcade sees it."""

from functools import partial

from recess.engine.i18n import N_
from recess.engine.simulation.rules import Ruleset
from recess.game_api.capabilities import PartialRestart
from recess.game_api.game import Game
from recess.game_api.modes import Mode, Welcome
from recess.games.the_station.card import CARD
from recess.games.the_station.content.floors import FLOORS
from recess.games.the_station.keys import BINDINGS, REMAPPABLE
from recess.games.the_station.notebook import restart_button
from recess.games.the_station.rules.commands import COMMANDS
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

GAME = Game[Rules](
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
    view=GameView,
    summary=summarise,
    remappable=REMAPPABLE,
    daily_mode="one-floor",
    welcome=Welcome.STRAIGHT_IN,
    capabilities=(PartialRestart(restart_button),),
)
