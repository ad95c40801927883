"""Keeps the bitmaps that the painter has scaled, rotated, faded or drawn."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from recess.platforms.desktop import surfaces
from recess.platforms.desktop.surfaces import Bitmap

ALPHA_LEVELS = 12
"""Alpha is rounded to this many levels, so that a fade needs few bitmaps."""
ENTRY_OVERHEAD_PIXELS = 256

MakeBitmap = Callable[..., Bitmap]


class BitmapCache:
    """Bitmaps, by the function and arguments that made them.

    When they hold more than `max_pixels()`, the least recently used are dropped, and
    `on_evict` is called so that nothing else keeps them alive.
    """

    def __init__(
        self, max_pixels: Callable[[], int], on_evict: Callable[[], None]
    ) -> None:
        self._max_pixels = max_pixels
        self._on_evict = on_evict
        self._bitmaps: OrderedDict[Hashable, Bitmap] = OrderedDict()
        self._pixels = 0

    def clear(self) -> None:
        self._bitmaps.clear()
        self._pixels = 0
        self._on_evict()

    def get(self, make: MakeBitmap, *arguments: Hashable) -> Bitmap:
        """Return `make(*arguments)`, which is called only if it is not cached."""
        key = make, arguments
        if bitmap := self._bitmaps.get(key):
            self._bitmaps.move_to_end(key)
            return bitmap
        bitmap = make(*arguments)
        self._bitmaps[key] = bitmap
        self._pixels += _cost_in_pixels(bitmap)
        max_pixels = self._max_pixels()
        while self._pixels > max_pixels:
            _key, oldest = self._bitmaps.popitem(last=False)
            self._pixels -= _cost_in_pixels(oldest)
            self._on_evict()
        return bitmap

    def get_faded(
        self, alpha: float, make: MakeBitmap, *arguments: Hashable
    ) -> Bitmap | None:
        """Return `make(*arguments)` at some alpha, or None if that is too faint."""
        level = round(alpha * ALPHA_LEVELS)
        if level == ALPHA_LEVELS:
            return self.get(make, *arguments)
        if level == 0:
            return None
        return self.get(self._fade, level, make, *arguments)

    def _fade(self, level: int, make: MakeBitmap, *arguments: Hashable) -> Bitmap:
        surface, left, top = self.get(make, *arguments)
        return surfaces.faded(surface, level / ALPHA_LEVELS), left, top


def _cost_in_pixels(bitmap: Bitmap) -> int:
    surface = bitmap[0]
    return surface.width * surface.height + ENTRY_OVERHEAD_PIXELS
