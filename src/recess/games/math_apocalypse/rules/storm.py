"""The Storm King's attacks, which are the same in an adventure and in a raid."""

from dataclasses import dataclass

from recess.engine.simulation.ticks import seconds

GALE_TICKS = seconds(6)


@dataclass
class Storm:
    """What is left of the attacks that have landed."""

    gale_ticks: int = 0
    """The time until the wind drops."""
