"""Decodes sprite sheets and backdrops, ahead of time when a view has said what it will need."""

from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import Surface

from recess.frontends.desktop import surfaces
from recess.stage import assets

BACKDROPS_KEPT = 4


def _decode_sheet(sheet: str) -> Surface:
    return surfaces.premultiplied(pygame.image.load(assets.BAKED / sheet))


def _decode_backdrop(sheet: str, size: tuple[int, int]) -> Surface:
    """Kept only at the size that it is shown at, and without alpha, which makes it a plain copy to draw."""
    source = pygame.image.load(assets.BAKED / sheet)
    wide = Surface(source.get_size(), 0, 32)
    wide.blit(source)
    del source
    return pygame.transform.smoothscale(wide, size)


class Sheets:
    def __init__(self) -> None:
        self._decoder = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sheets")
        self._sheets: dict[str, Future[Surface]] = {}
        self._backdrops: dict[tuple[str, tuple[int, int]], Future[Surface]] = {}

    def request(self, picture: assets.Picture, screen: tuple[int, int]) -> Future[Surface]:
        if not picture.is_backdrop:
            if picture.sheet not in self._sheets:
                self._sheets[picture.sheet] = self._decoder.submit(_decode_sheet, picture.sheet)
            return self._sheets[picture.sheet]
        key = picture.sheet, screen
        known = self._backdrops.pop(key, None)
        self._backdrops[key] = known or self._decoder.submit(_decode_backdrop, *key)
        if len(self._backdrops) > BACKDROPS_KEPT:
            del self._backdrops[next(iter(self._backdrops))]
        return self._backdrops[key]
