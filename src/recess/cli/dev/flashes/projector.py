"""Measures flashing on the projector, while a scripted class plays a live game."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.cli.dev.flashes.screens import MeteredScreen, Size
from recess.cli.dev.live_staging import LIVE_SHOTS, reach
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.platforms.headless import FRAME_SECONDS
from recess.protocol.live import MAX_PLAYERS

CLASS_SIZES = (35, MAX_PLAYERS)
SECONDS_AFTER_SHOT = 2
WHOLE_SECONDS = 215
"""This covers a scripted game, from its countdown to its podium or awards."""
WHOLE_GAMES = ("raid-countdown", "race-countdown", "teams-countdown")


class LiveRun(NamedTuple):
    """A stretch that begins at the moment of one of `LIVE_SHOTS`."""

    shot: str
    pupil_count: int
    seconds: float
    seed: str = "1"


def live_runs(seeds: Sequence[str], whole: bool) -> list[LiveRun]:
    """Return the stretch that leads up to each screenshot, or else whole games."""
    lengths = {
        name: shot.seconds_later + SECONDS_AFTER_SHOT
        for name, shot in LIVE_SHOTS.items()
        if not shot.page_turns
    }
    if whole:
        lengths = dict.fromkeys(WHOLE_GAMES, WHOLE_SECONDS)
    return [
        LiveRun(name, count, seconds, seed)
        for seed in seeds
        for count in CLASS_SIZES
        for name, seconds in lengths.items()
    ]


def measure_live_run(run: LiveRun, sizes: Sequence[Size]) -> float:
    """Return the worst share at any of the sizes, in percent."""
    rehearsal = reach(run.shot, pupil_count=run.pupil_count, seed=run.seed)
    screens = [MeteredScreen(size) for size in sizes]
    for _ in range(round(run.seconds * TICKS_PER_SECOND)):
        rehearsal.advance(FRAME_SECONDS)
        ops = rehearsal.draw().ops
        for screen in screens:
            screen.show(ops)
    return max(screen.take_reading() for screen in screens)
