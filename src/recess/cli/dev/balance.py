"""The full sweep of every game's bots."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from recess.engine.simulation.record import RunResult
from recess.engine.simulation.ticks import seconds
from recess.game_api.balance import BalanceTarget, BotRun, ResultsOfRun, median
from recess.game_api.game import AnyGame
from recess.games import catalogue
from recess.platforms.headless import simulate


def _play(game_id: str, trial: BotRun, seed: str) -> RunResult:
    return simulate(catalogue.load(game_id), trial, seed).result


def judge(aim: BalanceTarget, runs: ResultsOfRun) -> dict[str, object]:
    """A row of the sweep's table. The score, and the minutes of real time, are medians."""
    trial = aim.run
    reading = aim.measure(runs)
    return {
        "mode": trial.mode,
        "bot": trial.bot + (f" at {trial.speed}%" if trial.speed < 100 else ""),
        "result": reading.result,
        "target": reading.wanted,
        "met": "yes" if reading.met else "NO",
        "score": round(median([end.score for end in runs(trial)])),
        "minutes": round(
            median([end.ticks for end in runs(trial)])
            / seconds(60)
            * 100
            / trial.speed,
            1,
        ),
    }


def sweep(games: Sequence[AnyGame], seeds: Sequence[str]) -> list[dict[str, object]]:
    with ProcessPoolExecutor() as pool:

        @cache
        def runs(game_id: str, trial: BotRun) -> list[RunResult]:
            return list(pool.map(partial(_play, game_id, trial), seeds))

        return [
            {"game": game.id} | judge(aim, partial(runs, game.id))
            for game in games
            for aim in catalogue.load_bots(game.id).targets
        ]
