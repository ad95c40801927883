"""The flashlight."""

from dataclasses import dataclass

from recess.engine.errors import check_range
from recess.games.the_station.rules.clock import span

FULL_CHARGE = span(30)
MOST_SPARES = 99


@dataclass
class Torch:
    found: bool = False
    on: bool = False
    charge: int = FULL_CHARGE
    spares: int = 0

    def __post_init__(self) -> None:
        check_range("charge", self.charge, 0, FULL_CHARGE)
        check_range("spares", self.spares, 0, MOST_SPARES)

    def toggle(self) -> None:
        self.on = not self.on and self.charge > 0

    def add_battery(self) -> None:
        if self.charge:
            self.spares = min(MOST_SPARES, self.spares + 1)
        else:
            self.charge = FULL_CHARGE

    def burn(self, time: int) -> None:
        """A spare goes in by itself."""
        self.charge = max(0, self.charge - time)
        if not self.charge and self.spares:
            self.charge, self.spares = FULL_CHARGE, self.spares - 1
        self.on = self.charge > 0
