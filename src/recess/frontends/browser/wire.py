"""What crosses between Python and JavaScript, once a frame. `painter.js` and `input.js` are its other end."""

from array import array
from collections.abc import Iterable

from recess.core.schema import Json
from recess.stage.input import DeviceInput, FocusLost, FullscreenEnded, Key, Phase, Pointer, Typed
from recess.stage.ops import Box, Clip, Line, Op, Sprite, Text

SPRITE, TEXT, BOX, LINE, PREPARE, CLIP = range(6)


def flatten(ops: Iterable[Op]) -> "tuple[array[float], list[str]]":
    """Each operation is its code and then its fields, in order. Texts go in a list of their own."""
    numbers: list[float] = []
    texts: list[str] = []
    for op in ops:
        if type(op) is Sprite:
            texts.append(op.name)
            numbers.append(SPRITE)
            numbers += op[1:]
        elif type(op) is Box:
            numbers.append(BOX)
            numbers += op
        elif type(op) is Text:
            texts += (op.text, op.face)
            numbers += (TEXT, *op[1:4], *op[5:])
        elif type(op) is Line:
            numbers += (LINE, *op[1:], len(op.points))
            for point in op.points:
                numbers += point
        elif type(op) is Clip:
            numbers += (CLIP, *op)
        else:
            texts.append(str(op[0]))
            numbers.append(PREPARE)
    return array("f", numbers), texts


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
