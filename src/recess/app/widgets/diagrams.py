"""Draws the pictures that explain an answer. Each builds up part by part, and then stays."""

import math
from itertools import pairwise

from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, RIGHT, Canvas
from recess.engine.graphics.easing import ease_out, linear
from recess.engine.graphics.text import width_of
from recess.engine.simulation.geometry import Point, Rect, lerp
from recess.engine.ui import theme
from recess.learning.diagrams import (
    Array,
    Bar,
    Boxes,
    Diagram,
    Lines,
    NumberLine,
    TextSpan,
    Tiles,
)

BUILD_SECONDS = 1.6
TINTS = (theme.SKY, theme.GOLD, theme.MINT, theme.ROSE, theme.LILAC)
NUMBER = theme.LABEL
SMALL = theme.LABEL._replace(size=24)
NOTE_WIDTH = 180
FINEST_GRID = 9
NEAREST_STOPS = 62
LAYER_STEP = 18


def draw_diagram(canvas: Canvas, room: Rect, picture: Diagram, age: float) -> None:
    built = linear(age / BUILD_SECONDS)
    match picture:
        case Array():
            _array(canvas, room, picture, built)
        case NumberLine():
            _number_line(canvas, room, picture, built)
        case Boxes():
            _boxes(canvas, room, picture, built)
        case Bar():
            _bar(canvas, room, picture, built)
        case Tiles():
            _tiles(canvas, room, picture, built)
        case Lines():
            _lines(canvas, room, picture, built)


def _part(built: float, index: int, count: int) -> float:
    return ease_out(built * count - index)


def _brace(
    canvas: Canvas, left: float, right: float, y: float, label: str, up: bool = True
) -> None:
    tip = 10 if up else -10
    middle = (left + right) / 2
    canvas.line(
        ((left, y + tip), (left, y), (right, y), (right, y + tip)), theme.DUSK, 3
    )
    canvas.text(
        label, Rect.around((middle, y - 2.3 * tip), max(300, right - left), 34), NUMBER
    )


def _array(canvas: Canvas, room: Rect, array: Array, built: float) -> None:
    rows = sum(band.rows for band in array.bands)
    gap = 10 if len(array.bands) < 3 else 3
    gaps = gap * (len(array.bands) - 1)
    cell = min(
        62,
        (room.width - NOTE_WIDTH - 14) / array.columns,
        (room.height - 52 - gaps) / rows,
    )
    width = cell * array.columns
    notes = min(
        NOTE_WIDTH,
        max(canvas.text_width(band.note, NUMBER) for band in array.bands) + 4,
    )
    x = room.centre[0] - (width + 14 + notes) / 2
    y = room.centre[1] - (cell * rows + gaps) / 2 + 26
    _brace(canvas, x, x + width, y - 14, str(array.columns))
    for index, band in enumerate(array.bands):
        area = Rect(x, y, width, cell * band.rows)
        with canvas.moved(alpha=_part(built, index, len(array.bands))):
            canvas.box(
                area,
                theme.SAND if band.counts else theme.PAPER,
                min(14, cell / 2),
                theme.TAN,
                1.5,
            )
            fill, edge = (
                (TINTS[index % 2], theme.INK)
                if band.counts
                else (theme.PAPER, theme.TAN)
            )
            for spot in area.grid(array.columns, band.rows):
                canvas.circle(
                    spot.centre,
                    cell * (0.47 if array.counter else 0.38),
                    fill,
                    edge,
                    2.5,
                )
                if array.counter:
                    canvas.text(array.counter, spot, SMALL._replace(size=20))
            note = Rect(area.right + 14, area.y, notes, area.height)
            canvas.text(
                band.note,
                note,
                NUMBER._replace(colour=theme.INK if band.counts else theme.DUSK),
                LEFT,
            )
        y = area.bottom + gap


def _arch(start: Point, end: Point, height: float, share: float) -> list[Point]:
    shares = (share * step / 20 for step in range(21))
    return [
        (
            lerp(start[0], end[0], (1 - math.cos(s * math.pi)) / 2),
            start[1] - height * math.sin(s * math.pi),
        )
        for s in shares
    ]


def _spread(values: list[int], room: Rect) -> list[float]:
    """To scale, except where that would crowd two stops."""
    span = values[-1] - values[0]
    xs = [
        lerp(room.x, room.right, (value - values[0]) / span if span else 0.5)
        for value in values
    ]
    for index in range(1, len(xs) - 1):
        xs[index] = min(
            max(xs[index], xs[index - 1] + NEAREST_STOPS),
            room.right - NEAREST_STOPS * (len(xs) - 1 - index),
        )
    return xs


def _number_line(canvas: Canvas, room: Rect, line: NumberLine, built: float) -> None:
    values = [stop.value for stop in line.stops]
    y = room.centre[1] + 36
    xs = dict(zip(values, _spread(values, room.inset(52, 0)), strict=True))
    canvas.line(((room.x + 6, y), (room.right - 6, y)), theme.INK, 5)
    lowered = False
    edge = -math.inf
    for stop in line.stops:
        x = xs[stop.value]
        width = canvas.text_width(stop.label, NUMBER) + 20
        lowered = not lowered and x - width / 2 < edge
        label = Rect.around((x, y + (92 if lowered else 44)), width, 42)
        edge = x + width / 2
        canvas.line(((x, y - 12), (x, label.y - 8)), theme.INK, 4)
        if stop.value == line.goal and built == 1:
            canvas.box(label, theme.MINT, 14, theme.INK, 3)
        canvas.text(stop.label, label.inset(6, 2), NUMBER)
    for index, hop in enumerate(line.hops):
        if share := _part(built, index, len(line.hops)):
            start = (xs[hop.start], y - 16)
            end = (xs[hop.end], y - 16)
            narrow = abs(end[0] - start[0]) < 110
            height = min(110, 34 + abs(end[0] - start[0]) / 4) + 44 * (
                narrow and index % 2 and len(hop.label) > 2
            )
            path = _arch(start, end, height, share)
            canvas.line(path, theme.BERRY, 6)
            if share == 1:
                canvas.line(
                    ((end[0] - 11, y - 31), end, (end[0] + 11, y - 31)), theme.BERRY, 6
                )
            above = Rect.around(((start[0] + end[0]) / 2, y - 40 - height), 150, 36)
            canvas.text(
                hop.label, above, NUMBER._replace(colour=theme.BERRY), alpha=share
            )


def _boxes(canvas: Canvas, room: Rect, boxes: Boxes, built: float) -> None:
    indent = canvas.text_width(str(boxes.side), NUMBER) + 24
    whole = Rect(room.x + indent, room.centre[1] - 80, room.width - indent - 10, 200)
    canvas.text(
        str(boxes.side), Rect(room.x, whole.y, indent - 12, whole.height), NUMBER, RIGHT
    )
    sizes = [
        len(str(boxes.side * part)) + 1 + 2 * part / sum(boxes.parts)
        for part in boxes.parts
    ]
    x = whole.x
    for index, (part, size) in enumerate(zip(boxes.parts, sizes, strict=True)):
        box = Rect(x, whole.y, whole.width * size / sum(sizes), whole.height)
        canvas.box(box.trimmed(right=-3), TINTS[index], 6, theme.INK, 3)
        canvas.text(str(part), Rect(box.x, box.y - 44, box.width, 38), NUMBER)
        canvas.text(
            str(boxes.side * part),
            box.inset(5, 60),
            theme.FIGURE,
            alpha=_part(built, index, len(sizes)),
        )
        x = box.right


def _bar(canvas: Canvas, room: Rect, bar: Bar, built: float) -> None:
    whole = Rect.around(room.centre, room.width - 20, 110)
    cells = whole.columns(bar.parts)
    _brace(canvas, whole.x, whole.right, whole.y - 22, bar.whole)
    for index, cell in enumerate(cells):
        lit = index < bar.shaded * built
        canvas.box(
            cell.inset(-1, 0), theme.GOLD if lit else theme.PAPER, 4, theme.INK, 2.5
        )
    for cell in cells:
        canvas.text(bar.each, cell.inset(1, 30), NUMBER)
        for piece in cell.columns(bar.cuts)[1:]:
            canvas.box(Rect(piece.x - 0.75, piece.y, 1.5, piece.height), theme.DUSK)
    with canvas.moved(alpha=linear(built * 4 - 3)):
        _brace(
            canvas,
            whole.x,
            cells[bar.shaded - 1].right,
            whole.bottom + 22,
            bar.share,
            up=False,
        )


def _tiles(canvas: Canvas, room: Rect, tiles: Tiles, built: float) -> None:
    depth = LAYER_STEP * (tiles.layers - 1)
    cell = min(
        64,
        (room.width - 130 - depth) / tiles.width,
        (room.height - 100 - depth) / tiles.height,
    )
    shape = Rect.around(room.centre, cell * tiles.width, cell * tiles.height).moved(
        -depth / 2, -depth / 2
    )
    for layer in range(tiles.layers - 1, 0, -1):
        canvas.box(
            shape.moved(layer * LAYER_STEP, layer * LAYER_STEP).inset(-2),
            TINTS[layer % 2],
            2,
            theme.INK,
            3,
        )
    if depth:
        canvas.text(
            f"× {tiles.layers}",
            Rect(shape.right + depth + 6, shape.bottom + depth - 36, 58, 36),
            NUMBER,
        )
    canvas.box(shape, theme.SAND)
    if not tiles.outlined:
        canvas.box(
            shape._replace(height=cell * math.ceil(tiles.height * built)), theme.SKY
        )
    ink = theme.TAN if tiles.outlined else theme.INK
    if cell >= FINEST_GRID:
        for column in range(tiles.width + 1):
            canvas.box(Rect(shape.x + column * cell - 1, shape.y, 2, shape.height), ink)
        for row in range(tiles.height + 1):
            canvas.box(Rect(shape.x, shape.y + row * cell - 1, shape.width, 2), ink)
    x, y = shape.centre
    corners = (
        shape[:2],
        (shape.right, shape.y),
        (shape.right, shape.bottom),
        (shape.x, shape.bottom),
    )
    labels = (
        (x, shape.y - 28),
        (shape.right + 34, y),
        (x, shape.bottom + 28),
        (shape.x - 34, y),
    )
    for side, (start, end) in enumerate(pairwise((*corners, corners[0]))):
        share = _part(built, side, 4) if tiles.outlined else 1
        if share:
            tip = (lerp(start[0], end[0], share), lerp(start[1], end[1], share))
            canvas.line(
                (start, tip), *((theme.BERRY, 9) if tiles.outlined else (theme.INK, 4))
            )
        if tiles.outlined or side in (0, 3):
            length = str(tiles.height if side % 2 else tiles.width)
            canvas.text(length, Rect.around(labels[side], 56, 36), NUMBER, alpha=share)


def _flow(
    row: tuple[TextSpan, ...], size: int, width: float
) -> list[list[tuple[TextSpan, float]]]:
    """The row's pieces and their widths, in as many lines as it takes."""
    lines: list[list[tuple[TextSpan, float]]] = [[]]
    for piece in row:
        wide = min(
            width,
            width_of(piece.text, NUMBER.face, size)
            + size * (0.7 if piece.marked else 0.4),
        )
        if lines[-1] and sum(each for _, each in lines[-1]) + wide > width:
            lines.append([])
        lines[-1].append((piece, wide))
    return lines


def _lines(canvas: Canvas, room: Rect, picture: Lines, built: float) -> None:
    for size in (48, 42, 36, 30, 26):
        rows = [_flow(row, size, room.width) for row in picture.rows]
        height = sum(len(row) * size * 1.45 + 18 for row in rows)
        if height <= room.height and (size <= 36 or all(len(row) == 1 for row in rows)):
            break
    y = room.centre[1] - height / 2 + 9
    for index, row in enumerate(rows):
        with canvas.moved(alpha=_part(built, index, len(rows))):
            for line in row:
                x = room.centre[0] - sum(wide for _, wide in line) / 2
                for piece, wide in line:
                    box = Rect(x, y, wide, size * 1.45)
                    if piece.marked:
                        canvas.box(
                            box.inset(2),
                            theme.GOLD,
                            FULLY_ROUND if len(piece.text) < 3 else 16,
                            theme.INK,
                            3,
                        )
                    canvas.text(
                        piece.text,
                        box.inset(size / 8, size / 5),
                        NUMBER._replace(size=size),
                    )
                    x += wide
                y += size * 1.45
        y += 18
