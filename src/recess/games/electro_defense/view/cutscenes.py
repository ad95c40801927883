"""The ending, in which the town that the station feeds lights up or goes dark.

Each `age` is the seconds since the game was won or lost.
"""

import math
from itertools import cycle

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.easing import ease_out, linear, stepped, wave
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.ui import theme
from recess.games.electro_defense.view.style import art

# The picture dips to dark and cuts to the town. The change then sweeps across it.
CUT_AT = 1.2
DIP_SECONDS = 0.25
SWEEP_AT = 1.6
SWEEP_SECONDS = 1.4
SWEPT_AT = SWEEP_AT + SWEEP_SECONDS
ENDING_SECONDS = 5.6

BOLT_SEGMENT_HEIGHT = 60
BOLT_SWERVE = 9
BOLT_WIDTH = 12

HEADLINE = theme.HEADING._replace(size=76, outline=theme.INK, outline_width=8)
HEADLINE_AREA = Rect(240, 44, 800, 120)
HEADLINE_FADE_SECONDS = 0.4
FADE_STEPS = 4

PROFESSOR_AT = (1010, 630)
PROFESSOR_HOP = 8
RECYCLING_AT = (230, 700)
DANCERS = (("duck", 90), ("king", 270), ("disco", 470), ("bunny", 610))
"""The junk that takes over a dark town, and the x of each."""
DANCE_FLOOR_Y = 700
DANCE_HOP = 14
DANCE_SECONDS = 1.2
DANCE_STAGGER_SECONDS = 0.3

FIREWORKS = ((150, 160), (980, 260), (400, 260), (730, 270))
FIREWORK_LEAD_SECONDS = 0.4
FIREWORK_SECONDS = 1.6
FIREWORK_SPARKS = 14
FIREWORK_RADIUS = 96
FIREWORK_INNER_RING = 0.6
FIREWORK_FALL = 26
FIREWORK_SHRINK_RATE = 2.5
MIN_FIREWORK_SCALE = 0.2


def headline(won: bool) -> str:
    return _("The lights stay on!") if won else _("Blackout!")


def _town_sprite(is_lit: bool) -> str:
    return art("town-lit" if is_lit else "town-dark")


def draw_town(canvas: Canvas, won: bool, age: float) -> None:
    """Draw the town as it ends up, which is also the backdrop of the results."""
    canvas.preload(_town_sprite(not won))
    canvas.preload(art("amp-cheer"))
    if age >= CUT_AT:
        canvas.sprite(_town_sprite(won))


def draw_ending(canvas: Canvas, won: bool, age: float, reduced_motion: bool) -> None:
    """Draw all that goes over the town."""
    time = 0 if reduced_motion else age
    _draw_sweep(canvas, won, age, reduced_motion)
    if not won:
        _draw_dancers(canvas, time)
    else:
        if not reduced_motion:
            _draw_fireworks(canvas, age - SWEPT_AT + FIREWORK_LEAD_SECONDS)
        canvas.sprite(art("town-recycling"), RECYCLING_AT)
    _draw_professor(canvas, won, age, time)
    _draw_headline(canvas, won, age)


def draw_dip(canvas: Canvas, age: float) -> None:
    """Darken the screen for a moment, to hide the cut."""
    canvas.fill_screen(theme.INK, 1 - abs(age - CUT_AT) / DIP_SECONDS)


def _draw_sweep(canvas: Canvas, won: bool, age: float, reduced_motion: bool) -> None:
    """Draw the town as it was, wherever the change has yet to spread."""
    old_town = _town_sprite(not won)
    remaining = 1 - linear((age - SWEEP_AT) / SWEEP_SECONDS)
    if reduced_motion or remaining in (0, 1):
        canvas.sprite(old_town, alpha=remaining)
        return
    edge = SCREEN.width * remaining
    with canvas.clipped_to(SCREEN._replace(width=edge)):
        canvas.sprite(old_town)
    heights = range(0, round(SCREEN.height) + 1, BOLT_SEGMENT_HEIGHT)
    swerves = cycle((-BOLT_SWERVE, BOLT_SWERVE))
    bolt = [(edge + swerve, y) for swerve, y in zip(swerves, heights, strict=False)]
    canvas.line(bolt, theme.GOLD if won else theme.INK, BOLT_WIDTH, alpha=0.7)


def _draw_fireworks(canvas: Canvas, time: float) -> None:
    for index, at in enumerate(FIREWORKS):
        bursts = time / FIREWORK_SECONDS - index / len(FIREWORKS)
        if bursts > 0:
            _draw_firework(canvas, at, share=bursts % 1)


def _draw_firework(canvas: Canvas, at: Point, share: float) -> None:
    x = at[0]
    y = at[1] + round(FIREWORK_FALL * share**2)
    outer_radius = FIREWORK_RADIUS * ease_out(share)
    sprite = art("town-firework")
    sparks = []
    for spark in range(FIREWORK_SPARKS):
        angle = math.tau * spark / FIREWORK_SPARKS
        for radius in (outer_radius, FIREWORK_INNER_RING * outer_radius):
            dx, dy = radius * math.cos(angle), radius * math.sin(angle)
            sparks.append((sprite, x + dx, y + dy, False))
    size = stepped(linear(FIREWORK_SHRINK_RATE * (1 - share)), FADE_STEPS)
    canvas.sprite_batch(sparks, MIN_FIREWORK_SCALE + size)


def _draw_dancers(canvas: Canvas, time: float) -> None:
    for index, (name, x) in enumerate(DANCERS):
        hop = abs(wave(time + DANCE_STAGGER_SECONDS * index, DANCE_SECONDS))
        canvas.sprite(art("town", name), (x, DANCE_FLOOR_Y - DANCE_HOP * hop))


def _draw_professor(canvas: Canvas, won: bool, age: float, time: float) -> None:
    x, y = PROFESSOR_AT
    if not won:
        canvas.sprite(art("amp-sooty"), PROFESSOR_AT)
    elif age > SWEEP_AT:
        canvas.sprite(art("amp-cheer"), (x, y - PROFESSOR_HOP * abs(wave(time, 1))))
    else:
        canvas.sprite(art("amp-think"), PROFESSOR_AT)


def _draw_headline(canvas: Canvas, won: bool, age: float) -> None:
    if opacity := linear((age - SWEEP_AT) / HEADLINE_FADE_SECONDS):
        style = HEADLINE._replace(colour=theme.GOLD if won else theme.CORAL)
        alpha = stepped(opacity, FADE_STEPS)
        canvas.text(headline(won), HEADLINE_AREA, style, alpha=alpha)
