"""Draws a display list on a pygame surface, letterboxed, at the surface's own resolution."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from math import floor
from typing import Any, NamedTuple

import pygame
from pygame import Surface

from recess.engine import assets
from recess.engine.graphics.display_list import (
    LETTERBOX,
    SCREEN,
    Box,
    CachedImage,
    Clip,
    ImageContents,
    Lights,
    Line,
    Op,
    Preload,
    Sprite,
    SpriteBatch,
    Text,
    sprites_in,
)
from recess.engine.simulation.geometry import Point
from recess.platforms.desktop import surfaces
from recess.platforms.desktop.sheets import Sheets
from recess.platforms.desktop.surfaces import PREMULTIPLIED, Piece

CACHED_SCREENS = 5
CACHED_SCREENS_IF_PACKED = 7
"""The cache of scaled, turned and faded pieces holds this many screens' worth of pixels. Packed sheets leave
more room, and make a miss dearer."""
ANGLE_STEP = 5
ALPHA_STEPS = 12
BAND = 48
"""Rows. Narrow pictures side by side are copied a band at a time, which keeps to few pages of memory."""
LINE_PART = 64
ROUNDING_ERROR = 0.01


class Viewport(NamedTuple):
    """The part of a surface that shows the logical screen."""

    x: int
    y: int
    width: int
    height: int

    @staticmethod
    def within(size: tuple[int, int]) -> "Viewport":
        scale = min(size[0] / SCREEN.width, size[1] / SCREEN.height)
        width = max(1, round(SCREEN.width * scale))
        height = max(1, round(SCREEN.height * scale))
        return Viewport((size[0] - width) // 2, (size[1] - height) // 2, width, height)

    @property
    def scale(self) -> float:
        return self.width / SCREEN.width

    def to_logical(self, pixel: Point) -> Point:
        return (pixel[0] - self.x) / self.scale, (pixel[1] - self.y) / self.scale


class Painter:
    def __init__(self) -> None:
        pygame.font.init()
        self._sheets = Sheets(self._forget_pieces)
        self._cache: OrderedDict[Hashable, Piece] = OrderedDict()
        self._cached_pixels = 0
        self._last_frame: dict[Hashable, Piece] = {}
        """By all that an operation says but its place. Most of a frame is found here, at little cost."""
        self._crowds: dict[tuple[float, float], tuple[dict[str, Piece], ...]] = {}
        """By scale and alpha, and then by whether they are mirrored."""
        self._plates: dict[ImageContents, Surface] = {}
        self._named: object = None
        self._blits: list[tuple[Surface, tuple[int, int]]] = []
        self._copies: list[tuple[Surface, tuple[int, int]]] = []
        """Opaque plates, which go beneath whatever is in `_blits`."""
        self._target = self._unlit = Surface((1, 1))
        self._scale = 1.0
        self._screen = (1, 1)
        self._painters: dict[type, Callable[[Any], Piece | None]] = {
            Sprite: self._sprite,
            SpriteBatch: self._crowd,
            Text: self._text,
            Box: self._box,
            Line: self._line,
            Clip: self._clip,
            CachedImage: self._plate,
            Lights: self._lights,
            Preload: lambda op: None,
        }
        """Each gives the piece to put at the operation's place, or else has done the work itself."""

    def prepare(self, ops: Sequence[Op], size: tuple[int, int]) -> None:
        """Starts decoding what these would need on a surface of this size."""
        view = Viewport.within(size)
        names = sprites_in(ops)
        shown = {op.contents: None for op in ops if type(op) is CachedImage}
        named = frozenset(names), frozenset(shown), view
        if named != self._named:
            self._named = named
            self._plates = {
                each: self._plates[each] for each in shown if each in self._plates
            }
            names.update((name, None) for each in shown for name in each.sprites)
            self._sheets.expect(
                map(assets.sprite_info, names), (view.width, view.height)
            )

    def _forget_pieces(self) -> None:
        self._cache.clear()
        self._crowds.clear()
        self._cached_pixels = 0

    def paint(self, ops: Sequence[Op], surface: Surface) -> None:
        view = Viewport.within(surface.get_size())
        if (view.width, view.height) != surface.get_size():
            surface.fill(surfaces.rgb(LETTERBOX))
        if view.scale != self._scale:
            self._last_frame = {}
            self._plates = {}
            self._crowds = {}
        known = self._last_frame
        self._last_frame = {}
        self._target = surface.subsurface(view)
        self._scale = view.scale
        self._screen = view[2:]
        self.prepare(ops, surface.get_size())
        try:
            self._paint_each(ops, known)
            self._flush()
        finally:
            self._blits.clear()
            self._copies.clear()
            # A window's surface must not be held across a resize.
            self._target = self._unlit = Surface((1, 1))

    def _paint_each(self, ops: Sequence[Any], known: dict[Hashable, Piece]) -> None:
        scale = self._scale
        seen = self._last_frame
        put = self._blits.append
        for op in ops:
            if (kind := type(op)) is Box:
                x = op[0]
                y = op[1]
                key = op[2:]
            elif kind is Sprite or kind is Text:
                x = op[1]
                y = op[2]
                key = (op[0], op[3:])
            else:
                self._painters[kind](op)
                continue
            if piece := seen.get(key) or known.get(key) or self._painters[kind](op):
                seen[key] = piece
                put(
                    (
                        piece[0],
                        (
                            floor(x * scale + piece[1] + 0.5),
                            floor(y * scale + piece[2] + 0.5),
                        ),
                    )
                )

    def _flush(self) -> None:
        if self._copies:
            clip = self._target.get_clip()
            for top in range(clip.top, clip.bottom, BAND):
                self._target.set_clip(clip.clip(clip.x, top, clip.width, BAND))
                self._target.fblits(self._copies)
            self._target.set_clip(clip)
            self._copies.clear()
        self._target.fblits(self._blits, PREMULTIPLIED)
        self._blits.clear()

    def picture(self, name: str) -> Surface:
        return self._sheets.get(assets.sprite_info(name), self._screen)

    def _made(
        self, alpha: float, make: Callable[..., Piece], *recipe: Hashable
    ) -> Piece | None:
        """`make(*recipe)`, made and faded only the first time. None if it is too faint to see."""
        if (level := round(alpha * ALPHA_STEPS)) == ALPHA_STEPS:
            return self._piece(make, *recipe)
        return self._piece(self._faded, level, make, *recipe) if level else None

    def _piece(self, make: Callable[..., Piece], *recipe: Hashable) -> Piece:
        key = make, recipe
        if piece := self._cache.get(key):
            self._cache.move_to_end(key)
            return piece
        piece = self._cache[key] = make(*recipe)
        self._cached_pixels += _weight(piece)
        screens = (
            CACHED_SCREENS_IF_PACKED if self._sheets.has_packed else CACHED_SCREENS
        )
        while self._cached_pixels > screens * self._screen[0] * self._screen[1]:
            self._cached_pixels -= _weight(self._cache.popitem(last=False)[1])
            self._crowds.clear()
        return piece

    def _faded(
        self, level: int, make: Callable[..., Piece], *recipe: Hashable
    ) -> Piece:
        surface, left, top = self._piece(make, *recipe)
        return surfaces.faded(surface, level / ALPHA_STEPS), left, top

    def _crowd(self, op: SpriteBatch) -> None:
        known = self._crowds.setdefault(op[4:], ({}, {}))
        put = self._blits.append
        zoom = op.zoom * self._scale
        left = op.left * self._scale + 0.5
        top = op.top * self._scale + 0.5
        for each in op.items:
            name, x, y, mirror = each
            if (piece := known[mirror].get(name)) is None:
                if (piece := self._sprite(op.sprite(each))) is None:
                    continue
                known[mirror][name] = piece
            put(
                (
                    piece[0],
                    (
                        floor(left + x * zoom + piece[1]),
                        floor(top + y * zoom + piece[2]),
                    ),
                )
            )

    def _lights(self, op: Lights) -> None:
        self._flush()
        if op.begins:
            self._unlit, self._target = self._target, surfaces.black(*self._target.size)
        else:
            self._unlit.blit(self._target, special_flags=pygame.BLEND_RGB_MULT)
            self._target = self._unlit

    def _clip(self, op: Clip) -> None:
        left, top, right, bottom = (
            round(side * self._scale)
            for side in (op.x, op.y, op.x + op.width, op.y + op.height)
        )
        self._flush()
        self._target.set_clip((left, top, right - left, bottom - top))

    def _plate(self, op: CachedImage) -> None:
        engraving = op.contents
        at = (floor(op.x * self._scale + 0.5), floor(op.y * self._scale + 0.5))
        if (surface := self._plates.get(engraving)) is None:
            surface = self._plates[engraving] = self._engraved(engraving)
        if op.alpha < 1:
            self._blits.append((surfaces.faded(surfaces.native(surface), op.alpha), at))
        elif engraving.opaque:
            if self._blits:
                self._flush()
            self._copies.append((surface, at))
        else:
            self._blits.append((surface, at))

    def _engraved(self, engraving: ImageContents) -> Surface:
        size = (
            math.ceil(engraving.width * self._scale),
            math.ceil(engraving.height * self._scale),
        )
        self._flush()
        beneath = self._target
        self._target = (surfaces.tile if engraving.opaque else surfaces.blank)(*size)
        self._paint_each(engraving.ops, {})
        self._flush()
        surface = self._target
        self._target = beneath
        return surface

    def _sprite(self, op: Sprite) -> Piece | None:
        picture = assets.sprite_info(op.name)
        if picture.is_backdrop:
            backdrop = self._sheets.get(picture, self._screen)
            backdrop.set_alpha(None if op.alpha == 1 else round(255 * op.alpha))
            self._flush()
            self._target.blit(backdrop)
            return None
        width = _covering(picture.box.width * abs(op.scale_x) * self._scale)
        height = _covering(picture.box.height * op.scale_y * self._scale)
        recipe = op.name, width, height, op.scale_x < 0
        if angle := round(op.angle / ANGLE_STEP) * ANGLE_STEP % 360:
            return self._made(op.alpha, self._turned, angle, *recipe)
        return self._made(op.alpha, self._scaled, *recipe)

    def _scaled(self, name: str, width: int, height: int, mirror: bool) -> Piece:
        box = assets.sprite_info(name).box
        surface = pygame.transform.smoothscale(
            surfaces.native(self.picture(name)), (width, height)
        )
        if mirror:
            surface = pygame.transform.flip(surface, True, False)
        return (
            surface,
            (-box.right if mirror else box.x) * width / box.width,
            box.y * height / box.height,
        )

    def _turned(self, angle: int, *recipe: Hashable) -> Piece:
        return surfaces.turned(self._piece(self._scaled, *recipe), angle)

    def _text(self, op: Text) -> Piece | None:
        size = max(1, round(op.size * self._scale * 2) / 2)
        outline_width = round(op.outline_width * self._scale)
        recipe = op.text, op.face, size, op.colour, op.outline, outline_width
        return self._made(op.alpha, surfaces.text, *recipe)

    def _box(self, op: Box) -> Piece | None:
        if op[:4] == SCREEN and op.alpha == 1:
            self._flush()
            self._target.fill(surfaces.rgb(op.fill))
            return None
        scale = self._scale
        width = max(1, round(op.width * scale))
        height = max(1, round(op.height * scale))
        radius = min(round(op.radius * scale), width / 2, height / 2)
        edge_width = round(op.edge_width * scale * 4) / 4
        if height > 4 * BAND and not (radius or edge_width):
            self._veil(op, width, height)
            return None
        return self._made(
            op.alpha, surfaces.box, width, height, radius, op.fill, op.edge, edge_width
        )

    def _veil(self, op: Box, width: int, height: int) -> None:
        """A tall plain box is one band, repeated."""
        colour = tuple(
            round(channel * op.alpha) for channel in (*surfaces.rgb(op.fill), 255)
        )
        band, _left, _top = self._piece(surfaces.wash, width, BAND, colour)
        x = floor(op.x * self._scale + 0.5)
        y = floor(op.y * self._scale + 0.5)
        whole, rest = divmod(height, BAND)
        self._blits += [(band, (x, y + row * BAND)) for row in range(whole)]
        self._blits.append((band.subsurface(0, 0, width, rest), (x, y + whole * BAND)))

    def _line(self, op: Line) -> None:
        (left, top) = op.points[0]
        scale = self._scale
        # A long slanting line would be a large and mostly empty picture, so a short one is repeated.
        parts = (
            max(1, round(math.dist(*op.points) / LINE_PART))
            if len(op.points) == 2 and op.alpha == 1
            else 1
        )
        step = scale / parts
        shape = tuple(
            [
                (round((x - left) * step, 1), round((y - top) * step, 1))
                for x, y in op.points
            ]
        )
        if piece := self._made(
            op.alpha, surfaces.line, shape, round(op.width * scale, 1), op.colour
        ):
            x = left * scale + piece[1]
            y = top * scale + piece[2]
            (across, down) = shape[-1]
            self._blits += [
                (piece[0], (round(x + n * across), round(y + n * down)))
                for n in range(parts)
            ]


def _covering(pixels: float) -> int:
    """Round a sprite's side up, so that tiles still meet when their places have been rounded."""
    return max(1, math.ceil(pixels - ROUNDING_ERROR))


def _weight(piece: Piece) -> int:
    return piece[0].width * piece[0].height + 256
