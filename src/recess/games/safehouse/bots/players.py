"""The bots: one that plays to win, within human limits, and one that does not try."""

from collections import deque
from dataclasses import dataclass, replace

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import distance
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.safehouse.bots import tactics
from recess.games.safehouse.bots.dodging import KEY_ANGLES, choose_step, find_threats
from recess.games.safehouse.bots.map_memory import MapMemory
from recess.games.safehouse.bots.observation import (
    Dangers,
    Observation,
    Scene,
    SeenInventory,
    SeenPlayer,
    SeenShadow,
)
from recess.games.safehouse.bots.tactics import Plan
from recess.games.safehouse.content.items import SHOP_ITEMS
from recess.games.safehouse.layout import angle_to
from recess.games.safehouse.rules import commands
from recess.games.safehouse.rules.commands import Command
from recess.games.safehouse.rules.directions import advanced
from recess.games.safehouse.rules.enemies import ShadowPhase
from recess.games.safehouse.rules.game_rules import Phase
from recess.games.safehouse.rules.inventory import Inventory
from recess.games.safehouse.rules.tutorial import TutorialLesson

RANDOM_BOT_PATIENCE_TICKS = seconds(120)

PATIENCE_TICKS = seconds(12 * 60)
THINK_INTERVAL_TICKS = 6
ATTENTION_SPAN_TICKS = seconds(0.9)
PURCHASE_TICKS = seconds(0.8)
MIN_HELD_TRIGGER_MAGAZINE = 10
"""With a magazine so large, even a slow finger just holds the trigger down."""
DASH_ABOVE_DANGER = 0.9


@dataclass(frozen=True, kw_only=True)
class BotProfile:
    """How well a bot plays, and what it likes to do."""

    reaction_ticks: int
    aim_error_degrees: int
    """The most that a shot goes wide by, to either side."""
    lead_share: float
    """How much of a target's movement it allows for."""
    trigger_gap_ticks: int
    """The least time between two pulls of the trigger."""
    lapse_percent: int
    """For this much of the time, it notices no threat."""
    max_orbs_followed: int
    dash_percent: int
    """For this much of the time, it remembers that it can dash."""
    reading_ticks: int
    """How long it takes to read a lesson, or the shop."""
    dawdle_percent: int
    """For this much of its time out of a fight, it stands and looks."""
    bandages_at_hearts: int
    shopping_list: tuple[str, ...]
    """The ids of the items that it tries to buy, in order."""
    seeks_light: bool = False
    rushes: bool = False
    """Whether it runs past everything but the boss."""


_SUPPLIES = ("rounds",) * 3 + ("armour",) * 3 + ("bandages",) * 3 + ("rounds",) * 5

NOVICE = BotProfile(
    reaction_ticks=seconds(0.5),
    aim_error_degrees=18,
    lead_share=0,
    trigger_gap_ticks=seconds(0.5),
    lapse_percent=35,
    max_orbs_followed=2,
    dash_percent=10,
    reading_ticks=seconds(6),
    dawdle_percent=40,
    bandages_at_hearts=2,
    shopping_list=("nailer", *_SUPPLIES),
)
AVERAGE = BotProfile(
    reaction_ticks=seconds(0.3),
    aim_error_degrees=12,
    lead_share=0.5,
    trigger_gap_ticks=seconds(0.3),
    lapse_percent=20,
    max_orbs_followed=3,
    dash_percent=40,
    reading_ticks=seconds(3),
    dawdle_percent=15,
    bandages_at_hearts=3,
    shopping_list=("scatter", *_SUPPLIES),
)
EXPERT = BotProfile(
    reaction_ticks=seconds(0.2),
    aim_error_degrees=5,
    lead_share=0.9,
    trigger_gap_ticks=0,
    lapse_percent=4,
    max_orbs_followed=5,
    dash_percent=90,
    reading_ticks=seconds(1),
    dawdle_percent=0,
    bandages_at_hearts=4,
    shopping_list=("bow", *_SUPPLIES),
    seeks_light=True,
)
PROFILES = {
    "novice": NOVICE,
    "average": AVERAGE,
    "expert": EXPERT,
    "rush": replace(AVERAGE, dawdle_percent=0, rushes=True),
    "sprinter": replace(EXPERT, rushes=True),
}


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


class SurvivorBot:
    """Plays to win. It walks in eight directions, and gives up at its first fall."""

    def __init__(self, profile: BotProfile, setup: Setup) -> None:
        self._profile = profile
        self._rng = Rng(setup.seed, "survivor")
        self._recent_dangers: deque[Dangers] = deque(
            maxlen=profile.reaction_ticks // THINK_INTERVAL_TICKS + 1
        )
        """What it saw each time that it thought. It reacts to the oldest."""
        self._walk_angle: int | None = None
        self._lesson: TutorialLesson | None = None
        self._is_lapsing = False
        self._is_dawdling = False
        self._would_dash = False
        self._begin(Phase.OUTSIDE)

    def _begin(self, phase: Phase) -> None:
        """Start afresh, in a safehouse or in a level that it knows nothing about."""
        self._phase = phase
        self._memory = MapMemory()
        self._ticks = 0
        self._reads_until = self._profile.reading_ticks
        self._shopping_list = iter(self._profile.shopping_list)
        self._next_shot_tick = 0
        self._shoot_angle: int | None = None
        self._recent_dangers.clear()

    def act(self, observation: Observation) -> list[Command]:
        phase, inventory, scene = observation
        if phase is not self._phase:
            self._begin(phase)
        self._ticks += 1
        if phase is Phase.FALLEN or self._ticks > PATIENCE_TICKS:
            return [commands.GiveUp()]
        if scene is None:
            return self._shop(inventory)
        if self._ticks % ATTENTION_SPAN_TICKS == 0:
            self._shift_attention()
        chosen = []
        if self._ticks % THINK_INTERVAL_TICKS == 0:
            chosen += self._think(scene, inventory)
        if scene.player.can_shoot:
            chosen += self._pull_trigger(inventory)
        return chosen

    def _shop(self, seen: SeenInventory) -> list[Command]:
        if self._ticks < self._reads_until:
            return []
        self._reads_until = self._ticks + PURCHASE_TICKS
        for item_id in self._shopping_list:
            # It tries the purchase out on a copy, to ask only for what would be sold.
            if Inventory(**seen._asdict()).buy(SHOP_ITEMS[item_id]):
                return [commands.Buy(item_id)]
        return [commands.GoOn()]

    def _shift_attention(self) -> None:
        profile = self._profile
        self._is_lapsing = self._rng.percent_chance(profile.lapse_percent)
        self._is_dawdling = self._rng.percent_chance(profile.dawdle_percent)
        self._would_dash = self._rng.percent_chance(profile.dash_percent)

    def _pull_trigger(self, inventory: SeenInventory) -> list[Command]:
        if self._shoot_angle is None or self._ticks < self._next_shot_tick:
            return []
        if inventory.weapon.magazine_size < MIN_HELD_TRIGGER_MAGAZINE:
            self._next_shot_tick = self._ticks + self._profile.trigger_gap_ticks
        return [commands.Shoot(self._with_aim_error(self._shoot_angle))]

    def _with_aim_error(self, angle: int) -> int:
        limit = self._profile.aim_error_degrees
        error = self._rng.between(0, limit) - self._rng.between(0, limit)
        return (angle + error) % 360

    def _think(self, scene: Scene, inventory: SeenInventory) -> list[Command]:
        """Look at the screen, make a plan, and return the commands that begin it."""
        self._memory.remember(scene)
        self._recent_dangers.append(scene.dangers)
        dangers = self._recent_dangers[0]
        is_running_past = self._profile.rushes and not scene.is_boss_fight
        if scene.lesson:
            plan = self._plan_lesson(scene)
        elif dangers.shadows and not is_running_past:
            target = tactics.choose_target(dangers.shadows, scene.player.at)
            plan = self._plan_fight(scene, inventory, target)
        else:
            plan = self._plan_walk(scene, inventory)
        self._shoot_angle = plan.shoot_angle
        is_fleeing = is_running_past and bool(dangers.shadows)
        chosen = self._step(scene.player, plan.goal, dangers, is_fleeing)
        chosen += plan.presses
        if plan.strike_angle is not None:
            chosen.append(commands.Strike(self._with_aim_error(plan.strike_angle)))
        is_hurt = scene.player.hearts <= self._profile.bandages_at_hearts
        if is_hurt and inventory.bandages and not self._is_lapsing:
            chosen.append(commands.Bandage())
        return chosen

    def _plan_lesson(self, scene: Scene) -> Plan:
        if scene.lesson is not self._lesson:
            self._lesson = scene.lesson
            self._reads_until = self._ticks + self._profile.reading_ticks
        if self._ticks < self._reads_until:
            return Plan()
        return tactics.plan_lesson(scene, self._memory)

    def _plan_walk(self, scene: Scene, inventory: SeenInventory) -> Plan:
        presses = (commands.Reload(),) if scene.player.can_reload else ()
        if self._is_dawdling:
            return Plan(presses=presses)
        detour = None
        if not self._profile.rushes:
            detour = tactics.detour_goal(scene, inventory, self._memory)
        return Plan(detour or tactics.onward_goal(scene, self._memory), presses=presses)

    def _plan_fight(
        self, scene: Scene, inventory: SeenInventory, target: SeenShadow
    ) -> Plan:
        at = scene.player.at
        weapon = inventory.weapon
        angle = angle_to(at, self._lead(target, at, weapon.shot_speed))
        if inventory.rounds < weapon.rounds_per_shot:
            return tactics.plan_crowbar_fight(
                scene, inventory, self._memory, target, angle
            )
        return tactics.plan_gunfight(
            at,
            self._memory,
            target,
            angle,
            weapon.range_tiles,
            seeks_light=self._profile.seeks_light,
            may_retreat=not self._is_dawdling,
        )

    def _lead(self, target: SeenShadow, at: Point, shot_speed: float) -> Point:
        """Guess where a shadow will be, when a shot gets there."""
        if target.phase is not ShadowPhase.ROAMING:
            return target.at
        flight_ticks = distance(at, target.at) / shot_speed * TICKS_PER_SECOND
        ticks = self._profile.reaction_ticks + flight_ticks
        return advanced(target.at, target.velocity, self._profile.lead_share * ticks)

    def _step(
        self, player: SeenPlayer, goal: Point | None, dangers: Dangers, is_fleeing: bool
    ) -> list[Command]:
        """Walk the best way, and dash if even that is dangerous."""
        profile = self._profile
        threats = []
        if not self._is_lapsing:
            threats = find_threats(
                dangers, profile.reaction_ticks, player.at, profile.max_orbs_followed
            )
        angle, danger = choose_step(player.at, goal, threats, self._memory)
        chosen: list[Command] = []
        if angle != self._walk_angle:
            chosen.append(commands.Stand() if angle is None else commands.Walk(angle))
        self._walk_angle = angle
        wants_to_dash = self._would_dash and (danger > DASH_ABOVE_DANGER or is_fleeing)
        if angle is not None and wants_to_dash and player.can_dash:
            chosen.append(commands.Dash(angle))
        return chosen
