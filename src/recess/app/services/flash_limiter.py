"""Keeps menus from flashing when they are opened and shut, or stepped to and fro, very quickly.

Input is never delayed. Only the picture waits, for at most half a second, and only when something large
has already come and gone twice within a second.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from recess.engine.graphics.contrast import luminance
from recess.engine.graphics.display_list import Box, CachedImage, ImageContents, Op
from recess.engine.ui import theme
from recess.engine.ui.scene import Scene

FREE_CHANGES = 4
"""Of one panel, in any second. After those, each must wait."""
FREE_SCENE_CHANGES = 3
"""These are fewer, since the first scene also fades or slides in."""
WAIT_SECONDS = 0.5

SMALLEST_AREA = 6000
"""In logical pixels. On a 1920×1080 screen, it is about a sixth of WCAG's field of view."""
WINDOW_WIDTH = 240
WINDOW_HEIGHT = 120
CARD_SIDE = 170
"""A rounded box as large as a window, or any as large as a card, matters even if it is dark."""
LIGHT_FROM = 0.1
"""The luminance from which a box is light enough to flash."""
NUDGE = 12
"""A panel that moves by no more than this, as a pressed button does, has not changed."""
PLACE_SIZE = 32
SCENE = "scene"


class Panel(NamedTuple):
    """A large, solid box on the screen: a window, a card or a button."""

    fill: int
    width: float
    height: float
    x: float
    y: float

    def is_nudged_from(self, other: "Panel") -> bool:
        is_alike = self[:3] == other[:3]
        return (
            is_alike
            and abs(self.x - other.x) <= NUDGE
            and abs(self.y - other.y) <= NUDGE
        )

    @property
    def place(self) -> "Panel":
        """The panel's name in the history of changes, which a nudge seldom alters."""
        return self._replace(x=self.x // PLACE_SIZE, y=self.y // PLACE_SIZE)


def _is_panel(box: Box, in_play: bool) -> bool:
    """Tell windows and buttons from the rest. A game's pieces must never count, or play would stutter."""
    shorter_side = min(box.width, box.height)
    if box.alpha < 1 or 2 * box.radius >= shorter_side:
        return False
    is_wide = box.width >= WINDOW_WIDTH
    is_window = is_wide and box.height >= WINDOW_HEIGHT and box.radius > 0
    if is_window or shorter_side >= CARD_SIDE:
        return True
    if in_play and not is_wide:
        return box.fill == theme.GOLD  # It has the focus.
    return luminance(box.fill) >= LIGHT_FROM


def _panels_in(ops: Iterable[Op], in_play: bool) -> set[Panel]:
    panels = set()
    for op in ops:
        if type(op) is Box:
            if op.width * op.height >= SMALLEST_AREA and _is_panel(op, in_play):
                panels.add(Panel(op.fill, op.width, op.height, op.x, op.y))
        elif (
            type(op) is CachedImage and not op.contents.opaque
        ):  # Opaque plates are scenery.
            for fill, width, height, x, y in _engraved_panels(op.contents, in_play):
                panels.add(Panel(fill, width, height, op.x + x, op.y + y))
    return panels


@lru_cache(maxsize=128)
def _engraved_panels(engraving: ImageContents, in_play: bool) -> set[Panel]:
    return _panels_in(engraving.ops, in_play)


def _without_nudges(panels: set[Panel], others: set[Panel]) -> list[Panel]:
    return [panel for panel in panels if not any(map(panel.is_nudged_from, others))]


class FlashLimiter:
    """Decides, for each frame, whether to show its picture or to keep the last one."""

    def __init__(self) -> None:
        self.is_waiting = False
        self._now = 0.0
        self._picture: list[Op] = []
        self._scene: Scene | None = None
        self._panels: set[Panel] = set()
        self._changed_at: dict[Hashable, list[float]] = {}

    def update(self, seconds: float) -> None:
        self._now += seconds

    def pace(self, picture: list[Op], scene: Scene) -> list[Op]:
        """Return what to show, given the top scene and its picture."""
        panels = _panels_in(picture, in_play=scene.needs_every_frame)
        changing = self._changing(scene, panels)
        self.is_waiting = any(map(self._must_wait, changing))
        if not self.is_waiting:
            self._note(changing)
            self._picture = picture
            self._scene = scene
            self._panels = panels
        return self._picture

    def _changing(self, scene: Scene, panels: set[Panel]) -> set[Hashable]:
        coming = panels - self._panels
        going = self._panels - panels
        changed = _without_nudges(coming, going) + _without_nudges(going, coming)
        changing: set[Hashable] = {panel.place for panel in changed}
        if scene is not self._scene:
            changing.add(SCENE)
        return changing

    def _recent_changes(self, subject: Hashable) -> list[float]:
        return [
            time for time in self._changed_at.get(subject, ()) if self._now - time < 1
        ]

    def _must_wait(self, subject: Hashable) -> bool:
        times = self._recent_changes(subject)
        free = FREE_SCENE_CHANGES if subject == SCENE else FREE_CHANGES
        return len(times) >= free and self._now - times[-1] < WAIT_SECONDS

    def _note(self, changing: set[Hashable]) -> None:
        for subject in changing:
            times = self._recent_changes(subject)
            self._changed_at.pop(
                subject, None
            )  # So the subjects stay in the order of their last change.
            self._changed_at[subject] = [*times, self._now]
        while self._changed_at and not self._recent_changes(
            oldest := next(iter(self._changed_at))
        ):
            del self._changed_at[oldest]
