"""The whole picture of a raid, from its lobby to its ending."""

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.scene import Narration
from recess.protocol.live import FULL_HEALTH, Phase, ProjectorUpdate

JOINING_AREA = Rect(20, 16, 560, 330)
"""The lobby keeps this clear, for the panel that says how to join."""
ENDING_SECONDS = 8


class RaidScene:
    """Shows the latest state of a raid."""

    def __init__(self, speaker: Speaker, reduced_motion: bool) -> None:
        self.music = "math-apocalypse/storm"
        self._latest: ProjectorUpdate | None = None
        self._ended_for = 0.0

    @property
    def has_ended(self) -> bool:
        return self._ended_for >= ENDING_SECONDS

    def follow(self, update: ProjectorUpdate) -> None:
        self._latest = update

    def update(self, seconds: float) -> None:
        if self._latest and self._latest.phase is Phase.RESULTS:
            self._ended_for += seconds

    def narrate(self) -> Narration:
        return Narration()

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite("math-apocalypse/sky-5")
        canvas.sprite("math-apocalypse/king-smug", (860, 240), 2)
        if self._latest and self._latest.raid:
            width = 600 * self._latest.raid.health / FULL_HEALTH
            canvas.box(Rect(620, 20, width, 30), theme.CORAL, 15)
