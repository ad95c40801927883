"""The flashlight and its batteries. Stored names call it the torch."""

from dataclasses import dataclass

from recess.engine.errors import check_range
from recess.games.the_station.rules.world_time import world_seconds

FULL_CHARGE = world_seconds(30)
MAX_SPARES = 99


@dataclass
class Flashlight:
    """The flashlight's state. Saved games store these fields by name."""

    found: bool = False
    on: bool = False
    charge: int = FULL_CHARGE
    """How much longer this battery lasts, in world time."""
    spares: int = 0

    def __post_init__(self) -> None:
        check_range("charge", self.charge, 0, FULL_CHARGE)
        check_range("spares", self.spares, 0, MAX_SPARES)

    def toggle(self) -> None:
        self.on = not self.on and self.charge > 0

    def add_battery(self) -> None:
        if self.charge:
            self.spares = min(MAX_SPARES, self.spares + 1)
        else:
            self.charge = FULL_CHARGE

    def drain(self, time: int) -> None:
        """Use up some charge. When it runs out, a spare goes in by itself."""
        self.charge = max(0, self.charge - time)
        if not self.charge and self.spares:
            self.charge = FULL_CHARGE
            self.spares -= 1
        self.on = self.charge > 0
