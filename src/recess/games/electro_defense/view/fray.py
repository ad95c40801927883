"""Shots, hits and defeats. They can be very many, so they are drawn as crowds."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import BatchItem
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect, lerp_point
from recess.engine.ui import theme
from recess.games.electro_defense.layout import FIELD, on_screen
from recess.games.electro_defense.rules import events as ev
from recess.games.electro_defense.rules.battle import Battle
from recess.games.electro_defense.rules.enemies import Enemy, Junk
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.rules.towers import Tower
from recess.games.electro_defense.view.hud import MONEY, POWER
from recess.games.electro_defense.view.mob import FRAMES, Mob
from recess.games.electro_defense.view.style import art
from recess.games.electro_defense.view.turrets import pivot_of


def _frames(name: str, count: int) -> list[str]:
    return [art(f"{name}-{frame}") for frame in range(count)]


HIT = _frames("hit", 4)
POOF = _frames("poof", 6)
POP = _frames("pop", 3)
COIN = _frames("coin", 4)
BOLTS = _frames("bolt", 3)
FLASH = HIT[:1]
CHARGE = [art("charge")]
SHRUG = [art("shrug")]
SIZE = 1.1
MOST_BITS = 9
BOUNTY_SECONDS = 0.8
YIELD_SECONDS = 1
MOST_BOUNTIES = 3
"""Any more of either at once, and a big fight would flicker."""
MUZZLE = 30
ARC_LENGTH = 56
ARC_SECONDS = 0.12
PURSE, BATTERY = ((pill.x + 32, pill.centre[1]) for pill in (MONEY, POWER))
BOUNTY = theme.HEADING._replace(
    size=26, colour=theme.GOLD, outline=theme.INK, outline_width=3
)
BOUNTY_ROOM = Rect.around((0, 0), 90, 36)
YIELD_ROOM = Rect.around((0, 0), 130, 36)


class Bit(NamedTuple):
    """A flipbook that may be thrown from one place to another."""

    born: float
    seconds: float
    frames: Sequence[str]
    start: Point
    end: Point
    hop: float


def _draw_bounty(canvas: Canvas, bounty: int) -> None:
    with canvas.without_narration():
        canvas.text(f"+{bounty}", BOUNTY_ROOM, BOUNTY)


def _draw_yield(canvas: Canvas, kilojoules: int) -> None:
    with canvas.without_narration():
        words = _("{energy} kJ").format(energy=f"+{kilojoules}")
        canvas.text(words, YIELD_ROOM, BOUNTY._replace(colour=theme.MINT))


class Fray:
    def __init__(self, mob: Mob) -> None:
        self.still = False
        self._place_of: Callable[[Enemy], Point] = mob.place_of
        self._time = 0.0
        self._bits: list[Bit] = []
        self._arcs: list[tuple[float, Point, Point]] = []
        self._bounties: list[tuple[float, int, Point]] = []
        self._yields: dict[Tower, tuple[float, int]] = {}
        self._unshown_joules: Counter[Tower] = Counter()

    def update(self, seconds: float) -> None:
        now = self._time = self._time + seconds
        self._bits = [bit for bit in self._bits if now - bit.born < bit.seconds]
        self._arcs = [arc for arc in self._arcs if now - arc[0] < ARC_SECONDS]
        self._bounties = [
            each for each in self._bounties if now - each[0] < BOUNTY_SECONDS
        ]
        self._yields = {
            tower: each
            for tower, each in self._yields.items()
            if now - each[0] < YIELD_SECONDS
        }
        for tower, joules in self._unshown_joules.items():
            if joules >= 1000 and tower not in self._yields:
                kilojoules, self._unshown_joules[tower] = divmod(joules, 1000)
                self._yields[tower] = now, kilojoules
                self._add(CHARGE, 0.6, on_screen(tower.at), BATTERY, hop=40)

    def _add(
        self,
        frames: Sequence[str],
        seconds: float,
        at: Point,
        to: Point | None = None,
        hop: float = 0,
    ) -> None:
        if len(self._bits) < MOST_BITS and not (to and self.still):
            self._bits.append(Bit(self._time, seconds, frames, at, to or at, hop))

    def fire(self, event: ev.Fired) -> None:
        start = pivot_of(event.tower)
        end = self._place_of(event.target)
        self._add(
            FLASH,
            0.08,
            lerp_point(start, end, MUZZLE / max(MUZZLE, math.dist(start, end))),
        )

    def hit(self, event: ev.Hit) -> None:
        at = self._place_of(event.enemy)
        if event.enemy.junk is Junk.MITE:
            return
        if event.arc_from:
            self._arcs.append((self._time, on_screen(event.arc_from), at))
        self._add(SHRUG if event.shrugged else HIT, 0.2, (at[0] + 14, at[1] - 4))

    def defeat(self, enemy: Enemy) -> None:
        x, y = at = self._place_of(enemy)
        if enemy.junk is Junk.MITE:
            self._add(POP, 0.2, at)
            return
        self._add(POOF, 0.42, at)
        self._add(FRAMES[enemy.junk][-1:], 0.3, at, (x - 30, y - 24), hop=26)
        self._add(COIN * 2, 0.7, at, PURSE, hop=50)
        if len(self._bounties) < MOST_BOUNTIES:
            self._bounties.append((self._time, enemy.bounty, at))

    def absorb(self, event: ev.Absorbed) -> None:
        self._add(
            CHARGE, 0.3, on_screen(event.source), on_screen(event.tower.at), hop=30
        )
        self._unshown_joules[event.tower] += event.joules

    def draw(self, canvas: Canvas, battle: Battle | None, behind: float) -> None:
        now = self._time
        pieces = self._draw_shots(canvas, battle, behind) if battle else []
        for _born, start, end in self._arcs:
            stretch = max(0.5, round(2 * math.dist(start, end) / ARC_LENGTH) / 2)
            canvas.sprite(art("arc"), start, stretch, _heading(start, end))
        for born, seconds, frames, (x, y), (end_x, end_y), hop in self._bits:
            share = (now - born) / seconds
            lift = 4 * hop * share * (1 - share)
            frame = frames[int(share * len(frames))]
            pieces.append(
                (frame, x + (end_x - x) * share, y + (end_y - y) * share - lift, False)
            )
        canvas.sprite_batch(pieces, SIZE)
        for born, bounty, (x, y) in self._bounties:
            with canvas.moved(x, y - 24 - 40 * (now - born)):
                canvas.cached_image(BOUNTY_ROOM, _draw_bounty, bounty)
        for tower, (born, kilojoules) in self._yields.items():
            x, y = on_screen(tower.at)
            with canvas.moved(
                x, max(FIELD.y + 14, y - 66 - (0 if self.still else 24 * (now - born)))
            ):
                canvas.cached_image(YIELD_ROOM, _draw_yield, kilojoules)

    def _draw_shots(
        self, canvas: Canvas, battle: Battle, behind: float
    ) -> list[BatchItem]:
        """Draws those that point somewhere, and gives the rest."""
        balls = []
        for tower, target, _effect, fired, lands in battle.shots:
            start = pivot_of(tower)
            end = self._place_of(target)
            x, y = lerp_point(
                start,
                end,
                0.25 + 0.75 * (battle.now - behind - fired) / (lands - fired),
            )
            if tower.kind is Kind.LASER:
                canvas.sprite(art("pulse"), (x, y), angle=_heading(start, end))
            else:
                balls.append(
                    (BOLTS[battle.now // 3 % len(BOLTS)], x, y, end[0] < start[0])
                )
        return balls


def _heading(start: Point, end: Point) -> float:
    """In steps, so that few turned pictures are needed."""
    return 10 * round(
        math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) / 10
    )
