"""The projector: which of a live game's scenes the room sees, and when."""

from recess.app.projector.joining import Joining
from recess.app.projector.raid.scene import RaidScene
from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.ui import theme
from recess.protocol.live import ProjectorUpdate


class Projector:
    """Shows a live game to the room. The game's own code must be importable."""

    def __init__(
        self, speaker: Speaker, joining: Joining, reduced_motion: bool
    ) -> None:
        self._joining = joining
        self._state: ProjectorUpdate | None = None
        self._raid = RaidScene(speaker, reduced_motion)

    def follow(self, update: ProjectorUpdate) -> None:
        """Take the latest state from the server."""
        self._state = update
        if update.raid:
            self._raid.follow(update)

    def update(self, seconds: float) -> None:
        """Let some real time pass."""
        self._raid.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self._state and self._state.raid:
            self._raid.draw(canvas)
            return
        canvas.box(SCREEN, theme.PLUM)
        canvas.text(self.narrate().scene, SCREEN, theme.HEADING)

    @property
    def music(self) -> str:
        """The name of the tune to play, or nothing for silence."""
        return ""

    def narrate(self) -> Narration:
        """Say what is shown, for a screen reader."""
        return Narration(self._joining.code or self._joining.link)

    @property
    def page_label(self) -> str:
        """What `next_page` leads to. It is empty when there is no next page."""
        return ""

    @property
    def has_previous_page(self) -> bool:
        return False

    def next_page(self) -> None:
        """Show the next page of the results, if there is one."""

    def previous_page(self) -> None:
        """Show the page of the results before this one, if there is one."""
