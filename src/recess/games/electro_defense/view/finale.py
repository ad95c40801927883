"""Between the last wave and the results: the town that the station feeds lights up, or goes dark."""

import math

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.easing import ease_out, linear, stepped, wave
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.games.electro_defense.view.style import art

CUT_AT = 1.2
DIP_SECONDS = 0.25
SWEEP_AT = 1.6
SWEEP_SECONDS = 1.4
ENDING_SECONDS = 5.6
SWEPT_AT = SWEEP_AT + SWEEP_SECONDS
HEADLINE = theme.HEADING._replace(size=76, outline=theme.INK, outline_width=8)
HEADLINE_ROOM = Rect(240, 44, 800, 120)
PROFESSOR = (1010, 622)
SKIP = (230, 700)
REVELLERS = (("duck", 90), ("king", 270), ("disco", 470), ("bunny", 610))
FIREWORKS = ((150, 160), (980, 260), (400, 260), (730, 270))
FIREWORK_SECONDS = 1.6
FIREWORK_SPARKS = 14


def headline(won: bool) -> str:
    return _("The lights stay on!") if won else _("Blackout!")


def _town(is_lit: bool) -> str:
    return art("town-lit" if is_lit else "town-dark")


def draw_town(canvas: Canvas, won: bool, age: float) -> None:
    """As it ends up, which is also what the results stand on."""
    canvas.preload(_town(not won))
    canvas.preload(art("amp-cheer"))
    if age >= CUT_AT:
        canvas.sprite(_town(won))


def draw_sweep(canvas: Canvas, won: bool, age: float, still: bool) -> None:
    """The town as it was, wherever the change has yet to spread from the station."""
    left = 1 - linear((age - SWEEP_AT) / SWEEP_SECONDS)
    if still or left in (0, 1):
        canvas.sprite(_town(not won), alpha=left)
        return
    edge = SCREEN.width * left
    with canvas.clipped_to(SCREEN._replace(width=edge)):
        canvas.sprite(_town(not won))
    bolt = [
        (edge + (9 if y % 120 else -9), y)
        for y in range(0, round(SCREEN.height) + 1, 60)
    ]
    canvas.line(bolt, theme.GOLD if won else theme.INK, 12, alpha=0.7)


def draw_dip(canvas: Canvas, age: float) -> None:
    canvas.fill_screen(theme.INK, 1 - abs(age - CUT_AT) / DIP_SECONDS)


def _draw_fireworks(canvas: Canvas, age: float) -> None:
    for index, (x, y) in enumerate(FIREWORKS):
        if (since := age / FIREWORK_SECONDS - index / len(FIREWORKS)) > 0:
            share = since % 1
            reach = 96 * ease_out(share)
            y = y + round(26 * share**2)
            sparks = (
                (
                    art("town-firework"),
                    x + out * math.cos(turn),
                    y + out * math.sin(turn),
                    False,
                )
                for turn in (
                    math.tau * spark / FIREWORK_SPARKS
                    for spark in range(FIREWORK_SPARKS)
                )
                for out in (reach, 0.6 * reach)
            )
            canvas.sprite_batch(sparks, 0.2 + stepped(linear(2.5 * (1 - share)), 4))


def draw_townsfolk(canvas: Canvas, won: bool, age: float, still: bool) -> None:
    time = 0 if still else age
    if won:
        _draw_fireworks(canvas, 0 if still else age - SWEPT_AT + 0.4)
        canvas.sprite(art("town-recycling"), SKIP)
    else:
        for index, (name, x) in enumerate(REVELLERS):
            canvas.sprite(
                art("town", name), (x, 700 - 14 * abs(wave(time + 0.3 * index, 1.2)))
            )
    mood = "amp-sooty" if not won else "amp-cheer" if age > SWEEP_AT else "amp-think"
    hop = 8 * abs(wave(time, 1)) if mood == "amp-cheer" else 0
    canvas.sprite(art(mood), (PROFESSOR[0], PROFESSOR[1] + 8 - hop))
    if shown := linear((age - SWEEP_AT) / 0.4):
        ink = HEADLINE._replace(colour=theme.GOLD if won else theme.CORAL)
        canvas.text(headline(won), HEADLINE_ROOM, ink, alpha=stepped(shown, 4))
