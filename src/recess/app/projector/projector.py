"""The projector: which of a live game's scenes the room sees, and when."""

from recess.app.projector.joining import Joining
from recess.engine.audio.speaker import Speaker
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

    def follow(self, update: ProjectorUpdate) -> None:
        """Take the latest state from the server."""
        self._state = update

    def update(self, seconds: float) -> None:
        """Let some real time pass."""

    def draw(self, canvas: Canvas) -> None:
        canvas.box(SCREEN, theme.PLUM)
        canvas.text(self.narrate(), SCREEN, theme.HEADING)

    @property
    def music(self) -> str:
        """The name of the tune to play, or nothing for silence."""
        return ""

    def narrate(self) -> str:
        """Say what is shown, for a screen reader."""
        return self._joining.code or self._joining.link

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
