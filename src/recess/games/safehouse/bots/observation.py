"""What the screen shows in one tick, which is all that a bot is given.

An observation is made of tuples and frozen declarations, so a bot can neither change
the rules through it nor look beyond it. One is made in every tick, so it must be quick.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from recess.engine.simulation.geometry import Point
from recess.games.safehouse.content.enemies import ShadowKind
from recess.games.safehouse.content.items import WEAPONS, Weapon
from recess.games.safehouse.content.level import ROWS, Level
from recess.games.safehouse.content.moves import Move
from recess.games.safehouse.layout import VIEW_COLUMNS, first_column_in_view
from recess.games.safehouse.rules.enemies import Shadow, ShadowPhase
from recess.games.safehouse.rules.game_rules import Phase, Rules
from recess.games.safehouse.rules.inventory import MAX_CARRIED, Inventory
from recess.games.safehouse.rules.tutorial import TutorialLesson
from recess.games.safehouse.rules.world import World

VIEW_ROWS = ROWS - 1
"""A map's last row is below the screen."""


class SeenInventory(NamedTuple):
    """What the HUD or the shop says that the player carries."""

    weapons: tuple[str, ...]
    rounds: int
    bandages: int
    armour: int
    coins: int

    @property
    def weapon(self) -> Weapon:
        return WEAPONS[self.weapons[0]]

    def has_room_for(self, resource: str) -> bool:
        count: int = getattr(self, resource)
        return count < MAX_CARRIED[resource]


class SeenPlayer(NamedTuple):
    """The player's character, and what the HUD and the buttons say about her."""

    at: Point
    hearts: int
    shots_loaded: int
    can_shoot: bool
    can_dash: bool
    can_reload: bool


class SeenTiles(NamedTuple):
    """The part of the map that is on the screen, with its lamps and any safehouse."""

    first_column: int
    columns: tuple[str, ...]
    """The marks of each column that is at least partly in view, from the top down."""


class SeenShadow(NamedTuple):
    """A shadow that is awake and in view."""

    kind: ShadowKind
    at: Point
    velocity: Point
    """In tiles a tick."""
    phase: ShadowPhase
    move: Move
    aim: Point
    phase_share: float
    """How full its warning is, or how far it is through its attack."""


class Dangers(NamedTuple):
    """What can hurt the player. A bot takes time to react to these."""

    shadows: tuple[SeenShadow, ...] = ()
    orbs: tuple[tuple[Point, Point], ...] = ()
    """The place and the velocity of each."""
    thorns: tuple[tuple[Point, float], ...] = ()
    """The middle and the radius of each patch."""


NO_DANGERS = Dangers()


class Scene(NamedTuple):
    """What the camera shows of a level."""

    player: SeenPlayer
    tiles: SeenTiles
    dangers: Dangers
    pickups: tuple[tuple[str, Point], ...]
    """The resource and the place of each, without any that a stall would not sell."""
    puddles: tuple[Point, ...]
    """Where shadows lie asleep."""
    props: tuple[tuple[str, Point], ...]
    """The mark and the place of each that has not been hit."""
    seal_column: float | None
    """Where a boss has sealed the road, if that is in view."""
    is_boss_fight: bool
    """Whether a boss's health hangs from the HUD."""
    is_door_open: bool
    """Whether an arrow points to the safehouse's door."""
    lesson: TutorialLesson | None
    """What Odile is asking for."""


class Observation(NamedTuple):
    """One tick's screen."""

    phase: Phase
    inventory: SeenInventory
    scene: Scene | None
    """This is None unless a level is being played."""


def observe(rules: Rules) -> Observation:
    phase = rules.phase
    if phase is Phase.INSIDE:
        return Observation(phase, _see_inventory(rules.save_state.kit), None)
    world = rules.world
    scene = _see_scene(world) if phase is Phase.OUTSIDE else None
    return Observation(phase, _see_inventory(world.player.inventory), scene)


def _see_inventory(held: Inventory) -> SeenInventory:
    return SeenInventory(
        held.weapons, held.rounds, held.bandages, held.armour, held.coins
    )


def _see_scene(world: World) -> Scene:
    player = world.player
    left = first_column_in_view(player.at[0], world.level.width)
    right = left + VIEW_COLUMNS
    seen_player = SeenPlayer(
        player.at,
        player.hearts,
        player.shots_loaded,
        player.can_shoot,
        player.can_dash,
        player.can_reload,
    )
    pickups = [
        (pickup.resource, pickup.at)
        for pickup in world.loot.between(left, right)
        if not pickup.price or pickup.can_be_taken(player.inventory)
    ]
    puddles = [at for at in world.encounters.asleep_at if left < at[0] < right]
    props = [
        (prop.mark, prop.at)
        for prop in world.props
        if not prop.is_hit and left < prop.at[0] < right
    ]
    seal = world.terrain.seal_column
    return Scene(
        seen_player,
        _see_tiles(world.level, int(left), math.ceil(right)),
        _see_dangers(world, left, right),
        tuple(pickups),
        tuple(puddles),
        tuple(props),
        seal if left < seal < right else None,
        world.encounters.is_boss_fight,
        world.is_door_open,
        world.lessons[0] if world.lessons else None,
    )


@lru_cache(maxsize=8)
def _see_tiles(level: Level, first_column: int, stop_column: int) -> SeenTiles:
    rows = [row[first_column:stop_column] for row in level.rows[:VIEW_ROWS]]
    return SeenTiles(first_column, tuple(map("".join, zip(*rows, strict=True))))


def _see_dangers(world: World, left: float, right: float) -> Dangers:
    awake = world.encounters.awake
    hazards = world.hazards
    if not (awake or hazards.flights or hazards.thorn_patches):
        return NO_DANGERS
    now = hazards.ticks
    shadows = [_see_shadow(shadow) for shadow in awake if left < shadow.at[0] < right]
    orbs = [
        ((x + dx * now, y + dy * now), (dx, dy))
        for x, y, dx, dy, _last_tick in hazards.flights
        if left < x + dx * now < right
    ]
    thorns = [
        (patch.at, patch.move.radius)
        for patch in hazards.thorn_patches
        if left < patch.at[0] < right
    ]
    return Dangers(tuple(shadows), tuple(orbs), tuple(thorns))


def _see_shadow(shadow: Shadow) -> SeenShadow:
    x, y = shadow.at
    velocity = x - shadow.previous_at[0], y - shadow.previous_at[1]
    return SeenShadow(
        shadow.kind,
        shadow.at,
        velocity,
        shadow.phase,
        shadow.move,
        shadow.aim,
        shadow.phase_share,
    )
