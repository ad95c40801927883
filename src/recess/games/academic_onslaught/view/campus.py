"""The page, its weather, and all that is falling."""

import math

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.engine.graphics.easing import ease_out, linear, stepped
from recess.engine.simulation.geometry import Rect, clamp, lerp
from recess.games.academic_onslaught.content.patterns import ALL_NIGHTER, PARTY, Pattern
from recess.games.academic_onslaught.content.terms import DEGREE, term_of
from recess.games.academic_onslaught.content.things import DISTRACTIONS
from recess.games.academic_onslaught.rules.game_rules import Rules, Stage
from recess.games.academic_onslaught.rules.physics import (
    CEILING,
    LEFT,
    RIGHT,
    RIM,
    height,
)
from recess.games.academic_onslaught.rules.syllabus import ENTRANCE, Drop
from recess.games.academic_onslaught.view import style
from recess.games.academic_onslaught.view.style import MARGIN, art, picture_of

DRIFTERS = 9
DIMMING_TICKS = 120
NIGHT_ALPHA = 0.4
PEEK_FADE = 0.2
"""The share of the final's entrance that it takes to appear, and to go."""
PEEK_SNARLS = 3
SPOT_Y = 702
DISC_RADIUS = 56
DISTRACTION_DISC_RADIUS = 64
CROSS_BELOW = 40
CROSS_RADIUS = 23
CROSS_SIZE = 0.68


def backdrop_of(semester: int) -> str:
    return art("term", int(clamp(semester, 1, DEGREE + 1)))


def _presence(college: Rules, pattern: Pattern) -> float:
    """From 0 to 1, as it comes and goes."""
    clock = college.clock if college.stage is Stage.STUDYING else -1
    spans = [
        min(clock - each.starts, each.ends + DIMMING_TICKS - clock)
        for each in college.syllabus.sections
        if each.pattern is pattern
    ]
    return linear(max(spans, default=0) / DIMMING_TICKS)


def _draw_blind(canvas: Canvas, share: float) -> None:
    """Pull the night down like a blind, since a sky that dimmed all at once would add to a flash."""
    bottom = round(lerp(CEILING, SCREEN.bottom, share))
    blind = Rect(MARGIN.right, 0, SCREEN.width - MARGIN.width, bottom)
    canvas.box(blind, style.NIGHT, alpha=NIGHT_ALPHA)


def draw_scenery(canvas: Canvas, college: Rules, time: float, still: bool) -> None:
    weather = term_of(max(1, college.semester)).weather
    width = SCREEN.width - MARGIN.width
    canvas.sprite_batch(
        (
            art("drift", weather, n % 3),
            MARGIN.right + 22 + (n * 397 - time * 22 + 24 * math.sin(time + n)) % width,
            (n * 263 + time * (34 + 5 * n)) % 760 - 20,
            False,
        )
        for n in range(0 if still else DRIFTERS)
    )
    if dark := _presence(college, ALL_NIGHTER):
        _draw_blind(canvas, dark)
        for x in (LEFT + 60, RIGHT - 160):
            canvas.sprite(art("lamp"), (x, CEILING + 130 * (ease_out(dark) - 1)))
    if (party := _presence(college, PARTY)) and not college.slacks:
        canvas.sprite(
            art("bunting"),
            (MARGIN.right + width / 2, CEILING - 76 + 70 * ease_out(party)),
        )


def draw_spot(canvas: Canvas, college: Rules) -> None:
    if wanted := college.next_wanted:
        canvas.sprite(art("spot"), (wanted.x, SPOT_Y))


def _draw_marked(canvas: Canvas, drop: Drop, name: str) -> None:
    """Draw a thing in high contrast: on a white disc if it is to be caught, and otherwise crossed."""
    if drop.is_wanted:
        radius = DISTRACTION_DISC_RADIUS if drop.thing in DISTRACTIONS else DISC_RADIUS
        canvas.circle((0, 0), radius, style.PAPER)
        canvas.sprite(name)
    else:
        canvas.sprite(name)
        canvas.circle((0, CROSS_BELOW), CROSS_RADIUS, style.PAPER)
        canvas.sprite(art("cross"), (0, CROSS_BELOW), CROSS_SIZE)


def draw_falling(
    canvas: Canvas, college: Rules, time: float, blend: float, younger: bool
) -> None:
    fall = college.syllabus.fall
    pieces_by_size: dict[float, list[BatchItem]] = {}
    for drop in college.falling:
        name = picture_of(drop.thing, time + drop.lands / 7, younger)
        y = height(college.age_of(drop) + blend - 1, fall)
        size = style.size_of(drop, fall, canvas.high_contrast)
        if canvas.high_contrast:
            with canvas.moved(drop.x, y, size):
                _draw_marked(canvas, drop, name)
        else:
            pieces_by_size.setdefault(size, []).append((name, drop.x, y, False))
    for size, pieces in pieces_by_size.items():
        canvas.sprite_batch(pieces, size)


def draw_final(canvas: Canvas, college: Rules, still: bool) -> None:
    """Its entrance; and its sights, which close up once it has stopped hunting."""
    if final := college.looming:
        share = 1 + college.age_of(final) / ENTRANCE
        # It fades in, since so large a face would flash if it slid or shook.
        alpha = stepped(linear(min(share, 1 - share) / PEEK_FADE), 4)
        frame = 0 if still else int(share * PEEK_SNARLS) % 2
        x = (
            (LEFT + RIGHT) / 2 if final.hunts_until else final.x
        )  # Only its sights follow the head.
        canvas.sprite(art("final-peek", frame), (x, CEILING), alpha=alpha)
    final = college.syllabus.final
    if final and final.hunts_until and (college.looming or final in college.falling):
        canvas.sprite(
            art("sights"),
            (final.x, RIM),
            1 if college.clock < final.hunts_until else 0.7,
        )
