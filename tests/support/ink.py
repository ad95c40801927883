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
from recess.platforms.desktop.painter import Viewport

SIZES = ((1024, 768), (1366, 768), (1920, 1080))
MARK = (255, 0, 254)
BLANK = Box(*SCREEN, 0, 0, 0, 0, 1)


@cache
def letters_of(face):
    return frozenset(
        map(chr, TTFont(assets.BAKED / "fonts" / f"{face}.ttf").getBestCmap())
    ) - {"\ufffd"}


@cache
def _screen(size, use):
    return Offscreen(size)


def _marked(ops, alone):
    for op in ops:
        if isinstance(op, Text):
            yield op._replace(colour=int.from_bytes(bytes(MARK)), alpha=1)
        elif isinstance(op, CachedImage):
            parts = tuple(_marked(op.contents.ops, alone))
            yield op._replace(
                contents=replace(
                    op.contents, ops=parts, opaque=op.contents.opaque and not alone
                ),
                alpha=1,
            )
        elif isinstance(op, Clip) or not alone:
            yield op


def _ink(surface, op):
    view = Viewport.within(surface.size)
    box = [
        each * view.scale
        for each in (op.x - 6, op.y - 1.3 * op.size, op.width + 12, 1.8 * op.size)
    ]
    area = pygame.Rect(box).move(view.x, view.y).clip(surface.get_rect())
    return (
        area
        and pygame.mask.from_threshold(
            surface.subsurface(area), MARK, (3, 3, 3)
        ).count()
    )


@cache
def _whole_ink(op, size):
    screen = _screen(size, "one text")
    screen.paint([Clip(0, 0, op.width + 40, 400), BLANK, op])
    return _ink(screen.surface, op)


def faults(ops, size, may_be_covered=False):
    """Text that lacks a glyph, or loses ink to the screen's edge, a clip, its plate or what is over it."""
    veils = [
        index
        for index, op in enumerate(ops)
        if isinstance(op, Box) and op[:4] == SCREEN
    ]
    ops = list(_marked(ops[max(veils, default=0) :], may_be_covered))
    screen = _screen(size, "the frame")
    screen.paint([BLANK, *ops])
    return [
        op.text
        for op in flatten(ops)
        if isinstance(op, Text)
        and (
            not letters_of(op.face).issuperset(op.text)
            or _ink(screen.surface, op)
            < 0.97 * _whole_ink(op._replace(x=20, y=250), size)
        )
    ]
