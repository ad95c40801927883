"""The bots that play this game, and the balance targets that they should meet."""

from functools import partial

from recess.game_api.balance import BotRun, OutcomeRate
from recess.game_api.bots import BotSuite
from recess.games.the_station.bots.observation import look
from recess.games.the_station.bots.players import MANNERS, Fidget, Survivor
from recess.games.the_station.rules.game_rules import Rules

_trial = partial(BotRun, "story")

BOTS = BotSuite[Rules](
    observe=look,
    players={
        "idle": partial(Fidget, 0),
        "random": partial(Fidget, 5),
        **{name: partial(Survivor, manner) for name, manner in MANNERS.items()},
    },
    targets=(
        OutcomeRate(_trial("idle"), at_most=0),
        OutcomeRate(_trial("random"), at_most=0),
        OutcomeRate(_trial("average"), at_least=50, at_most=90),
        OutcomeRate(_trial("expert"), at_least=90),
        OutcomeRate(_trial("doorless"), at_most=20),
    ),
    busiest=_trial("scout"),
)
