"""The bots: one that presses keys at random, and one that plays at several skills."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import Cell, cell_centre, cell_of, distance
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import seconds
from recess.games.the_station.bots.floor_memory import Route
from recess.games.the_station.bots.observation import Observation
from recess.games.the_station.bots.route_planner import RoutePlanner
from recess.games.the_station.content import map_symbols
from recess.games.the_station.rules import commands
from recess.games.the_station.rules.commands import Command
from recess.games.the_station.rules.doors import CODE_SYMBOLS
from recess.games.the_station.rules.game_rules import Phase

# A bot gives up when it reaches either of these on one floor.
MAX_ATTEMPTS = 4
MAX_FLOOR_TICKS = seconds(9 * 60)

FLASHLIGHT_SEARCH_TICKS = seconds(210)
PROMPT_READING_TICKS = seconds(3)
REPLAN_TICKS = seconds(5)
FEET_IGNORED_TICKS = seconds(3)
"""A runner that has just been shut out is still heard running up to the door."""
OPEN_DOOR_TILES = 1.3
STEERING_SLACK_TILES = 0.1
WORTH_REPLANNING_FOR = (
    map_symbols.GOALS
    + map_symbols.WALL_MAP
    + map_symbols.PICKUPS
    + map_symbols.TERMINALS
)


@dataclass(frozen=True)
class BotProfile:
    """How skilled a bot is, and what it cares about."""

    reaction_seconds: float
    symbols_per_second: float
    typo_percent: int
    reading_seconds: float
    recall_tiles: float
    """How much of a wall map it keeps in mind, besides the generator and the exit."""
    shuts_doors: bool = True
    is_curious: bool = False
    """Whether it searches for the flashlight, and reads the terminals it knows of."""


EXPERT = BotProfile(
    reaction_seconds=0.2,
    symbols_per_second=4.5,
    typo_percent=2,
    reading_seconds=5,
    recall_tiles=60,
)
PROFILES = {
    "novice": BotProfile(
        reaction_seconds=0.5,
        symbols_per_second=1.5,
        typo_percent=12,
        reading_seconds=8,
        recall_tiles=5,
        is_curious=True,
    ),
    "average": BotProfile(
        reaction_seconds=0.3,
        symbols_per_second=2.5,
        typo_percent=6,
        reading_seconds=6,
        recall_tiles=12,
    ),
    "expert": EXPERT,
    "doorless": replace(EXPERT, shuts_doors=False),
    "scout": replace(EXPERT, is_curious=True),
}


class RandomBot:
    """Presses a key at random, on so many ticks in a hundred."""

    def __init__(self, press_percent: int, setup: Setup) -> None:
        self._press_percent = press_percent
        self._rng = Rng(setup.seed, "bot")
        self._now = 0

    def act(self, seen: Observation) -> Sequence[Command]:
        rng = self._rng
        self._now += 1
        if seen.retries >= MAX_ATTEMPTS or self._now > MAX_FLOOR_TICKS:
            return [commands.GiveUp()]
        if not rng.percent_chance(self._press_percent):
            return []
        walk = commands.Walk(rng.between(-1, 1), rng.between(-1, 1))
        symbol = commands.Enter(rng.choice(CODE_SYMBOLS))
        choices: list[Command] = [walk, walk, walk, symbol, symbol]
        choices += [commands.Act(), commands.Cancel(), commands.ToggleTorch()]
        return [rng.choice(choices)]


class SurvivorBot:
    """Makes for the generator and the exit, and shuts doors on whatever chases it."""

    def __init__(self, profile: BotProfile, setup: Setup) -> None:
        self._profile = profile
        self._rng = Rng(setup.seed, "bot")
        self._reaction_ticks = seconds(profile.reaction_seconds)
        self._recent: deque[Observation] = deque(maxlen=self._reaction_ticks + 1)
        self._last_walk = commands.Walk(0, 0)
        self._now = 0
        self._begin_floor(0)

    def act(self, seen: Observation) -> Sequence[Command]:
        self._now += 1
        if seen.floor_number != self._floor_number:
            self._begin_floor(seen.floor_number)
        ticks_here = self._now - self._arrived_at
        if seen.retries >= MAX_ATTEMPTS or ticks_here > MAX_FLOOR_TICKS:
            return [commands.GiveUp()]
        if seen.phase is not Phase.PLAYING:
            return self._wait_for_play(seen)
        self._planner.may_search = ticks_here < FLASHLIGHT_SEARCH_TICKS
        self._recent.append(seen)
        self._notice_tiles(seen)
        self._notice_zombies(seen)
        if seen.next_symbol or seen.is_reading:
            return self._read_or_type(seen)
        self._is_reading_or_typing = False
        result = self._switch_flashlight(seen)
        if self._now >= self._ready_at:
            result += self._follow_route(seen)
        return result

    def _begin_floor(self, number: int) -> None:
        profile = self._profile
        self._floor_number = number
        self._arrived_at = self._now
        self._planner = RoutePlanner(
            profile.recall_tiles, profile.shuts_doors, profile.is_curious
        )
        self._begin_attempt()

    def _begin_attempt(self) -> None:
        self._route: Route | None = None
        self._ready_at = 0
        self._replan_at = 0
        self._feels_safe_until = 0
        self._is_reading_or_typing = False
        self._recent.clear()
        self._planner.reset()

    def _wait_for_play(self, seen: Observation) -> list[Command]:
        if self._recent:
            self._planner.memory.forget_broken_doors()
            self._begin_attempt()
        has_prompt = seen.phase in (Phase.BRIEFING, Phase.CAUGHT)
        if has_prompt and self._now % PROMPT_READING_TICKS == 0:
            return [commands.Act()]
        return []

    @property
    def _path(self) -> list[Cell]:
        return self._route.path if self._route else []

    def _notice_tiles(self, seen: Observation) -> None:
        memory = self._planner.memory
        for cell in memory.see(seen.tiles):
            blocks_route = cell in self._path and not memory.is_free(cell)
            if blocks_route or memory.tiles[cell] in WORTH_REPLANNING_FOR:
                self._replan_at = 0

    def _notice_zombies(self, seen: Observation) -> None:
        """React to zombies, but only as they were one reaction time ago."""
        planner = self._planner
        noticed = self._recent[0]
        here = cell_of(seen.at)
        age = len(self._recent) - 1
        has_news = planner.tracker.update(self._now, here, noticed.zombies, age)
        if has_news or self._finds_route_unsafe(here):
            self._replan_at = 0
        sees_chase = any(each.is_runner and each.is_coming for each in noticed.zombies)
        if planner.is_fleeing:
            if not (sees_chase or noticed.hears_pursuit):
                planner.is_fleeing = False
                self._route = None
        elif self._is_alarmed(sees_chase, noticed.hears_pursuit):
            planner.is_fleeing = True
            self._route = None
            if not seen.next_symbol:
                self._ready_at = 0

    def _finds_route_unsafe(self, here: Cell) -> bool:
        """Check the route, once in each reaction time while a zombie is in mind."""
        if not self._planner.tracker.sightings or self._now % self._reaction_ticks:
            return False
        return not self._planner.is_still_safe(here, self._path)

    def _is_alarmed(self, sees_chase: bool, hears_pursuit: bool) -> bool:
        if sees_chase:
            return self._now >= self._feels_safe_until
        heeds_feet_from = self._feels_safe_until + FEET_IGNORED_TICKS
        return hears_pursuit and self._now >= heeds_feet_from

    def _feel_safe(self) -> None:
        self._feels_safe_until = self._now + 2 * self._reaction_ticks

    def _switch_flashlight(self, seen: Observation) -> list[Command]:
        """Keep the flashlight on while fleeing, and off otherwise."""
        if seen.is_flashlight_on in (None, self._planner.is_fleeing):
            return []
        return [commands.ToggleTorch()]

    def _read_or_type(self, seen: Observation) -> list[Command]:
        profile = self._profile
        if not self._is_reading_or_typing:
            self._is_reading_or_typing = True
            reading_ticks = seconds(profile.reading_seconds)
            delay = reading_ticks if seen.is_reading else self._reaction_ticks
            self._ready_at = self._now + delay
        is_ready = self._now >= self._ready_at
        if seen.is_reading and (is_ready or self._planner.tracker.sightings):
            self._planner.memorise_wall_map(seen)
            self._ready_at = 0
            return [commands.Cancel()]
        self._feel_safe()
        if not is_ready:
            return []
        self._ready_at = self._now + seconds(1 / profile.symbols_per_second)
        if self._rng.percent_chance(profile.typo_percent):
            return [commands.Enter(self._rng.choice(CODE_SYMBOLS))]
        return [commands.Enter(seen.next_symbol)]

    def _follow_route(self, seen: Observation) -> list[Command]:
        is_new_route = False
        if not self._route or self._now >= self._replan_at:
            self._route = self._planner.choose(seen, self._route)
            self._replan_at = self._now + REPLAN_TICKS
            is_new_route = True
        path, target, _cost = self._route
        if path and path[0] == cell_of(seen.at):
            del path[0]
        if path:
            return self._head_for(path[0], seen.at)
        self._route = None
        if target:
            if self._planner.note_use(target):
                self._feel_safe()
            return [*self._stop(), commands.Act()]
        # A new route that is already over means that there is nowhere to go.
        return self._stop() if is_new_route else []

    def _head_for(self, cell: Cell, at: Point) -> list[Command]:
        """Walk towards the next cell of a path, or open it if it is a shut door."""
        centre = cell_centre(cell)
        is_shut_door = self._planner.memory.is_shut_door(cell)
        if is_shut_door and distance(at, centre) < OPEN_DOOR_TILES:
            return [*self._stop(), commands.Act()]
        return self._walk(_steer(centre[0] - at[0]), _steer(centre[1] - at[1]))

    def _stop(self) -> list[Command]:
        """Stand still for one reaction time."""
        self._ready_at = self._now + self._reaction_ticks
        return self._walk(0, 0)

    def _walk(self, dx: int, dy: int) -> list[Command]:
        walk = commands.Walk(dx, dy)
        if walk == self._last_walk:
            return []
        self._last_walk = walk
        return [walk]


def _steer(tiles_to_go: float) -> int:
    if abs(tiles_to_go) <= STEERING_SLACK_TILES:
        return 0
    return 1 if tiles_to_go > 0 else -1
