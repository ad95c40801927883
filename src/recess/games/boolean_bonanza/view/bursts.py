"""Shards, fireworks and rising words. Pixel art is never turned or scaled, so these change frames instead."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from recess.core.chance import Stream
from recess.core.geometry import Point, Rect
from recess.games.boolean_bonanza import layout
from recess.games.boolean_bonanza.layout import PIXEL
from recess.games.boolean_bonanza.view.style import INK, KINDS, art, plate
from recess.stage.canvas import Canvas
from recess.stage.easing import ease_out
from recess.stage.effects import Effects
from recess.stage.ops import SCREEN
from recess.stage.text import Style

SHARDS_A_LINE = 30
SHARD_SECONDS, SHARD_GRAVITY = 1.1, 2600
CONFETTI, CONFETTI_SECONDS, CONFETTI_GRAVITY = 26, 1.9, 900


class Fleck(NamedTuple):
    frames: Sequence[str]
    start: Point
    speed: Point
    frames_a_second: float


def _frames(name: str, count: int) -> list[str]:
    return [art(f"{name}-{frame}") for frame in range(count)]


class Bursts(Effects):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._luck = Stream(seed, "flecks")

    def _scatter(self, flecks: Sequence[Fleck], seconds: float, gravity: float) -> None:
        flecks = flecks[::4] if self.reduced_motion else flecks

        def draw(canvas: Canvas, share: float) -> None:
            time = share * seconds
            fall = gravity * time * time / 2
            canvas.crowd(
                (frames[int(time * rate) % len(frames)], (x + across * time) // PIXEL * PIXEL, level, False)
                for frames, (x, y), (across, down), rate in flecks
                if (level := (y + down * time + fall) // PIXEL * PIXEL) < SCREEN.height + 80
            )

        self.add(seconds, draw)

    def shatter(self, blocks: Iterable[tuple[str, Rect]], size: int) -> None:
        luck, flecks = self._luck, []
        for block, cell in blocks:
            self.flipbook(art("burst"), 5, cell.centre, 0.28)
            for index in range(SHARDS_A_LINE // size):
                dx, dy = luck.uniform(-1, 1), luck.uniform(-1, 1)
                start = cell.moved(dx * cell.width / 3, dy * cell.height / 3).centre
                frames = _frames(f"shard-{KINDS[block]}-{index % 3}", 4)
                flecks.append(Fleck(frames, start, (430 * dx, 300 * dy - 520), luck.uniform(8, 16)))
        self._scatter(flecks, SHARD_SECONDS, SHARD_GRAVITY)

    def knock_off(self, block: str, cell: Rect, size: int, blast: Point) -> None:
        across, down = (cell.centre[axis] - blast[axis] for axis in (0, 1))
        push = 900 / math.hypot(across, down or 1)
        flier = Fleck(
            [art(f"block-{KINDS[block]}-{size}-wow")], cell.centre, (push * across, push * down - 200), 0
        )
        self.puff(cell.centre)
        if not self.reduced_motion:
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
        def launch() -> None:
            at = layout.snap((self._luck.uniform(330, 790), self._luck.uniform(190, 600)))
            self.flipbook(art("firework"), 6, at, 0.6)

        for index in range(0 if self.reduced_motion else count):
            self.after(0.34 * index, launch)

    def puff(self, at: Point) -> None:
        self.flipbook(art("puff"), 4, layout.snap(at), 0.3)

    def rise(self, text: str, at: Point, style: Style, seconds: float = 0.85) -> None:
        """On a dark plate, since the blocks behind are busy."""

        def draw(canvas: Canvas, share: float) -> None:
            lift = 0 if self.reduced_motion else 32 * ease_out(share * 2)
            width = min(layout.BOARD.width + 80, style.size * len(text))
            room = Rect.around(layout.snap((at[0], at[1] - lift)), width, style.size)
            plate(canvas, room.inset(-3 * layout.PIXEL, -2 * layout.PIXEL), INK)
            with canvas.unspoken():
                canvas.text(text, room.moved(2, 2), style)

        self.add(seconds, draw)
