"""The page, its weather, and all that is falling."""

import math

from recess.core.geometry import clamp
from recess.games.academic_onslaught.content.patterns import ALL_NIGHTER, PARTY, Pattern
from recess.games.academic_onslaught.content.terms import DEGREE, term_of
from recess.games.academic_onslaught.rules.college import College, Stage
from recess.games.academic_onslaught.rules.physics import CEILING, LEFT, RIGHT, RIM, height
from recess.games.academic_onslaught.rules.syllabus import ENTRANCE
from recess.games.academic_onslaught.view import style
from recess.games.academic_onslaught.view.style import MARGIN, art, picture_of
from recess.stage.canvas import Canvas
from recess.stage.easing import ease_out, linear, stepped
from recess.stage.ops import SCREEN

DRIFTERS, DIMMING_TICKS, NIGHT_ALPHA = 9, 70, 0.4
PEEK_FADE = 0.2
"""The share of the final's entrance that it takes to appear, and to go."""
PEEK_SNARLS = 3
SPOT_Y, DISC_RADIUS, CROSS_BELOW = 702, 64, 40
CROSS_RADIUS = 28
STARK_HAZARD_SIZE = 0.9
"""Beside the other things, to leave room for its cross."""


def backdrop_of(semester: int) -> str:
    return art("term", int(clamp(semester, 1, DEGREE + 1)))


def _presence(college: College, pattern: Pattern) -> float:
    """From 0 to 1, as it comes and goes."""
    clock = college.clock if college.stage is Stage.STUDYING else -1
    spans = [
        min(clock - each.starts, each.ends + DIMMING_TICKS - clock)
        for each in college.syllabus.sections
        if each.pattern is pattern
    ]
    return linear(max(spans, default=0) / DIMMING_TICKS)


def draw_scenery(canvas: Canvas, college: College, time: float, still: bool) -> None:
    weather, width = term_of(max(1, college.semester)).weather, SCREEN.width - MARGIN.width
    canvas.crowd(
        (
            art("drift", weather, n % 3),
            MARGIN.right + 22 + (n * 397 - time * 22 + 24 * math.sin(time + n)) % width,
            (n * 263 + time * (34 + 5 * n)) % 760 - 20,
            False,
        )
        for n in range(0 if still else DRIFTERS)
    )
    if dark := _presence(college, ALL_NIGHTER):
        canvas.box(SCREEN.trimmed(MARGIN.width), style.NIGHT, alpha=NIGHT_ALPHA * stepped(dark, 10))
        for x in (LEFT + 60, RIGHT - 160):
            canvas.sprite(art("lamp"), (x, CEILING + 130 * (ease_out(dark) - 1)))
    if (party := _presence(college, PARTY)) and not college.slacks:
        canvas.sprite(art("bunting"), (MARGIN.right + width / 2, CEILING - 76 + 70 * ease_out(party)))


def draw_spot(canvas: Canvas, college: College) -> None:
    if wanted := college.next_wanted:
        canvas.sprite(art("spot"), (wanted.x, SPOT_Y))


def draw_falling(canvas: Canvas, college: College, time: float, blend: float, younger: bool) -> None:
    """In high contrast, what is to be caught lies on a white disc, and the rest is crossed."""
    fall = college.syllabus.fall
    places = [(drop, (drop.x, height(college.age_of(drop) + blend - 1, fall))) for drop in college.falling]
    pieces = [(picture_of(drop.thing, time + drop.lands / 7, younger), *at, False) for drop, at in places]
    size = style.thing_size(college.syllabus.fall)
    if not canvas.stark:
        canvas.crowd(pieces, size)
        return
    for (drop, _at), (name, x, y, _mirror) in zip(places, pieces, strict=True):
        with canvas.moved(x, y, size):
            if drop.is_wanted:
                canvas.circle((0, 0), DISC_RADIUS, style.PAPER)
                canvas.sprite(name)
            else:
                canvas.sprite(name, scale=STARK_HAZARD_SIZE)
                canvas.circle((0, CROSS_BELOW), CROSS_RADIUS, style.PAPER)
                canvas.sprite(art("cross"), (0, CROSS_BELOW), 0.8)


def draw_final(canvas: Canvas, college: College, still: bool) -> None:
    """Its entrance; and its sights, which close up once it has stopped hunting."""
    if final := college.looming:
        share = 1 + college.age_of(final) / ENTRANCE
        # It fades in, since so large a face would flash if it slid or shook.
        alpha = stepped(linear(min(share, 1 - share) / PEEK_FADE), 4)
        frame = 0 if still else int(share * PEEK_SNARLS) % 2
        canvas.sprite(art("final-peek", frame), (final.x, CEILING), alpha=alpha)
    final = college.syllabus.final
    if final and final.hunts_until and (college.looming or final in college.falling):
        canvas.sprite(art("sights"), (final.x, RIM), 1 if college.clock < final.hunts_until else 0.7)
