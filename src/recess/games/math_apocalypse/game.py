"""Math Apocalypse, as the arcade sees it."""

from recess.engine.i18n import N_
from recess.engine.simulation.rules import SLOWEST_SPEED, Outcome
from recess.game_api.balance import BotRun, OutcomeRate
from recess.game_api.game import Game, Mode
from recess.games.math_apocalypse.bots.players import BOTS, look
from recess.games.math_apocalypse.card import CARD
from recess.games.math_apocalypse.controls import BINDINGS, REMAPPABLE, Controls
from recess.games.math_apocalypse.course import COURSE, SUBJECT
from recess.games.math_apocalypse.rules.game_rules import RULESET
from recess.games.math_apocalypse.view.game_view import GameView
from recess.games.math_apocalypse.view.style import art
from recess.games.math_apocalypse.view.summary import summarise
from recess.games.math_apocalypse.view.tips import TIPS

GAME = Game(
    card=CARD,
    ruleset=RULESET,
    modes=(
        Mode(
            "adventure",
            N_("Adventure"),
            N_("Five skies and three hearts."),
            "shell/icon-flag",
        ),
        Mode(
            "endless",
            N_("Endless"),
            N_("Faster and faster, until you fall."),
            "shell/icon-infinity",
        ),
        Mode(
            "sprint",
            N_("Sprint"),
            N_("A three-minute class contest."),
            "shell/icon-bolt",
            shares_seed=True,
        ),
        Mode(
            "practice", N_("Practice"), N_("No clock and no hearts."), "shell/icon-leaf"
        ),
    ),
    tips=TIPS,
    bindings=BINDINGS,
    controls=lambda siege, view: Controls(siege, view.keypad),
    view=GameView,
    summary=summarise,
    look=look,
    bots=BOTS,
    targets=(
        OutcomeRate(BotRun("adventure", "idle"), at_most=0),
        OutcomeRate(BotRun("adventure", "random"), at_most=0),
        OutcomeRate(BotRun("adventure", "novice"), at_least=60),
        OutcomeRate(BotRun("adventure", "average"), at_least=90),
        OutcomeRate(BotRun("adventure", "expert"), at_least=99),
        OutcomeRate(BotRun("adventure", "slow", SLOWEST_SPEED), at_least=60),
        OutcomeRate(BotRun("endless", "expert"), at_least=100, outcome=Outcome.LOST),
    ),
    busiest=BotRun("endless", "expert"),
    remappable=REMAPPABLE,
    captions={
        art("caw"): N_("A bird caws"),
        art("hoot"): N_("An owl hoots"),
        art("danger"): N_("A bird is close"),
        art("hurt"): N_("A heart is stolen"),
        art("tick"): N_("The clock ticks"),
    },
    captions_at=(16, 296),
    daily_mode="sprint",
    subject=SUBJECT,
    course=COURSE,
)
