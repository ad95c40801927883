"""Guessing does little damage in the raids of Boolean Bonanza and the lab."""

import pytest

from recess.engine.simulation.session import Session
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.game_api.capabilities import Raiding
from recess.games import catalogue
from recess.learning.attempts import Attempted, Verdict
from recess.live.towers import Tower

RAID_SECONDS = 240
SEEDS = "0123"


def damage(game_id, bot, seed):
    game = catalogue.load(game_id)
    raiding = game.capability(Raiding)
    pace_ms = 1000 * raiding.usual_pace_seconds
    session = Session(game.ruleset, game.setup(raiding.mode.id, seed))
    act = catalogue.load_bots(game_id).start(bot, session.setup)
    tower = Tower()
    while session.ticks < seconds(RAID_SECONDS):
        if session.ticks % TICKS_PER_SECOND == 0:
            tower.charge(pace_ms, 1000)
        for event in session.step(act(session.rules)):
            if isinstance(event, Attempted) and event.verdict is Verdict.RIGHT:
                tower.fire(pace_ms)
            elif isinstance(event, Attempted):
                tower.spill()
    return tower.damage_ms


@pytest.mark.parametrize("game_id", ["boolean-bonanza", "electro-defense"])
def test_a_guesser_does_under_15_percent_of_an_experts_damage(game_id):
    guessed = sum(damage(game_id, "random", seed) for seed in SEEDS)
    earned = sum(damage(game_id, "expert", seed) for seed in SEEDS)
    assert 0 < guessed < 0.15 * earned
