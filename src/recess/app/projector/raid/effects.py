"""The particles and sounds that every part of the raid's scene shares."""

from dataclasses import replace

from recess.app.projector.raid.style import KING_AT, art
from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.effects import Effects, ParticleBurst
from recess.engine.simulation.rng import Rng

NOT_YET = -1000.0
"""The time of something that has not happened yet."""
SOUND_GAP_SECONDS = 0.14
"""However large the class, a sound does not repeat sooner than this."""

A_FEW_FEATHERS = ParticleBurst(
    (art("feather"),), count=2, speed=520, seconds=1.3, fall=120, spin_degrees=200
)
MANY_FEATHERS = ParticleBurst(
    (art("feather"),),
    count=15,
    speed=1000,
    seconds=2.4,
    fall=240,
    spin_degrees=320,
    scale=1.2,
)
SOME_FEATHERS = replace(MANY_FEATHERS, count=7, speed=700)
SNUFFED = ParticleBurst(
    (art("smoke"),), count=1, speed=40, seconds=1, fall=-40, shrinks=True, scale=0.4
)
SHARDS = ParticleBurst(
    (art("shard"),),
    count=2,
    speed=480,
    seconds=1.4,
    fall=200,
    spin_degrees=120,
    scale=1.2,
)
SPARKS = ParticleBurst((art("spark"),), count=6, speed=520, seconds=0.6, shrinks=True)
HEARTS = ParticleBurst(
    (art("heart"),), count=5, speed=190, seconds=1.5, fall=-110, shrinks=True, scale=0.7
)
FIREWORK = ParticleBurst(
    (art("spark"), art("star"), art("ember", 0)),
    count=18,
    speed=480,
    seconds=1.2,
    fall=50,
    shrinks=True,
    scale=0.9,
)


class RaidEffects(Effects):
    """A layer of effects that also plays sounds, at a rate that a room can bear."""

    def __init__(self, speaker: Speaker, reduced_motion: bool) -> None:
        super().__init__("raid")
        self.reduced_motion = reduced_motion
        self.luck = Rng("raid", "scene")
        self._speaker = speaker
        self._played_at: dict[str, float] = {}

    @property
    def idle_time(self) -> float:
        """The time for motion that tells nothing. It stands still when reduced."""
        return 0 if self.reduced_motion else self.now

    def play(self, name: str, x: float = KING_AT[0], step: int | None = None) -> None:
        if self.now - self._played_at.get(name, NOT_YET) >= SOUND_GAP_SECONDS:
            self._played_at[name] = self.now
            self._speaker.play(art(name), step, x)
