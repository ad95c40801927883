"""Measures games, their menus and the projector, on every core."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context

from recess.cli.dev.flashes.games import SAMPLES, WHOLE, measure_run, runs_of
from recess.cli.dev.flashes.menus import TOGGLES, measure_toggle
from recess.cli.dev.flashes.projector import live_runs, measure_live_run
from recess.cli.dev.flashes.screens import Size
from recess.cli.dev.live_staging import LIVE
from recess.game_api.game import AnyGame


def measure_all(
    games: Sequence[AnyGame],
    seeds: Sequence[str],
    sizes: Sequence[Size],
    whole: bool,
    with_projector: bool = False,
) -> dict[str, float]:
    """Return the worst share, in percent, of each game, the menus and the projector.

    Given one game, it measures only that game's menus.
    """
    game_ids = [game.id for game in games]
    toggles = [
        toggle for toggle in TOGGLES if len(games) > 1 or toggle.game_id in game_ids
    ]
    readings: dict[str, list[Future[float]]] = defaultdict(list)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for game in games:
            for run in runs_of(game, seeds):
                readings[game.id].append(
                    pool.submit(measure_run, run, sizes, WHOLE if whole else SAMPLES)
                )
        for toggle in toggles:
            readings["menus"].append(
                pool.submit(_measure_numbered, TOGGLES.index(toggle), sizes)
            )
        for live_run in live_runs(seeds, whole) if with_projector else ():
            readings[LIVE].append(pool.submit(measure_live_run, live_run, sizes))
        return {
            subject: max(each.result() for each in futures)
            for subject, futures in readings.items()
        }


def _measure_numbered(number: int, sizes: Sequence[Size]) -> float:
    """Measure a toggle by its index, since its function cannot go to a process."""
    return max(
        measure_toggle(TOGGLES[number], sizes, high_contrast)
        for high_contrast in (False, True)
    )
