"""The desktop's drawing code, with no window."""

from collections.abc import Sequence
from io import BytesIO

import pygame

from recess.frontends.desktop.painter import Painter
from recess.stage.ops import Op


class Offscreen:
    def __init__(self, size: tuple[int, int]) -> None:
        self.surface = pygame.Surface(size, 0, 32)
        self._painter = Painter()

    def paint(self, ops: Sequence[Op]) -> None:
        self._painter.paint(ops, self.surface)

    def png(self) -> bytes:
        file = BytesIO()
        pygame.image.save(self.surface, file, "png")
        return file.getvalue()
