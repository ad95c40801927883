"""The bots that play this game, and the balance targets that they should meet."""

from recess.engine.simulation.rules import SLOWEST_SPEED, Outcome
from recess.game_api.balance import BotRun, OutcomeRate
from recess.game_api.bots import BotSuite
from recess.games.math_apocalypse.bots.observation import observe
from recess.games.math_apocalypse.bots.players import PLAYERS
from recess.games.math_apocalypse.rules.game_rules import Rules

BOTS = BotSuite[Rules](
    observe=observe,
    players=PLAYERS,
    targets=(
        OutcomeRate(BotRun("adventure", "idle"), at_most=0),
        OutcomeRate(BotRun("adventure", "random"), at_most=0),
        OutcomeRate(BotRun("adventure", "novice"), at_least=60),
        OutcomeRate(BotRun("adventure", "average"), at_least=90),
        OutcomeRate(BotRun("adventure", "expert"), at_least=99),
        OutcomeRate(BotRun("adventure", "slow", SLOWEST_SPEED), at_least=60),
        OutcomeRate(BotRun("endless", "expert"), at_least=100, outcome=Outcome.LOST),
    ),
    busiest=BotRun("endless", "expert"),
)
