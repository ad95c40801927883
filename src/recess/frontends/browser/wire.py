"""What crosses between Python and JavaScript, once a frame. `painter.js` and `input.js` are its other end."""

from collections.abc import Iterable
from itertools import chain
from struct import Struct, pack
from typing import Any

from recess.core.schema import Json
from recess.stage.input import DeviceInput, FocusLost, FullscreenEnded, Key, Phase, Pointer, Typed
from recess.stage.ops import Box, Clip, Line, Op, Prepare, Sprite, Text

SPRITE, TEXT, BOX, LINE, PREPARE, CLIP = range(6)


_PACK = {
    kind: Struct(f"<{count}f").pack
    for kind, count in ((Sprite, 8), (Box, 10), (Text, 9), (Clip, 5), (Prepare, 2))
}


class Wire:
    """Each operation is its code and then its fields, in order. Texts go in a list of their own."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._packed: dict[int, tuple[Op, bytes]] = {}
        """The last frame's, by identity. Those that `Canvas.layer` replays are the very same objects."""

    def flatten(self, ops: Iterable[Op]) -> tuple[bytes, list[str], list[str]]:
        """The numbers, the texts, and the names of any sprites that have just been given a number."""
        numbers, known, last, pack_sprite = self._numbers, len(self._numbers), self._packed, _PACK[Sprite]
        packed: dict[int, tuple[Op, bytes]] = {}
        parts: list[bytes] = []
        texts: list[str] = []
        for op in ops:
            if type(op) is Sprite and op[0] in numbers:  # Most of a busy frame, and mostly moving.
                name, x, y, across, down, angle, alpha = op
                parts.append(pack_sprite(SPRITE, numbers[name], x, y, across, down, angle, alpha))
                continue
            key = id(op)
            entry = packed[key] = last.get(key) or (op, self._pack(op))
            parts.append(entry[1])
            if type(op) is Text:
                texts += (op.text, op.face)
        self._packed = packed
        return b"".join(parts), texts, list(numbers)[known:] if len(numbers) > known else []

    def _pack(self, op: Any) -> bytes:  # noqa: ANN401
        kind = type(op)
        if kind is Sprite or kind is Prepare:
            number = self._numbers.setdefault(op[0], len(self._numbers))
            return _PACK[kind](SPRITE if kind is Sprite else PREPARE, number, *op[1:])
        if kind is Text:
            return _PACK[kind](TEXT, *op[1:4], *op[5:])
        if kind is Line:
            fields = (LINE, *op[1:], len(op.points), *chain.from_iterable(op.points))
            return pack(f"<{len(fields)}f", *fields)
        return _PACK[kind](BOX if kind is Box else CLIP, *op)


def read_input(entry: Json) -> DeviceInput:
    match entry:
        case ["key", code, down, repeat, shift]:
            return Key(code, down, repeat, shift)
        case ["typed", text]:
            return Typed(text)
        case ["pointer", phase, x, y, finger]:
            return Pointer(Phase[phase], (x, y), finger)
        case ["focus-lost"]:
            return FocusLost()
        case ["fullscreen-ended"]:
            return FullscreenEnded()
    raise ValueError(f"The page sent an unknown input: {entry!r}")
