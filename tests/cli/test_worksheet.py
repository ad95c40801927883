import json
import re

import pytest

from recess.games.math_apocalypse.reading import work_out
from tests.support.command import recess


def sheet(*arguments):
    return json.loads(recess("worksheet", *arguments, "--json").stdout)


def test_the_printed_sheet_and_its_key_hold_what_the_json_does():
    rows = sheet("3-missing-numbers", "--count", 12, "--seed", "friday")
    questions, key = recess(
        "worksheet", "3-missing-numbers", "--count", 12, "--seed", "friday"
    ).stdout.split("\f")
    assert [list(row) for row in rows] == [["text", "answer", "skill"]] * 12
    assert all(
        work_out(row["text"]) == row["answer"]
        and row["skill"] == "3.OA.4/missing-number"
        for row in rows
    )
    assert re.findall(r"\d+\.  (\S.*?)(?:  |\n)", questions) == [
        row["text"].replace("?", "______") for row in rows
    ]
    assert re.findall(r"\d+\.  (\d+)", key) == [str(row["answer"]) for row in rows]
    assert len({row["text"] for row in rows}) == 12
    assert rows != sheet("3-missing-numbers", "--count", 12)


def test_a_file_serves_a_worksheet_and_a_simulation(tmp_path):
    file = tmp_path / "Zoë 学校.toml"
    file.write_text('facts = ["7 x 8"]')
    assert (
        sheet(file, "--count", 2)
        == [{"text": "7 × 8 = ?", "answer": 56, "skill": "3.OA.7/multiply"}] * 2
    )
    run = recess(
        "dev",
        "sim",
        "math-apocalypse",
        "--bot",
        "expert",
        "--lesson",
        file,
        "--record",
        tmp_path / "r",
    )
    assert json.loads(run.stdout)["outcome"] == "won"
    file.unlink()
    assert recess("dev", "verify", *(tmp_path / "r").iterdir()).returncode == 0


def test_a_sheet_sent_to_a_file_keeps_its_signs_whatever_the_systems_encoding():
    assert " − 7 = " in recess("worksheet", "minus-7", PYTHONIOENCODING="cp1252").stdout


def test_the_two_tests_can_be_printed_and_the_lessons_listed():
    before, after = (
        sheet("3-area", "--test", sitting) for sitting in ("before", "after")
    )
    assert (len(before), len(after), before != after) == (20, 20, True)
    lessons = json.loads(recess("lessons", "--json").stdout)
    assert {
        "id": "3-area",
        "game": "math-apocalypse",
        "grade": 3,
        "title": "Area",
        "standards": ["3.MD.7"],
    } in lessons


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["nothing.toml"], "no lesson called 'nothing.toml'"),
        (["times-999"], "from 0 to 300"),
        (["{folder}"], "cannot be read"),
        (["{folder}/bad"], "bad: line 2: max_addend should be a whole number"),
        (["{folder}/huge"], "over the limit of 1 MB"),
        (["grade-3", "--count", "0"], "--count"),
        (["grade-3", "--count", "5", "--test", "after"], "fixed length"),
    ],
)
def test_bad_input_is_refused_in_a_line_or_two(tmp_path, arguments, reason):
    (tmp_path / "bad").write_text("# Title\nmax_addend = lots")
    (tmp_path / "huge").write_text("max_addend = 9\n" * 100_000)
    run = recess("worksheet", *(each.format(folder=tmp_path) for each in arguments))
    assert (run.returncode, run.stdout) == (2, "")
    assert reason in run.stderr
    assert len(run.stderr.splitlines()) <= 2
