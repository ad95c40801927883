"""The bots that play this game, and the balance targets that they should meet."""

from functools import partial

from recess.game_api.balance import BotRun, OutcomeRate
from recess.game_api.bots import BotSuite
from recess.games.the_station.bots.observation import observe
from recess.games.the_station.bots.players import PROFILES, RandomBot, SurvivorBot
from recess.games.the_station.rules.game_rules import Rules

_story_run = partial(BotRun, "story")

BOTS = BotSuite[Rules](
    observe=observe,
    players={
        "idle": partial(RandomBot, 0),
        "random": partial(RandomBot, 5),
        **{name: partial(SurvivorBot, profile) for name, profile in PROFILES.items()},
    },
    targets=(
        OutcomeRate(_story_run("idle"), at_most=0),
        OutcomeRate(_story_run("random"), at_most=0),
        OutcomeRate(_story_run("average"), at_least=50, at_most=90),
        OutcomeRate(_story_run("expert"), at_least=90),
        OutcomeRate(_story_run("doorless"), at_most=20),
    ),
    busiest=_story_run("scout"),
)
