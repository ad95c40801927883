"""Reading a level's file, and refusing one that has a mistake."""

import pkgutil

import pytest

from recess.engine.errors import BadInputError
from recess.games.safehouse.content.level_file.reader import read_level

TEXT = pkgutil.get_data("recess.games.safehouse.levels", "city.txt").decode()
LINES = TEXT.splitlines()


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        TEXT.replace("\n", " \t\r\n").encode(),
        TEXT.replace("\n", "\r").rstrip().encode(),
        TEXT.replace("[map]", "[Map] ; café")
        .replace("theme: city", "Theme :City")
        .encode(),
        TEXT.replace(" then ", "\tTHEN\t").replace("24,9", "24, 9").encode(),
    ],
    ids=["bom", "no-break-spaces", "crlf", "cr", "capitals", "spacing"],
)
def test_a_file_as_editors_save_it_reads_like_a_clean_one(data):
    clean = read_level("city.txt", TEXT.encode())
    assert vars(read_level("city.txt", data)) == vars(clean)


@pytest.mark.parametrize(
    ("encoding", "line"), [("utf-16", 1), ("cp1252", LINES.index("[map]") + 1)]
)
def test_a_file_that_is_not_utf_8_is_refused_with_its_line(encoding, line):
    data = TEXT.replace("[map]", "[map] ; café").encode(encoding)
    with pytest.raises(BadInputError) as refusal:
        read_level("fourth.txt", data)
    expected = f"fourth.txt, line {line}: the file should be saved as UTF-8."
    assert str(refusal.value) == expected


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("theme: city", "theme: moon", "no theme 'moon'"),
        ("boxes:", "boxs:", "no setting 'boxs'"),
        ("coins: 28", "coins: lots", "whole number"),
        ("coins: 28", "coins: 9000", "from 0 to 200"),
        ("@", "$", "'$' in column 3 is not a mark"),
        ("@", "", "131 tiles wide"),
        ("@.", "@@", "a second '@'"),
        ("@", "#", "cannot be in column 3"),
        ("lurker 24,9", "lurkr 24,9", "no kind 'lurkr'"),
        ("lurker 24,9", "lurker 24", "a kind, a column and a row"),
        ("lurker 24,9", "lurker 24,2", "open ground"),
        ("lurker 24,9", "brute 24,9", "one boss"),
        ("brute 113,9", "nest 113,9", "one boss"),
        ("brute 113,9", "brute 113,9 then nest 114,9", "one wave"),
        (",,,,B,,,", ",,,,B,,B", "should be in column 16"),
        (",,,,B,,,", ",,,,,,,,", "a hole in column 16"),
        ("33: gazer", "25: gazer", "from 30 to 123"),
        ("[encounters]", "[monsters]", "in that order"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_cause(old, new, cause):
    line = next(number for number, text in enumerate(LINES, 1) if old in text)
    with pytest.raises(BadInputError, match=f"^fourth.txt, line {line}: ") as refusal:
        read_level("fourth.txt", TEXT.replace(old, new, 1).encode())
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "line 1: the file ends before its [level]"),
        (TEXT.replace("G", "B"), "no 'G'"),
        (
            TEXT.replace("BG", "BB")
            .replace("G.", "G~")
            .replace("G-", "G~")
            .replace("Gx", "G~"),
            "cannot be reached",
        ),
        (TEXT + ";" * 50_000, "over the limit of 50 kB"),
    ],
    ids=["empty", "no-gate", "cut-off", "huge"],
)
def test_a_level_that_cannot_be_played_is_refused(text, cause):
    with pytest.raises(BadInputError) as refusal:
        read_level("fourth.txt", text.encode())
    assert cause in str(refusal.value)
