"""The bots that play this game, and the balance targets that they should meet."""

from functools import partial

from recess.game_api.balance import BotRun, OutcomeRate, ShareOfScore
from recess.game_api.bots import BotSuite
from recess.games.academic_onslaught.bots.players import MANNERS, Fidget, Student, look
from recess.games.academic_onslaught.rules.game_rules import Rules

_trial = partial(BotRun, "degree")

BOTS = BotSuite[Rules](
    observe=look,
    players={
        "idle": partial(Fidget, 0),
        "random": partial(Fidget, 3),
        **{name: partial(Student, manner) for name, manner in MANNERS.items()},
    },
    targets=(
        OutcomeRate(_trial("idle"), at_most=0),
        OutcomeRate(_trial("novice"), at_least=50, at_most=90),
        OutcomeRate(_trial("expert"), at_least=98),
        ShareOfScore(_trial("novice"), of=_trial("average"), at_most=99),
        ShareOfScore(_trial("average"), of=_trial("expert"), at_most=99),
    ),
    busiest=_trial("scholar"),
)
