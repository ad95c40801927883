"""What the page is told to keep and to drop."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.simulation.geometry import Rect
from recess.platforms.browser.wire import RESTING_KEPT, Wire


def draw_square(canvas, colour):
    canvas.box(Rect(0, 0, 10, 10), colour)


def show(wire, side, colour):
    canvas = Canvas()
    canvas.cached_image(Rect(0, 0, side, side), draw_square, colour)
    picture = wire.flatten(canvas.ops)
    return [serial for serial, *_ in picture.engravings], picture.dropped


def test_a_small_plate_that_comes_back_is_not_sent_again():
    wire = Wire()
    assert [show(wire, 60, colour) for colour in (1, 2, 1)] == [
        ([0], []),
        ([1], []),
        ([], []),
    ]


def test_a_large_plate_is_dropped_at_once():
    wire = Wire()
    assert [show(wire, 600, colour) for colour in (1, 2, 1)] == [
        ([0], []),
        ([1], [0]),
        ([2], [1]),
    ]


def test_the_page_keeps_only_so_many_out_of_sight():
    wire = Wire()
    kept = set()
    for colour in range(3 * RESTING_KEPT):
        sent, dropped = show(wire, 60, colour)
        kept = kept.union(sent).difference(dropped)
    assert len(kept) == RESTING_KEPT + 1
