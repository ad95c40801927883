"""Finds where tiles fail to meet, by painting scenery over black and over white, and
comparing the two."""

from io import BytesIO

import pygame
from PIL import Image, ImageChops, ImageFilter

from recess.platforms.desktop.offscreen import Offscreen
from recess.platforms.desktop.viewport import Viewport

SCROLLING_GAMES = ("safehouse", "the-station")
FRACTIONAL_SIZES = ((1024, 768), (1366, 768), (1440, 900), (1180, 820))
VISIBLE = 24
"""The least difference, out of 255, that shows a gap."""

STAGING = """
from dataclasses import replace
from recess.games import catalogue
from recess.game_api.balance import BotRun
from recess.platforms.headless import start_bot, advance_undrawn
from recess.app.arcade import Arcade
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN, Box, CachedImage
from recess.storage.store import MemoryStore

arcade = Arcade(MemoryStore())
game = catalogue.load({game_id!r})
play = start_bot(arcade, game, BotRun(game.modes[0].id, "expert"), "1")
advance_undrawn(arcade, 27)

def ground_over(colour):
    canvas = Canvas()
    play.draw_backdrop(canvas)
    beneath = Box(*SCREEN, 0, colour, 0, 0, 1)
    images = [op for op in canvas.ops if type(op) is CachedImage]
    canvas.ops = [beneath]
    for image in images:
        parts = image.contents.ops
        tiles = parts[1:] if type(parts[0]) is Box else parts
        contents = replace(image.contents, ops=(beneath, *tiles))
        canvas.ops.append(image._replace(contents=contents))
    return canvas

grounds = [ground_over(0x000000), ground_over(0xFFFFFF)]
"""
"""A script for either Python, which leaves in `grounds` a game's scenery over each
colour."""


def grounds_of(game_id):
    scope = {}
    exec(STAGING.format(game_id=game_id), scope)
    return scope["grounds"]


def painted(grounds, size):
    screen = Offscreen(size)
    pictures = []
    for ground in grounds:
        screen.paint(ground.ops)
        pictures.append(
            Image.frombytes("RGB", size, pygame.image.tobytes(screen.surface, "RGB"))
        )
    return pictures


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")


def _gaps(pictures):
    x, y, width, height = Viewport.within(pictures[0].size)
    difference = (
        ImageChops.difference(*pictures)
        .convert("L")
        .crop((x, y, x + width, y + height))
    )
    return difference.point(lambda level: 255 if level >= VISIBLE else 0)


def seam_pixels(pictures, unscaled):
    """Count the pixels where what is beneath shows through, leaving out any that it
    does at 1280×720."""
    gaps = _gaps(pictures)
    near_meant = _gaps(unscaled).resize(gaps.size).filter(ImageFilter.BoxBlur(2))
    seams = ImageChops.subtract(
        gaps, near_meant.point(lambda level: 255 if level else 0)
    )
    return seams.histogram()[255]
