"""Math Apocalypse, as the arcade sees it."""

from recess.engine.i18n import N_
from recess.game_api.game import Game
from recess.game_api.modes import Mode
from recess.game_api.view import SoundCaptions
from recess.games.math_apocalypse.card import CARD
from recess.games.math_apocalypse.controls import BINDINGS, REMAPPABLE
from recess.games.math_apocalypse.rules.game_rules import RULESET, Rules
from recess.games.math_apocalypse.teaching import COURSE, SUBJECT
from recess.games.math_apocalypse.view.game_view import GameView
from recess.games.math_apocalypse.view.style import art
from recess.games.math_apocalypse.view.summary import summarise
from recess.games.math_apocalypse.view.tips import TIPS

GAME = Game[Rules](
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
    view=GameView,
    summary=summarise,
    remappable=REMAPPABLE,
    captions=SoundCaptions(
        texts={
            art("caw"): N_("A bird caws"),
            art("hoot"): N_("An owl hoots"),
            art("danger"): N_("A bird is close"),
            art("hurt"): N_("A heart is stolen"),
            art("tick"): N_("The clock ticks"),
        },
        top_left=(16, 296),
    ),
    daily_mode="sprint",
    subject=SUBJECT,
    capabilities=(COURSE,),
)
