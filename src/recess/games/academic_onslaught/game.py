"""Academic Onslaught, as the arcade sees it."""

from functools import partial

from recess.aims import ShareOfScore, Target, Trial
from recess.contract import Game, Mode, Welcome
from recess.core.rules import Ruleset
from recess.games.academic_onslaught.bots import MANNERS, Fidget, Student, look
from recess.games.academic_onslaught.card import CARD
from recess.games.academic_onslaught.controls import BINDINGS
from recess.games.academic_onslaught.rules.college import College
from recess.games.academic_onslaught.rules.commands import COMMANDS
from recess.games.academic_onslaught.view.director import Director
from recess.games.academic_onslaught.view.style import art
from recess.games.academic_onslaught.view.summary import summarise
from recess.games.academic_onslaught.view.tips import TIPS
from recess.i18n import N_
from recess.stage.keymap import SIDEWAYS

_trial = partial(Trial, "degree")

GAME = Game(
    card=CARD,
    ruleset=Ruleset(2, COMMANDS, College, College.standing),
    modes=(
        Mode("degree", N_("Degree"), N_("Survive eight semesters."), art("icon-cap")),
        Mode("slack-or-die", N_("Slack or Die"), N_("Catch the fun. Dodge the work."), art("icon-hammock")),
    ),
    tips=TIPS,
    bindings=BINDINGS,
    controls=lambda rules, view: view.controls,
    view=Director,
    summary=summarise,
    look=look,
    bots={
        "idle": partial(Fidget, 0),
        "random": partial(Fidget, 3),
        **{name: partial(Student, manner) for name, manner in MANNERS.items()},
    },
    targets=(
        Target(_trial("idle"), most=0),
        Target(_trial("novice"), least=50, most=90),
        Target(_trial("expert"), least=98),
        ShareOfScore(_trial("novice"), of=_trial("average"), most=99),
        ShareOfScore(_trial("average"), of=_trial("expert"), most=99),
    ),
    busiest=_trial("scholar"),
    welcome=Welcome.STRAIGHT_IN,
    prefer=Director.prefer,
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
    daily="degree",
)
