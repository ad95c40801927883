"""What a pupil can do in the lab. Records store these classes and their fields."""

from dataclasses import dataclass

from recess.games.electro_defense.content.free_bench import BenchWiring


@dataclass(frozen=True)
class LabPredict:
    """Pick one of the puzzle's choices. It can change until the switch is thrown."""

    choice: int


@dataclass(frozen=True)
class LabThrow:
    """Throw the switch, which marks the prediction."""


@dataclass(frozen=True)
class LabNext:
    """Go on to the next puzzle."""


@dataclass(frozen=True)
class LabVisit:
    """Go to the free bench, or back to the puzzle."""

    bench: bool


@dataclass(frozen=True)
class LabSource:
    """Put the bench on the generator, or on the battery."""

    generator: bool


@dataclass(frozen=True)
class LabDial:
    """Turn the source's dial by so many stops."""

    step: int


@dataclass(frozen=True)
class LabWire:
    """Rewire the bench's bulbs."""

    wiring: BenchWiring


@dataclass(frozen=True)
class LabBulbs:
    """Add so many bulbs, or take them away if the number is negative."""

    step: int


@dataclass(frozen=True)
class LabOhms:
    """Turn one bulb's resistance by so many stops."""

    bulb: int
    step: int


@dataclass(frozen=True)
class LabBreak:
    """Break a bulb, or mend one that is broken."""

    bulb: int


LAB_COMMANDS = (
    LabPredict,
    LabThrow,
    LabNext,
    LabVisit,
    LabSource,
    LabDial,
    LabWire,
    LabBulbs,
    LabOhms,
    LabBreak,
)
