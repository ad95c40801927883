"""Electro Defense in real Chromium."""

from tests.support.electro_defense import GAME, strokes


def test_the_first_wave_is_built_wired_and_won_by_touch(device):
    tab = device(
        viewport={"width": 1024, "height": 768}, has_touch=True, is_mobile=True
    ).hurry()
    tab.open(f"?game={GAME}")
    tab.hears("Wave 1 is next")
    for path in strokes():
        tab.swipe(path)
        tab.settle()
    tab.hears("Wave 2 is next. Health 20.")
    tab.open(f"?game={GAME}")
    tab.hears("Wave 2 is next.")
