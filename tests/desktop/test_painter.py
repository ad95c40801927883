import pygame
import pytest
from PIL import Image, ImageChops

from recess.core.geometry import Rect
from recess.frontends.desktop.offscreen import Offscreen
from recess.stage.canvas import Canvas
from recess.ui import theme

RED, BLUE, WHITE, ROOM = 0xFF0000, 0x0000FF, 0xFFFFFF, Rect(100, 100, 400, 200)


def badge(canvas, words):
    canvas.box(ROOM, RED, 30, WHITE, 4)
    canvas.sprite("shell/icon-star", (160, 200))
    canvas.text(words, ROOM, theme.HEADING)


def painted(screen, draw):
    canvas = Canvas()
    canvas.veil(BLUE, 1)
    draw(canvas)
    screen.paint(canvas.ops)
    return Image.frombytes("RGB", screen.surface.size, pygame.image.tobytes(screen.surface, "RGB"))


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_a_plate_looks_like_its_parts_wherever_it_moves_and_whatever_it_last_showed(size):
    screen = Offscreen(size)
    for shift, words in ((0, "one"), (300, "one"), (300, "two")):

        def draw(canvas, kept, shift=shift, words=words):
            with canvas.moved(shift, shift):
                canvas.plate(ROOM, badge, words) if kept else badge(canvas, words)

        difference = ImageChops.difference(
            painted(screen, lambda canvas: draw(canvas, True)),
            painted(Offscreen(size), lambda canvas: draw(canvas, False)),
        )
        assert max(high for _low, high in difference.getextrema()) <= 3


def test_a_grey_plate_has_no_colour():
    red, green, blue = painted(
        Offscreen((1280, 720)), lambda canvas: canvas.plate(ROOM, badge, "", grey=True)
    ).getpixel((300, 150))
    assert 0 < red == green == blue


def test_a_lit_scene_shows_only_under_its_lamps_and_outside_its_shadows():
    def draw(canvas):
        with canvas.lit(ROOM, lambda lamps: lamps.box(Rect(0, 0, 400, 400), WHITE)):
            canvas.box(Rect(0, 0, 600, 400), RED)
            canvas.shadows([(300, 0), (350, 0), (350, 400), (300, 400)])

    screen = Offscreen((1280, 720))
    for _frame in range(2):
        picture = painted(screen, draw)
        assert [picture.getpixel((x, 200))[0] for x in (50, 200, 325, 375, 450)] == [0, 255, 0, 255, 0]
