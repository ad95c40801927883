import json

import pygame
import pytest

from recess.frontends.desktop import host
from recess.frontends.desktop.events import Translator
from recess.stage.input import FileOpened
from recess.storage import exports
from recess.storage.documents import Profile
from tests.support.player import GAME, Player


def play(player, answers=1):
    player.arcade.play(GAME)
    for _ in range(answers):
        player.answer()
    player.arcade.scenes.pop(player.arcade.scenes.stack[1])


def exported(player):
    return exports.export(player.context.saves, player.context.player)


@pytest.fixture
def ada():
    player = Player()
    player.context.saves.save_profile(Profile("ada", "Ada/学", "owl"))
    player.context.become(player.context.profile("ada"))
    player.context.change_settings(larger_text=True)
    play(player, answers=2)
    return player


def test_an_export_restores_a_player_whole_on_a_wiped_device(ada, player):
    ada.click("Ada/学", "Export, import", "Export")
    [name] = ada.context.host.files
    assert name.startswith("recess-progress-Ada-学-2")
    player.context.host.files.update(ada.context.host.files)
    player.click("Guest", "Export, import", "Import", name)
    assert "New rounds: 1. New answers: 2." in player.reads()
    assert player.store.files == ada.store.files


def test_importing_merges_both_ways_and_never_replaces_what_is_there(ada, player):
    player.send(FileOpened("a.json", exported(ada)))
    player.context.saves.save_profile(Profile("ada", "Ada L", "cat"))
    player.context.change_settings(larger_text=False)
    play(player)
    play(ada, answers=3)
    for _ in range(2):
        player.send(FileOpened("a.json", exported(ada)))
    assert "New rounds: 0. New answers: 0." in player.reads()
    assert (player.context.player.name, player.context.settings.larger_text) == ("Ada L", False)
    assert sorted(run.tally.right for run in player.results()) == [1, 2, 3]
    assert len(player.attempts()) == 6


def test_a_run_exported_part_way_is_completed_later_and_never_shortened(ada, player):
    ada.arcade.play(GAME)
    ada.answer()
    early = exported(ada)
    ada.answer()
    for data in (early, exported(ada), early):
        player.send(FileOpened("a.json", data))
    assert player.attempts() == ada.attempts()


def test_a_file_dropped_during_a_round_pauses_it_and_does_not_change_who_is_playing(ada, player):
    player.arcade.play(GAME)
    player.send(FileOpened("a.json", exported(ada)))
    player.press("Enter")
    assert (player.screen, player.context.player.id) == ("Pause", "guest")
    assert [profile.id for profile in player.context.saves.profiles()] == ["ada"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda file: file.update(version=2), "newer release"),
        (lambda file: file.update(format="recess.record"), "not a recess.export file"),
        (lambda file: file.pop("attempts"), "attempts is missing"),
        (lambda file: file["profile"].update(id="../../elsewhere"), "is not an id"),
        (lambda file: file["results"][0].update(id="../x"), "is not an id"),
        (lambda file: file["results"][0].update(player="bo"), "another player"),
        (lambda file: file["results"][0].update(version=2), "results[0]: it is from a newer release"),
        (
            lambda file: file["attempts"][0]["attempts"][1].update(verdict="maybe"),
            "attempts[1].verdict should be",
        ),
        (lambda file: file["profile"].update(name="x" * 5000), "name"),
        (lambda file: file.update(padding=" " * exports.MAX_BYTES), "over the limit of 20 MB"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause_and_nothing_changes(ada, player, damage, cause):
    document = json.loads(exported(ada))
    damage(document)
    player.send(FileOpened("a.json", json.dumps(document).encode()))
    assert "Nothing was changed" in player.reads()
    assert cause in player.reads()
    assert player.store.files == {}


def test_the_desktop_uses_the_downloads_folder_and_dropped_files(tmp_path, monkeypatch):
    monkeypatch.setattr(host, "_downloads", lambda: tmp_path / "Zoë 学校")
    desktop = host.DesktopHost()
    assert desktop.browse() == []
    first, second = (desktop.send("recess-progress-a.json", data) for data in (b"1", b"2"))
    assert second.endswith("recess-progress-a (1).json")
    assert sorted(desktop.open(name).data for name in desktop.browse()) == [b"1", b"2"]
    drops = [pygame.Event(pygame.DROPFILE, file=path) for path in (first, str(tmp_path))]
    assert [file.data for file in Translator(lambda at: at, lambda: (400, 200)).translate(drops)] == [
        b"1",
        None,
    ]
