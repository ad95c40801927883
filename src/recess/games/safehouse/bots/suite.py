"""The bots that play this game, and the balance targets that they should meet."""

from functools import partial

from recess.game_api.balance import BotRun, OutcomeRate
from recess.game_api.bots import BotSuite
from recess.games.safehouse.bots.observation import Eyes
from recess.games.safehouse.bots.players import MANNERS, Fidget, Survivor
from recess.games.safehouse.rules.game_rules import Rules

_city = partial(BotRun, "city")
_campaign = partial(BotRun, "campaign")

BOTS = BotSuite[Rules](
    observe=Eyes,
    players={
        "idle": partial(Fidget, 0),
        "random": partial(Fidget, 5),
        **{name: partial(Survivor, manner) for name, manner in MANNERS.items()},
    },
    targets=(
        OutcomeRate(_city("idle"), at_most=0),
        OutcomeRate(_city("rush"), at_most=20),
        OutcomeRate(_city("novice"), at_least=75),
        OutcomeRate(_city("expert"), at_least=100),
        OutcomeRate(_campaign("novice"), at_most=50),
        OutcomeRate(_campaign("expert"), at_least=85),
    ),
    busiest=_campaign("expert"),
)
