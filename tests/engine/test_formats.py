import json
from dataclasses import dataclass

import pytest

from recess.engine.errors import BadInputError
from recess.engine.serialization.formats import Format, NewerFormatError
from recess.engine.simulation.rules import Outcome


@dataclass(frozen=True)
class Sample:
    name: str
    scores: tuple[int, ...] = ()
    outcome: Outcome | None = None


SAMPLE = Format("sample", Sample)


def document(**fields):
    return json.dumps({"format": "sample", "version": 1, **fields}).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_document_survives_being_saved_by_an_editor(encoding):
    sample = Sample("Жанна", (1, 2), Outcome.WON)
    edited = json.dumps(
        json.loads(SAMPLE.dump(sample)), indent=2, ensure_ascii=False
    ).replace("\n", "\r\n")
    assert SAMPLE.load(edited.encode(encoding)) == sample


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[]", "not a sample file"),
        (document(), "name is missing"),
        (document(name=1), "name should be text"),
        (document(name="a", scores=[1, True]), r"scores\[1\] should be a whole number"),
        (document(name="a", scores=[10**30]), r"scores\[0\] is too large"),
        (document(name="a", outcome=["won"]), "outcome should be one of won, lost"),
        (document(name="a", version="1"), "version should be a whole number"),
        (document(name="a", version=0), "version should be 1 or more"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_document_is_refused_with_the_cause(data, cause):
    with pytest.raises(BadInputError, match=cause):
        SAMPLE.load(data)


def test_a_whole_number_may_be_written_with_a_point():
    assert repr(SAMPLE.load(document(name="a", scores=[2.0])).scores) == "(2,)"


def test_a_newer_document_is_told_apart_from_a_damaged_one():
    with pytest.raises(NewerFormatError):
        SAMPLE.load(document(version=2))


def test_an_old_document_goes_through_each_upgrade_in_turn():
    upgrades = (
        lambda old: old | {"name": old["title"]},
        lambda old: old | {"name": old["name"].upper()},
    )
    third = Format("sample", Sample, upgrades)
    assert third.load(document(title="a")) == Sample("A")
    assert third.load(document(version=2, name="b")) == Sample("B")
    assert third.load(third.dump(Sample("c"))) == Sample("c")
