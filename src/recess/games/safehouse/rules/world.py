"""One attempt at a level, which ties the player, the shadows and the map together."""

from collections.abc import Sequence

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import cell_centre, distance
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.level import Level
from recess.games.safehouse.rules import commands
from recess.games.safehouse.rules.commands import Command
from recess.games.safehouse.rules.encounters import Encounters
from recess.games.safehouse.rules.enemies import Shadow
from recess.games.safehouse.rules.enemy_ai import EnemyAI
from recess.games.safehouse.rules.events import (
    Event,
    Happened,
    Incident,
    PickedUp,
    ShadowActed,
    ShadowAction,
    ShadowDamaged,
    ShadowFelled,
)
from recess.games.safehouse.rules.hazards import Hazards
from recess.games.safehouse.rules.inventory import Inventory
from recess.games.safehouse.rules.loot import ROUNDS_PER_BOX, Loot
from recess.games.safehouse.rules.player import BANDAGE_TICKS, Player
from recess.games.safehouse.rules.player_attacks import PlayerAttacks
from recess.games.safehouse.rules.props import place_props
from recess.games.safehouse.rules.scoring import COIN_POINTS, multiplier_for
from recess.games.safehouse.rules.terrain import Terrain
from recess.games.safehouse.rules.tutorial import TutorialLesson, is_passed

DAMAGE_PERCENT_IN_LIGHT = 150
HEARTS_PER_ENCOUNTER = 1
EMPTY_CLICK_TICKS = 20
BOSS_HEALTH_PARTS = 4
"""A boss drops a box of rounds each time that it loses one such part of its health."""
DOOR_DELAY_TICKS = seconds(2.5)
"""The safehouse opens this long after the boss is felled."""
DOOR_REACH_TILES = 0.9


class World:
    """Everything in a level while it is played.

    Its parts all add to one list of events, which `step` hands over after each tick.
    """

    def __init__(
        self, level: Level, seed: str, inventory: Inventory, attempt: int = 0
    ) -> None:
        """Set a level up. `attempt` counts earlier falls, and only 0 has lessons."""
        self.level = level
        self.ticks = 0
        self.ticks_outside_camp = 0
        """The level's clock, which runs once the gate is open."""
        self.score = 0
        self.streak = 0
        """How many shadows have been felled since the player was last hit."""
        self.shadows_felled = 0
        self.rng = Rng(seed, f"{level.name} {attempt}")
        self._events: list[Event] = []

        self.terrain = Terrain(level)
        self.player = Player(cell_centre(level.start), inventory)
        self.props = place_props(level)
        self.loot = Loot(self.terrain, Rng(seed, f"{level.name} loot"))
        self.encounters = Encounters(self.terrain, self._events)
        self.hazards = Hazards(self.terrain, self.player, self._events)
        fight = self.terrain, self.player, self.encounters, self.hazards
        self.attacks = PlayerAttacks(
            *fight, self.props, self.rng, self._events, self._damage_shadow
        )
        self._enemy_ai = EnemyAI(*fight, self.rng, self._events)
        self._door_opens_tick: int | None = None

        self.lesson_goal = next(map(cell_centre, level.find(tiles.GOAL)), None)
        """The ring that the first lesson asks the player to walk to."""
        self.lessons = list(TutorialLesson) if self.lesson_goal and not attempt else []
        """The lessons that are still to be done."""
        self._rounds_before_lessons = inventory.rounds
        if not self.lessons:
            self.terrain.open_gate()

    @property
    def multiplier(self) -> int:
        return multiplier_for(self.streak)

    @property
    def is_door_open(self) -> bool:
        return self._door_opens_tick is not None and self.ticks >= self._door_opens_tick

    @property
    def doorstep(self) -> Point:
        return cell_centre(self.level.doorstep)

    @property
    def has_reached_safehouse(self) -> bool:
        if not self.is_door_open:
            return False
        return distance(self.player.at, self.doorstep) < DOOR_REACH_TILES

    def step(self, given: Sequence[Command]) -> list[Event]:
        """Play one tick with the commands given, and return its events."""
        player = self.player
        self._run_timers()
        for command in given:
            self._obey(command)
        player.move(self.terrain)
        self.encounters.follow_player(player.at)
        self.attacks.step()
        self._enemy_ai.step(self.ticks)
        self.hazards.step()
        self.terrain.burn_fires()
        self._events += self.loot.collect(player, self.ticks)
        if self.lessons:
            self._check_lessons()
        if self.ticks == self._door_opens_tick:
            self._events.append(Happened(Incident.DOOR_OPENED, self.doorstep))
        self._apply_rewards()
        events = self._events[:]
        self._events.clear()
        return events

    def _report(self, incident: Incident) -> None:
        """Report something that happened where the player is."""
        self._events.append(Happened(incident, self.player.at))

    def _run_timers(self) -> None:
        self.ticks += 1
        if self.terrain.is_gate_open:
            self.ticks_outside_camp += 1
        for incident in self.player.run_timers():
            self._report(incident)

    def _obey(self, command: Command) -> None:
        """Carry out a command, if the player is able to just now."""
        player = self.player
        match command:
            case commands.Shoot(angle) if player.can_shoot:
                player.aim_angle = angle
                self._pull_trigger()
            case commands.Strike(angle) if player.can_strike:
                player.aim_angle = angle
                player.ticks_since_strike = 0
                self.attacks.strike()
            case commands.Dash(angle) if player.can_dash:
                player.dash_angle = angle
                player.ticks_since_dash = 0
                self._report(Incident.DASHED)
            case commands.Reload() if player.can_reload:
                self._begin_reload()
            case commands.Bandage() if player.can_bandage:
                player.bandage_ticks_left = BANDAGE_TICKS
            case commands.GoOn() if self.lessons:
                self.lessons.clear()
                self._end_lessons()
            case commands.Swap() if len(player.inventory.weapons) > 1:
                player.swap_weapon()
                self._report(Incident.SWAPPED_WEAPON)

    def _pull_trigger(self) -> None:
        """Fire or click. An empty magazine reloads itself, once that lesson is done."""
        player = self.player
        reloads_itself = TutorialLesson.RELOAD not in self.lessons
        if player.shots_loaded:
            self.attacks.fire()
        elif not (reloads_itself and player.can_reload):
            player.cooldown_ticks = EMPTY_CLICK_TICKS
            self._report(Incident.CLICKED_EMPTY)
        if reloads_itself and not player.shots_loaded and player.can_reload:
            self._begin_reload()

    def _begin_reload(self) -> None:
        self.player.reload_ticks_left = self.player.inventory.weapon.reload_ticks
        self._report(Incident.BEGAN_RELOADING)

    def _check_lessons(self) -> None:
        player = self.player
        incidents = [
            each.incident for each in self._events if isinstance(each, Happened)
        ]
        for lesson in self.lessons[:]:
            if is_passed(lesson, player.at, self.lesson_goal, self.props, incidents):
                self.lessons.remove(lesson)
                self._report(Incident.LESSON_LEARNED)
        if Incident.RELOADED in incidents:
            self._refund_practice_rounds()
        if not self.lessons:
            self._end_lessons()

    def _refund_practice_rounds(self) -> None:
        self.player.inventory.rounds = self._rounds_before_lessons

    def _end_lessons(self) -> None:
        self._refund_practice_rounds()
        self.terrain.open_gate()
        gate = cell_centre(self.level.find(tiles.GATE)[0])
        self._events.append(Happened(Incident.GATE_OPENED, gate))

    def _apply_rewards(self) -> None:
        """Score this tick's coins, end the streak at a blow, and heal after a win."""
        for event in self._events:
            match event:
                case PickedUp(resource="coins"):
                    self.score += COIN_POINTS * event.amount
                case Happened(Incident.HURT | Incident.LOST_ARMOUR):
                    self.streak = 0
                case Happened(Incident.ENCOUNTER_CLEARED) if self.player.hearts:
                    self.player.heal(HEARTS_PER_ENCOUNTER)

    def _damage_shadow(
        self, shadow: Shadow, damage: int, direction: Point, knockback_tiles: float
    ) -> None:
        if shadow.is_lit:
            damage = damage * DAMAGE_PERCENT_IN_LIGHT // 100
        health_before = shadow.health
        was_furious = shadow.is_furious
        shadow.health = max(0, shadow.health - damage)
        shadow.knock_back(direction, knockback_tiles)
        self._events.append(ShadowDamaged(shadow, damage))
        if not shadow.health:
            self._fell(shadow)
        elif shadow.kind.is_boss:
            part = shadow.max_health // BOSS_HEALTH_PARTS
            if (health_before - 1) // part != (shadow.health - 1) // part:
                self.loot.drop("rounds", ROUNDS_PER_BOX, shadow.at, self.ticks)
            if shadow.is_furious and not was_furious:
                self._events.append(ShadowActed(ShadowAction.GREW_FURIOUS, shadow))
                self._enemy_ai.spit_out_swallowed()

    def _fell(self, shadow: Shadow) -> None:
        """Remove a shadow that has no health left. One with a parent gives nothing."""
        points = 0
        if not shadow.parent:
            points = shadow.kind.points * self.multiplier
            self.score += points
            self.streak += 1
            self._drop_loot(shadow)
        self.shadows_felled += 1
        self._events.append(ShadowFelled(shadow, points))
        if shadow.kind.is_boss:
            self._end_boss_fight(shadow)
        self.encounters.remove(shadow)

    def _drop_loot(self, shadow: Shadow) -> None:
        kind = shadow.kind
        for _ in range(kind.coins_dropped):
            self.loot.drop("coins", 1, shadow.at, self.ticks, is_homing=kind.is_boss)
        if kind.rounds_dropped:
            self.loot.drop("rounds", kind.rounds_dropped, shadow.at, self.ticks)

    def _end_boss_fight(self, boss: Shadow) -> None:
        """Clear away every other shadow and hazard, and set the door to open."""
        self.hazards.clear()
        self._door_opens_tick = self.ticks + DOOR_DELAY_TICKS
        for shadow in self.encounters.awake[:]:
            if shadow is not boss:
                shadow.health = 0
                self._fell(shadow)
