"""What the shadows decide and do: they roam, wind up, attack and rest."""

from operator import attrgetter

from recess.engine.simulation.geometry import clamp
from recess.engine.simulation.grid import distance
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.safehouse.content.enemies import LURKER, ShadowKind
from recess.games.safehouse.content.moves import (
    Move,
    Rush,
    Slam,
    Summon,
    Thorns,
    Volley,
)
from recess.games.safehouse.rules.directions import advanced, direction_of, direction_to
from recess.games.safehouse.rules.encounters import Encounters
from recess.games.safehouse.rules.enemies import KNOCKBACK_KEPT, Shadow, ShadowPhase
from recess.games.safehouse.rules.events import Event, ShadowActed, ShadowAction
from recess.games.safehouse.rules.hazards import Hazards, ThornPatch
from recess.games.safehouse.rules.player import PLAYER_RADIUS, Player
from recess.games.safehouse.rules.terrain import Terrain

THINK_INTERVAL_TICKS = 8
"""The shadows take turns to think, which spreads the work over this many ticks."""

# Roaming. The speeds are shares of the shadow's full speed.
CIRCLING_SPEED = 0.6
MAX_SPACING_SPEED = 0.7
"""How fast it backs off or closes in, to keep its preferred distance."""
PAUSE_FACTOR_RANGE = (0.75, 1.25)
FIRST_PAUSE_DIVISOR = 8
"""The first pause is short, so that each shadow shows its move before it is felled."""
MIN_KNOCKBACK_STEP = 0.01

# Attacking.
AIM_TRACKING_SHARE = 0.4
"""The share of a wind-up in which the aim still follows the player."""
FOLLOW_THROUGH_TICKS = 14
"""How long an attack other than a rush lasts after its last blow."""
RUSH_RADIUS_SHARE = 0.8
"""The share of a shadow's radius that hurts in a rush."""
CRASH_REST_FACTOR = 1.6

# Summoning.
MAX_CHILDREN = 3
CHILD_HEALTH_PERCENT = 60
CHILD_DISTANCE_TILES = 1.6

# Keeping apart.
SEPARATION_INTERVAL_TICKS = 6
SEPARATION_NEIGHBOURS = 3
SEPARATION_STEP = 0.08


class EnemyAI:
    """Moves every shadow that is awake, and makes its attacks."""

    def __init__(
        self,
        terrain: Terrain,
        player: Player,
        encounters: Encounters,
        hazards: Hazards,
        rng: Rng,
        events: list[Event],
    ) -> None:
        self._terrain = terrain
        self._player = player
        self._encounters = encounters
        self._hazards = hazards
        self._rng = rng
        self._events = events
        self._level_pace = terrain.level.pace_percent / 100

    def step(self, tick: int) -> None:
        shadows = self._encounters.awake
        if not shadows:
            return
        is_player_lit = self._terrain.is_lit(self._player.at)
        # The loop is over a copy, because a summons adds to the list.
        for turn, shadow in enumerate(shadows[:], tick):
            may_think = turn % THINK_INTERVAL_TICKS == 0
            if may_think:
                shadow.is_lit = self._terrain.is_lit(shadow.at)
                shadow.is_slowed = shadow.is_lit or is_player_lit
            self._step_shadow(shadow, may_think)
        if len(shadows) > 1:
            self._separate(shadows, tick)

    def spit_out_swallowed(self) -> None:
        """Have the boss let out all that it ate, as quick as its meals have made it."""
        boss = self._encounters.boss
        swallowed = self._encounters.swallowed
        if swallowed:
            self._events.append(ShadowActed(ShadowAction.SPAT_OUT, boss))
        while swallowed:
            child = self._spawn_child(boss, swallowed.pop())
            child.meals = boss.meals

    def _step_shadow(self, shadow: Shadow, may_think: bool) -> None:
        phase = shadow.phase
        pace = shadow.pace * self._level_pace
        shadow.previous_at = shadow.at
        shadow.phase_clock += pace
        is_phase_over = shadow.phase_clock >= shadow.phase_ticks
        if phase is ShadowPhase.ROAMING:
            if may_think:
                self._think(shadow, is_ready=is_phase_over)
            step = shadow.kind.speed * pace / TICKS_PER_SECOND
            across, down = shadow.heading
            if (across or down) and not self._shift(shadow, across * step, down * step):
                shadow.circling_side = -shadow.circling_side
        elif phase is ShadowPhase.WINDING:
            if shadow.phase_clock < AIM_TRACKING_SHARE * shadow.phase_ticks:
                shadow.aim = direction_to(shadow.at, self._player.at)
            if is_phase_over:
                shadow.begin(ShadowPhase.ATTACKING, _attack_ticks(shadow.move))
        elif phase is ShadowPhase.ATTACKING:
            self._attack(shadow, pace)
            # A rush that has crashed is resting already.
            if is_phase_over and shadow.phase is phase:
                shadow.begin(ShadowPhase.RESTING, shadow.move.rest_ticks)
        elif is_phase_over:
            self._begin_roaming(shadow)
        dx, dy = shadow.knockback
        if dx or dy:
            self._slide_back(shadow, dx, dy)

    def _begin_roaming(self, shadow: Shadow) -> None:
        shadow.circling_side = self._rng.choice((-1, 1))
        shadow.heading = 0, 0
        pause = shadow.kind.pause_ticks * self._rng.uniform(*PAUSE_FACTOR_RANGE)
        if shadow.phase is ShadowPhase.RISING:
            pause /= FIRST_PAUSE_DIVISOR
        shadow.begin(ShadowPhase.ROAMING, pause)

    def _slide_back(self, shadow: Shadow, dx: float, dy: float) -> None:
        """Move a shadow by its knockback, which then dies down."""
        self._shift(shadow, dx, dy)
        if abs(dx) + abs(dy) > MIN_KNOCKBACK_STEP:
            shadow.knockback = dx * KNOCKBACK_KEPT, dy * KNOCKBACK_KEPT
        else:
            shadow.knockback = 0, 0

    def _shift(self, shadow: Shadow, dx: float, dy: float) -> bool:
        """Move a shadow within its encounter's bounds, and return whether it moved."""
        start = shadow.at
        left, right = self._encounters.bounds
        if not left <= start[0] + dx <= right:
            dx = 0
        shadow.at = self._terrain.slide(start, dx, dy)
        return shadow.at != start

    def _think(self, shadow: Shadow, is_ready: bool) -> None:
        """Begin a move if it can, or else choose whether to approach or to circle."""
        target = self._player.at
        kind = shadow.kind
        gap = distance(shadow.at, target)
        shadow.aim = direction_to(shadow.at, target)
        if is_ready and self._try_to_wind_up(shadow, gap):
            return
        if not kind.speed:
            return
        if is_ready or gap > kind.preferred_distance + 1:
            waypoint = self._terrain.next_waypoint(shadow.at, target)
            shadow.heading = direction_to(shadow.at, waypoint)
            return
        too_near_by = kind.preferred_distance - gap
        back = clamp(too_near_by, -MAX_SPACING_SPEED, MAX_SPACING_SPEED)
        aside = CIRCLING_SPEED * shadow.circling_side
        across, down = shadow.aim
        shadow.heading = -across * back - down * aside, -down * back + across * aside

    def _try_to_wind_up(self, shadow: Shadow, gap: float) -> bool:
        """Begin the next of its moves that can be made, if there is one."""
        moves = shadow.kind.furious_moves if shadow.is_furious else shadow.kind.moves
        first = shadow.next_move_index
        for index in range(first, first + len(moves)):
            move = moves[index % len(moves)]
            if gap <= move.reach_tiles and self._can_make(shadow, move):
                shadow.move = move
                shadow.next_move_index = index + 1
                shadow.heading = 0, 0
                shadow.begin(ShadowPhase.WINDING, move.wind_up_ticks)
                self._events.append(ShadowActed(ShadowAction.WOUND_UP, shadow))
                return True
        return False

    def _can_make(self, shadow: Shadow, move: Move) -> bool:
        match move:
            case Summon():
                return self._children_allowed(shadow) > 0
            case Rush():
                return self._terrain.can_walk(shadow.at, self._player.at)
            case Volley():
                return self._terrain.can_shoot(shadow.at, self._player.at)
        return True

    def _children_allowed(self, parent: Shadow) -> int:
        """Return how many more shadows it may summon."""
        children = [each for each in self._encounters.awake if each.parent is parent]
        return MAX_CHILDREN - len(children)

    def _attack(self, shadow: Shadow, pace: float) -> None:
        move = shadow.move
        done = shadow.repeats_done
        if isinstance(move, Volley | Thorns):
            is_due = done < move.repeats and shadow.phase_clock >= done * move.gap_ticks
        else:
            is_due = done == 0
        if is_due:
            self._events.append(ShadowActed(ShadowAction.ATTACKED, shadow))
            self._release(shadow)
            shadow.repeats_done += 1
        if isinstance(move, Rush):
            self._rush(shadow, move, pace)

    def _rush(self, shadow: Shadow, rush: Rush, pace: float) -> None:
        step = rush.speed * pace / TICKS_PER_SECOND
        start = shadow.at
        if not self._terrain.has_footing(*advanced(start, shadow.aim, step)):
            shadow.begin(ShadowPhase.RESTING, rush.rest_ticks * CRASH_REST_FACTOR)
            self._events.append(ShadowActed(ShadowAction.CRASHED, shadow))
            return
        self._shift(shadow, shadow.aim[0] * step, shadow.aim[1] * step)
        if distance(shadow.at, self._player.at) < rush_half_width(shadow):
            self._hazards.hurt_player(rush.damage, start)

    def _release(self, shadow: Shadow) -> None:
        """Let go one throw, slam, patch of thorns or summons."""
        hazards = self._hazards
        move = shadow.move
        match move:
            case Volley():
                turn = move.turn_degrees * shadow.repeats_done
                angles = tuple(angle + turn for angle in move.angles)
                hazards.throw_orbs(shadow.at, shadow.aim, angles, move.orb_speed)
            case Slam():
                hazards.throw_orbs(shadow.at, shadow.aim, move.angles, move.orb_speed)
                if distance(shadow.at, self._player.at) < move.radius:
                    hazards.hurt_player(move.damage, shadow.at)
            case Thorns():
                hazards.thorn_patches.append(ThornPatch(self._player.at, move))
            case Summon():
                for _ in range(min(move.count, self._children_allowed(shadow))):
                    self._spawn_child(shadow, LURKER, CHILD_HEALTH_PERCENT)

    def _spawn_child(
        self, parent: Shadow, kind: ShadowKind, health_percent: int = 100
    ) -> Shadow:
        """Raise a new shadow beside its parent, or on it if that place is blocked."""
        direction = direction_of(self._rng.below(360))
        at = advanced(parent.at, direction, CHILD_DISTANCE_TILES)
        left, right = self._encounters.bounds
        is_free = (
            left <= at[0] <= right
            and self._terrain.has_footing(*at)
            and self._terrain.can_walk(parent.at, at)
        )
        child = Shadow.spawn(kind, at if is_free else parent.at, parent, health_percent)
        self._encounters.raise_shadow(child)
        return child

    def _separate(self, shadows: list[Shadow], tick: int) -> None:
        """Keep shadows from standing in one heap.

        To be quick, each tick compares only a few with their neighbours on the right.
        """
        in_order = sorted(shadows, key=attrgetter("at"))
        first = tick % SEPARATION_INTERVAL_TICKS
        for index in range(first, len(in_order), SEPARATION_INTERVAL_TICKS):
            shadow = in_order[index]
            x, y = shadow.at
            for other in in_order[index + 1 : index + 1 + SEPARATION_NEIGHBOURS]:
                spacing = shadow.kind.radius + other.kind.radius
                if other.at[0] - x < spacing and -spacing < other.at[1] - y < spacing:
                    self._push_apart(shadow, other)

    def _push_apart(self, first: Shadow, second: Shadow) -> None:
        across, down = direction_to(first.at, second.at)
        for shadow, step in ((first, -SEPARATION_STEP), (second, SEPARATION_STEP)):
            if shadow.phase is ShadowPhase.ROAMING and shadow.kind.speed:
                self._shift(shadow, across * step, down * step)


def rush_half_width(shadow: Shadow) -> float:
    """Return how far to each side of its line a shadow's rush hurts."""
    return RUSH_RADIUS_SHARE * shadow.kind.radius + PLAYER_RADIUS


def _attack_ticks(move: Move) -> float:
    if isinstance(move, Rush):
        return move.length_tiles / move.speed * TICKS_PER_SECOND
    if isinstance(move, Volley | Thorns):
        return FOLLOW_THROUGH_TICKS + (move.repeats - 1) * move.gap_ticks
    return FOLLOW_THROUGH_TICKS
