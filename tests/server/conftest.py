"""The classrooms that the server's tests start from."""

import secrets
from contextlib import closing
from random import Random

import pytest

from tests.support.classroom import Classroom

CLASS_LIST = "Name,ID\nAna Díaz,007\nBen O'Brien,008\n=1+1,009\n<b>Bold</b>,010"


@pytest.fixture
def empty_room(tmp_path, monkeypatch):
    """A server with no password or class yet.

    Its ids are seeded, since an assignment's id chooses the questions of its tests.
    """
    rng = Random(2)
    monkeypatch.setattr(secrets, "token_hex", lambda count: rng.randbytes(count).hex())
    with closing(Classroom(tmp_path / "home")) as room:
        yield room


@pytest.fixture
def room(empty_room):
    """A class of four with an assignment and both tests, and its teacher signed in."""
    empty_room.sign_in()
    empty_room.import_list(CLASS_LIST)
    empty_room.assign()
    return empty_room
