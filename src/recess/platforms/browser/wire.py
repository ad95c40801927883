"""What crosses between Python and JavaScript, once a frame. `painter.js` and `input.js` are its other end."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count
from struct import Struct, pack
from typing import Any, NamedTuple

from recess.engine.graphics.display_list import (
    Box,
    CachedImage,
    Clip,
    ImageContents,
    Lights,
    Line,
    Op,
    Preload,
    Sprite,
    SpriteBatch,
    Text,
)
from recess.engine.input.events import (
    DeviceInput,
    FocusLost,
    FullscreenEnded,
    Key,
    PadState,
    Pointer,
    PointerPhase,
    Typed,
)
from recess.engine.input.gamepad import BUTTONS
from recess.engine.serialization.codec import Json

SPRITE, TEXT, BOX, LINE, PREPARE, CLIP, PLATE, LIGHTS, CROWD = range(9)
EXACT_IN_A_FLOAT = 1 << 24
RESTING_KEPT = 40
RESTING_PIXELS = 20_000
"""So many plates of up to this size are kept out of sight, since a key or a label soon comes back."""


_PACK = {
    kind: Struct(f"<{size}f").pack
    for kind, size in (
        (Sprite, 8),
        (Box, 10),
        (Text, 9),
        (Clip, 5),
        (Preload, 2),
        (CachedImage, 5),
        (Lights, 2),
        (SpriteBatch, 7),
    )
}


_pack_piece = Struct("<4f").pack


class Picture(NamedTuple):
    numbers: bytes
    texts: list[str]
    sprites: list[str]
    """The names of any that have just been given a number."""
    engravings: list[Json]
    """Those that the page lacks. Each is its number, its own fields, its numbers and its texts."""
    dropped: list[int]
    """The numbers of those that it need keep no longer."""


class Wire:
    """Each operation is its code and then its fields, in order. Texts go in a list of their own."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = defaultdict(count().__next__)
        self._packed: dict[int, tuple[Op, bytes]] = {}
        """The last frame's, by identity. Those that `Canvas.cached_layer` replays are the very same objects."""
        self._engravings: dict[ImageContents, int] = {}
        self._resting: dict[ImageContents, int] = {}
        self._serials = count()

    def flatten(self, ops: Sequence[Op]) -> Picture:
        known = len(self._numbers)
        last = self._packed
        self._packed = {}
        shown = {op[0]: None for op in ops if type(op) is CachedImage}
        fresh = []
        for each in shown:
            if each in self._resting:
                self._engravings[each] = self._resting.pop(each)
            elif each not in self._engravings:
                serial = self._engravings[each] = next(self._serials) % EXACT_IN_A_FLOAT
                numbers, texts = self._flatten(each.ops, {})
                fields = each.width, each.height, each.opaque
                fresh.append(
                    [serial, *fields, memoryview(numbers).cast("f").tolist(), texts]
                )
        dropped = self._put_away(
            [each for each in self._engravings if each not in shown]
        )
        numbers, texts = self._flatten(ops, last)
        named = list(self._numbers)[known:] if len(self._numbers) > known else []
        return Picture(numbers, texts, named, fresh, dropped)

    def _put_away(self, gone: Sequence[ImageContents]) -> list[int]:
        dropped = []
        for each in gone:
            if each.width * each.height > RESTING_PIXELS:
                dropped.append(self._engravings.pop(each))
            else:
                self._resting[each] = self._engravings.pop(each)
        while len(self._resting) > RESTING_KEPT:
            dropped.append(self._resting.pop(next(iter(self._resting))))
        return dropped

    def _flatten(
        self, ops: Sequence[Op], last: dict[int, tuple[Op, bytes]]
    ) -> tuple[bytes, list[str]]:
        numbers = self._numbers
        packed = self._packed
        pack_sprite = _PACK[Sprite]
        parts: list[bytes] = []
        texts: list[str] = []
        for op in ops:
            if type(op) is Sprite:
                name, x, y, across, down, angle, alpha = op
                parts.append(
                    pack_sprite(SPRITE, numbers[name], x, y, across, down, angle, alpha)
                )
            elif type(op) is SpriteBatch:
                parts.append(_PACK[SpriteBatch](CROWD, len(op.items), *op[1:]))
                parts += [
                    _pack_piece(numbers[name], x, y, mirror)
                    for name, x, y, mirror in op.items
                ]
            elif type(op) is CachedImage:
                parts.append(
                    _PACK[CachedImage](
                        PLATE, self._engravings[op[0]], op[1], op[2], op[3]
                    )
                )
            else:
                key = id(op)
                entry = packed[key] = last.get(key) or (op, self._pack(op))
                parts.append(entry[1])
                if type(op) is Text:
                    texts += (op.text, op.face)
        return b"".join(parts), texts

    def _pack(self, op: Any) -> bytes:  # noqa: ANN401
        kind = type(op)
        if kind is Preload:
            return _PACK[kind](PREPARE, self._numbers[op.name])
        if kind is Text:
            return _PACK[kind](TEXT, *op[1:4], *op[5:])
        if kind is Line:
            fields = LINE, len(op.points), *op[1:], *chain.from_iterable(op.points)
            return pack(f"<{len(fields)}f", *fields)
        return _PACK[kind](
            BOX if kind is Box else CLIP if kind is Clip else LIGHTS, *op
        )


def read_input(entry: Json) -> DeviceInput:
    match entry:
        case ["key", code, down, repeat, shift]:
            return Key(code, down, repeat, shift)
        case ["typed", text]:
            return Typed(text)
        case ["pointer", phase, x, y, finger, is_touch]:
            return Pointer(PointerPhase[phase], (x, y), finger, is_touch)
        case ["pad", pressed, [left_x, left_y, right_x, right_y]]:
            return PadState(
                frozenset(BUTTONS[index] for index in pressed),
                (left_x, left_y),
                (right_x, right_y),
            )
        case ["focus-lost"]:
            return FocusLost()
        case ["fullscreen-ended"]:
            return FullscreenEnded()
    raise ValueError(f"The page sent an unknown input: {entry!r}")
