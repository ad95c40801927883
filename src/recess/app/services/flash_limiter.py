"""Keeps menus from flashing when they are opened and shut very quickly.

Stepping the focus to and fro is limited in the same way. Input is never delayed. Only
the picture waits, for at most half a second, and only when something large has already
come and gone twice within a second.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from recess.engine.graphics.contrast import luminance
from recess.engine.graphics.display_list import Box, CachedImage, ImageContents, Op
from recess.engine.ui import theme
from recess.engine.ui.scene import Scene

MAX_BOX_CHANGES = 4
"""How often one box may change in any second before each change must wait."""
MAX_SCENE_CHANGES = 3
"""This is lower, because the first scene also fades or slides in."""
WAIT_SECONDS = 0.5

MIN_AREA = 6000
"""In logical pixels. At 1920×1080, it is about a sixth of WCAG's field of view."""
MIN_LUMINANCE = 0.1
"""A box must be this light to flash, unless it is as large as a window or a card."""
MIN_WINDOW_WIDTH = 240
MIN_WINDOW_HEIGHT = 120
MIN_CARD_SIDE = 170
NUDGE_PIXELS = 12
"""A box that moves no further than this, as a pressed button does, has not changed."""
HISTORY_CELL_PIXELS = 32
SCENE_KEY = "scene"
"""The key under which changes of scene are counted, beside the keys of boxes."""


class LargeBox(NamedTuple):
    """A solid box that is large enough to flash: a window, a card or a button."""

    fill: int
    width: float
    height: float
    x: float
    y: float

    def is_nudged_from(self, other: "LargeBox") -> bool:
        return (
            self.fill == other.fill
            and self.width == other.width
            and self.height == other.height
            and abs(self.x - other.x) <= NUDGE_PIXELS
            and abs(self.y - other.y) <= NUDGE_PIXELS
        )

    @property
    def history_key(self) -> "LargeBox":
        """The key under which its changes are counted, which a nudge seldom alters."""
        column = self.x // HISTORY_CELL_PIXELS
        row = self.y // HISTORY_CELL_PIXELS
        return self._replace(x=column, y=row)


def _is_part_of_menu(box: Box, is_playing: bool) -> bool:
    """Whether a box is a window, a card or a button.

    A game's pieces must never count, or play would stutter.
    """
    shorter_side = min(box.width, box.height)
    is_pill = 2 * box.radius >= shorter_side
    if box.alpha < 1 or is_pill:
        return False
    is_wide = box.width >= MIN_WINDOW_WIDTH
    is_window = is_wide and box.height >= MIN_WINDOW_HEIGHT and box.radius > 0
    if is_window or shorter_side >= MIN_CARD_SIDE:
        return True
    if is_playing and not is_wide:
        # Only the widget that has the focus is gold.
        return box.fill == theme.GOLD
    return luminance(box.fill) >= MIN_LUMINANCE


def _large_boxes(ops: Iterable[Op], is_playing: bool) -> set[LargeBox]:
    """Find the boxes that could flash. An opaque image is scenery, and has none."""
    boxes = set()
    for op in ops:
        if type(op) is Box:
            if op.width * op.height >= MIN_AREA and _is_part_of_menu(op, is_playing):
                boxes.add(LargeBox(op.fill, op.width, op.height, op.x, op.y))
        elif type(op) is CachedImage and not op.contents.opaque:
            for fill, width, height, x, y in _boxes_in_image(op.contents, is_playing):
                boxes.add(LargeBox(fill, width, height, op.x + x, op.y + y))
    return boxes


@lru_cache(maxsize=128)
def _boxes_in_image(contents: ImageContents, is_playing: bool) -> set[LargeBox]:
    return _large_boxes(contents.ops, is_playing)


def _without_nudges(boxes: set[LargeBox], others: set[LargeBox]) -> list[LargeBox]:
    return [box for box in boxes if not any(map(box.is_nudged_from, others))]


class FlashLimiter:
    """Decides, for each frame, whether to show its picture or to keep the last one."""

    def __init__(self) -> None:
        self.is_waiting = False
        self._now = 0.0
        self._shown_picture: list[Op] = []
        self._shown_scene: Scene | None = None
        self._shown_boxes: set[LargeBox] = set()
        self._change_times: dict[Hashable, list[float]] = {}
        """When each box or the scene changed. The last to change comes last."""

    def update(self, seconds: float) -> None:
        self._now += seconds

    def limit(self, picture: list[Op], scene: Scene) -> list[Op]:
        """Return what to show, given the top scene and its picture."""
        boxes = _large_boxes(picture, is_playing=scene.needs_every_frame)
        changed_keys = self._changed_keys(scene, boxes)
        self.is_waiting = any(map(self._must_wait, changed_keys))
        if not self.is_waiting:
            self._record_changes(changed_keys)
            self._forget_old_changes()
            self._shown_picture = picture
            self._shown_scene = scene
            self._shown_boxes = boxes
        return self._shown_picture

    def _changed_keys(self, scene: Scene, boxes: set[LargeBox]) -> set[Hashable]:
        added = boxes - self._shown_boxes
        removed = self._shown_boxes - boxes
        changed = _without_nudges(added, removed) + _without_nudges(removed, added)
        keys: set[Hashable] = {box.history_key for box in changed}
        if scene is not self._shown_scene:
            keys.add(SCENE_KEY)
        return keys

    def _changes_in_last_second(self, key: Hashable) -> list[float]:
        times = self._change_times.get(key, ())
        return [time for time in times if self._now - time < 1]

    def _must_wait(self, key: Hashable) -> bool:
        times = self._changes_in_last_second(key)
        allowed = MAX_SCENE_CHANGES if key == SCENE_KEY else MAX_BOX_CHANGES
        return len(times) >= allowed and self._now - times[-1] < WAIT_SECONDS

    def _record_changes(self, keys: set[Hashable]) -> None:
        for key in keys:
            times = self._changes_in_last_second(key)
            # Removing the key first moves it to the end.
            self._change_times.pop(key, None)
            self._change_times[key] = [*times, self._now]

    def _forget_old_changes(self) -> None:
        while self._change_times:
            oldest = next(iter(self._change_times))
            if self._changes_in_last_second(oldest):
                return
            del self._change_times[oldest]
