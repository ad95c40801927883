"""Views draw on a canvas, which only makes a list. A front end turns the list into pixels."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from recess.engine import assets, i18n
from recess.engine.graphics.contrast import BLACK, high_contrast_fill, high_contrast_ink
from recess.engine.graphics.display_list import (
    SCREEN,
    BatchItem,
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
from recess.engine.graphics.text import LINE_HEIGHT, TextStyle, fit_text, width_of
from recess.engine.input.keymap import KeyNames, with_key_names
from recess.engine.simulation.geometry import Point, Rect

LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0
LARGER_TEXT = 1.25
BACKGROUND_DIMMING = 0.62
SOLID_FROM = 0.75
"""In high contrast: how far scenery is darkened, and how opaque a box must be to become wholly so."""
FULLY_ROUND = 10_000
"""As a radius: as round as the box can be."""
DepthSortedSprite = tuple[float, BatchItem]
"""With the depth that it is sorted by."""
_make = tuple.__new__
"""Twice as quick as calling a named tuple's class, for the two calls that most of a frame is made of."""


@dataclass(frozen=True, eq=False)
class _Manner:
    """All that a remembered drawing depends on besides its arguments. It is compared by identity."""

    text_scale: float
    stark: bool
    key_names: KeyNames
    language: object

    def canvas(self) -> "Canvas":
        return Canvas(self.text_scale, self.stark, self.key_names)


_manner = lru_cache(maxsize=16)(_Manner)


class Canvas:
    def __init__(
        self, text_scale: float = 1, stark: bool = False, key_names: KeyNames = ()
    ) -> None:
        self.high_contrast = stark
        """High contrast is on. Text and boxes see to themselves."""
        self._manner = _manner(text_scale, stark, key_names, i18n.current_catalogue())
        self.ops: list[Op] = []
        self.clipped_texts: list[str] = []
        """Text that had to be cut short, which a layout should never need."""
        self.drawn_texts: list[str] = []
        """Each text, whole, in the order drawn."""
        self._text_scale = text_scale
        self._x = self._y = 0.0
        self._scale = self._alpha = 1.0

    @contextmanager
    def moved(
        self, dx: float = 0, dy: float = 0, scale: float = 1, alpha: float = 1
    ) -> Iterator[None]:
        """Within this, the origin is at (dx, dy), and everything is scaled about it and faded."""
        saved = self._x, self._y, self._scale, self._alpha
        self._x, self._y = self._place((dx, dy))
        self._scale *= scale
        self._alpha *= alpha
        try:
            yield
        finally:
            self._x, self._y, self._scale, self._alpha = saved

    @contextmanager
    def clipped_to(self, rect: Rect) -> Iterator[None]:
        """Whatever falls outside the rectangle is cut off. These do not nest."""
        self.ops.append(
            Clip(
                *self._place((rect.x, rect.y)),
                rect.width * self._scale,
                rect.height * self._scale,
            )
        )
        yield
        self.ops.append(Clip(*SCREEN))

    @contextmanager
    def lights(self) -> Iterator[None]:
        """Within this, white leaves what is beneath as it is, and black hides it. It is slow, so it is
        for plates."""
        self.ops.append(Lights(True))
        yield
        self.ops.append(Lights(False))

    def dim_background(self, strength: float = BACKGROUND_DIMMING) -> None:
        """In high contrast, darkens all that has been drawn, so that what follows stands out."""
        if self.high_contrast:
            self.fill_screen(BLACK, strength)

    def _forget(self) -> None:
        self.ops[:] = [op for op in self.ops if type(op) is Preload]

    @contextmanager
    def without_narration(self) -> Iterator[None]:
        """For the labels of a picture, which mean nothing when they are read out in a row."""
        count = len(self.drawn_texts)
        yield
        del self.drawn_texts[count:]

    def cached_layer(self, draw: Callable[..., object], *arguments: Hashable) -> None:
        """Does `draw(self, *arguments)`, which must depend on nothing else, from memory if it can."""
        drawn = _layer(
            draw, arguments, (self._x, self._y, self._scale, self._alpha), self._manner
        )
        self.ops += drawn.ops
        self.clipped_texts += drawn.clipped_texts
        self.drawn_texts += drawn.drawn_texts

    def cached_image(
        self,
        rect: Rect,
        draw: Callable[..., object],
        *arguments: Hashable,
        opaque: bool = False,
    ) -> None:
        """Like `layer`, but kept as one picture of `rect`, which may move at no cost.

        Making it costs more than drawing its parts, so it suits what stays the same for many frames."""
        scale = self._scale
        alpha = self._alpha
        if scale <= 0 or alpha <= 0:
            return
        engraving, drawn = _engrave(rect, draw, arguments, scale, opaque, self._manner)
        x, y = self._x + rect[0] * scale, self._y + rect[1] * scale
        if (
            opaque
            and alpha >= 1
            and (x, y, engraving.width, engraving.height) == SCREEN
        ):
            self._forget()
        self.ops.append(
            _make(CachedImage, (engraving, x, y, alpha if alpha < 1 else 1))
        )
        self.clipped_texts += drawn.clipped_texts
        self.drawn_texts += drawn.drawn_texts

    def _place(self, point: Point) -> Point:
        return self._x + point[0] * self._scale, self._y + point[1] * self._scale

    def sprite(
        self,
        name: str,
        at: Point = (0, 0),
        scale: float = 1,
        angle: float = 0,
        alpha: float = 1,
        mirror: bool = False,
        squash: float = 0,
    ) -> None:
        """`squash` widens and flattens by that share; a negative one stretches."""
        assets.sprite_info(name)  # A wrong name fails here, in the view that used it.
        scale = scale * self._scale
        alpha = alpha * self._alpha
        zoom = self._scale
        if scale > 0 and alpha > 0:
            x = self._x + at[0] * zoom
            y = self._y + at[1] * zoom
            across = scale * (1 + squash)
            fields = (
                name,
                x,
                y,
                -across if mirror else across,
                scale * (1 - squash),
                angle,
                alpha if alpha < 1 else 1,
            )
            self.ops.append(_make(Sprite, fields))

    def sprite_batch(self, sprites: Iterable[BatchItem], scale: float = 1) -> None:
        """Many at once, which is much quicker."""
        if pieces := list(sprites):
            placing = (
                self._x,
                self._y,
                self._scale,
                scale * self._scale,
                min(1, self._alpha),
            )
            self.ops.append(_make(SpriteBatch, (pieces, *placing)))

    def preload(self, name: str) -> None:
        self.ops.append(Preload(name))

    def box(
        self,
        rect: Rect,
        fill: int,
        radius: float = 0,
        edge: int = 0,
        edge_width: float = 0,
        alpha: float = 1,
    ) -> None:
        if self.high_contrast:
            fill = high_contrast_fill(fill)
            edge = high_contrast_fill(edge)
            alpha = 1 if alpha >= SOLID_FROM else alpha
        scale = self._scale
        alpha = alpha * self._alpha
        (x, y, width, height) = rect
        if width > 0 and height > 0 and alpha > 0 and scale > 0:
            radius = radius and min(radius, width / 2, height / 2) * scale
            shape = (
                self._x + x * scale,
                self._y + y * scale,
                width * scale,
                height * scale,
                radius,
            )
            self.ops.append(
                _make(
                    Box,
                    (*shape, fill, edge, edge_width * scale, alpha if alpha < 1 else 1),
                )
            )

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: int,
        edge: int = 0,
        edge_width: float = 0,
        alpha: float = 1,
    ) -> None:
        self.box(
            Rect.around(centre, 2 * radius, 2 * radius),
            fill,
            radius,
            edge,
            edge_width,
            alpha,
        )

    def fill_screen(self, colour: int, alpha: float) -> None:
        """Covers the whole screen, wherever the origin is."""
        if alpha > 0:
            self.ops.append(Box(*SCREEN, 0, colour, 0, 0, min(1, alpha)))

    def line(
        self, points: Iterable[Point], colour: int, width: float, alpha: float = 1
    ) -> None:
        placed = tuple(map(self._place, points))
        if len(placed) > 1 and alpha * self._alpha > 0:
            self.ops.append(
                Line(placed, width * self._scale, colour, min(1, alpha * self._alpha))
            )

    def arc(
        self,
        centre: Point,
        radius: float,
        start: float,
        end: float,
        colour: int,
        width: float,
    ) -> None:
        """Angles are degrees clockwise from the top."""
        steps = max(1, round((end - start) / 8))
        angles = (
            math.radians(start + (end - start) * step / steps)
            for step in range(steps + 1)
        )
        x, y = centre
        self.line(
            ((x + radius * math.sin(a), y - radius * math.cos(a)) for a in angles),
            colour,
            width,
        )

    def text_size(self, style: TextStyle) -> int:
        return round(style.size * self._text_scale)

    def with_key_names(self, text: str) -> str:
        """With the player's own key or button wherever it has `[[control]]`."""
        return with_key_names(text, self._manner.key_names)

    def text_width(self, text: str, style: TextStyle) -> float:
        """How wide one line would like to be."""
        return width_of(self.with_key_names(text), style.face, self.text_size(style))

    def text(
        self,
        text: str,
        rect: Rect,
        style: TextStyle,
        align: float = CENTRE,
        alpha: float = 1,
    ) -> Rect:
        """Wraps and shrinks text to fit, in the rectangle's middle. Returns the part that it fills."""
        if "[[" in text:
            text = self.with_key_names(text)
        if self.high_contrast:
            style = style._replace(
                colour=high_contrast_ink(style.colour),
                outline=high_contrast_ink(style.outline),
            )
        block = fit_text(
            text, style.face, self.text_size(style), rect.width, rect.height
        )
        self.drawn_texts.append(text)
        if block.clipped:
            self.clipped_texts.append(text)
        scale = self._scale
        alpha = min(1, alpha * self._alpha)
        step = block.size * LINE_HEIGHT
        baseline = (
            rect.y
            + (rect.height + block.cap_height - step * (len(block.lines) - 1)) / 2
        )
        ink = style.colour, style.outline, style.outline_width * scale, alpha
        for line, width in block.lines:
            if line and alpha > 0 and scale > 0:
                x, y = self._place((rect.x + (rect.width - width) * align, baseline))
                self.ops.append(
                    Text(
                        line, x, y, width * scale, block.face, block.size * scale, *ink
                    )
                )
            baseline += step
        widest = max(width for _, width in block.lines)
        return Rect(rect.x + (rect.width - widest) * align, rect.y, widest, rect.height)


@lru_cache(maxsize=192)
def _layer(
    draw: Callable[..., object],
    arguments: tuple[Hashable, ...],
    placing: tuple[float, ...],
    manner: _Manner,
) -> Canvas:
    canvas = manner.canvas()
    with canvas.moved(*placing):
        draw(canvas, *arguments)
    return canvas


@lru_cache(maxsize=192)
def _engrave(
    rect: Rect,
    draw: Callable[..., object],
    arguments: tuple[Hashable, ...],
    scale: float,
    opaque: bool,
    manner: _Manner,
) -> tuple[ImageContents, Canvas]:
    canvas = manner.canvas()
    with canvas.moved(-rect.x * scale, -rect.y * scale, scale):
        draw(canvas, *arguments)
    sprites = tuple(sprites_in(canvas.ops))
    size = rect.width * scale, rect.height * scale
    return ImageContents(tuple(canvas.ops), *size, opaque, sprites), canvas
