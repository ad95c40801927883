"""Whose settings a change at the hub goes to, and what a new player starts with."""

import pytest

from recess.engine.input.events import FileOpened
from tests.support.player import Player

CHOOSE_ACCESS = (
    "Sight and sound",
    "Larger text",
    "High contrast",
    "General",
    "Language",
    "Language",
    "Volver",
)
NEW_PLAYER_IN_SPANISH = ("Visitante", "Nuevo perfil", "B", "Listo", "Menos de 13")


def access_of(player):
    """As the next launch finds it."""
    context = Player(player.store).context
    return (
        context.player.name,
        context.settings.language,
        context.settings.larger_text,
        context.settings.high_contrast,
    )


def files_of_players(player):
    return {
        name: data
        for name, data in player.store.files.items()
        if name.startswith("players/")
    }


@pytest.fixture
def after_a():
    """A new launch, on a device where A played last, with larger text."""
    earlier = Player()
    earlier.click("Guest", "New player", "A", "Done", "Under 13")
    earlier.click("Settings", "Sight and sound", "Larger text")
    return Player(earlier.store)


def test_a_new_player_keeps_what_was_just_chosen_and_the_next_one_does_not(player):
    player.click("Settings", *CHOOSE_ACCESS, *NEW_PLAYER_IN_SPANISH)
    assert access_of(player) == ("B", "es", True, True)
    player.click("B", "Nuevo perfil", "C", "Listo", "Menos de 13")
    assert access_of(player) == ("C", None, False, False)


def test_the_age_that_a_new_player_gives_stands_over_the_guests(player):
    player.click(
        "Settings",
        "Younger player",
        "Back",
        "Guest",
        "New player",
        "B",
        "Done",
        "13 or older",
    )
    assert player.widget("The Station")


def test_a_new_player_inherits_nothing_from_an_earlier_child(after_a):
    after_a.click("A", "New player", "B", "Done", "Under 13")
    assert access_of(after_a) == ("B", None, False, False)


def test_the_hubs_settings_ask_who_is_playing_and_leave_the_last_player_alone(after_a):
    before = files_of_players(after_a)
    after_a.click("Settings")
    assert "Who is playing?" in after_a.reads()
    after_a.click("Back", "Settings", "Guest", *CHOOSE_ACCESS, *NEW_PLAYER_IN_SPANISH)
    assert access_of(after_a) == ("B", "es", True, True)
    assert before.items() <= after_a.store.files.items()


def test_it_is_asked_only_once(after_a):
    after_a.click("Settings", "A", "Back", "Settings")
    assert "kept for A." in after_a.reads()


def test_a_lesson_dropped_on_the_hub_does_not_become_the_last_players_lesson(after_a):
    before = files_of_players(after_a)
    after_a.send(FileOpened("nines.toml", b'title = "Nines"\ntimes = [9]'))
    assert files_of_players(after_a) == before
    after_a.click("OK", "Math Apocalypse", "A", "Lessons", "Our own")
    assert after_a.widget("Nines")
