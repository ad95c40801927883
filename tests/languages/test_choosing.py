"""The language follows the system, unless a player chooses another."""

import re

import pytest

from recess.app.arcade import Arcade
from recess.platforms.desktop.host import DesktopHost
from recess.storage.store import MemoryStore
from tests.support.player import GAME, Player

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.mark.parametrize(
    ("variables", "word"),
    [
        ({"LANG": "es_MX.UTF-8"}, "Ajustes"),
        ({"LANG": "es_ES@euro"}, "Ajustes"),
        ({"LC_MESSAGES": "es_AR", "LANG": "en_US.UTF-8"}, "Ajustes"),
        ({"LANGUAGE": "qu:es:en", "LANG": "en_US.UTF-8"}, "Ajustes"),
        ({"LANGUAGE": "en:es", "LANG": "es_MX.UTF-8"}, "Settings"),
        ({"LC_ALL": "C", "LANG": "es_MX.UTF-8"}, "Settings"),
        ({"LANG": "qu_PE.UTF-8"}, "Settings"),
    ],
)
def test_the_desktop_follows_the_system(monkeypatch, variables, word):
    for name in VARIABLES:
        monkeypatch.setenv(name, variables.get(name, ""))
    assert word in [
        widget.label
        for widget in Arcade(MemoryStore(), DesktopHost()).scenes.top.menu.widgets
    ]


def test_the_setting_overrides_the_system_and_is_kept(spanish):
    spanish.click("Ajustes", "Idioma")
    assert "Language English" in spanish.visible_text()
    assert Player(spanish.store).widget("Settings")


def test_a_bird_in_flight_changes_language_with_the_pause_menu(player):
    player.arcade.play(GAME, "practice", "1", "3-area")
    player.wait_until(lambda: player.rules.birds)
    player.wait(1)
    assert "Area of rectangle" in player.visible_text()
    player.press("Escape")
    player.click("Settings", "Language", "Language", "Volver", "Continuar")
    assert re.search(r"Área del rectángulo \d+ por \d+", player.visible_text())
    assert player.arcade.narrate().focus.startswith("Área del rectángulo")
