"""The player's shots, crowbar strikes and blasts, and what they hit."""

from collections.abc import Callable
from dataclasses import dataclass, field

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import cell_of, distance
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.items import BLAST_RADIUS, FIRE_TICKS, Weapon
from recess.games.safehouse.rules.directions import advanced, direction_of, direction_to
from recess.games.safehouse.rules.encounters import Encounters
from recess.games.safehouse.rules.enemies import Shadow, ShadowPhase
from recess.games.safehouse.rules.events import Event, Happened, Incident, WeaponFired
from recess.games.safehouse.rules.hazards import Hazards
from recess.games.safehouse.rules.player import Player
from recess.games.safehouse.rules.props import PROP_RADIUS, Prop
from recess.games.safehouse.rules.terrain import Terrain

SHOT_RADIUS = 0.2

STRIKE_REACH_TILES = 1.7
STRIKE_ARC_COSINE = 0.35
"""The cosine of half the angle that a strike sweeps."""
POINT_BLANK_TILES = 0.3
"""A strike hits anything this near, whichever way it is aimed."""
STRIKE_DAMAGE = 14
STRIKE_KNOCKBACK_TILES = 1.5
MAX_STAGGERED_WEIGHT = 1
"""A strike knocks a shadow out of its move only if it is this light."""

DRUM_DAMAGE = 80
DRUM_KNOCKBACK_TILES = 2

DamageShadow = Callable[[Shadow, int, Point, float], None]
"""Takes a shadow, the damage, and the direction and distance of its knockback."""


@dataclass(eq=False, slots=True)
class Shot:
    """A bullet, pellet, nail, bolt or flare in flight."""

    weapon: Weapon
    at: Point
    angle: int
    ticks_left: int
    already_hit: list[Shadow] = field(default_factory=list)


class PlayerAttacks:
    """Fires and flies the player's shots, and swings her crowbar."""

    def __init__(
        self,
        terrain: Terrain,
        player: Player,
        encounters: Encounters,
        hazards: Hazards,
        props: list[Prop],
        rng: Rng,
        events: list[Event],
        damage_shadow: DamageShadow,
    ) -> None:
        self._terrain = terrain
        self._player = player
        self._encounters = encounters
        self._hazards = hazards
        self._props = props
        self._rng = rng
        self._events = events
        self._damage_shadow = damage_shadow
        self.shots: list[Shot] = []

    def step(self) -> None:
        if self.shots:
            self.shots = [shot for shot in self.shots if self._fly(shot)]

    def fire(self) -> None:
        player = self._player
        weapon = player.inventory.weapon
        player.spend_shot()
        ticks = round(weapon.range_tiles / weapon.shot_speed * TICKS_PER_SECOND)
        for pellet_angle in weapon.pellet_angles:
            stray = self._rng.between(-weapon.spread_degrees, weapon.spread_degrees)
            angle = player.aim_angle + pellet_angle + stray
            self.shots.append(Shot(weapon, player.at, angle, ticks))
        self._events.append(WeaponFired(weapon))

    def strike(self) -> None:
        """Swing the crowbar, which hits shadows and the dummy, and bats orbs away."""
        self._events.append(Happened(Incident.SWUNG, self._player.at))
        for shadow in self._encounters.awake[:]:
            if shadow.is_solid and self._is_in_swing(shadow.at, shadow.kind.radius):
                self._strike_shadow(shadow)
        parried = self._hazards.stop_orbs(lambda at: self._is_in_swing(at, SHOT_RADIUS))
        for at in parried:
            self._events.append(Happened(Incident.PARRIED, at))
        for prop in self._props:
            if prop.mark == tiles.DUMMY and self._is_in_swing(prop.at, PROP_RADIUS):
                prop.is_hit = True
                self._events.append(Happened(Incident.STRIKE_LANDED, prop.at))

    def _is_in_swing(self, at: Point, radius: float) -> bool:
        player = self._player
        across, down = direction_to(player.at, at)
        aim_x, aim_y = direction_of(player.aim_angle)
        gap = distance(player.at, at)
        is_point_blank = gap < radius + POINT_BLANK_TILES
        is_in_front = across * aim_x + down * aim_y > STRIKE_ARC_COSINE
        is_in_arc = is_in_front and gap < STRIKE_REACH_TILES + radius
        return (is_point_blank or is_in_arc) and self._terrain.can_shoot(player.at, at)

    def _strike_shadow(self, shadow: Shadow) -> None:
        if shadow.kind.weight <= MAX_STAGGERED_WEIGHT and shadow.is_making_move:
            shadow.begin(ShadowPhase.RESTING, shadow.move.rest_ticks / 2)
        self._events.append(Happened(Incident.STRIKE_LANDED, shadow.at))
        direction = direction_to(self._player.at, shadow.at)
        self._damage_shadow(shadow, STRIKE_DAMAGE, direction, STRIKE_KNOCKBACK_TILES)

    def _fly(self, shot: Shot) -> bool:
        """Move a shot for one tick, and return whether it flies on."""
        weapon = shot.weapon
        terrain = self._terrain
        start = shot.at
        direction = direction_of(shot.angle)
        shot.at = advanced(start, direction, weapon.shot_speed / TICKS_PER_SECOND)
        shot.ticks_left -= 1
        is_on_map = 0 <= shot.at[0] < terrain.level.width
        if cell_of(shot.at) in terrain.walls or not is_on_map:
            self._events.append(Happened(Incident.SHOT_HIT_WALL, start))
        else:
            is_stopped = self._hit_shadows(shot, direction) or self._hit_prop(shot.at)
            if not is_stopped and shot.ticks_left:
                return True
        if weapon.explodes:
            self._explode(start, weapon.damage, weapon.knockback_tiles)
        return False

    def _hit_shadows(self, shot: Shot, direction: Point) -> bool:
        """Hit the shadows that a shot touches, and return whether that stops it."""
        x = shot.at[0]
        weapon = shot.weapon
        # No shadow reaches two tiles from its middle, so this rules most out cheaply.
        nearby = [each for each in self._encounters.awake if -2 < each.at[0] - x < 2]
        for shadow in nearby:
            touches = distance(shadow.at, shot.at) < shadow.kind.radius + SHOT_RADIUS
            if touches and shadow.is_solid and shadow not in shot.already_hit:
                shot.already_hit.append(shadow)
                # A flare does all its damage by its blast.
                if not weapon.explodes:
                    self._damage_shadow(
                        shadow, weapon.damage, direction, weapon.knockback_tiles
                    )
                if not weapon.pierces:
                    return True
        return False

    def _hit_prop(self, at: Point) -> bool:
        """Set off a prop that a shot touches, and return whether there was one."""
        for prop in self._props:
            if -1 < prop.at[0] - at[0] < 1 and prop.is_caught_by(at, SHOT_RADIUS):
                self._set_off(prop)
                return True
        return False

    def _set_off(self, prop: Prop) -> None:
        prop.is_hit = True
        if prop.mark == tiles.DRUM:
            self._explode(prop.at, DRUM_DAMAGE, DRUM_KNOCKBACK_TILES)
        else:
            self._events.append(Happened(Incident.SHOT_HIT_CAN, prop.at))

    def _explode(self, at: Point, damage: int, knockback_tiles: float) -> None:
        """Hit all round a point, and leave a fire.

        A blast is light more than heat, so it does the player no harm.
        """
        self._terrain.fires[at] = FIRE_TICKS
        self._events.append(Happened(Incident.EXPLODED, at))
        for shadow in self._encounters.awake[:]:
            reach = BLAST_RADIUS + shadow.kind.radius
            if shadow.is_solid and distance(at, shadow.at) < reach:
                direction = direction_to(at, shadow.at)
                self._damage_shadow(shadow, damage, direction, knockback_tiles)
        for prop in self._props:
            if prop.is_caught_by(at, BLAST_RADIUS):
                self._set_off(prop)
