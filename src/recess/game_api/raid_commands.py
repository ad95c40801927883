"""What a raid tells a pupil's game. These are commands, so records hold them."""

from dataclasses import dataclass
from enum import StrEnum

from recess.engine.errors import check_range

RAID_STAGES = 3


class Attack(StrEnum):
    """Something that the Storm King sends into every pupil's sky."""

    FLOCK = "flock"
    """Extra birds come together."""
    GALE = "gale"
    """The wind hurries every bird for a while."""
    LIGHTNING = "lightning"
    """A thundercloud with a question gathers, and strikes unless it is answered."""


@dataclass(frozen=True)
class BeginRaidStage:
    """Move on to a later stage of the raid."""

    stage: int

    def __post_init__(self) -> None:
        check_range("a raid's stage", self.stage, 1, RAID_STAGES)


@dataclass(frozen=True)
class LandAttack:
    """Begin an attack that was announced a few seconds ago."""

    attack: Attack


@dataclass(frozen=True)
class Rescue:
    """Give their hearts back to a pupil who has run out."""


RaidCommand = BeginRaidStage | LandAttack | Rescue
RAID_COMMANDS = (BeginRaidStage, LandAttack, Rescue)
