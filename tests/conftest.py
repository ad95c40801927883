import gettext
import os

import pytest
from hypothesis import HealthCheck, settings

from recess import i18n
from tests.support.player import Player

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    monkeypatch.setenv("RECESS_HOME", str(tmp_path / "home"))
    yield
    i18n.use(gettext.NullTranslations())


@pytest.fixture
def player():
    return Player()
