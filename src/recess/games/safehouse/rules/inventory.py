"""What the player carries. The fields' names are stored in saved games."""

from dataclasses import dataclass

from recess.engine.errors import BadInputError, check_range
from recess.games.safehouse.content.items import (
    ARMOUR,
    BANDAGES,
    PISTOL,
    ROUNDS,
    WEAPONS,
    Item,
    Weapon,
)

MAX_CARRIED = {
    "coins": 9999,
    ROUNDS.id: ROUNDS.max_carried,
    BANDAGES.id: BANDAGES.max_carried,
    ARMOUR.id: ARMOUR.max_carried,
}
"""The limit on each resource."""


@dataclass
class Inventory:
    """The player's weapons and resources. A resource is named by its field."""

    weapons: tuple[str, ...] = (PISTOL.id,)
    """The ids of the weapons, beginning with the one in hand."""
    rounds: int = 48
    """This includes those in the magazine."""
    bandages: int = 2
    armour: int = 0
    coins: int = 0

    def __post_init__(self) -> None:
        for resource, limit in MAX_CARRIED.items():
            check_range(resource, self.count(resource), 0, limit)
        known = [weapon_id for weapon_id in WEAPONS if weapon_id in self.weapons]
        if not known or len(known) != len(self.weapons):
            raise BadInputError(
                f"weapons should be some of {', '.join(WEAPONS)}, once each"
            )

    @property
    def weapon(self) -> Weapon:
        """The weapon in hand."""
        return WEAPONS[self.weapons[0]]

    def count(self, resource: str) -> int:
        count: int = getattr(self, resource)
        return count

    def has_room_for(self, resource: str, amount: int = 1) -> bool:
        return self.count(resource) + amount <= MAX_CARRIED[resource]

    def add(self, resource: str, amount: int) -> int:
        """Take as many as there is room for, and return how many that was."""
        held = self.count(resource)
        taken = min(amount, MAX_CARRIED[resource] - held)
        setattr(self, resource, held + taken)
        return taken

    def can_take(self, item: Item) -> bool:
        """Whether a weapon is not owned yet, or all of a supply can be carried."""
        if isinstance(item, Weapon):
            return item.id not in self.weapons
        return self.has_room_for(item.id, item.amount)

    def buy(self, item: Item) -> bool:
        """Buy an item, and return whether it could be. A weapon goes into the hand."""
        if self.coins < item.price or not self.can_take(item):
            return False
        self.coins -= item.price
        if isinstance(item, Weapon):
            self.weapons = (item.id, *self.weapons)
        else:
            self.add(item.id, item.amount)
        return True
