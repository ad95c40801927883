"""Academic Onslaught, as the arcade sees it."""

from functools import partial

from recess.engine.i18n import N_
from recess.engine.input.keymap import SIDEWAYS
from recess.engine.simulation.rules import Ruleset
from recess.game_api.balance import BotRun, OutcomeRate, ShareOfScore
from recess.game_api.game import Game, Mode, Welcome
from recess.games.academic_onslaught.bots.players import MANNERS, Fidget, Student, look
from recess.games.academic_onslaught.card import CARD
from recess.games.academic_onslaught.controls import BINDINGS
from recess.games.academic_onslaught.rules.commands import COMMANDS
from recess.games.academic_onslaught.rules.game_rules import Rules
from recess.games.academic_onslaught.view.game_view import GameView
from recess.games.academic_onslaught.view.style import art
from recess.games.academic_onslaught.view.summary import summarise
from recess.games.academic_onslaught.view.tips import TIPS

_trial = partial(BotRun, "degree")

GAME = Game(
    card=CARD,
    ruleset=Ruleset(2, COMMANDS, Rules, Rules.standing),
    modes=(
        Mode("degree", N_("Degree"), N_("Survive eight semesters."), art("icon-cap")),
        Mode(
            "slack-or-die",
            N_("Slack or Die"),
            N_("Catch the fun. Dodge the work."),
            art("icon-hammock"),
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
        "random": partial(Fidget, 3),
        **{name: partial(Student, manner) for name, manner in MANNERS.items()},
    },
    targets=(
        OutcomeRate(_trial("idle"), at_most=0),
        OutcomeRate(_trial("novice"), at_least=50, at_most=90),
        OutcomeRate(_trial("expert"), at_least=98),
        ShareOfScore(_trial("novice"), of=_trial("average"), at_most=99),
        ShareOfScore(_trial("average"), of=_trial("expert"), at_most=99),
    ),
    busiest=_trial("scholar"),
    welcome=Welcome.STRAIGHT_IN,
    prefer=GameView.prefer,
    remappable=SIDEWAYS,
    captions={
        art("bell"): N_("The bell rings"),
        art("party"): N_("Party music"),
        art("owl"): N_("An owl hoots"),
        art("doom"): N_("The final roars"),
        art("miss"): N_("A miss thuds"),
        art("alarm"): N_("The meter is low"),
        art("crash"): N_("The final crashes"),
        art("cheer"): N_("The crowd cheers"),
        art("flunk"): N_("A sad tune plays"),
    },
    captions_at=(180, 78),
    daily_mode="degree",
)
