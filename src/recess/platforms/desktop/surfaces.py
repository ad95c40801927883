"""Makes the pieces of a frame, in real pixels, with alpha premultiplied so that scaling leaves no fringe."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface

from recess.engine import assets
from recess.engine.graphics.text import width_of

PREMULTIPLIED = pygame.BLEND_PREMULTIPLIED
OVERSAMPLE = 4
LARGE_TEXT = 56

Piece = tuple[Surface, float, float]
"""A surface, and where its top left corner lies from the point that it is drawn at."""


def blank(width: int, height: int) -> Surface:
    return Surface((max(1, width), max(1, height)), pygame.SRCALPHA, 32)


def black(width: int, height: int) -> Surface:
    """With no alpha, so that drawing it is a copy."""
    return Surface((max(1, width), max(1, height)), 0, 32)


def tile(width: int, height: int) -> Surface:
    """Black, with rows of odd length. SDL copies aligned rows past the cache, which is slow if short."""
    return black(width | 1, height).subsurface(0, 0, max(1, width), max(1, height))


def rgb(colour: int) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


def native(surface: Surface) -> Surface:
    """A copy in the pixel format that has the fast blitters."""
    return surface.convert(blank(1, 1))


def wash(width: int, height: int, premultiplied: tuple[int, ...]) -> Piece:
    surface = blank(width, height)
    surface.fill(premultiplied)
    return surface, 0, 0


def faded(surface: Surface, alpha: float) -> Surface:
    copy = blank(*surface.get_size())
    copy.fill((round(255 * alpha),) * 4)
    copy.blit(surface, special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def turned(piece: Piece, degrees: float) -> Piece:
    surface, left, top = piece
    width, height = surface.get_size()
    centre = pygame.Vector2(left + width / 2, top + height / 2).rotate(degrees)
    result = pygame.transform.rotozoom(surface, -degrees, 1)
    return result, centre.x - result.width / 2, centre.y - result.height / 2


def _draw_box(
    width: int, height: int, radius: float, fill: int, edge: int, edge_width: float
) -> Surface:
    large = blank(width * OVERSAMPLE, height * OVERSAMPLE)
    outer = round(radius * OVERSAMPLE)
    inset = round(edge_width * OVERSAMPLE)
    if inset:
        pygame.draw.rect(large, rgb(edge), large.get_rect(), border_radius=outer)
    inner = large.get_rect().inflate(-2 * inset, -2 * inset)
    pygame.draw.rect(large, rgb(fill), inner, border_radius=max(0, outer - inset))
    return pygame.transform.smoothscale(large, (width, height))


_corners = lru_cache(maxsize=96)(_draw_box)


def box(
    width: int, height: int, radius: float, fill: int, edge: int, edge_width: float
) -> Piece:
    """Only the corners are drawn smoothly; the sides are stretched from between them."""
    corner = int(max(radius, edge_width)) + 1
    small_width = min(width, 2 * corner + 1)
    small_height = min(height, 2 * corner + 1)
    surface = _corners(small_width, small_height, radius, fill, edge, edge_width)
    if width > small_width:
        surface = _stretched(surface, corner, width, across=True)
    if height > small_height:
        surface = _stretched(surface, corner, height, across=False)
    return surface, 0, 0


def _stretched(source: Surface, end: int, length: int, across: bool) -> Surface:
    def part(start: int, size: int) -> pygame.Rect:
        return (
            pygame.Rect(start, 0, size, source.height)
            if across
            else pygame.Rect(0, start, source.width, size)
        )

    result = blank(*part(0, length).size)
    middle = part(end, length - 2 * end)
    pygame.transform.scale(
        source.subsurface(part(end, 1)), middle.size, result.subsurface(middle)
    )
    result.blit(source, (0, 0), part(0, end), PREMULTIPLIED)
    result.blit(source, part(length - end, end), part(end + 1, end), PREMULTIPLIED)
    return result


def line(points: Sequence[tuple[float, float]], width: float, colour: int) -> Piece:
    left, top = (int(min(axis) - width) - 1 for axis in zip(*points, strict=True))
    right, bottom = (int(max(axis) + width) + 1 for axis in zip(*points, strict=True))
    fine = OVERSAMPLE if (right - left) * (bottom - top) < 20_000 else 2
    large = blank((right - left) * fine, (bottom - top) * fine)
    joints = [pygame.Vector2(x - left, y - top) * fine for x, y in points]
    radius = width * fine / 2
    for start, end in pairwise(joints):
        if start != end:
            side = (end - start).normalize().rotate(90) * (radius - 0.5)
            pygame.draw.polygon(
                large, rgb(colour), (start + side, end + side, end - side, start - side)
            )
    for joint in joints:
        pygame.draw.circle(large, rgb(colour), joint, radius)
    return pygame.transform.smoothscale(large, (right - left, bottom - top)), left, top


@lru_cache(maxsize=64)
def _font(face: str, size: int, outline: int) -> pygame.Font:
    font = pygame.Font(assets.BAKED / "fonts" / f"{face}.ttf", size)
    font.outline = outline
    return font


def text(
    words: str, face: str, size: float, colour: int, outline: int, outline_width: float
) -> Piece:
    """The point is the left end of the baseline.

    The font engine snaps letters to whole pixels, which changes a line's width by several percent. So
    the line is set large, and then scaled to the width that the layout gave it.
    """
    points = round(size * (2 if size < LARGE_TEXT else 1))
    font = _font(face, points, 0)
    rim = round(outline_width * points / size)
    letters = surface = native(font.render(words, True, rgb(colour))).premul_alpha_ip()
    if rim:
        surface = native(
            _font(face, points, rim).render(words, True, rgb(outline))
        ).premul_alpha_ip()
        surface.blit(letters, (rim, rim), special_flags=PREMULTIPLIED)
    across = width_of(words, face, size) / letters.width
    down = size / points
    scaled = max(1, round(surface.width * across)), max(1, round(surface.height * down))
    return (
        pygame.transform.smoothscale(surface, scaled),
        -rim * across,
        -(font.get_ascent() + rim) * down,
    )
