"""The bots that play this game, and the balance targets that they should meet."""

import math
from collections.abc import Iterator
from functools import partial

from recess.engine.simulation.rules import Outcome
from recess.game_api.balance import (
    BalanceTarget,
    BotRun,
    MedianScore,
    OutcomeRate,
    ShareOfScore,
)
from recess.game_api.bots import BotSuite
from recess.games.boolean_bonanza.bots.players import PLAYERS, look
from recess.games.boolean_bonanza.rules import levels
from recess.games.boolean_bonanza.rules.game_rules import (
    CAMPAIGN,
    Rules,
    mode_id,
)


def _aims(size: int) -> Iterator[BalanceTarget]:
    trial = partial(BotRun, mode_id(size))
    marks = levels.MEDALS[size]
    yield ShareOfScore(trial("random"), of=trial("average"), at_most=15)
    yield ShareOfScore(trial("syntax"), of=trial("average"), at_most=35)
    for bot, least, below in zip(
        ("novice", "average", "expert"), marks, (*marks[1:], math.inf), strict=True
    ):
        yield MedianScore(trial(bot), least, below)


BOTS = BotSuite[Rules](
    observe=look,
    players=PLAYERS,
    targets=(
        *(aim for size in levels.SIZES for aim in _aims(size)),
        OutcomeRate(BotRun(CAMPAIGN, "expert"), at_least=100, outcome=Outcome.LOST),
    ),
    busiest=BotRun(CAMPAIGN, "expert"),
)
