"""Academic Onslaught, as the arcade sees it."""

from recess.engine.i18n import N_
from recess.engine.simulation.rules import Ruleset
from recess.game_api.game import Game
from recess.game_api.modes import Mode, Welcome
from recess.game_api.view import SoundCaptions
from recess.games.academic_onslaught.card import CARD
from recess.games.academic_onslaught.controls import BINDINGS, REMAPPABLE
from recess.games.academic_onslaught.rules.commands import COMMANDS
from recess.games.academic_onslaught.rules.game_rules import Rules
from recess.games.academic_onslaught.view.game_view import GameView
from recess.games.academic_onslaught.view.how_to_play import TIPS
from recess.games.academic_onslaught.view.style import art
from recess.games.academic_onslaught.view.summary import summarise

MODES = (
    Mode("degree", N_("Degree"), N_("Survive eight semesters."), art("icon-cap")),
    Mode(
        "slack-or-die",
        N_("Slack or Die"),
        N_("Catch the fun. Dodge the work."),
        art("icon-hammock"),
    ),
)

CAPTIONS = SoundCaptions(
    texts={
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
    top_left=(180, 78),
)

GAME = Game[Rules](
    card=CARD,
    ruleset=Ruleset(
        version=2, commands=COMMANDS, start=Rules, outcome_if_quit=Rules.outcome_if_quit
    ),
    modes=MODES,
    tips=TIPS,
    bindings=BINDINGS,
    view=GameView,
    summary=summarise,
    welcome=Welcome.STRAIGHT_IN,
    remappable=REMAPPABLE,
    captions=CAPTIONS,
    daily_mode="degree",
)
