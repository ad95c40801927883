"""Math Apocalypse, as the arcade sees it."""

from recess.aims import Target, Trial
from recess.contract import Game, Mode
from recess.core.rules import SLOWEST_SPEED, Outcome
from recess.games.math_apocalypse.bots import BOTS, look
from recess.games.math_apocalypse.card import CARD
from recess.games.math_apocalypse.controls import BINDINGS, REMAPPABLE, Controls
from recess.games.math_apocalypse.course import COURSE, SUBJECT
from recess.games.math_apocalypse.rules.siege import RULESET
from recess.games.math_apocalypse.view.battle import BattleView
from recess.games.math_apocalypse.view.style import art
from recess.games.math_apocalypse.view.summary import summarise
from recess.games.math_apocalypse.view.tips import TIPS
from recess.i18n import N_

GAME = Game(
    card=CARD,
    ruleset=RULESET,
    modes=(
        Mode("adventure", N_("Adventure"), N_("Five skies and three hearts."), "shell/icon-flag"),
        Mode("endless", N_("Endless"), N_("Faster and faster, until you fall."), "shell/icon-infinity"),
        Mode(
            "sprint", N_("Sprint"), N_("A three-minute class contest."), "shell/icon-bolt", shares_seed=True
        ),
        Mode("practice", N_("Practice"), N_("No clock and no hearts."), "shell/icon-leaf"),
    ),
    tips=TIPS,
    bindings=BINDINGS,
    controls=lambda siege, view: Controls(siege, view.keypad),
    view=BattleView,
    summary=summarise,
    look=look,
    bots=BOTS,
    targets=(
        Target(Trial("adventure", "idle"), most=0),
        Target(Trial("adventure", "random"), most=0),
        Target(Trial("adventure", "novice"), least=60),
        Target(Trial("adventure", "average"), least=90),
        Target(Trial("adventure", "expert"), least=99),
        Target(Trial("adventure", "slow", SLOWEST_SPEED), least=60),
        Target(Trial("endless", "expert"), least=100, outcome=Outcome.LOST),
    ),
    busiest=Trial("endless", "expert"),
    remappable=REMAPPABLE,
    captions={
        art("caw"): N_("A bird caws"),
        art("hoot"): N_("An owl hoots"),
        art("danger"): N_("A bird is close"),
        art("hurt"): N_("A heart is stolen"),
        art("tick"): N_("The clock ticks"),
    },
    captions_at=(16, 296),
    daily="sprint",
    subject=SUBJECT,
    course=COURSE,
)
