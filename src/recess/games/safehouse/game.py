"""Safehouse, as the arcade sees it."""

from functools import partial

from recess.engine.i18n import N_
from recess.engine.simulation.rules import Ruleset
from recess.game_api.game import Game
from recess.game_api.modes import Mode, Welcome
from recess.game_api.view import SoundCaptions
from recess.games.safehouse.card import CARD
from recess.games.safehouse.controls import BINDINGS, REMAPPABLE
from recess.games.safehouse.levels import campaign_levels
from recess.games.safehouse.rules.commands import COMMANDS
from recess.games.safehouse.rules.game_rules import Rules
from recess.games.safehouse.view.captions import CAPTIONS
from recess.games.safehouse.view.game_view import GameView
from recess.games.safehouse.view.how_to_play import TIPS
from recess.games.safehouse.view.style import art
from recess.games.safehouse.view.summary import summarise

CAMPAIGN = Mode(
    id="campaign",
    title=N_("Campaign"),
    blurb=N_("Three levels, to the last ferry."),
    icon=art("icon-road"),
    resume_label=N_("Carry on from safehouse {stage}"),
)
CITY = Mode(
    id="city",
    title=N_("City"),
    blurb=N_("The first level, for score and time."),
    icon=art("icon-city"),
)

GAME = Game[Rules](
    card=CARD,
    ruleset=Ruleset(
        version=4, commands=COMMANDS, start=partial(Rules, campaign_levels())
    ),
    modes=(CAMPAIGN, CITY),
    tips=TIPS,
    bindings=BINDINGS,
    view=GameView,
    summary=summarise,
    remappable=REMAPPABLE,
    captions=SoundCaptions(texts=CAPTIONS, top_left=(8, 84)),
    daily_mode=CITY.id,
    welcome=Welcome.STRAIGHT_IN,
)
