"""Fixtures that make the system ask for another language."""

import pytest

from recess.app.host import Host
from recess.engine import i18n
from tests.support.player import Player


@pytest.fixture(params=[tag for tag in i18n.languages() if tag != i18n.ENGLISH])
def language(request, monkeypatch):
    """The system's, so that it holds for every player and from the first screen."""
    monkeypatch.setattr(Host, "languages", (request.param,))
    i18n.set_language(request.param)
    return request.param


@pytest.fixture
def spanish(monkeypatch):
    monkeypatch.setattr(Host, "languages", ("es",))
    return Player()
