"""Draws winners, however many share an honour, their class, and confetti."""

import math
from collections.abc import Iterable, Sequence

from recess.app.context import avatar_sprite
from recess.app.projector.style import draw_avatar
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.easing import wave
from recess.engine.graphics.effects import CONFETTI
from recess.engine.graphics.text import MIN_TEXT_SIZE, TextStyle, fit_text, shorten
from recess.engine.i18n import ngettext
from recess.engine.simulation.geometry import Rect
from recess.protocol.live import PlayerStatus, ProjectorUpdate

CROWD_Y = 684
CROWD_ROW_LENGTH = 24
CROWD_ROW_RISE = 22
CROWD_SPACING = 64
MAX_CROWD_WIDTH = 1200
CROWD_SCALE = 0.6
HOP = 9
HOP_SECONDS = 1.3
CONFETTI_COUNT = 44
CONFETTI_SPEEDS = (70, 86, 104, 120, 95)
CONFETTI_FALL = 760
MAX_NAMES = 12
SMALLEST_LIST_SIZE = MIN_TEXT_SIZE + 4
"""A list of names is cut short rather than set smaller than this."""


def players_in(state: ProjectorUpdate, ids: Iterable[str]) -> list[PlayerStatus]:
    """Return those players who are still in the game."""
    wanted = list(ids)
    return [player for player in state.players if player.id in wanted]


def draw_huddle(
    canvas: Canvas, players: Sequence[PlayerStatus], area: Rect, max_width: float
) -> float:
    """Stand one or more avatars on the bottom of an area, and return their top."""
    count = len(players)
    width, columns = max(
        (min(max_width, area.width / each, area.height / math.ceil(count / each)), each)
        for each in range(1, count + 1)
    )
    columns = math.ceil(count / math.ceil(count / columns))
    for row, start in enumerate(range(0, count, columns)):
        in_row = players[start : start + columns]
        for column, player in enumerate(in_row):
            x = area.centre[0] + (column - (len(in_row) - 1) / 2) * width
            draw_avatar(canvas, player, (x, area.bottom - (row + 0.5) * width), width)
    return area.bottom - width * math.ceil(count / columns)


def draw_names(
    canvas: Canvas, names: Sequence[str], area: Rect, style: TextStyle
) -> None:
    """List as many names as can be read, and count the rest."""
    names = [shorten(name, style, area.width - 10) for name in names]
    for shown in range(min(len(names), MAX_NAMES), 0, -1):
        text = ", ".join(names[:shown])
        if more := len(names) - shown:
            text = ngettext(
                "{names} and {count} more", "{names} and {count} more", more
            ).format(names=text, count=more)
        block = fit_text(text, style.face, style.size, area.width, area.height)
        if shown == 1 or (block.size >= SMALLEST_LIST_SIZE and not block.clipped):
            canvas.text(text, area, style)
            return


def draw_crowd(canvas: Canvas, players: Sequence[PlayerStatus], time: float) -> None:
    """Line everyone up along the bottom, in the order that they joined, and hopping."""
    rows = math.ceil(len(players) / CROWD_ROW_LENGTH)
    count = max(1, len(players))
    step = min(CROWD_SPACING, MAX_CROWD_WIDTH / count)
    sprites = []
    for row in reversed(range(rows)):
        y = CROWD_Y + (rows - 1 - 2 * row) * CROWD_ROW_RISE / 2
        for index in range(row, len(players), rows):
            x = SCREEN.centre[0] + (index - (count - 1) / 2) * step
            hop = HOP * max(0, wave(time + index * 0.37, HOP_SECONDS))
            sprites.append((avatar_sprite(players[index].avatar), x, y - hop, False))
    canvas.sprite_batch(sprites, CROWD_SCALE)


def draw_falling_confetti(canvas: Canvas, age: float, time: float) -> None:
    """Draw the confetti that has been drifting down for so many seconds."""
    pieces = []
    for index in range(CONFETTI_COUNT):
        speed = CONFETTI_SPEEDS[index % len(CONFETTI_SPEEDS)]
        # Multiples of these two primes scatter the pieces evenly.
        fallen = speed * age - index * 277 % CONFETTI_FALL
        x = index * 491 % SCREEN.width + 18 * wave(time + index, 2.3)
        sprite = CONFETTI.sprites[index % len(CONFETTI.sprites)]
        if fallen > 0:
            pieces.append((sprite, x, fallen % CONFETTI_FALL - 20, index % 3 == 0))
    canvas.sprite_batch(pieces, CONFETTI.scale)
