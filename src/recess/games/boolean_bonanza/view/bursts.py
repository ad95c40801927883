"""Shards, fireworks and rising words. Pixel art is never turned or scaled, so these change frames instead."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.easing import ease_out, wobble
from recess.engine.graphics.effects import Effects
from recess.engine.graphics.text import TextStyle
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.rng import Rng
from recess.games.boolean_bonanza import layout
from recess.games.boolean_bonanza.layout import BOARD, PIXEL
from recess.games.boolean_bonanza.view.style import KINDS, art, panel

SHARDS_A_LINE = 18
FLIER_SIZE = 6
"""A block that is knocked off is drawn as on a board of this size. A large one would flash past."""
SHARD_SECONDS = 1.1
SHARD_GRAVITY = 2600
CONFETTI = 26
CONFETTI_SECONDS = 1.9
CONFETTI_GRAVITY = 900
IN_FRONT_SECONDS = 0.16
SHOUT_SECONDS = 1.3
SHOUT = layout.NEXT
FIREWORKS = ((240, 120), (872, 664), (248, 656), (864, 104))


class Fleck(NamedTuple):
    frames: Sequence[str]
    start: Point
    speed: Point
    frames_a_second: float


def _frames(name: str, count: int) -> list[str]:
    return [art(f"{name}-{frame}") for frame in range(count)]


def _draw_sign(
    canvas: Canvas, text: str, at: Point, style: TextStyle, widest: float
) -> None:
    """Rimmed in the colour of its words, so that it stands off the board."""
    room = Rect.around(layout.snap(at), min(widest, style.size * len(text)), style.size)
    panel(canvas, room.inset(-4 * PIXEL), style.colour)
    with canvas.without_narration():
        canvas.text(text, room.moved(2, 2), style)


class Bursts(Effects):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._luck = Rng(seed, "flecks")
        self._shouted = object()
        self.is_frantic = False
        """Bursts are then thin, or one after another they would flicker."""

    def shake(self, pixels: float) -> None:
        if not self.is_frantic:
            super().shake(pixels)

    def _scatter(self, flecks: Sequence[Fleck], seconds: float, gravity: float) -> None:
        """They soon pass behind the board, which the player is already reading again."""
        flecks = flecks[::4] if self.reduced_motion or self.is_frantic else flecks
        left = BOARD.x
        top = BOARD.y
        right = BOARD.right
        bottom = BOARD.bottom

        def draw(canvas: Canvas, share: float) -> None:
            time = share * seconds
            fall = gravity * time * time / 2
            pieces = []
            for frames, (x, y), (across, down), rate in flecks:
                x = (x + across * time) // PIXEL * PIXEL
                y = (y + down * time + fall) // PIXEL * PIXEL
                is_behind = (
                    time > IN_FRONT_SECONDS and left < x < right and top < y < bottom
                )
                if y < SCREEN.height + 80 and not is_behind:
                    pieces.append((frames[int(time * rate) % len(frames)], x, y, False))
            canvas.sprite_batch(pieces)

        self.add(seconds, draw)

    def shatter(self, blocks: Iterable[tuple[str, Rect]], size: int) -> None:
        luck = self._luck
        flecks = []
        for block, cell in blocks:
            if not self.is_frantic:
                self.flipbook(art("burst"), 5, cell.centre, 0.28)
            for index in range(SHARDS_A_LINE // size):
                dx, dy = luck.uniform(-1, 1), luck.uniform(-1, 1)
                start = cell.moved(dx * cell.width / 3, dy * cell.height / 3).centre
                frames = _frames(f"shard-{KINDS[block]}-{index % 3}", 4)
                flecks.append(
                    Fleck(
                        frames, start, (620 * dx, 300 * dy - 520), luck.uniform(8, 16)
                    )
                )
        self._scatter(flecks, SHARD_SECONDS, SHARD_GRAVITY)

    def knock_off(self, block: str, cell: Rect, blast: Point) -> None:
        across, down = (cell.centre[axis] - blast[axis] for axis in (0, 1))
        push = 900 / math.hypot(across, down or 1)
        flier = Fleck(
            [art(f"block-{KINDS[block]}-{FLIER_SIZE}-wow")],
            cell.centre,
            (push * across, push * down - 200),
            0,
        )
        self.puff(cell.centre)
        if not (self.reduced_motion or self.is_frantic):
            self._scatter([flier], SHARD_SECONDS, 1.5 * SHARD_GRAVITY)

    def confetti(self, at: Point) -> None:
        luck = self._luck
        flecks = [
            Fleck(
                _frames(f"confetti-{index % 4}", 2),
                at,
                (luck.uniform(-330, 330), luck.uniform(-620, -120)),
                luck.uniform(5, 9),
            )
            for index in range(CONFETTI)
        ]
        self._scatter(flecks, CONFETTI_SECONDS, CONFETTI_GRAVITY)

    def fireworks(self, count: int) -> None:
        for index in range(0 if self.reduced_motion else count):
            at = FIREWORKS[index % len(FIREWORKS)]
            self.after(
                0.34 * index, partial(self.flipbook, art("firework"), 6, at, 0.6)
            )

    def puff(self, at: Point) -> None:
        self.flipbook(art("puff"), 4, layout.snap(at), 0.3)

    def rise(
        self, text: str, at: Point, style: TextStyle, seconds: float = 0.85
    ) -> None:
        def draw(canvas: Canvas, share: float) -> None:
            lift = 0 if self.reduced_motion else 32 * ease_out(share * 2)
            _draw_sign(canvas, text, (at[0], at[1] - lift), style, BOARD.width)

        self.add(seconds, draw)

    def shout(self, text: str, style: TextStyle) -> None:
        """Beside the board. A new one takes the last one's place."""
        born = self._shouted = object()

        def draw(canvas: Canvas, share: float) -> None:
            hop = 0 if self.reduced_motion else 12 * wobble(2 * share, 2)
            if self._shouted is born:
                _draw_sign(
                    canvas,
                    text,
                    (SHOUT.centre[0], SHOUT.centre[1] - hop),
                    style,
                    SHOUT.width,
                )

        self.add(SHOUT_SECONDS, draw)
