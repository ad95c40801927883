"""Decodes sprite sheets and backdrops on a thread, and lets go of them when the scene changes."""

import sys
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import Surface

from recess.frontends.desktop import surfaces
from recess.stage import assets

Size = tuple[int, int]
Key = tuple[str, Size | None, int]

_M_MMAP_THRESHOLD = -3


def _return_large_blocks_to_the_system() -> None:
    """Left to itself, glibc keeps the buffers that decoding frees, which nearly doubles our memory."""
    if sys.platform == "linux":
        import ctypes

        if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
            mallopt(_M_MMAP_THRESHOLD, 1 << 20)


def _decode(sheet: str, backdrop_size: Size | None, grain: int) -> Surface:
    source = pygame.image.load(assets.BAKED / sheet)
    if backdrop_size is None:
        if grain > 1:  # Pixel art is kept small, and each sprite is enlarged again when it is needed.
            source = pygame.transform.scale(source, (source.width // grain, source.height // grain))
        return source.premul_alpha_ip()
    # A backdrop is kept only at the size that it is shown at, and without alpha, so drawing it is a copy.
    return pygame.transform.smoothscale(source, backdrop_size).convert(surfaces.black(1, 1))


class Sheets:
    def __init__(self) -> None:
        _return_large_blocks_to_the_system()
        self._decoder = ThreadPoolExecutor(max_workers=2, thread_name_prefix="sheets")
        self._held: dict[Key, Future[Surface]] = {}
        self._scene: object = None

    def expect(self, pictures: Iterable[assets.Picture], screen: Size) -> None:
        """Takes all that a frame names. A new backdrop is a new scene, which keeps only those."""
        keys = dict.fromkeys(_key(picture, screen) for picture in pictures)
        backdrops = [key for key in keys if key[1]]
        if backdrops != self._scene:
            self._scene = backdrops
            self._held = {key: held for key, held in self._held.items() if key in keys}
        for key in keys:
            self._request(key)

    def get(self, picture: assets.Picture, screen: Size) -> Surface:
        return self._request(_key(picture, screen)).result()

    def cell(self, picture: assets.Picture, screen: Size) -> Surface:
        """A sprite as it was baked."""
        part = self.get(picture, screen).subsurface([side // picture.grain for side in picture.cell])
        return pygame.transform.scale(part, picture.cell[2:]) if picture.grain > 1 else part

    def _request(self, key: Key) -> Future[Surface]:
        if key not in self._held:
            self._held[key] = self._decoder.submit(_decode, *key)
        return self._held[key]


def _key(picture: assets.Picture, screen: Size) -> Key:
    return picture.sheet, screen if picture.is_backdrop else None, picture.grain
