"""Finds text that is cut off or hidden, from the pixels that the real painter makes."""

from dataclasses import replace
from functools import cache

import pygame
from fontTools.ttLib import TTFont

from recess.engine import assets
from recess.engine.graphics.display_list import (
    SCREEN,
    Box,
    CachedImage,
    Clip,
    Text,
    flatten,
)
from recess.platforms.desktop.offscreen import Offscreen
from recess.platforms.desktop.viewport import Viewport

SIZES = ((1024, 768), (1366, 768), (1920, 1080))
MARKER_COLOUR = (255, 0, 254)
"""All text is repainted in this colour, so that its pixels can be counted."""
COLOUR_TOLERANCE = (3, 3, 3)
MIN_VISIBLE_SHARE = 0.97
BLACK_SCREEN = Box(*SCREEN, radius=0, fill=0, edge=0, edge_width=0, alpha=1)


@cache
def letters_of(face):
    """Return the characters for which a baked font has a glyph."""
    font = TTFont(assets.BAKED / "fonts" / f"{face}.ttf")
    return frozenset(map(chr, font.getBestCmap())) - {"\ufffd"}


@cache
def _offscreen(size, purpose):
    """Return a surface to paint on. Each purpose has its own."""
    return Offscreen(size)


def _with_marked_text(ops, text_only):
    """Yield the operations with their text recoloured, and perhaps nothing else."""
    for op in ops:
        if isinstance(op, Text):
            yield op._replace(colour=int.from_bytes(bytes(MARKER_COLOUR)), alpha=1)
        elif isinstance(op, CachedImage):
            contents = replace(
                op.contents,
                ops=tuple(_with_marked_text(op.contents.ops, text_only)),
                opaque=op.contents.opaque and not text_only,
            )
            yield op._replace(contents=contents, alpha=1)
        elif isinstance(op, Clip) or not text_only:
            yield op


def _marked_pixels(surface, text):
    """Count the pixels of the marker colour around one line of text."""
    view = Viewport.within(surface.size)
    around = (text.x - 6, text.y - 1.3 * text.size, text.width + 12, 1.8 * text.size)
    scaled = pygame.Rect([each * view.scale for each in around])
    area = scaled.move(view.x, view.y).clip(surface.get_rect())
    if not area:
        return 0
    part = surface.subsurface(area)
    return pygame.mask.from_threshold(part, MARKER_COLOUR, COLOUR_TOLERANCE).count()


@cache
def _pixels_when_alone(text, size):
    screen = _offscreen(size, "one text")
    screen.paint([Clip(0, 0, text.width + 40, 400), BLACK_SCREEN, text])
    return _marked_pixels(screen.surface, text)


def _is_whole(text, surface, size):
    if not letters_of(text.face).issuperset(text.text):
        return False
    expected = _pixels_when_alone(text._replace(x=20, y=250), size)
    return _marked_pixels(surface, text) >= MIN_VISIBLE_SHARE * expected


def _from_last_veil(ops):
    """Drop whatever is behind a dialog, which may be covered."""
    veils = [
        index
        for index, op in enumerate(ops)
        if isinstance(op, Box) and op[:4] == SCREEN
    ]
    return ops[max(veils, default=0) :]


def damaged_texts(ops, size, may_be_covered=False):
    """Return each text that lacks a glyph, or is partly lost at a window size.

    Pixels can be lost to the screen's edge, a clip, the edge of a cached image, or
    whatever is drawn over them.
    """
    marked = list(_with_marked_text(_from_last_veil(ops), text_only=may_be_covered))
    screen = _offscreen(size, "the frame")
    screen.paint([BLACK_SCREEN, *marked])
    texts = [op for op in flatten(marked) if isinstance(op, Text)]
    return [text.text for text in texts if not _is_whole(text, screen.surface, size)]
