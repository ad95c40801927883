"""Measures flashing in a series of frames, against the thresholds of WCAG 2.3.1.

The screen is divided into cells. A cell makes a *transition* when its luminance, or its
saturated red, turns and moves by a whole step. A flash is two transitions.

The reading is the largest share of any field of view whose cells flash more than three
times a second, and make the same transition within four frames.
"""

import math
from collections import deque
from functools import cache

import numpy as np
from numpy.typing import NDArray

FRAMES_PER_SECOND = 60
MAX_TRANSITIONS = 6
"""In any second."""
TOGETHER_FRAMES = 4
LIMIT_PERCENT = 25

CELL = 5
"""In pixels. It is odd, so that light and dark stripes never share a cell equally."""
FIELD_COLUMNS = 341 // CELL
FIELD_ROWS = 256 // CELL
BAND_ROWS = 6
"""The rows of cells read at a time, which are few enough for the processor's cache."""

PIXEL_WHITE = 2560
"""The most that a pixel's luminance or red can be, so that a cell's sum fits 16 bits"""
CELL_WHITE = PIXEL_WHITE * CELL * CELL
LUMINANCE_STEP = CELL_WHITE // 10
DARKER_BELOW = CELL_WHITE * 8 // 10
"""A change of luminance counts only if its darker side is below this."""
RED_STEP = CELL_WHITE * 20 // 320 + 1
SATURATED_FROM = 0.8
"""Red's share of a colour's light."""

RISE = 1
FALL = -1

Pixels = NDArray[np.uint32]
"""Rows of 0xRRGGBB. The top byte of each may hold anything."""
COLOUR_BITS = 0xFFFFFF


@cache
def _light_of_colours() -> NDArray[np.uint32]:
    """Return each colour's luminance and saturated red, packed to be summed as one."""
    encoded = np.arange(256, dtype=np.float32) / 255
    linear = (
        np.where(
            encoded <= 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4
        )
        * PIXEL_WHITE
    )
    green = linear[:, np.newaxis]
    blue = linear[np.newaxis, :]
    other_light = green + blue
    other_luminance = 0.7152 * green + 0.0722 * blue
    table = np.empty((256, 256, 256, 2), np.uint16)
    for level, red in enumerate(linear):
        is_saturated = red >= SATURATED_FROM * (red + other_light)
        table[level, :, :, 0] = np.rint(0.2126 * red + other_luminance)
        table[level, :, :, 1] = np.rint(np.where(is_saturated, red - other_light, 0))
    return table.ravel().view(np.uint32)


class _Cells:
    """The light in each cell of the latest frame, summed as the eye would sum it."""

    def __init__(self, size: tuple[int, int]) -> None:
        columns, rows = (math.ceil(side / CELL) for side in size)
        self.light = np.zeros((rows, columns), np.uint32)
        self._pixels = np.zeros((rows * CELL, columns * CELL), np.uint32)
        # Fresh memory for each band would take longer than the sums.
        self._colours = np.empty(BAND_ROWS * CELL * columns * CELL, np.intp)
        self._pixel_light = np.empty(self._colours.size, np.uint32)

    def read(self, frame: Pixels) -> None:
        """Take in a frame. Only what has changed in each band is summed again."""
        for row in range(0, len(self.light), BAND_ROWS):
            lines = slice(row * CELL, (row + BAND_ROWS) * CELL)
            band = frame[lines]
            kept = self._pixels[lines][: band.shape[0], : band.shape[1]]
            changed = np.flatnonzero((band != kept).any(axis=0))
            if changed.size:
                kept[:] = band
                first = changed[0] // CELL
                stop = changed[-1] // CELL + 1
                pixels = self._pixels[lines, first * CELL : stop * CELL]
                self.light[row : row + BAND_ROWS, first:stop] = self._sum_cells(pixels)

    def _sum_cells(self, pixels: Pixels) -> NDArray[np.uint32]:
        colours = self._colours[: pixels.size].reshape(pixels.shape)
        light = self._pixel_light[: pixels.size].reshape(pixels.shape)
        np.bitwise_and(pixels, COLOUR_BITS, out=colours)
        _light_of_colours().take(colours, out=light, mode="wrap")
        columns: NDArray[np.uint32] = light.reshape(-1, CELL, pixels.shape[1]).sum(
            axis=1, dtype=np.uint32
        )
        cells = columns[:, ::CELL].copy()
        for offset in range(1, CELL):
            cells += columns[:, offset::CELL]
        return cells


class _Transitions:
    """Counts each cell's transitions in one measure of light, over the last second."""

    def __init__(self, first: NDArray[np.uint16], step: int, darker_below: int) -> None:
        self._step = step
        self._darker_below = darker_below
        self._lowest = first.copy()
        self._highest = first.copy()
        self._direction = np.zeros(first.size, np.int8)
        self._count = np.zeros(first.size, np.uint8)
        self._by_frame: deque[NDArray[np.intp]] = deque()

    def follow(self, now: NDArray[np.uint16]) -> None:
        np.minimum(self._lowest, now, out=self._lowest)
        np.maximum(self._highest, now, out=self._highest)
        rises = (now - self._lowest >= self._step) & (self._lowest < self._darker_below)
        falls = (self._highest - now >= self._step) & (now < self._darker_below)
        rises &= self._direction != RISE
        falls &= self._direction != FALL
        turned = np.flatnonzero(rises | falls)
        self._direction[turned] = np.where(rises[turned], RISE, FALL)
        self._lowest[turned] = now[turned]
        self._highest[turned] = now[turned]
        self._count[turned] += 1
        self._by_frame.append(turned)
        if len(self._by_frame) > FRAMES_PER_SECOND:
            self._count[self._by_frame.popleft()] -= 1

    def flashing(self, direction: int) -> NDArray[np.intp]:
        """Return the cells that flash too often and just went this way, some twice."""
        recent: NDArray[np.intp] = np.concatenate(
            list(self._by_frame)[-TOGETHER_FRAMES:]
        )
        too_often = recent[self._count[recent] > MAX_TRANSITIONS]
        return too_often.compress(self._direction[too_often] == direction)


def _most_in_a_field(cells: NDArray[np.intp], shape: tuple[int, ...]) -> int:
    """Count the cells in the field that holds most of them, with running sums."""
    marked = np.zeros(shape, np.int32)
    marked.flat[cells] = 1
    sums = np.pad(marked.cumsum(axis=0, dtype=np.int32), ((1, 0), (0, 0)))
    rows = min(FIELD_ROWS, shape[0])
    sums = np.pad(
        (sums[rows:] - sums[:-rows]).cumsum(axis=1, dtype=np.int32), ((0, 0), (1, 0))
    )
    columns = min(FIELD_COLUMNS, shape[1])
    return int((sums[:, columns:] - sums[:, :-columns]).max())


class FlashMeter:
    """Takes frames of one size, 60 to a second, with one pixel to a CSS pixel."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._cells = _Cells(size)
        self._measures: list[_Transitions] = []
        self._most_cells = 0

    @property
    def percent(self) -> float:
        """The worst reading so far, rounded up to a tenth."""
        return math.ceil(1000 * self._most_cells / (FIELD_COLUMNS * FIELD_ROWS)) / 10

    def add(self, frame: Pixels) -> None:
        self._cells.read(frame)
        self.repeat()

    def repeat(self) -> None:
        """Take the last frame again, which is much quicker than adding it."""
        halves = self._cells.light.ravel().view(np.uint16)
        luminance = halves[0::2].copy()
        red = halves[1::2].copy()
        if not self._measures:
            self._measures = [
                _Transitions(luminance, LUMINANCE_STEP, DARKER_BELOW),
                _Transitions(red, RED_STEP, CELL_WHITE),
            ]
        for measure, now in zip(self._measures, (luminance, red), strict=True):
            measure.follow(now)
            for cells in map(measure.flashing, (RISE, FALL)):
                if cells.size > self._most_cells:
                    self._most_cells = max(
                        self._most_cells,
                        _most_in_a_field(cells, self._cells.light.shape),
                    )
