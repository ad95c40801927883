import secrets
from random import Random

import pytest

from tests.support.school import Classroom


@pytest.fixture
def empty(tmp_path, monkeypatch):
    """Its ids are seeded, since an assignment's id chooses the questions of its tests."""
    chance = Random(2)
    monkeypatch.setattr(
        secrets, "token_hex", lambda count: chance.randbytes(count).hex()
    )
    yield (room := Classroom(tmp_path / "home"))
    room.close()


@pytest.fixture
def room(empty):
    empty.sign_in()
    empty.bring("Name,ID\nAna Díaz,007\nBen O'Brien,008\n=1+1,009\n<b>Bold</b>,010")
    empty.assign()
    return empty
