"""Plays each game's bots on many seeds, and compares them with their targets."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from recess.engine.simulation.record import RunResult
from recess.engine.simulation.rules import FULL_SPEED
from recess.engine.simulation.ticks import seconds
from recess.game_api.balance import BalanceTarget, BotRun, ResultsOfRun, median
from recess.game_api.game import AnyGame
from recess.games import catalogue
from recess.platforms.headless import simulate


def _play(game_id: str, run: BotRun, seed: str) -> RunResult:
    return simulate(catalogue.load(game_id), run, seed).result


def judge(target: BalanceTarget, results_of: ResultsOfRun) -> dict[str, object]:
    """Return a target's row of the table. Its score and its minutes are medians."""
    run = target.run
    measurement = target.measure(results_of)
    results = results_of(run)
    game_minutes = median([result.ticks for result in results]) / seconds(60)
    return {
        "mode": run.mode,
        "bot": run.bot if run.speed == FULL_SPEED else f"{run.bot} at {run.speed}%",
        "result": measurement.result,
        "target": measurement.wanted,
        "met": "yes" if measurement.met else "NO",
        "score": round(median([result.score for result in results])),
        "minutes": round(game_minutes * FULL_SPEED / run.speed, 1),
    }


def sweep(games: Sequence[AnyGame], seeds: Sequence[str]) -> list[dict[str, object]]:
    """Return a row for every target of every game, using all of the cores."""
    with ProcessPoolExecutor() as pool:

        @cache
        def results_of(game_id: str, run: BotRun) -> list[RunResult]:
            return list(pool.map(partial(_play, game_id, run), seeds))

        return [
            {"game": game.id} | judge(target, partial(results_of, game.id))
            for game in games
            for target in catalogue.load_bots(game.id).targets
        ]
