"""A whole run: the briefing, and then each floor until the player gets through it."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from recess.engine.errors import BadInputError, check_range
from recess.engine.serialization import codec
from recess.engine.simulation.grid import Cell
from recess.engine.simulation.rules import Checkpointed, Outcome, Setup
from recess.engine.simulation.ticks import seconds
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.story import BRIEFING
from recess.games.the_station.rules import commands
from recess.games.the_station.rules.events import Event, FloorBegan
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.modes import MODE_RULES
from recess.games.the_station.rules.save_state import SaveState
from recess.games.the_station.rules.scoring import LOG_POINTS, floor_score
from recess.games.the_station.rules.world_time import (
    ASSISTED_TYPING_PACE,
    FULL_PACE,
    TYPING_PACE,
)


class Phase(Enum):
    """What a run is doing. These names are part of a snapshot."""

    BRIEFING = auto()
    TAKING = auto()
    """Zombies drag the chief away, at the end of her briefing."""
    PLAYING = auto()
    BROWSING = auto()
    """The logs that have been found are open."""
    CAUGHT = auto()
    LEAVING = auto()
    """The player boards the elevator or the escape pod."""


CUTSCENE_TICKS = {Phase.TAKING: seconds(4), Phase.LEAVING: seconds(2.6)}
RETRY_DELAY_TICKS = seconds(1.2)
"""After this long, a player who has been caught may try again."""


class Rules:
    """The state of a run of The Station."""

    def __init__(self, setup: Setup) -> None:
        if setup.mode not in MODE_RULES:
            raise BadInputError(f"{setup.game} has no mode called {setup.mode!r}")
        self.mode = MODE_RULES[setup.mode]
        self._seed = setup.seed
        self.plans = self.mode.plans_for(setup.seed)
        terminals = [
            cell for plan in self.plans for cell in plan.find(map_symbols.TERMINALS)
        ]
        self.log_count = len(terminals)
        saved = setup.options.get("checkpoint")
        is_new_run = saved is None
        self.save_state = SaveState() if is_new_run else codec.decode(SaveState, saved)
        check_range("cleared", self.save_state.cleared, 0, len(self.plans) - 1)
        self.outcome: Outcome | None = None
        self.floor = self._new_floor()
        self.briefing_line = 0
        self.phase = Phase.BRIEFING if is_new_run and self.is_story else Phase.PLAYING
        self.ticks_in_phase = 0
        self._last_walk = commands.Walk(0, 0)
        self._has_typing_assist = False

    @property
    def score(self) -> int:
        return self.save_state.score

    @property
    def is_story(self) -> bool:
        """Whether the run has the briefing and the epilogue, and is saved."""
        return len(self.plans) > 1

    @property
    def open_log_id(self) -> str | None:
        """The id of the log that is being read at a terminal."""
        reading = self.floor.reading
        return self.log_id_at(reading.cell) if reading and not reading.is_map else None

    def log_id_at(self, terminal: Cell) -> str:
        return f"{self.floor.plan.number}.{self.floor.plan.at(terminal)}"

    def step(self, given: Sequence[commands.Command]) -> list[Event]:
        self.ticks_in_phase += 1
        for command in given:
            if isinstance(command, commands.GiveUp):
                self.outcome = Outcome.LOST
                return []
            self._obey(command)
        if self.phase is Phase.PLAYING:
            return self._play(given)
        if self.phase is Phase.BROWSING and commands.Restart() in given:
            self._end_attempt()
            return [self._begin_floor(), *self._save()]
        if self._may_retry and commands.Act() in given:
            return [self._begin_floor()]
        if self.ticks_in_phase == CUTSCENE_TICKS.get(self.phase):
            return [self._begin_floor()]
        return []

    def snapshot(self) -> codec.Json:
        floor = self.floor
        return [
            codec.encode(self.save_state),
            self.phase.name,
            self.ticks_in_phase,
            self.briefing_line,
            floor.rng.state,
            floor.player.at,
            floor.is_powered,
            codec.encode(floor.flashlight),
            floor.code_entry and floor.code_entry.typed,
            [(each.at, each.state.name, each.wait_left) for each in floor.zombies],
            [(door.is_shut, door.damage) for door in floor.tile_map.doors.values()],
        ]

    @property
    def _may_retry(self) -> bool:
        return self.phase is Phase.CAUGHT and self.ticks_in_phase > RETRY_DELAY_TICKS

    def _obey(self, command: commands.Command) -> None:
        """Carry out a command that concerns the whole run. The floor has the rest."""
        match command:
            case commands.Walk():
                self._last_walk = command
            case commands.Assist(on):
                self._has_typing_assist = on
            case commands.Browse(open=True) if self.phase is Phase.PLAYING:
                self._stop_player()
                self._enter(Phase.BROWSING)
            case commands.Browse(open=False) if self.phase is Phase.BROWSING:
                self._stop_player()
                self._enter(Phase.PLAYING)
            case commands.Act() if self.phase is Phase.BRIEFING:
                self.briefing_line += 1
                has_more = self.briefing_line < len(BRIEFING)
                self._enter(Phase.BRIEFING if has_more else Phase.TAKING)

    def _stop_player(self) -> None:
        self.floor.step_back()
        self.floor.heading = (0, 0)

    def _new_floor(self) -> Floor:
        state = self.save_state
        plan = self.plans[state.cleared]
        flashlight = replace(state.torch, on=False)
        return Floor(plan, self._seed, state.deaths_here, flashlight)

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.ticks_in_phase = 0

    def _typing_pace(self) -> int:
        if not self.mode.slows_while_typing:
            return FULL_PACE
        return ASSISTED_TYPING_PACE if self._has_typing_assist else TYPING_PACE

    def _play(self, given: Sequence[commands.Command]) -> list[Event]:
        floor = self.floor
        state = self.save_state
        floor.typing_pace = self._typing_pace()
        if self.ticks_in_phase == 1:
            # A direction that was held before play began still counts.
            given = [self._last_walk, *given]
        events: list[Event] = [*floor.step(given)]
        state.ticks += 1
        if floor.pace:
            state.ticks_here += 1
        log_id = self.open_log_id
        if log_id and log_id not in state.logs:
            state.logs += (log_id,)
            state.score += LOG_POINTS
        elif floor.caught_by:
            state.deaths += 1
            self._end_attempt()
            self._enter(Phase.CAUGHT)
        elif floor.has_boarded:
            self._clear_floor()
        else:
            return events
        return [*events, *self._save()]

    def _save(self) -> list[Checkpointed]:
        if not self.is_story:
            return []
        saved = None if self.outcome else codec.encode(self.save_state)
        return [Checkpointed(saved, self.save_state.cleared)]

    def _end_attempt(self) -> None:
        self.save_state.deaths_here += 1
        self.save_state.torch.found = self.floor.flashlight.found

    def _clear_floor(self) -> None:
        state = self.save_state
        state.score += floor_score(state.deaths_here, state.ticks_here)
        state.cleared += 1
        state.torch = self.floor.flashlight
        state.deaths_here = 0
        state.ticks_here = 0
        self.outcome = Outcome.WON if state.cleared == len(self.plans) else None
        self._enter(Phase.LEAVING)

    def _begin_floor(self) -> FloorBegan:
        # The briefing takes place on the first floor, so that one is already there.
        if self.phase is not Phase.TAKING:
            self.floor = self._new_floor()
        self._enter(Phase.PLAYING)
        return FloorBegan()
