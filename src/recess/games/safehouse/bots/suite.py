"""The bots that play this game, and the balance targets that they should meet."""

from functools import partial

from recess.game_api.balance import BotRun, OutcomeRate
from recess.game_api.bots import BotSuite
from recess.games.safehouse.bots.observation import observe
from recess.games.safehouse.bots.players import PROFILES, RandomBot, SurvivorBot
from recess.games.safehouse.rules.game_rules import Rules

RANDOM_PRESSES_PER_SECOND = 5

_city = partial(BotRun, "city")
_campaign = partial(BotRun, "campaign")

BOTS = BotSuite[Rules](
    observe=observe,
    players={
        "idle": partial(RandomBot, 0),
        "random": partial(RandomBot, RANDOM_PRESSES_PER_SECOND),
        **{name: partial(SurvivorBot, profile) for name, profile in PROFILES.items()},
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
