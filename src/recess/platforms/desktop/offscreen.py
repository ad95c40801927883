"""Runs the desktop's drawing code with no window, for screenshots and measurements."""

from collections.abc import Sequence
from io import BytesIO

import pygame

from recess.engine.errors import BadInputError
from recess.engine.graphics.display_list import Op
from recess.platforms.desktop.painter import Painter


class Offscreen:
    """A screen of some size in pixels, which exists only in memory."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.surface = pygame.Surface(size, flags=0, depth=32)
        self._painter = Painter()

    def paint(self, ops: Sequence[Op]) -> None:
        self._painter.paint(ops, self.surface)

    def paint_png(self, data: bytes) -> None:
        """Fill the screen with a picture. Its transparent parts come out black."""
        try:
            picture = pygame.image.load(BytesIO(data), "png")
        except pygame.error:
            raise BadInputError("it is damaged") from None
        flat = pygame.Surface(picture.size, flags=0, depth=32)
        flat.blit(picture)
        pygame.transform.smoothscale(flat, self.surface.size, self.surface)

    def pixels(self) -> memoryview:
        """Return the screen's own memory: row after row of 32-bit 0xRRGGBB.

        Release it before painting again.
        """
        return memoryview(self.surface.get_view("0"))  # type: ignore[arg-type]

    def png(self) -> bytes:
        """Return the screen as a PNG file."""
        file = BytesIO()
        pygame.image.save(self.surface, file, "png")
        return file.getvalue()
