"""The player's body, hands and timers."""

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.safehouse.content.wares import BANDAGE_HEARTS, HEARTS, WEAPONS
from recess.games.safehouse.rules.compass import heading
from recess.games.safehouse.rules.events import Deed
from recess.games.safehouse.rules.kit import Kit
from recess.games.safehouse.rules.terrain import Terrain

SPEED = 4.4
RADIUS = 0.28
DASH_SPEED = 15
DASH = seconds(0.2)
DASH_SAFETY = seconds(0.3)
DASH_GAP = seconds(0.9)
STRIKE_GAP = seconds(0.5)
MERCY = seconds(1.1)
BANDAGING = seconds(0.8)
SWAPPING = seconds(0.2)
KNOCK_TILES = 1.2
KNOCK_KEPT = 0.8


class Hero:
    def __init__(self, at: Point, kit: Kit) -> None:
        self.at = self.before = at
        self.kit = kit
        self.hearts = HEARTS
        self.walk: int | None = None
        self.aim = self.dash_angle = 0
        self.busy = self.reloading = self.bandaging = self.mercy = 0
        """Ticks left of each."""
        self.since_dash = DASH_GAP
        self.since_strike = STRIKE_GAP
        self._spent = dict.fromkeys(WEAPONS, 0)
        self._knock: Point = (0, 0)

    @property
    def loaded(self) -> int:
        """Shots until the next reload."""
        weapon = self.kit.weapon
        return min(
            weapon.magazine - self._spent[weapon.id],
            self.kit.rounds // weapon.rounds_a_shot,
        )

    @property
    def spare(self) -> int:
        return self.kit.rounds - self.loaded * self.kit.weapon.rounds_a_shot

    @property
    def is_dashing(self) -> bool:
        return self.since_dash < DASH

    @property
    def is_safe(self) -> bool:
        return self.since_dash < DASH_SAFETY or self.mercy > 0

    @property
    def can_dash(self) -> bool:
        return self.since_dash >= DASH_GAP

    @property
    def can_strike(self) -> bool:
        return self.since_strike >= STRIKE_GAP and not self.bandaging

    @property
    def can_shoot(self) -> bool:
        return not (self.busy or self.reloading) and self.can_strike

    @property
    def can_reload(self) -> bool:
        weapon = self.kit.weapon
        return (
            not self.reloading
            and self.loaded < weapon.magazine
            and self.spare >= weapon.rounds_a_shot
        )

    @property
    def can_bandage(self) -> bool:
        return self.kit.bandages > 0 and self.hearts < HEARTS and not self.bandaging

    def move(self, terrain: Terrain) -> None:
        angle, speed = (
            (self.dash_angle, DASH_SPEED) if self.is_dashing else (self.walk, SPEED)
        )
        if self.bandaging and not self.is_dashing:
            speed /= 2
        step = speed / TICKS_PER_SECOND
        across, down = (0, 0) if angle is None else heading(angle)
        dx, dy = self._knock
        self.before, self.at = (
            self.at,
            terrain.moved(self.at, across * step + dx, down * step + dy),
        )
        self._knock = (
            (dx * KNOCK_KEPT, dy * KNOCK_KEPT) if self.mercy > MERCY // 2 else (0, 0)
        )

    def count_down(self) -> list[Deed]:
        deeds = []
        if self.reloading == 1:
            self._spent[self.kit.weapon.id] = 0
            deeds.append(Deed.RELOADED)
        if self.bandaging == 1:
            self.kit.bandages -= 1
            self.hearts = min(HEARTS, self.hearts + BANDAGE_HEARTS)
            deeds.append(Deed.HEALED)
        self.busy = max(0, self.busy - 1)
        self.reloading = max(0, self.reloading - 1)
        self.bandaging = max(0, self.bandaging - 1)
        self.mercy = max(0, self.mercy - 1)
        self.since_dash += 1
        self.since_strike += 1
        return deeds

    def spend_a_shot(self) -> None:
        weapon = self.kit.weapon
        self._spent[weapon.id] += 1
        self.kit.rounds -= weapon.rounds_a_shot
        self.busy = weapon.gap

    def swap(self) -> None:
        self.kit.weapons = (*self.kit.weapons[1:], self.kit.weapons[0])
        self.reloading, self.busy = 0, max(self.busy, SWAPPING)

    def take(self, damage: int, way: Point) -> Deed:
        """A plate of armour stops one blow, however heavy."""
        push = KNOCK_TILES * (1 - KNOCK_KEPT)
        self.mercy = MERCY
        self._knock = (way[0] * push, way[1] * push)
        if self.kit.armour:
            self.kit.armour -= 1
            return Deed.LOST_ARMOUR
        self.hearts = max(0, self.hearts - damage)
        return Deed.HURT if self.hearts else Deed.FELL
