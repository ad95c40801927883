"""Chooses the sprites of the player, the zombies and the chief."""

from typing import NamedTuple

from recess.engine.graphics.canvas import DepthSortedSprite
from recess.engine.graphics.easing import ease_in, linear
from recess.engine.simulation.geometry import Point, lerp_point
from recess.engine.simulation.grid import Cell, cell_centre, distance
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.enemies import RUNNER
from recess.games.the_station.layout import to_pixels
from recess.games.the_station.rules.enemies import Zombie, ZombieState
from recess.games.the_station.rules.game_rules import Phase, Rules
from recess.games.the_station.rules.world_time import FULL_PACE
from recess.games.the_station.view.style import art


class Animation(NamedTuple):
    """A loop of numbered sprites."""

    frames: int
    frames_per_second: float

    def frame_at(self, seconds: float) -> int:
        return int(seconds * self.frames_per_second) % self.frames


FEET_OFFSET = 14
SIDE_VIEW_BIAS = 0.8
"""Being below 1, this shows a diagonal from the side, and not the front or back."""

PLAYER_WALK_FRAMES = 6
PLAYER_FRAMES_PER_TILE = 4
PLAYER_BOARDING = Animation(frames=PLAYER_WALK_FRAMES, frames_per_second=9)
BOARDING_SECONDS = 0.9
BLINK_INTERVAL_SECONDS = 3.4
BLINK_SECONDS = 0.13
MIN_TURN_SECONDS = 0.22
"""Turning more often than this would make the player and their flashlight flicker."""

ZOMBIE_IDLE = Animation(frames=2, frames_per_second=1.2)
ZOMBIE_WANDER = Animation(frames=4, frames_per_second=3.5)
ZOMBIE_LURCH = Animation(frames=4, frames_per_second=6)
ZOMBIE_RUN = Animation(frames=4, frames_per_second=11)
ZOMBIE_CLAW = Animation(frames=2, frames_per_second=2.5)
ZOMBIE_SHUDDER = Animation(frames=2, frames_per_second=5)
ZOMBIE_GRAB = Animation(frames=2, frames_per_second=4)
ZOMBIE_STAGGER_SECONDS = 0.37
"""Each column of the map starts this much later, so that zombies are not in step."""

# The cutscene in which zombies take the chief. Times are seconds, and places tiles.
CHIEF_TALKING = Animation(frames=2, frames_per_second=4)
CHIEF_SEIZED_AT = 1.1
CHIEF_DRAGGED_AT = 1.4
CHIEF_GONE_AT = 2.7
CHIEF_SHIFT_TILES = -0.3
CHIEF_DEPTH_TILES = 0.01
CAP_SHIFT_TILES = 0.1
ATTACKER_OFFSETS = ((0.55, -0.25), (0.8, 0.3))
OFF_SCREEN_TILES = 3.8

Facing = tuple[str, bool]
"""The compass letter in a sprite's name, and whether the sprite is mirrored."""


def _facing(across: float, down: float) -> Facing:
    if abs(across) >= SIDE_VIEW_BIAS * abs(down):
        return "e", across < 0
    return "s" if down > 0 else "n", False


def _standing(name: str, at: Point, mirror: bool = False) -> DepthSortedSprite:
    x, y = to_pixels(at)
    return y, (art(name), x, y + FEET_OFFSET, mirror)


class Characters:
    """Poses everyone on one attempt at a floor."""

    def __init__(self, rules: Rules) -> None:
        floor = rules.floor
        self._rules = rules
        self._floor = floor
        self._time = 0.0
        self._world_time = 0.0
        self._blend = 0.0
        self._seconds_since_outcome = 0.0
        self._zombie_facings: dict[Zombie, Facing] = {}
        self._chief_post = next(
            map(cell_centre, floor.plan.find(map_symbols.CHIEF)), None
        )
        self._player_facing = _facing(*floor.player.facing)
        self._turned_at = -MIN_TURN_SECONDS
        self.tiles_walked = 0.0
        self.player_at = floor.player.at
        """Where the player is drawn, which is between two ticks."""

    def update(self, seconds: float, blend: float) -> None:
        player = self._floor.player
        self._time += seconds
        self._world_time += seconds * self._floor.pace / FULL_PACE
        if self._rules.outcome:
            self._seconds_since_outcome += seconds
        self._blend = blend if self._rules.phase is Phase.PLAYING else 1
        before = self.player_at
        self.player_at = lerp_point(player.previous_at, player.at, self._blend)
        self.tiles_walked += distance(before, self.player_at)
        facing = _facing(*player.facing)
        may_turn = self._time - self._turned_at >= MIN_TURN_SECONDS
        if may_turn and facing != self._player_facing:
            self._player_facing = facing
            self._turned_at = self._time

    @property
    def phase_seconds(self) -> float:
        """The time in this phase, which runs on after the rules have stopped."""
        ticks = self._rules.ticks_in_phase
        return ticks / TICKS_PER_SECOND + self._seconds_since_outcome

    def player_sprites(self) -> list[DepthSortedSprite]:
        at = self.player_at
        if self._rules.phase is Phase.LEAVING:
            return self._boarding_sprites()
        if self._is_player_terrified:
            return [_standing("hero-caught", at)]
        if cell := self._cell_in_use():
            x, y = cell_centre(cell)
            side, mirror = _facing(x - at[0], y - at[1])
            entry = self._floor.code_entry
            frame = entry.typed % 2 if entry else 0
            return [_standing(f"hero-{side}-type-{frame}", at, mirror)]
        side, mirror = self._player_facing
        sprites = [_standing(f"hero-{side}-{self._player_pose(side)}", at, mirror)]
        if self._floor.flashlight.on and side != "n":
            sprites.append(_standing(f"torch-{side}", at, mirror))
        return sprites

    @property
    def _is_player_terrified(self) -> bool:
        if self._rules.phase is Phase.TAKING:
            return CHIEF_SEIZED_AT < self.phase_seconds < CHIEF_GONE_AT
        return self._rules.phase is Phase.CAUGHT

    def _cell_in_use(self) -> Cell | None:
        """Return the console, wall map or terminal that the player stands at."""
        floor = self._floor
        if floor.code_entry and floor.player.at == floor.player.previous_at:
            return floor.code_entry.door.cell
        return floor.reading.cell if floor.reading else None

    def _player_pose(self, side: str) -> str:
        player = self._floor.player
        if player.at != player.previous_at:
            frame = int(self.tiles_walked * PLAYER_FRAMES_PER_TILE)
            return str(frame % PLAYER_WALK_FRAMES)
        if side == "s" and self._time % BLINK_INTERVAL_SECONDS < BLINK_SECONDS:
            return "blink"
        return "idle"

    def _boarding_sprites(self) -> list[DepthSortedSprite]:
        time = self.phase_seconds
        if time >= BOARDING_SECONDS:
            return []
        plan = self._floor.plan
        column, row = plan.find(plan.exit)[0]
        threshold = column + 0.5, row + 1.0
        at = lerp_point(self.player_at, threshold, linear(time / BOARDING_SECONDS))
        return [_standing(f"hero-n-{PLAYER_BOARDING.frame_at(time)}", at)]

    def zombie_at(self, zombie: Zombie) -> Point:
        return lerp_point(zombie.previous_at, zombie.at, self._blend)

    def zombie_sprite(self, zombie: Zombie) -> DepthSortedSprite:
        facings = self._zombie_facings
        x, y = zombie.at
        if zombie.door:
            door_x, door_y = zombie.door.at
            facings[zombie] = _facing(door_x - x, door_y - y)
        elif zombie.at != zombie.previous_at:
            last_x, last_y = zombie.previous_at
            facings[zombie] = _facing(x - last_x, y - last_y)
        side, mirror = facings.get(zombie, ("s", False))
        pose, animation = self._zombie_pose(zombie, side)
        time = self._world_time + zombie.post[0] * ZOMBIE_STAGGER_SECONDS
        name = f"{zombie.kind.name}-{pose}-{animation.frame_at(time)}"
        return _standing(name, self.zombie_at(zombie), mirror)

    def _zombie_pose(self, zombie: Zombie, side: str) -> tuple[str, Animation]:
        if zombie.state is ZombieState.ROARING:
            return "roar", ZOMBIE_SHUDDER
        if zombie.state is ZombieState.BLINDED:
            return "blind", ZOMBIE_SHUDDER
        if zombie.door or zombie is self._floor.caught_by:
            return f"{side}-claw", ZOMBIE_CLAW
        if zombie.at == zombie.previous_at:
            return "idle", ZOMBIE_IDLE
        if zombie.state is not ZombieState.HUNTING:
            return f"{side}-walk", ZOMBIE_WANDER
        if zombie.kind is RUNNER:
            return f"{side}-run", ZOMBIE_RUN
        return f"{side}-walk", ZOMBIE_LURCH

    @property
    def chief_at(self) -> Point | None:
        """Where the chief is, for as long as she is there."""
        is_present = self._rules.phase in (Phase.BRIEFING, Phase.TAKING)
        return self._chief_post if is_present else None

    @property
    def is_chief_seized(self) -> bool:
        if self._rules.phase is Phase.TAKING:
            return self.phase_seconds >= CHIEF_SEIZED_AT
        return self._rules.phase is not Phase.BRIEFING

    def chief_sprites(self, is_talking: bool) -> list[DepthSortedSprite]:
        """Return the chief and her attackers, or afterwards the cap that she left."""
        if not self._chief_post:
            return []
        x, y = self._chief_post
        x += CHIEF_SHIFT_TILES
        if self._rules.phase is Phase.BRIEFING:
            frame = CHIEF_TALKING.frame_at(self._time) if is_talking else 0
            return [_standing(f"chief-{frame}", (x, y))]
        if self._rules.phase is Phase.TAKING and self.phase_seconds <= CHIEF_GONE_AT:
            return _attack_on_chief(x, y, self.phase_seconds)
        return [_standing("chief-cap", (x + CAP_SHIFT_TILES, y))]


def _attack_on_chief(x: float, y: float, time: float) -> list[DepthSortedSprite]:
    tiles_to_run = OFF_SCREEN_TILES * (1 - linear(time / CHIEF_SEIZED_AT))
    drag_share = (time - CHIEF_DRAGGED_AT) / (CHIEF_GONE_AT - CHIEF_DRAGGED_AT)
    tiles_dragged = OFF_SCREEN_TILES * ease_in(drag_share)
    if tiles_to_run:
        chief = "chief-look"
        attacker = f"runner-e-run-{ZOMBIE_RUN.frame_at(time)}"
    else:
        chief = "chief-taken"
        attacker = f"runner-e-claw-{ZOMBIE_GRAB.frame_at(time)}"
    sprites = [_standing(chief, (x + tiles_dragged, y + CHIEF_DEPTH_TILES))]
    for dx, dy in ATTACKER_OFFSETS:
        at = x + dx + tiles_to_run + tiles_dragged, y + dy
        sprites.append(_standing(attacker, at, mirror=True))
    return sprites
