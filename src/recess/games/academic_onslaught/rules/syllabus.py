"""Plans a semester round one route, which catches all that is wanted and touches nothing else."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.games.academic_onslaught.content.patterns import Pattern, Rivals
from recess.games.academic_onslaught.content.terms import term_of
from recess.games.academic_onslaught.content.things import (
    DISTRACTIONS,
    FINAL,
    HOMEWORK,
    STAR,
    WORK,
    Thing,
)
from recess.games.academic_onslaught.rules.pace import (
    SHORTEST_GAP,
    THINKING,
    pace_of,
    reach,
    ticks_apart,
)
from recess.games.academic_onslaught.rules.physics import LEFT, RIGHT, TOP_SPEED

OPENING = seconds(1.2)
ENTRANCE = seconds(1.8)
CLEARANCE = 118
SPARE_TICKS = 8
"""A thing to avoid lands this far from the route, give or take this long."""
ROOM = 128
FINAL_ROOM = 170
"""How far a thing keeps from every other, across or down, so that none hides another."""
STAR_PERCENT = 14
LEAST_STEP = 160
OVERHANG = 30
AMBUSH_LEAD = seconds(0.4)
SHORTEST_ESCAPE = seconds(0.5)
WALL = range(LEFT, RIGHT + 1, (RIGHT - LEFT) // 7)


@dataclass(eq=False)
class Drop:
    thing: Thing
    x: int
    lands: int
    is_wanted: bool
    hunts_until: int = 0
    """It follows the player until this tick."""


class Section(NamedTuple):
    pattern: Pattern
    starts: int
    ends: int


@dataclass
class Syllabus:
    fall: int
    drops: list[Drop] = field(default_factory=list)
    """In the order that they land."""
    sections: list[Section] = field(default_factory=list)
    route: list[tuple[int, int]] = field(default_factory=list)
    """When to set off, and where for."""
    final: Drop | None = None


class _Beat(NamedTuple):
    drop: Drop
    last: Drop
    pattern: Pattern | None
    is_ambushed: bool
    """Something to avoid lands in the same place just before, so the player has to wait."""


class _Planner:
    def __init__(self, seed: str, semester: int, slacks: bool) -> None:
        self._chance = Rng(seed, f"semester {semester}")
        self._semester = semester
        self._slacks = slacks
        self._pace = pace_of(semester)
        self._room_ticks = ticks_apart(ROOM, self._pace.fall)
        self._beats: list[_Beat] = []
        self.syllabus = Syllabus(self._pace.fall)

    def plan(self) -> Syllabus:
        pace = self._pace
        patterns = self._chance.shuffled(term_of(self._semester).patterns)
        loose = pace.assignments - sum(
            len(each.steps) for each in patterns
        )  # exact: whole numbers
        for index, pattern in enumerate((*patterns, None)):
            for _beat in range((loose + len(patterns) - index) // (len(patterns) + 1)):
                self._add(None, self._somewhere_else(), pace.gap)
            if pattern:
                self._add_pattern(pattern)
        self._add_final()
        for beat in self._beats[1:]:
            self._add_rivals(beat)
        self.syllabus.drops.sort(key=lambda drop: (drop.lands, drop.thing is not FINAL))
        return self.syllabus

    def _somewhere_else(self) -> int:
        last = self._beats[-1].drop.x if self._beats else 0
        return self._chance.choice(
            [x for x in range(LEFT, RIGHT + 1, 10) if abs(x - last) > LEAST_STEP]
        )

    def _thing(self, pattern: Pattern | None, is_work: bool) -> Thing:
        chosen = pattern and (pattern.work if is_work else pattern.distraction)
        return chosen or self._chance.choice(WORK if is_work else DISTRACTIONS)

    def _add(
        self, pattern: Pattern | None, x: int, gap: int, thing: Thing | None = None
    ) -> None:
        syllabus = self.syllabus
        drop = Drop(
            thing or self._thing(pattern, not self._slacks),
            x,
            OPENING + syllabus.fall,
            True,
        )
        syllabus.drops.append(drop)
        if not self._beats:
            syllabus.route.append((0, x))
            self._beats.append(_Beat(drop, drop, pattern, False))
            return
        last = self._beats[-1].drop
        most = reach(gap)
        drop.x = max(LEFT, last.x - most, min(RIGHT, last.x + most, x))
        step = abs(drop.x - last.x)
        drop.lands = last.lands + (gap if step >= ROOM else max(gap, self._room_ticks))
        is_ambushed = not (pattern or thing) and self._chance.percent_chance(
            self._pace.ambush_percent
        )
        idle = gap - step // TOP_SPEED - THINKING
        waits = idle if is_ambushed else self._chance.below(1 + idle // 2)
        syllabus.route.append((last.lands + THINKING // 2 + 2 + waits, drop.x))
        self._beats.append(_Beat(drop, last, pattern, is_ambushed))

    def _add_pattern(self, pattern: Pattern) -> None:
        first = self._beats[-1].drop
        gap = max(SHORTEST_GAP, self._pace.gap * pattern.gap_percent // 100)
        way = 1 if first.x < (LEFT + RIGHT) // 2 else -1
        for index, step in enumerate(pattern.steps):
            x = self._beats[-1].drop.x
            if not LEFT <= x + way * step <= RIGHT and LEFT <= x - way * step <= RIGHT:
                way = -way
            self._add(
                pattern, x + way * step, gap if index else max(gap, self._pace.gap)
            )
        self.syllabus.sections.append(
            Section(
                pattern, first.lands - self._pace.fall // 2, self._beats[-1].drop.lands
            )
        )

    def _add_final(self) -> None:
        gap = ENTRANCE + self._pace.fall
        if self._slacks:
            self._add_hunt(self._beats[-1].drop, gap)
        else:
            self._add(None, self._chance.between(LEFT + 100, RIGHT - 100), gap, FINAL)
        self.syllabus.final = self.syllabus.drops[-1]

    def _add_hunt(self, last: Drop, gap: int) -> None:
        """A wall of work pins the slacker in its one opening, while the final takes aim from above."""
        opening = self._chance.choice(WALL[1:-1])
        lands = last.lands + gap
        self.syllabus.route.append((last.lands + THINKING, opening))
        self.syllabus.drops += [
            Drop(HOMEWORK, x, lands, False) for x in WALL if x != opening
        ]
        escape = max(SHORTEST_ESCAPE, ticks_apart(FINAL_ROOM, self._pace.fall))
        self.syllabus.drops.append(
            Drop(FINAL, last.x, lands + escape, False, hunts_until=lands)
        )

    def _on_route(self, tick: int) -> int:
        route = self.syllabus.route
        index = max(0, bisect_right(route, (tick, RIGHT)) - 1)
        (start, goal) = route[index]
        x = route[max(0, index - 1)][1]
        most = max(0, tick - start) * TOP_SPEED
        return x + max(-most, min(most, goal - x))

    def _offer(self, thing: Thing, x: int, lands: int) -> bool:
        """It is added only if it leaves the route, and everything else, clear."""
        places = [
            self._on_route(tick)
            for tick in range(lands - SPARE_TICKS, lands + SPARE_TICKS + 1, 2)
        ]
        is_in_the_way = min(places) - CLEARANCE < x < max(places) + CLEARANCE
        if is_in_the_way or not LEFT - OVERHANG <= x <= RIGHT + OVERHANG:
            return False
        drops = self.syllabus.drops
        if any(
            abs(each.lands - lands) < self._room_ticks and abs(each.x - x) < ROOM
            for each in drops
        ):
            return False
        drops.append(Drop(thing, x, lands, thing is STAR))
        return True

    def _add_rivals(self, beat: _Beat) -> None:
        drop, last, pattern, is_ambushed = beat
        rivals = pattern.rivals if pattern else Rivals.SCATTERED
        thing = self._thing(pattern, self._slacks)
        if is_ambushed:
            self._offer(thing, drop.x, drop.lands - max(AMBUSH_LEAD, self._room_ticks))
        if drop.thing is FINAL:
            if self._semester > 1:
                self._flank(thing, drop, FINAL_ROOM + 8)
        elif rivals is Rivals.FLANKING:
            self._flank(thing, drop, ROOM + 4)
        elif rivals is Rivals.TRAILING:
            self._offer(thing, last.x, drop.lands)
        elif rivals is Rivals.WALL:
            for x in WALL:
                self._offer(
                    self._thing(pattern, self._slacks), x, drop.lands - SPARE_TICKS
                )
        elif rivals is Rivals.SCATTERED:
            for _rival in range(
                (self._pace.rivals_percent + self._chance.below(100)) // 100
            ):
                self._scatter(self._thing(None, self._slacks), beat)
            if not self._slacks and self._chance.percent_chance(STAR_PERCENT):
                self._scatter(STAR, beat)

    def _flank(self, thing: Thing, drop: Drop, apart: int) -> None:
        for x in (drop.x - apart, drop.x + apart):
            self._offer(thing, x, drop.lands)

    def _scatter(self, thing: Thing, beat: _Beat) -> None:
        """Somewhere near enough to the route to matter."""
        for _try in range(6):
            lands = self._chance.between(beat.last.lands + SPARE_TICKS, beat.drop.lands)
            if self._offer(
                thing, self._on_route(lands) + self._chance.between(-280, 280), lands
            ):
                return


def plan(seed: str, semester: int, slacks: bool) -> Syllabus:
    return _Planner(seed, semester, slacks).plan()
