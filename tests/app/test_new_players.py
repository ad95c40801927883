"""Whose settings a change at the hub goes to, and what a new player starts with."""

import pytest

from recess.engine.input.events import FileOpened
from tests.support.player import Player

CHANGE_ACCESS_SETTINGS = (
    "Sight and sound",
    "Larger text",
    "High contrast",
    "General",
    "Language",
    "Language",
    "Volver",
)
NEW_PLAYER_IN_SPANISH = ("Visitante", "Nuevo perfil", "B", "Listo", "Menos de 13")


def stored_access(player):
    """Return the name and access settings that the next launch would find."""
    context = Player(player.store).context
    return (
        context.player.name,
        context.settings.language,
        context.settings.larger_text,
        context.settings.high_contrast,
    )


@pytest.fixture
def relaunch():
    """Launch the arcade on a device where A played last, with larger text."""
    earlier = Player()
    earlier.click("Guest", "New player", "A", "Done", "Under 13")
    earlier.click("Settings", "Sight and sound", "Larger text")
    return Player(earlier.store)


def test_a_new_player_keeps_what_was_just_chosen_and_the_next_one_does_not(player):
    player.click("Settings", *CHANGE_ACCESS_SETTINGS, *NEW_PLAYER_IN_SPANISH)
    assert stored_access(player) == ("B", "es", True, True)
    player.click("B", "Nuevo perfil", "C", "Listo", "Menos de 13")
    assert stored_access(player) == ("C", None, False, False)


def test_the_age_that_a_new_player_gives_stands_over_the_guests(player):
    player.click("Settings", "Younger player", "Back")
    player.click("Guest", "New player", "B", "Done", "13 or older")
    assert player.widget("The Station")


def test_a_new_player_inherits_nothing_from_an_earlier_child(relaunch):
    relaunch.click("A", "New player", "B", "Done", "Under 13")
    assert stored_access(relaunch) == ("B", None, False, False)


def test_settings_ask_who_is_playing_and_leave_the_last_player_alone(relaunch):
    before = relaunch.files_in("players")
    relaunch.click("Settings")
    assert "Who is playing?" in relaunch.visible_text()
    relaunch.click("Back", "Settings", "Guest", *CHANGE_ACCESS_SETTINGS)
    relaunch.click(*NEW_PLAYER_IN_SPANISH)
    assert stored_access(relaunch) == ("B", "es", True, True)
    assert before.items() <= relaunch.store.files.items()


def test_settings_ask_who_is_playing_only_once(relaunch):
    relaunch.click("Settings", "A", "Back", "Settings")
    assert "kept for A." in relaunch.visible_text()


def test_a_lesson_dropped_on_the_hub_does_not_become_the_last_players(relaunch):
    before = relaunch.files_in("players")
    relaunch.send(FileOpened("nines.toml", b'title = "Nines"\ntimes = [9]'))
    assert relaunch.files_in("players") == before
    relaunch.click("OK", "Math Apocalypse", "A", "Lessons", "Our own")
    assert relaunch.widget("Nines")
