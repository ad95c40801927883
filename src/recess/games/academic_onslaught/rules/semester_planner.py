"""Plans a semester so that it can always be played perfectly.

The planner first lays out the catches, and a route that reaches each in time. It then
adds hazards and stars, but only where they leave that route clear.
"""

from bisect import bisect_right
from typing import NamedTuple

from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.games.academic_onslaught.content.items import (
    DISTRACTIONS,
    FINAL,
    HOMEWORK,
    STAR,
    WORK,
    Item,
)
from recess.games.academic_onslaught.content.levels import level_of
from recess.games.academic_onslaught.content.patterns import HazardLayout, Pattern
from recess.games.academic_onslaught.rules.difficulty import (
    MIN_INTERVAL_TICKS,
    difficulty_of,
)
from recess.games.academic_onslaught.rules.physics import ticks_apart
from recess.games.academic_onslaught.rules.player import (
    CENTRE_X,
    MAX_X,
    MIN_X,
    TOP_SPEED,
    limited,
)
from recess.games.academic_onslaught.rules.semester_plan import (
    FINAL_ENTRANCE_TICKS,
    Drop,
    PatternSpan,
    SemesterPlan,
)

OPENING_TICKS = seconds(1.2)
THINKING_TICKS = seconds(0.25)
REACH_PERCENT = 80
"""The route never needs more than this share of the top speed, after thinking."""
MIN_DEPARTURE_TICKS = THINKING_TICKS // 2 + 2
RANDOM_CATCH_XS = range(MIN_X, MAX_X + 1, 10)
MIN_RANDOM_STEP = 160

# Every item keeps this far from every other, across or down, so that none is hidden.
SPACING = 128
FINAL_SPACING = 170
FLANK_PIXELS = SPACING + 4
FINAL_FLANK_PIXELS = FINAL_SPACING + 8
FINAL_EDGE_MARGIN = 100
MIN_FINAL_ESCAPE_TICKS = seconds(0.5)

# A hazard lands this far from the route, even if the player is this early or late.
ROUTE_CLEARANCE = 118
TIMING_SLACK_TICKS = 8
EDGE_OVERHANG = 30
AMBUSH_LEAD_TICKS = seconds(0.4)
WALL_XS = range(MIN_X, MAX_X + 1, (MAX_X - MIN_X) // 7)
SCATTER_PIXELS = 280
SCATTER_TRIES = 6
STAR_PERCENT = 14


def plan_semester(seed: str, semester: int, is_slacker: bool) -> SemesterPlan:
    return _Planner(seed, semester, is_slacker).build()


class _Catch(NamedTuple):
    """One stop on the route."""

    drop: Drop
    previous: Drop
    pattern: Pattern | None
    is_ambushed: bool
    """Whether a hazard lands in the same place just before, so the player must wait."""


class _Planner:
    """Builds one semester's plan."""

    def __init__(self, seed: str, semester: int, is_slacker: bool) -> None:
        self._rng = Rng(seed, f"semester {semester}")
        self._semester = semester
        self._is_slacker = is_slacker
        self._difficulty = difficulty_of(semester)
        self._spacing_ticks = ticks_apart(SPACING, self._difficulty.fall_ticks)
        self._catches: list[_Catch] = []
        self._plan = SemesterPlan(self._difficulty.fall_ticks)

    def build(self) -> SemesterPlan:
        self._add_catches()
        self._add_final()
        for catch in self._catches[1:]:
            self._add_hazards(catch)
        self._plan.drops.sort(key=lambda drop: (drop.lands_at, drop.item is not FINAL))
        return self._plan

    @property
    def _last_catch(self) -> Drop:
        return self._catches[-1].drop

    def _choose_item(self, pattern: Pattern | None, is_wanted: bool) -> Item:
        if is_wanted == self._is_slacker:
            return (pattern and pattern.distraction) or self._rng.choice(DISTRACTIONS)
        return (pattern and pattern.work) or self._rng.choice(WORK)

    def _add_catches(self) -> None:
        """Add the level's patterns, with the other catches shared out around them."""
        patterns = self._rng.shuffled(level_of(self._semester).patterns)
        random_catches = self._difficulty.catches
        for each in patterns:
            random_catches -= len(each.steps)
        stretches = len(patterns) + 1
        for index, pattern in enumerate((*patterns, None)):
            for _catch in range((random_catches + len(patterns) - index) // stretches):
                self._add_catch(self._random_x(), self._difficulty.interval_ticks)
            if pattern:
                self._add_pattern(pattern)

    def _random_x(self) -> int:
        last_x = self._last_catch.x if self._catches else 0
        far_enough = [x for x in RANDOM_CATCH_XS if abs(x - last_x) > MIN_RANDOM_STEP]
        return self._rng.choice(far_enough)

    def _add_catch(
        self,
        x: int,
        interval: int,
        pattern: Pattern | None = None,
        item: Item | None = None,
    ) -> None:
        """Add an item to catch, as near to `x` as the player can get in the time."""
        plan = self._plan
        may_be_ambushed = not pattern and not item
        item = item or self._choose_item(pattern, is_wanted=True)
        drop = Drop(item, x, OPENING_TICKS + plan.fall_ticks, is_wanted=True)
        plan.drops.append(drop)
        if not self._catches:
            plan.route.append((0, x))
            self._catches.append(_Catch(drop, drop, pattern, is_ambushed=False))
            return
        previous = self._last_catch
        reach = REACH_PERCENT * TOP_SPEED * (interval - THINKING_TICKS) // 100
        drop.x = max(MIN_X, previous.x - reach, min(MAX_X, previous.x + reach, x))
        distance = abs(drop.x - previous.x)
        delay = interval if distance >= SPACING else max(interval, self._spacing_ticks)
        drop.lands_at = previous.lands_at + delay
        ambush_percent = self._difficulty.ambush_percent
        is_ambushed = may_be_ambushed and self._rng.percent_chance(ambush_percent)
        spare_ticks = interval - distance // TOP_SPEED - THINKING_TICKS
        wait = spare_ticks if is_ambushed else self._rng.below(1 + spare_ticks // 2)
        plan.route.append((previous.lands_at + MIN_DEPARTURE_TICKS + wait, drop.x))
        self._catches.append(_Catch(drop, previous, pattern, is_ambushed))

    def _add_pattern(self, pattern: Pattern) -> None:
        usual = self._difficulty.interval_ticks
        interval = max(MIN_INTERVAL_TICKS, usual * pattern.interval_percent // 100)
        first_interval = max(interval, usual)
        starts_at = self._last_catch.lands_at - self._plan.fall_ticks // 2
        direction = 1 if self._last_catch.x < CENTRE_X else -1
        for index, step in enumerate(pattern.steps):
            x = self._last_catch.x
            fits_ahead = MIN_X <= x + direction * step <= MAX_X
            fits_behind = MIN_X <= x - direction * step <= MAX_X
            if fits_behind and not fits_ahead:
                direction = -direction
            ticks = interval if index else first_interval
            self._add_catch(x + direction * step, ticks, pattern)
        span = PatternSpan(pattern, starts_at, ends_at=self._last_catch.lands_at)
        self._plan.pattern_spans.append(span)

    def _add_final(self) -> None:
        interval = FINAL_ENTRANCE_TICKS + self._plan.fall_ticks
        if self._is_slacker:
            self._add_chasing_final(interval)
        else:
            x = self._rng.between(MIN_X + FINAL_EDGE_MARGIN, MAX_X - FINAL_EDGE_MARGIN)
            self._add_catch(x, interval, item=FINAL)
        self._plan.final = self._plan.drops[-1]

    def _add_chasing_final(self, interval: int) -> None:
        """Add a wall of work, whose one gap holds the slacker while the final aims."""
        plan = self._plan
        last = self._last_catch
        gap_x = self._rng.choice(WALL_XS[1:-1])
        wall_lands_at = last.lands_at + interval
        plan.route.append((last.lands_at + THINKING_TICKS, gap_x))
        for x in WALL_XS:
            if x != gap_x:
                plan.drops.append(Drop(HOMEWORK, x, wall_lands_at, is_wanted=False))
        spacing_ticks = ticks_apart(FINAL_SPACING, plan.fall_ticks)
        lands_at = wall_lands_at + max(MIN_FINAL_ESCAPE_TICKS, spacing_ticks)
        plan.drops.append(
            Drop(FINAL, last.x, lands_at, is_wanted=False, chases_until=wall_lands_at)
        )

    def _add_hazards(self, catch: _Catch) -> None:
        drop, previous, pattern, is_ambushed = catch
        layout = pattern.hazards if pattern else HazardLayout.SCATTERED
        hazard = self._choose_item(pattern, is_wanted=False)
        if is_ambushed:
            lead = max(AMBUSH_LEAD_TICKS, self._spacing_ticks)
            self._try_to_add(hazard, drop.x, drop.lands_at - lead)
        if drop.item is FINAL:
            if self._semester > 1:
                self._flank(hazard, drop, FINAL_FLANK_PIXELS)
        elif layout is HazardLayout.FLANKING:
            self._flank(hazard, drop, FLANK_PIXELS)
        elif layout is HazardLayout.TRAILING:
            self._try_to_add(hazard, previous.x, drop.lands_at)
        elif layout is HazardLayout.WALL:
            for x in WALL_XS:
                hazard = self._choose_item(pattern, is_wanted=False)
                self._try_to_add(hazard, x, drop.lands_at - TIMING_SLACK_TICKS)
        elif layout is HazardLayout.SCATTERED:
            count = (self._difficulty.hazard_percent + self._rng.below(100)) // 100
            for _hazard in range(count):
                self._scatter(self._choose_item(None, is_wanted=False), catch)
            if not self._is_slacker and self._rng.percent_chance(STAR_PERCENT):
                self._scatter(STAR, catch)

    def _flank(self, hazard: Item, drop: Drop, pixels: int) -> None:
        for x in (drop.x - pixels, drop.x + pixels):
            self._try_to_add(hazard, x, drop.lands_at)

    def _scatter(self, item: Item, catch: _Catch) -> None:
        """Try to add an item before a catch, near enough to the route to matter."""
        earliest = catch.previous.lands_at + TIMING_SLACK_TICKS
        for _try in range(SCATTER_TRIES):
            lands_at = self._rng.between(earliest, catch.drop.lands_at)
            offset = self._rng.between(-SCATTER_PIXELS, SCATTER_PIXELS)
            if self._try_to_add(item, self._route_x_at(lands_at) + offset, lands_at):
                return

    def _try_to_add(self, item: Item, x: int, lands_at: int) -> bool:
        """Add a hazard or a star if there is space, and return whether there was."""
        is_on_page = MIN_X - EDGE_OVERHANG <= x <= MAX_X + EDGE_OVERHANG
        if not is_on_page or self._blocks_route(x, lands_at):
            return False
        for other in self._plan.drops:
            is_level = abs(other.lands_at - lands_at) < self._spacing_ticks
            if is_level and abs(other.x - x) < SPACING:
                return False
        self._plan.drops.append(Drop(item, x, lands_at, is_wanted=item is STAR))
        return True

    def _blocks_route(self, x: int, lands_at: int) -> bool:
        offsets = range(-TIMING_SLACK_TICKS, TIMING_SLACK_TICKS + 1, 2)
        route_xs = [self._route_x_at(lands_at + offset) for offset in offsets]
        return min(route_xs) - ROUTE_CLEARANCE < x < max(route_xs) + ROUTE_CLEARANCE

    def _route_x_at(self, tick: int) -> int:
        route = self._plan.route
        index = max(0, bisect_right(route, (tick, MAX_X)) - 1)
        set_off_at, to_x = route[index]
        _tick, from_x = route[max(0, index - 1)]
        return from_x + limited(to_x - from_x, max(0, tick - set_off_at) * TOP_SPEED)
