"""What the player carries."""

from dataclasses import dataclass

from recess.engine.errors import BadInputError, check_range
from recess.games.safehouse.content.wares import (
    ARMOUR,
    BANDAGES,
    PISTOL,
    ROUNDS,
    WEAPONS,
    Ware,
    Weapon,
)

MOST = {
    "coins": 9999,
    **{supply.id: supply.most for supply in (ROUNDS, BANDAGES, ARMOUR)},
}


@dataclass
class Kit:
    weapons: tuple[str, ...] = (PISTOL.id,)
    """The one in hand is first."""
    rounds: int = 48
    bandages: int = 2
    armour: int = 0
    coins: int = 0

    def __post_init__(self) -> None:
        for stock, most in MOST.items():
            check_range(stock, getattr(self, stock), 0, most)
        if not self.weapons or sorted(self.weapons) != sorted(
            id for id in WEAPONS if id in self.weapons
        ):
            raise BadInputError(
                f"weapons should be some of {', '.join(WEAPONS)}, once each"
            )

    @property
    def weapon(self) -> Weapon:
        return WEAPONS[self.weapons[0]]

    def count(self, stock: str) -> int:
        count: int = getattr(self, stock)
        return count

    def has_room_for(self, stock: str, amount: int = 1) -> bool:
        return self.count(stock) + amount <= MOST[stock]

    def add(self, stock: str, amount: int) -> int:
        """Takes as many as there is room for, and says how many that was."""
        taken = min(amount, MOST[stock] - self.count(stock))
        setattr(self, stock, self.count(stock) + taken)
        return taken

    def needs(self, ware: Ware) -> bool:
        """A supply is sold only if all of it can be carried."""
        if isinstance(ware, Weapon):
            return ware.id not in self.weapons
        return self.has_room_for(ware.id, ware.amount)

    def buy(self, ware: Ware) -> bool:
        if self.coins < ware.price or not self.needs(ware):
            return False
        self.coins -= ware.price
        if isinstance(ware, Weapon):
            self.weapons = (ware.id, *self.weapons)
        else:
            self.add(ware.id, ware.amount)
        return True
