"""`python -m tools.flashes [GAME...]` measures flashing through whole runs, as WCAG 2 defines it."""

import sys
from collections import deque
from collections.abc import Iterator
from itertools import product

import numpy as np
import pygame
from numpy.typing import NDArray

from recess import catalogue
from recess.aims import Trial
from recess.contract import Game
from recess.core.ticks import TICKS_PER_SECOND, seconds
from recess.frontends.desktop.offscreen import Offscreen
from recess.frontends.headless import FRAME_SECONDS, start_bot
from recess.shell.arcade import Arcade
from recess.storage.store import MemoryStore

BOTS = ("expert", "novice", "random")
LONGEST_WATCH = seconds(480)
GRID = (96, 54)
MOST_CHANGES = 6
"""In any second. A flash is a change and its opposite."""
LARGEST_SHARE = 0.25
"""Of what the eye takes in at once, which is a third of the screen each way."""
AT_ONCE_FRAMES = 4
LUMINANCE_STEP, RED_STEP = 0.1, 20 / 320
_LINEAR = np.array(
    [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in np.arange(256) / 255]
)
Plane = NDArray[np.float64]


class _Swings:
    """Counts, for each patch, the times in the last second that it has turned and moved by a step."""

    def __init__(self, step: float, first: Plane) -> None:
        self._step, self._low, self._high = step, first, first
        self._way = np.zeros(GRID)
        self._recent: deque[NDArray[np.bool_]] = deque()
        self._count = np.zeros(GRID, int)

    def flashing(self, now: Plane) -> Plane:
        """1 where a patch that changes too often last rose, -1 where it last fell, and otherwise 0."""
        rises = (self._way <= 0) & (now - self._low >= self._step)
        falls = (self._way >= 0) & (self._high - now >= self._step)
        turns = rises | falls
        self._way = np.where(rises, 1, np.where(falls, -1, self._way))
        self._low = np.where(turns, now, np.minimum(self._low, now))
        self._high = np.where(turns, now, np.maximum(self._high, now))
        self._recent.append(turns)
        self._count += turns
        if len(self._recent) > TICKS_PER_SECOND:
            self._count -= self._recent.popleft()
        return np.where(self._count > MOST_CHANGES, self._way, 0)

    @property
    def just_turned(self) -> NDArray[np.bool_]:
        return np.asarray(np.any(list(self._recent)[-AT_ONCE_FRAMES:], axis=0))


def _worst_field(patches: NDArray[np.bool_]) -> float:
    across, down = GRID[0] // 3, GRID[1] // 3
    sums = np.pad(patches.cumsum(0).cumsum(1), (1, 0))
    fields = sums[across:, down:] - sums[:-across, down:] - sums[across:, :-down] + sums[:-across, :-down]
    return float(fields.max() / (across * down))


def _worst_way(planes: list[Plane]) -> float:
    return max(_worst_field(each == way) for each in planes for way in (1, -1))


class FlashMeter:
    """Patches count together when they flash in step. Unlike WCAG, it does not excuse two bright tones."""

    def __init__(self) -> None:
        self._swings: list[_Swings] = []
        self.most_at_once = 0.0
        """The largest share yet that changed within a few frames, as a strobe's does."""

    def share(self, surface: pygame.Surface) -> float:
        """Given each frame in turn, says how much of the worst field of view is flashing too fast."""
        colours = _LINEAR[pygame.surfarray.array3d(pygame.transform.smoothscale(surface, GRID))]
        red, green, blue = np.moveaxis(colours, 2, 0)
        is_red = red >= 0.8 * (red + green + blue)
        planes = 0.2126 * red + 0.7152 * green + 0.0722 * blue, np.where(is_red, red - green - blue, 0)
        self._swings = self._swings or list(map(_Swings, (LUMINANCE_STEP, RED_STEP), planes))
        ways = list(map(_Swings.flashing, self._swings, planes))
        share = _worst_way(ways)
        if share > self.most_at_once:
            fresh = [each * swings.just_turned for each, swings in zip(ways, self._swings, strict=True)]
            self.most_at_once = max(self.most_at_once, _worst_way(fresh))
        return share


def through_a_run(game: Game, trial: Trial, seed: str, **settings: object) -> tuple[float, float]:
    """The worst share that changed at once, and the worst that was in step at all."""
    arcade, screen, meter = Arcade(MemoryStore()), Offscreen((384, 216)), FlashMeter()
    arcade.context.change_settings(**settings)
    play, in_step = start_bot(arcade, game, trial, seed), 0.0
    while arcade.scenes.top is play and play.session.ticks < LONGEST_WATCH:
        screen.paint(arcade.frame(FRAME_SECONDS).ops)
        in_step = max(in_step, meter.share(screen.surface))
    return meter.most_at_once, in_step


def runs_of(game: Game) -> Iterator[tuple[Trial, str, bool]]:
    """Each with a seed of its own, and whether it is in high contrast."""
    first, second = game.modes[:2]
    trials = [*(Trial(first.id, bot) for bot in BOTS), Trial(second.id, "novice"), game.busiest]
    for seed, (trial, stark) in enumerate(product(dict.fromkeys(trials), (False, True)), 1):
        yield trial, str(seed), stark


if __name__ == "__main__":
    worst = 0.0
    for game in map(catalogue.load, sys.argv[1:] or catalogue.GAME_IDS):
        for count, (trial, seed, stark) in enumerate(runs_of(game)):
            at_once, in_step = through_a_run(game, trial, seed, character=count // 2, high_contrast=stark)
            worst = max(worst, at_once)
            run = f"{game.id} {trial.mode}, {trial.bot} {seed}{' in high contrast' * stark}"
            print(f"{run}: {at_once:.1%} at once, {in_step:.0%} in step", flush=True)
    sys.exit(worst > LARGEST_SHARE)
