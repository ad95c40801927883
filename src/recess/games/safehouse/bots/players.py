"""The bots: one that plays to win, within human limits, and one that does not try."""

import math
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import cell_centre, distance
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.safehouse.bots.dodging import find_threats
from recess.games.safehouse.bots.observation import (
    Dangers,
    Observation,
    SeenPlayer,
    SeenShadow,
    Surroundings,
)
from recess.games.safehouse.bots.profiles import BotProfile
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.items import SHOP_ITEMS
from recess.games.safehouse.content.level import ROWS
from recess.games.safehouse.layout import COLUMNS_BEHIND_PLAYER, angle_to
from recess.games.safehouse.rules import commands
from recess.games.safehouse.rules.commands import Command
from recess.games.safehouse.rules.directions import advanced, direction_of, direction_to
from recess.games.safehouse.rules.enemies import ShadowPhase
from recess.games.safehouse.rules.game_rules import Phase
from recess.games.safehouse.rules.inventory import Inventory
from recess.games.safehouse.rules.lessons import Lesson
from recess.games.safehouse.rules.terrain import Terrain

KEY_ANGLES = range(0, 360, 45)
"""The eight ways that keys can walk."""
RANDOM_BOT_PATIENCE_TICKS = seconds(120)

PATIENCE_TICKS = seconds(12 * 60)
THINK_INTERVAL_TICKS = 6
ATTENTION_SPAN_TICKS = seconds(0.9)
PURCHASE_TICKS = seconds(0.8)
MIN_HELD_TRIGGER_MAGAZINE = 10
"""With a magazine so large, even a slow finger just holds the trigger down."""

# Choosing a step. Its cost is its danger, any wall, and how far it is from the plan.
STEPS = [(None, (0, 0)), *((angle, direction_of(angle)) for angle in KEY_ANGLES)]
DANGER_COST = 4
WALL_COST = 3
WALL_LOOKAHEAD_TILES = 0.7
COST_DECIMALS = 6
DASH_ABOVE_DANGER = 0.9

# The lessons.
DUMMY_REACH_TILES = 1.4
PRACTICE_DASH_ANGLE = 270

# Exploring.
PUDDLE_CAUTION_TILES = 5
LOOKAHEAD_COLUMNS = 8
MIDDLE_ROW = 9

# Fighting.
RISING_PENALTY_TILES = 5
"""A shadow that cannot be hit yet counts as this much further off."""
COMFORT_TILES = 5
CHASE_BEYOND_COMFORT_TILES = 3
RETREAT_TILES = 1.5
SHOOT_RANGE_SHARE = 0.8
CHASE_RANGE_SHARE = 0.75
STRIKE_TILES = 1.6
MAX_DETOUR_FOR_ROUNDS_TILES = 8
MAX_LAMP_TO_TARGET_TILES = 8


class RandomBot:
    """Presses keys at random, and gives up after two minutes or a fall."""

    def __init__(self, presses_per_second: int, setup: Setup) -> None:
        self._presses_per_second = presses_per_second
        self._rng = Rng(setup.seed, "fidget")
        self._ticks = 0

    def act(self, observation: Observation) -> list[Command]:
        self._ticks += 1
        if self._ticks > RANDOM_BOT_PATIENCE_TICKS or observation.phase is Phase.FALLEN:
            return [commands.GiveUp()]
        if self._rng.below(TICKS_PER_SECOND) >= self._presses_per_second:
            return []
        angle = KEY_ANGLES[self._rng.below(len(KEY_ANGLES))]
        choices: list[Command] = [
            commands.Walk(angle),
            commands.Shoot(angle),
            commands.Strike(angle),
            commands.Dash(angle),
            commands.Walk(angle),
            commands.Stand(),
            commands.Reload(),
            commands.Bandage(),
        ]
        return [self._rng.choice(choices)]


class Plan(NamedTuple):
    """What a bot means to do until it next thinks."""

    goal: Point | None = None
    """Where to walk to. None means to stay put."""
    shoot_angle: int | None = None
    presses: tuple[Command, ...] = ()


class SurvivorBot:
    """Plays to win. It walks in eight directions, and gives up at its first fall."""

    def __init__(self, profile: BotProfile, setup: Setup) -> None:
        self._profile = profile
        self._rng = Rng(setup.seed, "survivor")
        self._recent_dangers: deque[Dangers] = deque(
            maxlen=profile.reaction_ticks // THINK_INTERVAL_TICKS + 1
        )
        """What it saw each time that it thought. It reacts to the oldest."""
        self._map: Terrain
        self._place: object = None
        self._ticks = 0
        self._reads_until = 0
        self._next_shot_tick = 0
        self._shopping_list = iter(profile.shopping_list)
        self._walk_angle: int | None = None
        self._shoot_angle: int | None = None
        self._lesson: Lesson | None = None
        self._is_lapsing = False
        self._is_dawdling = False
        self._would_dash = False

    def act(self, observation: Observation) -> list[Command]:
        if self._place != (observation.level, observation.phase):
            self._arrive(observation)
        self._ticks += 1
        if observation.phase is Phase.FALLEN or self._ticks > PATIENCE_TICKS:
            return [commands.GiveUp()]
        if observation.phase is Phase.INSIDE:
            return self._shop(observation.shop_inventory())
        if self._ticks % ATTENTION_SPAN_TICKS == 0:
            self._shift_attention()
        chosen = []
        if self._ticks % THINK_INTERVAL_TICKS == 0:
            chosen += self._think(observation)
        return chosen + self._pull_trigger(observation)

    def _arrive(self, observation: Observation) -> None:
        """Start afresh, in a new level or in a safehouse."""
        self._place = observation.level, observation.phase
        self._map = Terrain(observation.level)
        self._map.open_gate()
        self._ticks = 0
        self._reads_until = self._profile.reading_ticks
        self._next_shot_tick = 0
        self._shopping_list = iter(self._profile.shopping_list)
        self._shoot_angle = None
        self._recent_dangers.clear()

    def _shop(self, inventory: Inventory) -> list[Command]:
        if self._ticks < self._reads_until:
            return []
        self._reads_until = self._ticks + PURCHASE_TICKS
        for item_id in self._shopping_list:
            item = SHOP_ITEMS[item_id]
            if inventory.can_take(item) and inventory.coins >= item.price:
                return [commands.Buy(item_id)]
        return [commands.GoOn()]

    def _shift_attention(self) -> None:
        profile = self._profile
        self._is_lapsing = self._rng.percent_chance(profile.lapse_percent)
        self._is_dawdling = self._rng.percent_chance(profile.dawdle_percent)
        self._would_dash = self._rng.percent_chance(profile.dash_percent)

    def _pull_trigger(self, observation: Observation) -> list[Command]:
        if self._shoot_angle is None or self._ticks < self._next_shot_tick:
            return []
        if not observation.can_shoot:
            return []
        weapon = observation.player().inventory.weapon
        if weapon.magazine_size < MIN_HELD_TRIGGER_MAGAZINE:
            self._next_shot_tick = self._ticks + self._profile.trigger_gap_ticks
        return [commands.Shoot(self._with_aim_error(self._shoot_angle))]

    def _with_aim_error(self, angle: int) -> int:
        limit = self._profile.aim_error_degrees
        error = self._rng.between(0, limit) - self._rng.between(0, limit)
        return (angle + error) % 360

    def _think(self, observation: Observation) -> list[Command]:
        self._recent_dangers.append(observation.dangers())
        dangers = self._recent_dangers[0]
        player = observation.player()
        around = observation.surroundings()
        self._map.seal_column = around.seal_column
        is_running_past = self._profile.rushes and not around.seal_column
        if around.lesson:
            plan = self._plan_lesson(player, around)
        elif dangers.shadows and not is_running_past:
            plan = self._plan_fight(player, around, dangers.shadows)
        else:
            goal = None if self._is_dawdling else self._explore(player, around)
            plan = Plan(goal, presses=(commands.Reload(),) if player.can_reload else ())
        self._shoot_angle = plan.shoot_angle
        is_fleeing = is_running_past and bool(dangers.shadows)
        chosen = [*self._step(player, plan.goal, dangers, is_fleeing), *plan.presses]
        is_hurt = player.hearts <= self._profile.bandages_at_hearts
        if is_hurt and player.inventory.bandages and not self._is_lapsing:
            chosen.append(commands.Bandage())
        return chosen

    def _step(
        self, player: SeenPlayer, goal: Point | None, dangers: Dangers, is_fleeing: bool
    ) -> list[Command]:
        """Walk the best way, and dash if even that is dangerous."""
        angle, danger = self._best_step(player.at, goal, dangers)
        chosen: list[Command] = []
        if angle != self._walk_angle:
            chosen.append(commands.Stand() if angle is None else commands.Walk(angle))
        self._walk_angle = angle
        wants_to_dash = self._would_dash and (danger > DASH_ABOVE_DANGER or is_fleeing)
        if angle is not None and wants_to_dash and player.can_dash:
            chosen.append(commands.Dash(angle))
        return chosen

    def _best_step(
        self, at: Point, goal: Point | None, dangers: Dangers
    ) -> tuple[int | None, float]:
        """Return the angle to walk at, or None to stand, and the danger of that."""
        profile = self._profile
        wanted = direction_to(at, self._map.next_waypoint(at, goal)) if goal else (0, 0)
        threats = []
        if not self._is_lapsing:
            threats = find_threats(
                dangers, profile.reaction_ticks, at, profile.max_orbs_followed
            )
        choices = []
        for angle, direction in STEPS:
            danger = math.fsum(threat(at, direction) for threat in threats)
            cost = DANGER_COST * danger
            if threats and angle is not None:
                ahead = advanced(at, direction, WALL_LOOKAHEAD_TILES)
                if not self._map.has_footing(*ahead):
                    cost += WALL_COST
            cost += math.dist(direction, wanted)
            choices.append((round(cost, COST_DECIMALS), angle, danger))
        _cost, angle, danger = min(choices, key=lambda choice: choice[0])
        return angle, danger

    def _plan_lesson(self, player: SeenPlayer, around: Surroundings) -> Plan:
        if around.lesson is not self._lesson:
            self._lesson = around.lesson
            self._reads_until = self._ticks + self._profile.reading_ticks
        if self._ticks < self._reads_until:
            return Plan()
        wanted = tiles.CAN if around.lesson is Lesson.SHOOT else tiles.DUMMY
        target = next((at for mark, at in around.props if mark == wanted), player.at)
        angle = angle_to(player.at, target)
        match around.lesson:
            case Lesson.WALK:
                return Plan(goal=around.lesson_goal)
            case Lesson.SHOOT if player.shots_loaded:
                return Plan(shoot_angle=angle)
            case Lesson.SHOOT | Lesson.RELOAD:
                return Plan(presses=(commands.Reload(),))
            case Lesson.STRIKE if distance(player.at, target) > DUMMY_REACH_TILES:
                return Plan(goal=target)
            case Lesson.STRIKE:
                return Plan(presses=(commands.Strike(angle),))
        return Plan(presses=(commands.Dash(PRACTICE_DASH_ANGLE),))

    def _best_pickup(
        self, player: SeenPlayer, pickups: Iterable[tuple[str, Point]]
    ) -> Point | None:
        """Return a near pickup that is of use, preferring one that is behind."""
        places = [
            at
            for resource, at in pickups
            if player.inventory.has_room_for(resource) and at[0] > self._map.seal_column
        ]
        return min(
            places,
            key=lambda at: distance(at, player.at) + (at[0] - player.at[0]) / 2,
            default=None,
        )

    def _explore(self, player: SeenPlayer, around: Surroundings) -> Point:
        """Go back for a passed shadow, gather what is short of the next, or walk on."""
        x, y = player.at
        level = self._map.level
        if not self._profile.rushes:
            if passed := [at for at in around.puddles if at[0] < x]:
                return min(passed)
            ahead = [at[0] for at in around.puddles if at[0] > x]
            limit = min(ahead, default=math.inf) - PUDDLE_CAUTION_TILES
            safe = [(resource, at) for resource, at in around.pickups if at[0] < limit]
            if pickup := self._best_pickup(player, safe):
                return pickup
        if around.is_door_open and level.doorstep[0] - x < COLUMNS_BEHIND_PLAYER:
            return cell_centre(level.doorstep)
        column = min(int(x) + LOOKAHEAD_COLUMNS, level.width - 1)
        rows = [row for row in range(ROWS) if self._map.is_walkable((column, row))]
        ideal_row = (y + MIDDLE_ROW) / 2
        row = min(rows, key=lambda row: abs(row - ideal_row), default=int(y))
        return cell_centre((column, row))

    def _plan_fight(
        self, player: SeenPlayer, around: Surroundings, shadows: list[SeenShadow]
    ) -> Plan:
        at = player.at
        weapon = player.inventory.weapon
        target = min(shadows, key=lambda shadow: _target_distance(shadow, at))
        gap = distance(at, target.at)
        can_be_hit = target.phase is not ShadowPhase.RISING
        angle = angle_to(at, self._lead(target, gap, weapon.shot_speed))
        if player.inventory.rounds < weapon.rounds_per_shot:
            goal = self._goal_without_rounds(player, around, target)
            if can_be_hit and gap < STRIKE_TILES + target.kind.radius:
                return Plan(
                    goal, presses=(commands.Strike(self._with_aim_error(angle)),)
                )
            return Plan(goal)
        if not self._map.can_shoot(at, target.at):
            return Plan(goal=target.at)
        goal = self._firing_place(at, target.at, weapon.range_tiles)
        is_in_range = gap < SHOOT_RANGE_SHARE * weapon.range_tiles
        return Plan(goal, shoot_angle=angle if can_be_hit and is_in_range else None)

    def _lead(self, target: SeenShadow, gap: float, shot_speed: float) -> Point:
        """Guess where a shadow will be, when a shot gets there."""
        if target.phase is not ShadowPhase.ROAMING:
            return target.at
        profile = self._profile
        ticks = profile.reaction_ticks + gap / shot_speed * TICKS_PER_SECOND
        return advanced(target.at, target.velocity, profile.lead_share * ticks)

    def _goal_without_rounds(
        self, player: SeenPlayer, around: Surroundings, target: SeenShadow
    ) -> Point | None:
        """Fetch a box of rounds if one is near, or else close in with the crowbar."""
        boxes = [
            (resource, at) for resource, at in around.pickups if resource == "rounds"
        ]
        box = self._best_pickup(player, boxes)
        if box and distance(box, player.at) < MAX_DETOUR_FOR_ROUNDS_TILES:
            return box
        is_close = distance(player.at, target.at) < 1 + target.kind.radius
        return None if is_close else target.at

    def _firing_place(
        self, at: Point, target: Point, range_tiles: float
    ) -> Point | None:
        """Close in on a far target, get under a lamp, or back off from a near one."""
        gap = distance(at, target)
        comfort = min(COMFORT_TILES, range_tiles / 2)
        if gap > min(
            comfort + CHASE_BEYOND_COMFORT_TILES, CHASE_RANGE_SHARE * range_tiles
        ):
            return target
        if self._profile.seeks_light and not self._map.is_lit(at):
            lamps = [
                cell_centre(cell)
                for cell in self._map.level.lamps
                if cell[0] > self._map.seal_column
            ]
            lamp = min(lamps, key=lambda lamp: distance(lamp, at), default=at)
            if distance(lamp, target) < MAX_LAMP_TO_TARGET_TILES:
                return lamp
        if gap >= comfort - 1 or self._is_dawdling:
            return None
        retreat = advanced(at, direction_to(target, at), RETREAT_TILES)
        return retreat if self._map.has_footing(*retreat) else None


def _target_distance(shadow: SeenShadow, at: Point) -> float:
    penalty = RISING_PENALTY_TILES if shadow.phase is ShadowPhase.RISING else 0
    return distance(shadow.at, at) + penalty
