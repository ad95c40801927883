"""Screens that measure the flashing of whatever is painted on them."""

from collections.abc import Sequence

import numpy as np

from recess.cli.dev.flashes.meter import FlashMeter
from recess.engine.graphics.display_list import Op
from recess.platforms.desktop.offscreen import Offscreen

Size = tuple[int, int]
SCHOOL_SIZES = ((1024, 768), (1366, 768), (1920, 1080))


class MeteredScreen:
    """One screen, which is shown a frame every sixtieth of a second."""

    def __init__(self, size: Size) -> None:
        self._size = size
        self._screen = Offscreen(size)
        self._meter = FlashMeter(size)
        self._painted: Sequence[Op] | None = None

    def show(self, ops: Sequence[Op]) -> None:
        if ops == self._painted:
            self._meter.repeat()
            return
        self._painted = ops
        self._screen.paint(ops)
        self._measure()

    def show_png(self, data: bytes) -> None:
        self._screen.paint_png(data)
        self._measure()

    def take_reading(self) -> float:
        """Return the worst share so far, in percent, and start afresh."""
        percent = self._meter.percent
        self._meter = FlashMeter(self._size)
        self._painted = None
        return percent

    def _measure(self) -> None:
        width, height = self._size
        self._meter.add(
            np.frombuffer(self._screen.pixels(), np.uint32).reshape(height, width)
        )
