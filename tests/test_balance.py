"""Every game's bots meet every one of their balance targets, on both of its sides.

`recess dev balance` makes the same check on a hundred seeds.
"""

from functools import cache, partial

import pytest

from recess.cli.dev.balance import judge
from recess.game_api.balance import MedianScore, OutcomeRate
from recess.games import catalogue
from recess.platforms.headless import simulate

pytestmark = pytest.mark.sweep


def seeds_for(target):
    """Return how many seeds, counting from 1, it takes to measure a target."""
    if isinstance(target, MedianScore):
        # Single scores vary so widely that the median of 20 can be 40% too low.
        return 100
    if isinstance(target, OutcomeRate):
        if target.at_most == 0 or target.at_least == 100:
            return 5
        if target.at_least > 0 and target.at_most < 100:
            return 20
    return 10


@cache
def result_of(game_id, run, seed):
    return simulate(catalogue.load(game_id), run, str(seed)).result


def results_of(game_id, seeds, run):
    return [result_of(game_id, run, seed) for seed in range(1, seeds + 1)]


@pytest.mark.parametrize(
    ("game_id", "target"),
    [
        pytest.param(
            game_id, target, id=f"{game_id}-{target.run.mode}-{target.run.bot}"
        )
        for game_id in catalogue.GAME_IDS
        for target in catalogue.load_bots(game_id).targets
    ],
)
def test_the_bots_meet_a_target(game_id, target):
    row = judge(target, partial(results_of, game_id, seeds_for(target)))
    assert row["met"] == "yes", row
