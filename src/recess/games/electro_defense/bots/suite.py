"""The bots that play this game, and the balance targets that they should meet."""

from functools import partial

from recess.engine.simulation.rules import Outcome, Setup
from recess.game_api.balance import BotRun, OutcomeRate, ShareOfScore
from recess.game_api.bots import Bot, BotSuite, IdleBot
from recess.games.electro_defense.bots.lab_players import LabPupil, look_at_lab
from recess.games.electro_defense.bots.players import (
    MANNERS,
    Engineer,
    Fiddler,
    look_at_field,
)
from recess.games.electro_defense.game import CAMPAIGN, LAB
from recess.games.electro_defense.rules.game_rules import Rules
from recess.games.electro_defense.rules.lab_rules import LabRules

IN_THE_LAB = {"random": (0, 0.5), "novice": (55, 10), "expert": (97, 4)}
"""Percent right, and seconds to think. Any other bot is average there."""
AVERAGE_IN_THE_LAB = (80, 7)


def _look(rules: Rules | LabRules) -> object:
    return look_at_lab(rules) if isinstance(rules, LabRules) else look_at_field(rules)


def _bot(name: str, setup: Setup) -> Bot:
    if setup.mode == LAB:
        return LabPupil(*IN_THE_LAB.get(name, AVERAGE_IN_THE_LAB), setup)
    return Engineer(MANNERS[name], setup) if name in MANNERS else Fiddler(setup)


_trial = partial(BotRun, CAMPAIGN)

BOTS = BotSuite[Rules | LabRules](
    observe=_look,
    players={"idle": IdleBot}
    | {name: partial(_bot, name) for name in ("random", *MANNERS)},
    targets=(
        OutcomeRate(_trial("idle"), at_least=100, outcome=Outcome.LOST),
        OutcomeRate(_trial("miser"), at_least=100, outcome=Outcome.LOST),
        OutcomeRate(_trial("novice"), at_least=20, at_most=70),
        OutcomeRate(_trial("expert"), at_least=90),
        ShareOfScore(_trial("buyer"), of=_trial("expert"), at_most=99),
        ShareOfScore(_trial("series"), of=_trial("parallel"), at_least=80, at_most=125),
        ShareOfScore(_trial("series"), of=_trial("expert"), at_most=99),
        ShareOfScore(_trial("parallel"), of=_trial("expert"), at_most=99),
        OutcomeRate(BotRun("campaign-2", "expert"), at_least=50),
        OutcomeRate(BotRun("campaign-3", "expert"), at_least=50),
    ),
    busiest=BotRun("endless", "expert"),
)
