"""The bots that play this game, and the balance targets that they should meet."""

from functools import partial

from recess.game_api.balance import BotRun, OutcomeRate, ShareOfScore
from recess.game_api.bots import BotSuite
from recess.games.academic_onslaught.bots.observation import observe
from recess.games.academic_onslaught.bots.players import PROFILES, RandomBot, StudentBot
from recess.games.academic_onslaught.rules.game_rules import Rules

_degree_run = partial(BotRun, "degree")

BOTS = BotSuite[Rules](
    observe=observe,
    players={
        "idle": partial(RandomBot, 0),
        "random": partial(RandomBot, 3),
        **{name: partial(StudentBot, profile) for name, profile in PROFILES.items()},
    },
    targets=(
        OutcomeRate(_degree_run("idle"), at_most=0),
        OutcomeRate(_degree_run("novice"), at_least=50, at_most=90),
        OutcomeRate(_degree_run("expert"), at_least=98),
        ShareOfScore(_degree_run("novice"), of=_degree_run("average"), at_most=99),
        ShareOfScore(_degree_run("average"), of=_degree_run("expert"), at_most=99),
    ),
    busiest=_degree_run("scholar"),
)
