"""Decodes sprite sheets and backdrops on a thread, and lets go of them when the scene changes."""

import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import Surface

from recess.engine import assets
from recess.platforms.desktop import allocator, surfaces

Size = tuple[int, int]
Key = tuple[str, Size | None, int, bool]
Packed = dict[tuple[int, int, int, int], bytes]
"""Each cell's pixels, compressed to about a quarter."""


def _decode(
    sheet: str, backdrop_size: Size | None, grain: int, packed: bool
) -> Surface | Packed:
    source = pygame.image.load(assets.BAKED / sheet)
    if backdrop_size is None:
        if (
            grain > 1
        ):  # Pixel art is kept small, and each sprite is enlarged again when it is needed.
            source = pygame.transform.scale(
                source, (source.width // grain, source.height // grain)
            )
        source.premul_alpha_ip()
        return _pack(source, sheet) if packed and grain == 1 else source
    # A backdrop is kept only at the size that it is shown at, and without alpha, so drawing it is a copy.
    return pygame.transform.smoothscale(source, backdrop_size).convert(
        surfaces.black(1, 1)
    )


def _pack(source: Surface, sheet: str) -> Packed:
    return {
        cell: zlib.compress(pygame.image.tobytes(source.subsurface(cell), "BGRA"), 1)
        for cell in assets.cells_in(sheet)
    }


class Sheets:
    def __init__(self, make_room: Callable[[], None]) -> None:
        """`make_room` is called as the scene changes, before anything is decoded for the new one."""
        allocator.return_large_blocks_at_once()
        self._make_room = make_room
        self._decoder = ThreadPoolExecutor(max_workers=2, thread_name_prefix="sheets")
        self._held: dict[Key, Future[Surface | Packed]] = {}
        self._scene: object = None

    def expect(self, pictures: Iterable[assets.SpriteInfo], screen: Size) -> None:
        """Takes all that a frame names. A new backdrop is a new scene, which keeps only those."""
        keys = dict.fromkeys(_key(picture, screen) for picture in pictures)
        backdrops = [key for key in keys if key[1]]
        if backdrops != self._scene:
            self._scene = backdrops
            self._held = {key: held for key, held in self._held.items() if key in keys}
            self._make_room()
            allocator.return_what_is_free()
        for key in keys:
            self._request(key)

    @property
    def has_packed(self) -> bool:
        return any(packed for *_rest, packed in self._held)

    def get(self, picture: assets.SpriteInfo, screen: Size) -> Surface:
        """A sprite as it was baked, or a backdrop at the screen's size."""
        held = self._request(_key(picture, screen)).result()
        if isinstance(held, dict):
            return pygame.image.frombuffer(
                zlib.decompress(held[picture.cell]), picture.cell[2:], "BGRA"
            )
        if picture.is_backdrop:
            return held
        part = held.subsurface([side // picture.grain for side in picture.cell])
        return (
            pygame.transform.scale(part, picture.cell[2:])
            if picture.grain > 1
            else part
        )

    def _request(self, key: Key) -> Future[Surface | Packed]:
        if key not in self._held:
            self._held[key] = self._decoder.submit(_decode, *key)
        return self._held[key]


def _key(picture: assets.SpriteInfo, screen: Size) -> Key:
    return (
        picture.sheet,
        screen if picture.is_backdrop else None,
        picture.grain,
        picture.packed,
    )
