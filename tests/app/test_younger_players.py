"""Players under 13 are asked their age, and do not see the scary games."""

import pytest

from recess.engine.errors import BadInputError
from recess.games import catalogue
from tests.support.player import Player

SCARY = {"The Station", "Safehouse"}


def hidden(player):
    """Return the titles of the games that are not on the hub."""
    return {card.title for card in catalogue.cards()} - set(player.labels)


@pytest.mark.parametrize(
    ("answer", "games"), [("Under 13", SCARY), ("13 or older", set())]
)
def test_making_a_profile_asks_the_players_age_and_the_answer_is_kept(
    player, answer, games
):
    player.click("Guest", "New player", "A", "Done", answer)
    assert hidden(player) == hidden(Player(player.store)) == games


def test_going_back_from_the_question_makes_no_profile(player):
    player.click("Guest", "New player", "A", "Done", "Back")
    assert player.screen == "PlayerEditorScreen"
    assert player.context.saves.profiles() == []


def test_the_setting_can_be_changed(player):
    player.click("Settings", "Younger player", "Back")
    assert hidden(player) == SCARY


def test_a_scary_game_chosen_early_or_by_a_link_is_refused_with_the_reason(player):
    player.click("Safehouse", "New player", "A", "Done", "Under 13")
    assert "Safehouse is hidden while Younger player is on" in player.visible_text()
    with pytest.raises(BadInputError, match="The Station is hidden"):
        player.arcade.play("the-station")


def test_a_guest_is_asked_their_age_once_and_only_before_a_scary_game(player):
    player.click("Boolean Bonanza", "Guest", "Back")
    player.click("The Station", "13 or older", "Back")
    player.click("Safehouse")
    assert player.screen == "TitleScreen"


def test_a_guest_under_thirteen_is_told_why_and_sees_neither_scary_game(player):
    player.click("The Station", "Guest", "Under 13")
    assert "is hidden" in player.visible_text()
    player.click("OK")
    assert SCARY.isdisjoint(player.labels)
    assert player.scene.menu.focused.label == "Math Apocalypse"


def test_the_settings_note_names_the_scary_games(player):
    player.click("Settings", "Younger player")
    assert "It hides The Station and Safehouse, and turns" in player.visible_text()
