"""The full sweep of every game's bots."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from recess import catalogue
from recess.contract import Target, Trial
from recess.core.record import Ending
from recess.core.ticks import seconds
from recess.frontends.headless import simulate


def _play(game_id: str, trial: Trial, seed: str) -> Ending:
    return simulate(catalogue.load(game_id), trial, seed).result


def judge(target: Target, endings: Sequence[Ending]) -> dict[str, object]:
    """A row of the sweep's table. The score, and the minutes of real time, are medians."""
    trial, share = target.trial, 100 * sum(end.outcome is target.outcome for end in endings) / len(endings)
    return {
        "mode": trial.mode,
        "bot": trial.bot + (f" at {trial.speed}%" if trial.speed < 100 else ""),
        "result": f"{share:.0f}% {target.outcome}",
        "target": f"{target.least}-{target.most}%",
        "met": "yes" if target.least <= share <= target.most else "NO",
        "score": round(median(end.score for end in endings)),
        "minutes": round(median(end.ticks for end in endings) / seconds(60) * 100 / trial.speed, 1),
    }


def sweep(seeds: Sequence[str]) -> list[dict[str, object]]:
    with ProcessPoolExecutor() as pool:
        return [
            {"game": game.id} | judge(target, list(pool.map(partial(_play, game.id, target.trial), seeds)))
            for game in catalogue.games()
            for target in game.targets
        ]
