"""What is carried from floor to floor, and saved."""

from dataclasses import dataclass, field

from recess.engine.errors import BadInputError, check_range
from recess.games.the_station.content.story import LOGS
from recess.games.the_station.rules.flashlight import Flashlight

MAX_COUNT = 1_000_000_000
_COUNTS = ("cleared", "deaths", "ticks", "deaths_here", "ticks_here", "score")


@dataclass
class SaveState:
    """A run's progress. Saved games store these fields by name."""

    cleared: int = 0
    """How many floors have been cleared."""
    torch: Flashlight = field(default_factory=Flashlight)
    """The flashlight, with the charge that it had on arriving at this floor."""
    logs: tuple[str, ...] = ()
    """The ids of the logs that have been read, in the order they were found."""
    deaths: int = 0
    ticks: int = 0
    deaths_here: int = 0
    """How often the player has been caught on this floor, or has restarted it."""
    ticks_here: int = 0
    """The time spent on this floor, apart from reading logs."""
    score: int = 0
    version: int = 1

    def __post_init__(self) -> None:
        check_range("version", self.version, 1, 1)
        for name in _COUNTS:
            check_range(name, getattr(self, name), 0, MAX_COUNT)
        for log_id in self.logs:
            if log_id not in LOGS:
                raise BadInputError(f"there is no log called {log_id!r}")
        if len(dict.fromkeys(self.logs)) < len(self.logs):
            raise BadInputError("a log is listed twice")
