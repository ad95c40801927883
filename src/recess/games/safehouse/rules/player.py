"""The player's character: her place, health, weapon and timers."""

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.safehouse.content.items import HEARTS_PER_BANDAGE, WEAPONS
from recess.games.safehouse.rules.directions import direction_of
from recess.games.safehouse.rules.events import Incident
from recess.games.safehouse.rules.inventory import Inventory
from recess.games.safehouse.rules.terrain import Terrain

MAX_HEARTS = 6
PLAYER_RADIUS = 0.28
WALK_SPEED = 4.4
"""In tiles a second, as is the speed of a dash."""

DASH_SPEED = 15
DASH_TICKS = seconds(0.2)
DASH_INVULNERABLE_TICKS = seconds(0.3)
DASH_COOLDOWN_TICKS = seconds(0.9)

STRIKE_COOLDOWN_TICKS = seconds(0.5)
BANDAGE_TICKS = seconds(0.8)
SWAP_TICKS = seconds(0.2)

MERCY_TICKS = seconds(1.1)
"""After a blow, the player cannot be hurt again for this long."""
KNOCKBACK_TILES = 1.2
KNOCKBACK_KEPT = 0.8
"""The share of a knockback's speed that is left after each tick."""


class Player:
    """Wren, during one attempt at a level."""

    def __init__(self, at: Point, inventory: Inventory) -> None:
        self.at = at
        self.previous_at = at
        self.inventory = inventory
        self.hearts = MAX_HEARTS
        self.walk_angle: int | None = None
        """This is None while she stands still."""
        self.aim_angle = 0
        self.dash_angle = 0
        self.cooldown_ticks = 0
        """How long it is until she can shoot again."""
        self.reload_ticks_left = 0
        self.bandage_ticks_left = 0
        self.mercy_ticks = 0
        self.ticks_since_dash = DASH_COOLDOWN_TICKS
        self.ticks_since_strike = STRIKE_COOLDOWN_TICKS
        self._shots_since_reload = dict.fromkeys(WEAPONS, 0)
        self._knockback: Point = (0, 0)

    @property
    def shots_loaded(self) -> int:
        """How many shots she can fire before she must reload."""
        weapon = self.inventory.weapon
        in_magazine = weapon.magazine_size - self._shots_since_reload[weapon.id]
        return min(in_magazine, self.inventory.rounds // weapon.rounds_per_shot)

    @property
    def spare_rounds(self) -> int:
        """How many rounds she has besides those that are loaded."""
        rounds_loaded = self.shots_loaded * self.inventory.weapon.rounds_per_shot
        return self.inventory.rounds - rounds_loaded

    @property
    def is_dashing(self) -> bool:
        return self.ticks_since_dash < DASH_TICKS

    @property
    def is_invulnerable(self) -> bool:
        return self.ticks_since_dash < DASH_INVULNERABLE_TICKS or self.mercy_ticks > 0

    @property
    def can_dash(self) -> bool:
        return self.ticks_since_dash >= DASH_COOLDOWN_TICKS

    @property
    def can_strike(self) -> bool:
        has_recovered = self.ticks_since_strike >= STRIKE_COOLDOWN_TICKS
        return has_recovered and not self.bandage_ticks_left

    @property
    def can_shoot(self) -> bool:
        """Whether she can pull the trigger, even on an empty magazine."""
        return not (self.cooldown_ticks or self.reload_ticks_left) and self.can_strike

    @property
    def can_reload(self) -> bool:
        weapon = self.inventory.weapon
        # Unless something has been fired, it is full, or there is nothing to add.
        return (
            not self.reload_ticks_left
            and self._shots_since_reload[weapon.id] > 0
            and self.spare_rounds >= weapon.rounds_per_shot
        )

    @property
    def can_bandage(self) -> bool:
        return (
            self.inventory.bandages > 0
            and self.hearts < MAX_HEARTS
            and not self.bandage_ticks_left
        )

    def move(self, terrain: Terrain) -> None:
        """Walk or dash for one tick, and slide from any knockback."""
        angle = self.walk_angle
        speed = WALK_SPEED
        if self.is_dashing:
            angle = self.dash_angle
            speed = DASH_SPEED
        elif self.bandage_ticks_left:
            speed /= 2
        step = speed / TICKS_PER_SECOND
        across, down = (0, 0) if angle is None else direction_of(angle)
        dx, dy = self._knockback
        self.previous_at = self.at
        self.at = terrain.slide(self.at, across * step + dx, down * step + dy)
        if self.mercy_ticks > MERCY_TICKS // 2:
            self._knockback = dx * KNOCKBACK_KEPT, dy * KNOCKBACK_KEPT
        else:
            self._knockback = 0, 0

    def run_timers(self) -> list[Incident]:
        """Move every timer on by a tick, and return what that has finished."""
        finished = []
        if self.reload_ticks_left == 1:
            self._shots_since_reload[self.inventory.weapon.id] = 0
            finished.append(Incident.RELOADED)
        if self.bandage_ticks_left == 1:
            self.inventory.bandages -= 1
            self.heal(HEARTS_PER_BANDAGE)
            finished.append(Incident.HEALED)
        if self.cooldown_ticks:
            self.cooldown_ticks -= 1
        if self.reload_ticks_left:
            self.reload_ticks_left -= 1
        if self.bandage_ticks_left:
            self.bandage_ticks_left -= 1
        if self.mercy_ticks:
            self.mercy_ticks -= 1
        self.ticks_since_dash += 1
        self.ticks_since_strike += 1
        return finished

    def heal(self, hearts: int) -> None:
        self.hearts = min(MAX_HEARTS, self.hearts + hearts)

    def spend_shot(self) -> None:
        weapon = self.inventory.weapon
        self._shots_since_reload[weapon.id] += 1
        self.inventory.rounds -= weapon.rounds_per_shot
        self.cooldown_ticks = weapon.cooldown_ticks

    def swap_weapon(self) -> None:
        """Take up the next weapon, which abandons any reload."""
        in_hand, *others = self.inventory.weapons
        self.inventory.weapons = (*others, in_hand)
        self.reload_ticks_left = 0
        self.cooldown_ticks = max(self.cooldown_ticks, SWAP_TICKS)

    def take_blow(self, damage: int, direction: Point) -> Incident:
        """Be hurt and knocked back. A plate of armour stops one blow, however heavy."""
        push = KNOCKBACK_TILES * (1 - KNOCKBACK_KEPT)
        self._knockback = direction[0] * push, direction[1] * push
        self.mercy_ticks = MERCY_TICKS
        if self.inventory.armour:
            self.inventory.armour -= 1
            return Incident.LOST_ARMOUR
        self.hearts = max(0, self.hearts - damage)
        return Incident.HURT if self.hearts else Incident.FELL
