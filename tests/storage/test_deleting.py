"""A deleted player stays deleted, whatever another window or a killed write does."""

import pytest

from recess.engine.input.events import FileOpened
from recess.storage import exports
from recess.storage.folder_store import FolderStore
from tests.support.player import GAME, Player


@pytest.fixture
def root(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def playing(root):
    """A window in which A is part-way through a round."""
    window = Player(FolderStore(root))
    window.click("Guest", "New player", "A", "Done", "Under 13")
    window.arcade.play(GAME, "practice")
    window.answer()
    assert window.store.flush()
    return window


def delete_in_another_window(root):
    window = Player(FolderStore(root))
    window.click("A", "Edit", "A", "Delete", "Delete")
    assert window.store.flush()


def players_listed(root):
    window = Player(FolderStore(root))
    window.click(window.scene.player_button(window.widget("Settings").rect).label)
    assert window.store.flush()
    labels = [widget.label for widget in window.scene.menu.widgets]
    return labels[: labels.index("New player")]


def test_a_player_deleted_while_playing_in_another_window_does_not_return(
    root, playing
):
    delete_in_another_window(root)
    playing.answer()
    told = playing.visible_text()
    playing.press("Escape")
    playing.click("Settings", "Younger player", "Back")
    playing.choose("Quit", "Menu", "Back")
    assert playing.store.flush()
    assert not (root / "players").exists()
    assert players_listed(root) == []
    assert "deleted in another window" in told
    assert playing.widget("Guest").note == "Change player"
    playing.click("Math Apocalypse")
    assert "Who is playing?" in playing.visible_text()


def test_a_write_that_lands_just_after_the_deletion_is_cleared_away(root, playing):
    [log] = root.glob("players/*/attempts/*.json")
    data = log.read_bytes()
    delete_in_another_window(root)
    log.parent.mkdir(parents=True)
    log.write_bytes(data)
    assert players_listed(root) == []
    assert not log.exists()


@pytest.mark.parametrize(
    ("before", "after"),
    [((), ("A",)), (("Edit", "A"), ("Done",))],
    ids=["picking", "editing"],
)
def test_a_list_that_was_open_cannot_bring_a_deleted_player_back(
    root, playing, before, after
):
    window = Player(FolderStore(root))
    window.click("A", *before)
    delete_in_another_window(root)
    window.click(*after)
    assert window.store.flush()
    assert players_listed(root) == []
    assert (window.screen, window.context.player.id) == ("PlayersScreen", "guest")


def test_what_killed_writes_left_goes_with_its_player_and_no_one_elses_does(
    root, playing
):
    id = playing.context.player.id
    theirs = [
        root / f"players/{id}/profile.json.0a0a0a0a.partial",
        root / f"players/{id}/results/never-landed.json.0a0a0a0a.partial",
        root / f"cache/{id}/results.0a0a0a0a.partial",
    ]
    guests = root / "players/guest/settings.json.0a0a0a0a.partial"
    for path in (*theirs, guests):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("{")
    delete_in_another_window(root)
    assert list(root.rglob("*.partial")) == [guests]
    assert list(root.glob(f"*/{id}/")) == []


def test_a_deleted_player_can_be_imported_again_at_once(root, playing):
    file = exports.export(playing.context.saves, playing.context.player)
    window = Player(FolderStore(root))
    window.click("A", "Edit", "A", "Delete", "Delete")
    window.send(FileOpened("a.json", file))
    assert window.store.flush()
    assert players_listed(root) == ["A"]
    assert len(Player(FolderStore(root)).attempts()) == 1
