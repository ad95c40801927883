import gettext
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from recess.engine import i18n
from tests.support.player import Player

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _bytecode(tmp_path_factory):
    """Where Python is told to write no bytecode, every subprocess would compile the arcade again.
    They share a temporary folder for it instead, which leaves the checkout as clean."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            own = tmp_path_factory.getbasetemp()
            shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
            patch.setenv("PYTHONPYCACHEPREFIX", str(shared / "bytecode"))
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    monkeypatch.setenv("RECESS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    i18n.set_language(i18n.ENGLISH)
    i18n.set_catalogue(gettext.NullTranslations())


@pytest.fixture
def player():
    return Player()
