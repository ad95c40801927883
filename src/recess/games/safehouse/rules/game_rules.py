"""The rules of a whole run: each level, and the safehouse after it."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from recess.engine.errors import BadInputError, check_range
from recess.engine.serialization import codec
from recess.engine.simulation.rules import Checkpointed, Outcome, Setup
from recess.engine.simulation.ticks import seconds
from recess.games.safehouse.content.items import SHOP_ITEMS, Item
from recess.games.safehouse.content.level import Level
from recess.games.safehouse.rules import commands
from recess.games.safehouse.rules.commands import Command
from recess.games.safehouse.rules.events import Event, PhaseBegan, PurchaseTried
from recess.games.safehouse.rules.modes import MODES
from recess.games.safehouse.rules.save_state import SaveState
from recess.games.safehouse.rules.scoring import FALL_PENALTY_POINTS, Bonus, level_bonus
from recess.games.safehouse.rules.world import World

MIN_ROUNDS_FROM_SAFEHOUSE = 60
"""A safehouse tops the player's rounds up to this many."""
GET_UP_TICKS = seconds(1.2)
"""After this long, a player who has fallen may get up."""


class Phase(Enum):
    """Where a run has got to. The names are part of the snapshot."""

    OUTSIDE = auto()
    """The player is on the road, playing a level."""
    FALLEN = auto()
    """The player has lost every heart."""
    INSIDE = auto()
    """The player is in a safehouse, which has a shop."""


class Rules:
    """One run. The level that is being played is its `world`."""

    def __init__(self, levels: Sequence[Level], setup: Setup) -> None:
        if setup.mode not in MODES:
            raise BadInputError(f"{setup.game} has no mode called {setup.mode!r}")
        self.mode = MODES[setup.mode]
        self.levels = levels if self.mode.is_campaign else levels[:1]
        self._seed = setup.seed
        self.save_state = _load(setup.options.get("checkpoint"))
        check_range("cleared", self.save_state.cleared, 0, len(self.levels) - 1)
        self.outcome: Outcome | None = None
        self.phase = self._starting_phase()
        self.ticks_in_phase = 0
        self.world = self._new_world()
        self.bonus: Bonus | None = None
        """The bonus for the level that has just been cleared."""
        self._walk_angle: int | None = None

    @property
    def score(self) -> int:
        return self.save_state.score + self.world.score

    def step(self, given: Sequence[Command], /) -> list[Event]:
        """Play one tick. A change of phase ends the tick at once."""
        self.ticks_in_phase += 1
        self._steer(given)
        events: list[Event] = []
        for command in given:
            match command:
                case commands.GiveUp():
                    self.outcome = Outcome.LOST
                    return events
                case commands.Buy(item_id) if self._is_on_sale(item_id):
                    events += self._buy(SHOP_ITEMS[item_id])
                case commands.GoOn() if self.phase is Phase.INSIDE:
                    return [*events, self._head_out()]
                case commands.GoOn() if self._can_get_up():
                    return [self._get_up()]
        if self.phase is Phase.OUTSIDE:
            return self._play_level(given)
        return events

    def snapshot(self) -> codec.Json:
        """Return the state that a record's hash is made from."""
        world = self.world
        player = world.player
        shadows = [
            (shadow.at, shadow.health, shadow.phase.name, shadow.phase_clock)
            for shadow in world.encounters.awake
        ]
        things = world.loot.pickups, world.attacks.shots, world.hazards.thorn_patches
        timers = (
            player.cooldown_ticks,
            player.reload_ticks_left,
            player.bandage_ticks_left,
            player.mercy_ticks,
            player.ticks_since_dash,
            player.ticks_since_strike,
        )
        return [
            codec.encode(self.save_state),
            self.phase.name,
            self.ticks_in_phase,
            world.rng.state,
            world.score,
            player.at,
            player.hearts,
            player.shots_loaded,
            codec.encode(player.inventory),
            len(world.lessons),
            shadows,
            world.hazards.flights,
            [[thing.at for thing in group] for group in things],
            timers,
        ]

    def _starting_phase(self) -> Phase:
        return Phase.INSIDE if self.save_state.cleared else Phase.OUTSIDE

    def _new_world(self) -> World:
        saved = self.save_state
        level = self.levels[saved.cleared]
        return World(level, self._seed, replace(saved.kit), attempt=saved.falls)

    def _enter(self, phase: Phase) -> PhaseBegan:
        self.phase = phase
        self.ticks_in_phase = 0
        return PhaseBegan()

    def _checkpoint(self) -> Checkpointed:
        """Return the event that saves the run, or deletes a finished run's save."""
        state = None if self.outcome else codec.encode(self.save_state)
        return Checkpointed(state, self.save_state.cleared)

    def _steer(self, given: Sequence[Command]) -> None:
        """Follow the walk in every phase, or a key let go indoors would stay held."""
        for command in given:
            if isinstance(command, commands.Walk):
                self._walk_angle = command.angle
            elif isinstance(command, commands.Stand):
                self._walk_angle = None

    def _is_on_sale(self, item_id: str) -> bool:
        return self.phase is Phase.INSIDE and item_id in SHOP_ITEMS

    def _buy(self, item: Item) -> list[Event]:
        was_bought = self.save_state.kit.buy(item)
        return [PurchaseTried(item, was_bought), self._checkpoint()]

    def _head_out(self) -> PhaseBegan:
        self.world = self._new_world()
        self.bonus = None
        return self._enter(Phase.OUTSIDE)

    def _can_get_up(self) -> bool:
        return self.phase is Phase.FALLEN and self.ticks_in_phase > GET_UP_TICKS

    def _get_up(self) -> PhaseBegan:
        """Go back to the last safehouse, losing all that was found or scored since."""
        self.world = self._new_world()
        return self._enter(self._starting_phase())

    def _play_level(self, given: Sequence[Command]) -> list[Event]:
        world = self.world
        player = world.player
        player.walk_angle = self._walk_angle
        events = world.step(given)
        if self.mode.is_tutorial and player.at[0] > world.level.camp_end:
            self.outcome = Outcome.WON
        elif not player.hearts:
            self._count_fall()
            events += self._end_attempt(Phase.FALLEN)
        elif world.has_reached_safehouse:
            self._clear_level()
            events += self._end_attempt(Phase.INSIDE)
        return events

    def _end_attempt(self, next_phase: Phase) -> list[Event]:
        events: list[Event] = [self._enter(next_phase)]
        if self.mode.is_campaign and self.save_state.cleared:
            events.append(self._checkpoint())
        return events

    def _count_fall(self) -> None:
        saved = self.save_state
        saved.falls += 1
        saved.ticks += self.world.ticks_outside_camp
        if self.mode.is_campaign:
            saved.score = max(0, saved.score - FALL_PENALTY_POINTS)
        else:
            self.outcome = Outcome.LOST

    def _clear_level(self) -> None:
        """Move the level's points and finds into the save state, with the bonus."""
        saved = self.save_state
        world = self.world
        player = world.player
        self.bonus = level_bonus(world.level, player.hearts, world.ticks_outside_camp)
        saved.cleared += 1
        saved.ticks += world.ticks_outside_camp
        saved.score += world.score + self.bonus.total
        world.score = 0
        saved.felled += world.shadows_felled
        world.shadows_felled = 0
        rounds = max(MIN_ROUNDS_FROM_SAFEHOUSE, player.inventory.rounds)
        saved.kit = replace(player.inventory, rounds=rounds)
        if saved.cleared == len(self.levels):
            self.outcome = Outcome.WON


def _load(checkpoint: codec.Json) -> SaveState:
    return SaveState() if checkpoint is None else codec.decode(SaveState, checkpoint)
