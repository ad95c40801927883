"""Strategies that spoil a valid file a little, so that most of it still gets past the
first checks."""

import json
import re
from collections import defaultdict

from hypothesis import strategies as st

EDGES = (
    0,
    1,
    -1,
    2,
    7,
    13,
    100,
    101,
    301,
    99_999,
    100_000,
    2**31,
    2**53,
    -(2**53),
    2**53 + 1,
    10**400,
)
ODD_TEXTS = (
    *(
        "",
        " ",
        "0",
        "-1",
        "a:b",
        "{name}",
        "%s",
        "../../x",
        "a/b",
        "\n",
        "\0",
        "\ud800",
        "\ufeff",
    ),
    *("²", "٣", "ß", "İ", "Zoë 学校", "😀", "\u202e", "9" * 5000, "W" * 3000),
)
NUMBERS = st.integers(-3, 40) | st.sampled_from(EDGES)
TEXTS = st.sampled_from(ODD_TEXTS) | st.text(max_size=6)
STRANGERS = st.sampled_from(
    [
        None,
        True,
        False,
        1.5,
        1e308,
        float("nan"),
        float("inf"),
        "",
        "x",
        0,
        [],
        [[]],
        [None],
        {},
        {"": None},
    ]
)
ENCODINGS = ("utf-8",) * 6 + ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
_TOKEN = re.compile(r"\d+|[^\W\d]+|\s|.", re.DOTALL)


@st.composite
def edited_text(draw, originals, words=()):
    """With a few of its words, numbers or lines changed, dropped, repeated or moved."""
    lines = draw(st.sampled_from(originals)).split("\n")
    for _ in range(draw(st.integers(1, 3))):
        row = draw(st.integers(0, len(lines) - 1))
        tokens = _TOKEN.findall(lines[row]) or [""]
        numbers = [index for index, token in enumerate(tokens) if token.isdigit()]
        place = draw(st.integers(0, len(tokens) - 1))
        match draw(
            st.sampled_from(
                ["number", "number", "word", "word", "odd", "drop", "repeat", "line"]
            )
        ):
            case "number" if numbers:
                tokens[draw(st.sampled_from(numbers))] = str(draw(NUMBERS))
            case "number" | "word":
                tokens[place] = draw(st.sampled_from([*words, *tokens]))
            case "odd":
                tokens.insert(place, draw(TEXTS))
            case "drop":
                del tokens[place : place + draw(st.sampled_from([1, 2, len(tokens)]))]
            case "repeat":
                tokens[place] *= draw(st.sampled_from([2, 150, 5000]))
            case "line":
                tokens = [
                    draw(st.sampled_from(lines)),
                    *draw(st.sampled_from([[], ["\n", *tokens]])),
                ]
        lines[row] = "".join(tokens)
    return "\n".join(lines)


@st.composite
def redrawn_map(draw, originals, marks, row_pattern):
    """With a few marks changed or moved, and every row still as wide."""
    lines = [list(line) for line in draw(st.sampled_from(originals)).split("\n")]
    places = defaultdict(list)
    for y, line in enumerate(lines):
        if re.fullmatch(row_pattern, "".join(line)):
            for x, mark in enumerate(line):
                if mark != " ":
                    places[mark].append((x, y))
    cells = st.sampled_from(sorted(places)).flatmap(
        lambda mark: st.sampled_from(places[mark])
    )
    for _ in range(draw(st.integers(1, 3))):
        (x, y) = draw(cells)
        (other_x, other_y) = draw(cells)
        if draw(st.booleans()):
            lines[y][x], lines[other_y][other_x] = lines[other_y][other_x], lines[y][x]
        else:
            lines[y][x] = draw(st.sampled_from(marks))
    return "\n".join(map("".join, lines))


@st.composite
def damaged_bytes(draw, files):
    data = draw(files)
    start = draw(st.integers(0, len(data)))
    return (
        data[:start]
        + draw(st.binary(max_size=4))
        + data[start + draw(st.sampled_from([0, 1, len(data)])) :]
    )


def as_files(texts):
    """As editors save them, and now and then as a bad disk leaves them."""
    files = st.builds(
        lambda text, code: text.encode(code, "replace"),
        texts,
        st.sampled_from(ENCODINGS),
    )
    return sometimes_damaged(files)


def sometimes_damaged(files):
    return st.integers(0, 7).flatmap(
        lambda n: damaged_bytes(files) if n == 7 else files
    )


def _slots(value, shape=()):
    keys = (
        value
        if isinstance(value, dict)
        else range(len(value))
        if isinstance(value, list)
        else ()
    )
    for key in keys:
        inner = (*shape, key if isinstance(key, str) else "*")
        yield inner, value, key
        yield from _slots(value[key], inner)


def _akin(value, texts):
    match value:
        case bool():
            return st.just(not value)
        case int():
            return st.sampled_from([value + 1, value - 1, -value]) | NUMBERS
        case str():
            return st.sampled_from(texts) | TEXTS | edited_text([value])
        case list():
            return st.sampled_from(
                [[], value[:1], value[1:], value[::-1], value * 2, value[:1] * 70]
            )
    return NUMBERS | TEXTS


@st.composite
def edited_json(draw, originals):
    """Every field is as likely to change as any other, however long the lists are."""
    document = json.loads(draw(st.sampled_from(originals)))
    for _ in range(draw(st.sampled_from([1, 1, 2, 3]))):
        shapes = defaultdict(list)
        for shape, holder, key in _slots(document):
            shapes[shape].append((holder, key))
        if not shapes:
            break
        texts = {
            holder[key]
            for slots in shapes.values()
            for holder, key in slots
            if type(holder[key]) is str
        }
        holder, key = draw(
            st.sampled_from(shapes[draw(st.sampled_from(list(shapes)[::-1]))])
        )
        match draw(st.sampled_from(["akin"] * 5 + ["stranger", "drop"])):
            case "akin":
                holder[key] = draw(_akin(holder[key], sorted(texts) or [""]))
            case "stranger":
                holder[key] = draw(STRANGERS)
            case "drop":
                del holder[key]
        document = json.loads(json.dumps(document))  # No two places may share a list.
    return json.dumps(document).encode()


def json_files(originals):
    return sometimes_damaged(edited_json(originals))
