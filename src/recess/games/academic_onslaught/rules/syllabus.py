"""Plans a semester round one route, which catches all that is wanted and touches nothing else."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from recess.core.chance import Stream
from recess.core.ticks import seconds
from recess.games.academic_onslaught.content.patterns import Pattern, Rivals
from recess.games.academic_onslaught.content.terms import term_of
from recess.games.academic_onslaught.content.things import DISTRACTIONS, FINAL, STAR, WORK, Thing
from recess.games.academic_onslaught.rules.physics import LEFT, RIGHT, SLOWEST_FALL_SECONDS, TOP_SPEED

SHORTEST_GAP, THINKING, REACH_PERCENT = seconds(0.45), seconds(0.25), 80
OPENING, ENTRANCE = seconds(1.2), seconds(1.8)
CLEARANCE, SPARE_TICKS, ROOM, ROOM_TICKS = 118, 8, 104, 24
"""A thing to avoid lands this far from the route, give or take this long; and this far from any other."""
STAR_PERCENT, LEAST_STEP = 14, 160


class Pace(NamedTuple):
    assignments: int
    gap: int
    fall: int
    rivals_percent: int


def pace_of(semester: int) -> Pace:
    gap, fall = 1.15, SLOWEST_FALL_SECONDS
    for _each in range(1, min(semester, 30)):
        gap, fall = gap * 0.87, fall * 0.88
    return Pace(
        14 + 2 * semester,
        max(SHORTEST_GAP, seconds(gap)),
        seconds(max(0.9, fall)),
        min(200, 70 + 15 * semester),
    )


def reach(gap: int) -> int:
    """How far apart two things to catch may be."""
    return REACH_PERCENT * TOP_SPEED * (gap - THINKING) // 100


@dataclass(eq=False)
class Drop:
    thing: Thing
    x: int
    lands: int
    is_wanted: bool
    homes: bool = False
    """It follows the player for most of its fall."""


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


class _Beat(NamedTuple):
    drop: Drop
    last: Drop
    pattern: Pattern | None


class _Planner:
    def __init__(self, seed: str, semester: int, slacks: bool) -> None:
        self._chance, self._pace, self._slacks = (
            Stream(seed, f"semester {semester}"),
            pace_of(semester),
            slacks,
        )
        self._semester, self._beats = semester, list[_Beat]()
        self.syllabus = Syllabus(self._pace.fall)

    def plan(self) -> Syllabus:
        pace, patterns = self._pace, self._chance.shuffled(term_of(self._semester).patterns)
        loose = pace.assignments - sum(len(each.steps) for each in patterns)  # exact: whole numbers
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
        return self._chance.choice([x for x in range(LEFT, RIGHT + 1, 10) if abs(x - last) > LEAST_STEP])

    def _thing(self, pattern: Pattern | None, is_work: bool) -> Thing:
        chosen = pattern and (pattern.work if is_work else pattern.distraction)
        return chosen or self._chance.choice(WORK if is_work else DISTRACTIONS)

    def _add(self, pattern: Pattern | None, x: int, gap: int, thing: Thing | None = None) -> None:
        thing, syllabus = thing or self._thing(pattern, not self._slacks), self.syllabus
        if not self._beats:
            last = drop = Drop(thing, x, OPENING + syllabus.fall, True)
            syllabus.route.append((0, x))
        else:
            last, most = self._beats[-1].drop, reach(gap)
            x = max(LEFT, last.x - most, min(RIGHT, last.x + most, x))
            drop, idle = Drop(thing, x, last.lands + gap, True), gap - abs(x - last.x) // TOP_SPEED - THINKING
            syllabus.route.append((last.lands + THINKING // 2 + 2 + self._chance.below(1 + idle // 2), x))
        self._beats.append(_Beat(drop, last, pattern))
        syllabus.drops.append(drop)

    def _add_pattern(self, pattern: Pattern) -> None:
        first, gap = self._beats[-1].drop, max(SHORTEST_GAP, self._pace.gap * pattern.gap_percent // 100)
        way = 1 if first.x < (LEFT + RIGHT) // 2 else -1
        for index, step in enumerate(pattern.steps):
            x = self._beats[-1].drop.x
            if not LEFT <= x + way * step <= RIGHT and LEFT <= x - way * step <= RIGHT:
                way = -way
            self._add(pattern, x + way * step, gap if index else max(gap, self._pace.gap))
        self.syllabus.sections.append(
            Section(pattern, first.lands - self._pace.fall // 2, self._beats[-1].drop.lands)
        )

    def _add_final(self) -> None:
        gap = ENTRANCE + self._pace.fall
        if self._slacks:
            last = self._beats[-1].drop
            self.syllabus.drops.append(Drop(FINAL, last.x, last.lands + gap, False, homes=True))
        else:
            self._add(None, self._chance.between(LEFT + 100, RIGHT - 100), gap, FINAL)

    def _on_route(self, tick: int) -> int:
        route = self.syllabus.route
        index = max(0, bisect_right(route, (tick, RIGHT)) - 1)
        (start, goal), x = route[index], route[max(0, index - 1)][1]
        most = max(0, tick - start) * TOP_SPEED
        return x + max(-most, min(most, goal - x))

    def _offer(self, thing: Thing, x: int, lands: int) -> bool:
        """It is added only if it leaves the route, and everything else, clear."""
        places = [self._on_route(tick) for tick in range(lands - SPARE_TICKS, lands + SPARE_TICKS + 1, 2)]
        fits = LEFT - 30 <= x <= RIGHT + 30 and not min(places) - CLEARANCE < x < max(places) + CLEARANCE
        drops = self.syllabus.drops
        if fits and not any(
            abs(each.lands - lands) < ROOM_TICKS and abs(each.x - x) < ROOM for each in drops
        ):
            drops.append(Drop(thing, x, lands, thing is STAR))
            return True
        return False

    def _add_rivals(self, beat: _Beat) -> None:
        (drop, last, pattern), chance = beat, self._chance
        rivals, thing = pattern.rivals if pattern else Rivals.SCATTERED, self._thing(pattern, self._slacks)
        if drop.thing is FINAL or rivals is Rivals.FLANKING:
            apart = CLEARANCE + (60 if drop.thing is FINAL else 8)
            for side in (-1, 1) if drop.thing is not FINAL or self._semester > 1 else ():
                self._offer(thing, drop.x + side * apart, drop.lands)
        elif rivals is Rivals.TRAILING:
            self._offer(thing, last.x, drop.lands)
        elif rivals is Rivals.WALL:
            for x in range(LEFT, RIGHT + 1, (RIGHT - LEFT) // 8):
                self._offer(self._thing(pattern, self._slacks), x, drop.lands - SPARE_TICKS)
        elif rivals is Rivals.SCATTERED:
            for _rival in range((self._pace.rivals_percent + chance.below(100)) // 100):
                self._scatter(self._thing(None, self._slacks), beat)
            if not self._slacks and chance.percent(STAR_PERCENT):
                self._scatter(STAR, beat)

    def _scatter(self, thing: Thing, beat: _Beat) -> None:
        """Somewhere near enough to the route to matter."""
        for _try in range(6):
            lands = self._chance.between(beat.last.lands + SPARE_TICKS, beat.drop.lands)
            if self._offer(thing, self._on_route(lands) + self._chance.between(-280, 280), lands):
                return


def plan(seed: str, semester: int, slacks: bool) -> Syllabus:
    return _Planner(seed, semester, slacks).plan()
