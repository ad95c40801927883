"""Decodes sprite sheets and backdrops on threads, and keeps them for one scene."""

import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import Surface

from recess.engine import assets
from recess.platforms.desktop import allocator, surfaces
from recess.platforms.desktop.viewport import Size

DECODER_THREADS = 2

SheetKey = tuple[str, Size | None, int, bool]
"""The arguments of `_decode`. Only a backdrop has a size."""
CompressedCells = dict[tuple[int, int, int, int], bytes]
"""The pixels of each cell of a sheet, compressed to about a quarter."""
DecodedSheet = Surface | CompressedCells


class SpriteSheets:
    """The decoded sheets of the current scene.

    `on_new_scene` is called before anything is decoded for a new scene, so that its
    caller can free memory too.
    """

    def __init__(self, on_new_scene: Callable[[], None]) -> None:
        allocator.release_large_blocks_when_freed()
        self._on_new_scene = on_new_scene
        self._decoder = ThreadPoolExecutor(DECODER_THREADS, thread_name_prefix="sheets")
        self._sheets: dict[SheetKey, Future[DecodedSheet]] = {}
        self._backdrops: list[SheetKey] | None = None

    def preload(self, sprites: Iterable[assets.SpriteInfo], screen: Size) -> None:
        """Start decoding the sheets of all the sprites that a frame names.

        A new backdrop means a new scene, which keeps only those sheets.
        """
        keys = dict.fromkeys(_key(sprite, screen) for sprite in sprites)
        backdrops = [key for key in keys if _is_backdrop(key)]
        if backdrops != self._backdrops:
            self._backdrops = backdrops
            self._sheets = {
                key: self._sheets[key] for key in keys & self._sheets.keys()
            }
            self._on_new_scene()
            allocator.release_free_memory()
        for key in keys:
            self._request(key)

    @property
    def has_compressed(self) -> bool:
        """Whether any of this scene's sheets is kept compressed."""
        return any(is_compressed for *_rest, is_compressed in self._sheets)

    def get(self, sprite: assets.SpriteInfo, screen: Size) -> Surface:
        """Return a sprite as it was baked, or a backdrop at the screen's size."""
        sheet = self._request(_key(sprite, screen)).result()
        size = sprite.cell[2:]
        if isinstance(sheet, dict):
            pixels = zlib.decompress(sheet[sprite.cell])
            return pygame.image.frombuffer(pixels, size, "BGRA")
        if sprite.is_backdrop:
            return sheet
        cell = sheet.subsurface([length // sprite.grain for length in sprite.cell])
        return pygame.transform.scale(cell, size) if sprite.grain > 1 else cell

    def _request(self, key: SheetKey) -> Future[DecodedSheet]:
        if key not in self._sheets:
            self._sheets[key] = self._decoder.submit(_decode, *key)
        return self._sheets[key]


def _key(sprite: assets.SpriteInfo, screen: Size) -> SheetKey:
    backdrop_size = screen if sprite.is_backdrop else None
    return sprite.sheet, backdrop_size, sprite.grain, sprite.packed


def _is_backdrop(key: SheetKey) -> bool:
    _path, backdrop_size, *_rest = key
    return backdrop_size is not None


def _decode(
    path: str, backdrop_size: Size | None, grain: int, is_compressed: bool
) -> DecodedSheet:
    sheet = pygame.image.load(assets.BAKED / path)
    if backdrop_size is not None:
        # A backdrop is kept at the size shown and without alpha, so drawing is a copy.
        scaled = pygame.transform.smoothscale(sheet, backdrop_size)
        return scaled.convert(surfaces.black(1, 1))
    if grain > 1:
        # Pixel art is kept small, and each sprite is enlarged again when it is needed.
        small_size = (sheet.width // grain, sheet.height // grain)
        sheet = pygame.transform.scale(sheet, small_size)
    sheet.premul_alpha_ip()
    if is_compressed and grain == 1:
        return {
            cell: _compress(sheet.subsurface(cell)) for cell in assets.cells_in(path)
        }
    return sheet


def _compress(surface: Surface) -> bytes:
    return zlib.compress(pygame.image.tobytes(surface, "BGRA"), level=1)
