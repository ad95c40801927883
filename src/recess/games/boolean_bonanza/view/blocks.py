"""The board: its blocks as they slide, light up and fall."""

import math
from collections import deque
from collections.abc import Collection

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import approach
from recess.engine.simulation.geometry import Rect, clamp, lerp
from recess.games.boolean_bonanza import layout
from recess.games.boolean_bonanza.content.logic import (
    AND,
    FALSE,
    NOT,
    OR,
    TRUE,
    VALUES,
    WORDS,
)
from recess.games.boolean_bonanza.layout import BOARD, PIXEL
from recess.games.boolean_bonanza.rules import events as ev
from recess.games.boolean_bonanza.rules.board import EMPTY, Axis, Line, size_of
from recess.games.boolean_bonanza.rules.game_rules import Rules
from recess.games.boolean_bonanza.view import style
from recess.games.boolean_bonanza.view.style import KINDS, art

SHATTER_AFTER = 0.26
GRAVITY = 6000
HOP_SECONDS = 0.12
HOP = 2 * PIXEL
COLUMN_LAG = 0.035
STREAMING_ALPHA = 0.2
"""Bold faces that fall or slide past at full strength would flicker."""
DARK_TRACK_FROM = 0.1
"""Even faint ones would, over a pale track."""
CALM_CELLS_A_SECOND = 1.2
STREAMING_CELLS_A_SECOND = 1.7
CALMS_SECONDS = 0.25
STAYS_FAINT_SECONDS = 0.35
"""A drag that only hesitates must not fade in and out."""
FRANTIC_SHIFTS = 3
FRANTIC_SECONDS = 1.3
"""After so many shifts in so long, all the blocks stay faint, since fading in and out would be a flash."""
BLINK_EVERY = 5.3
BLINK_SECONDS = 0.14
SLIDE_HALF_LIFE = 0.022
PLAIN = {
    TRUE: (style.WHITE, style.INK, 0.5),
    FALSE: (style.INK, style.WHITE, 0),
    AND: (style.SKY, style.INK, 0.25),
    OR: (style.GOLD, style.INK, 0.1),
    NOT: (style.ROSE, style.INK, 0),
}
"""In high contrast: a block's fill, its ink, and how round it is."""


def fall_seconds(pixels: float) -> float:
    return math.sqrt(2 * pixels / GRAVITY)


def _draw_plain(canvas: Canvas, block: str, cell: Rect) -> None:
    fill, ink, roundness = PLAIN[block]
    tile = cell.inset(PIXEL)
    canvas.box(tile, fill, roundness * tile.width, style.WHITE, 3)
    word, share = (block, 0.72) if block in VALUES else (WORDS[block], 0.4)
    with canvas.without_narration():
        canvas.text(
            word,
            tile.inset(2),
            style.HEADING._replace(size=round(share * cell.width), colour=ink),
        )


def draw_block(
    canvas: Canvas, block: str, size: int, at: tuple[float, float], face: str = ""
) -> None:
    if canvas.high_contrast:
        cell = Rect.around((0, 0), BOARD.width / size, BOARD.height / size)
        with canvas.moved(*at):
            canvas.cached_image(cell, _draw_plain, block, cell)
    else:
        canvas.sprite(art(f"block-{KINDS[block]}-{size}{face}"), at)


def _draw_cells(
    canvas: Canvas, board: str, hidden: Collection[int], blinking: Collection[int]
) -> None:
    size = size_of(board)
    for cell, rect in enumerate(layout.cells(size)):
        if cell not in hidden and board[cell] != EMPTY:
            draw_block(
                canvas,
                board[cell],
                size,
                rect.centre,
                "-blink" if cell in blinking else "",
            )


class Blocks:
    def __init__(self, game: Rules) -> None:
        self._game = game
        self._time = 0.0
        self._still = False
        self._sliding: Line | None = None
        self._offset = 0.0
        """How far the sliding line is drawn from where the board has it."""
        self._hurried = self._haste = 0.0
        """From 0 to 1, as the sliding line goes too fast to read."""
        self._shifted = deque([-math.inf] * FRANTIC_SHIFTS, FRANTIC_SHIFTS)
        self._doomed: ev.LinesCleared | None = None
        self._drops: tuple[int, ...] = ()
        self._leaving = ""
        self._falls_from = 0.0
        self.deal()

    def deal(self, leaving: str = "") -> None:
        """A whole board drops in, and the one before drops out."""
        size = self._game.round.level.size
        self._drops = (size,) * size * size
        self._leaving = leaving
        if not self._doomed:
            self._sliding, self._falls_from = (
                None,
                self._time + (0.25 if leaving else 0),
            )

    def let_go(self, event: ev.LetGo) -> None:
        self._offset = (
            self._offset if self._sliding == event.line else 0
        ) - event.moved * PIXEL
        self._sliding = event.line
        if event.moved:
            self._shifted.append(self._time)

    def clear(self, event: ev.LinesCleared) -> None:
        self._doomed = event
        self._drops = event.drops
        self._leaving = ""
        self._falls_from = self._time + SHATTER_AFTER

    def update(self, seconds: float, still: bool) -> None:
        self._time, self._still, hand = (
            self._time + seconds,
            still,
            self._game.round.hand,
        )
        if hand.line:
            self._falls_from = min(self._falls_from, self._time)
            start = self._offset if self._sliding == hand.line else 0
            stepping = hand.grabbing or hand.lets_go_in
            self._offset = (
                approach(start, hand.offset * PIXEL, seconds, SLIDE_HALF_LIFE)
                if stepping
                else hand.offset * PIXEL
            )
            self._sliding = hand.line
            self._note_speed(0 if hand.grabbing else abs(self._offset - start), seconds)
        else:
            self._note_speed(0, seconds)
            self._offset = approach(self._offset, 0, seconds, SLIDE_HALF_LIFE)
            self._sliding = self._sliding if abs(self._offset) >= PIXEL / 2 else None
        if self._time >= self._falls_from:
            self._doomed = None
        if (
            self._time
            > self._falls_from
            + fall_seconds(BOARD.height)
            + HOP_SECONDS
            + 6 * COLUMN_LAG
        ):
            self._drops = ()
            self._leaving = ""

    def _note_speed(self, pixels: float, seconds: float) -> None:
        if seconds:
            speed = pixels / BOARD.width * self._game.round.level.size / seconds
            haste = (speed - CALM_CELLS_A_SECOND) / (
                STREAMING_CELLS_A_SECOND - CALM_CELLS_A_SECOND
            )
            if haste > 0:
                self._hurried = self._time
            waits = (
                self._game.round.hand.line
                and self._time - self._hurried < STAYS_FAINT_SECONDS
            )
            self._haste = clamp(
                max(haste, self._haste - (0 if waits else seconds / CALMS_SECONDS)),
                0,
                1,
            )

    @property
    def is_frantic(self) -> bool:
        return self._time - self._shifted[0] < FRANTIC_SECONDS

    @property
    def carried(self) -> tuple[float, float]:
        """How far the cursor has ridden on a held line."""
        line = self._game.round.hand.line
        return layout.along(line.axis, self._offset) if line else (0, 0)

    def draw(self, canvas: Canvas) -> None:
        board = self._doomed.board if self._doomed else self._game.round.board
        size = size_of(board)
        canvas.sprite(art(f"well-{size}"), BOARD[:2])
        boldest = STREAMING_ALPHA if self.is_frantic else 1
        moving = dict.fromkeys(self._sliding.cells(size) if self._sliding else (), "")
        if self._game.round.hand.line:
            moving = dict.fromkeys(moving, "-wow")
            track = layout.line_rect(self._game.round.hand.line, size)
            canvas.box(
                track,
                style.INK
                if self._haste > DARK_TRACK_FROM or boldest < 1
                else style.SLATE,
            )
        faces = dict(moving)
        lifts = {}
        if self._doomed:
            for statement in self._doomed.statements:
                canvas.box(
                    layout.line_rect(statement.line, size), style.LEMON, alpha=boldest
                )
                faces |= dict.fromkeys(statement.line.cells(size), "-wow")
        elif self._drops:
            lifts = {
                cell: self._lift(cell, drop, size)
                for cell, drop in enumerate(self._drops)
                if drop
            }
        restless = dict.fromkeys([*faces, *lifts])
        blinking = tuple(
            cell
            for cell in range(len(board))
            if (self._time + cell * 2.03) % BLINK_EVERY < BLINK_SECONDS
        )
        with canvas.moved(alpha=boldest):
            canvas.cached_layer(
                _draw_cells, board, tuple(restless), () if self._still else blinking
            )
        if not restless:
            return
        with canvas.clipped_to(BOARD):
            if self._leaving and not self._doomed:
                with canvas.moved(alpha=STREAMING_ALPHA):
                    self._draw_leaving(canvas, size)
            for cell in restless:
                rect = layout.cells(size)[cell].moved(0, -lifts.get(cell, 0))
                alpha = lerp(
                    boldest, STREAMING_ALPHA, self._haste if cell in moving else 0
                )
                with canvas.moved(
                    alpha=STREAMING_ALPHA if lifts.get(cell, 0) > HOP else alpha
                ):
                    for place in self._places(rect) if cell in moving else (rect,):
                        draw_block(
                            canvas,
                            board[cell],
                            size,
                            layout.snap(place.centre),
                            faces.get(cell, ""),
                        )

    def _fallen(self, cell: int, size: int) -> float:
        """For how many seconds."""
        lag = COLUMN_LAG * (cell % size) if min(self._drops) else 0
        return max(0, self._time - self._falls_from - lag)

    def _lift(self, cell: int, drop: int, size: int) -> float:
        height = drop * BOARD.height / size
        seconds = self._fallen(cell, size)
        landed = (seconds - fall_seconds(height)) / HOP_SECONDS
        if landed < 0:
            return height - GRAVITY * seconds * seconds / 2
        return HOP * math.sin(math.pi * landed) if landed < 1 and not self._still else 0

    def _draw_leaving(self, canvas: Canvas, size: int) -> None:
        for cell, block in enumerate(self._leaving):
            rect = layout.cells(size)[cell].moved(
                0, GRAVITY * self._fallen(cell, size) ** 2 / 2
            )
            if block != EMPTY and rect.y < BOARD.bottom:
                draw_block(canvas, block, size, layout.snap(rect.centre), "-wow")

    def _places(self, rect: Rect) -> list[Rect]:
        """A block that is going off one edge is also coming on at the other."""
        axis = self._sliding.axis if self._sliding else Axis.ROW
        offset = self._offset % BOARD.width
        copies = (
            rect.moved(*layout.along(axis, each))
            for each in (offset, offset - BOARD.width)
        )
        return [copy for copy in copies if copy.overlaps(BOARD)]
