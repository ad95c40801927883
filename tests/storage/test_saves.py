"""Saving to a folder, and what happens when the disk or a file lets it down."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from recess.engine.simulation.rules import Outcome
from recess.learning.attempts import Tally
from recess.storage.documents import Profile, Result
from recess.storage.folder_store import FolderStore, recess_home
from recess.storage.saves import Saves
from recess.storage.settings import DeviceSettings
from tests.support.player import GAME, Player

ADA = Profile("ada", "Nguyễn O'Brien 学", "fox")


@pytest.fixture
def root(tmp_path):
    return tmp_path / "Zoë 学校" / "My Games"


def result(id, score, player="ada", mode="adventure"):
    return Result(
        id, player, GAME, mode, "1", 1_790_000_000, Outcome.WON, score, 1, 100, Tally()
    )


def saved(root, *actions):
    store = FolderStore(root)
    for action in actions:
        action(Saves(store))
    assert store.flush()


def test_what_is_saved_is_there_next_time(root):
    saved(root, lambda s: s.save_profile(ADA), lambda s: s.save_result(result("a", 5)))
    saves = Saves(FolderStore(root))
    assert saves.profiles() == [ADA]
    assert saves.results("ada", GAME) == [result("a", 5)]
    assert saves.documents.problems() == []


def test_recess_home_overrides_the_folder(root, monkeypatch):
    monkeypatch.setenv("RECESS_HOME", str(root))
    assert recess_home() == root
    monkeypatch.delenv("RECESS_HOME")
    assert recess_home().name == "recess"


def test_the_top_ten_is_per_mode_and_among_all_players(root):
    saves = Saves(FolderStore(root))
    for score in range(13):
        saves.save_result(result(f"r{score}", score, player="ab"[score % 2]))
    saves.save_result(result("other", 99, mode="sprint"))
    assert [run.score for run in saves.top_ten(GAME, "adventure")] == list(
        range(12, 2, -1)
    )
    assert [run.score for run in saves.top_ten(GAME, "sprint")] == [99]


@pytest.mark.parametrize(
    ("step", "code"),
    [
        ((os, "fsync"), errno.ENOSPC),
        ((Path, "mkdir"), errno.EROFS),
        ((Path, "replace"), errno.EACCES),
    ],
)
def test_a_failed_write_keeps_the_last_good_save_tells_the_player_and_is_tried_again(
    root, monkeypatch, step, code
):
    def refuse(*arguments, **options):
        raise OSError(code, os.strerror(code))

    saved(root, lambda saves: saves.device_settings(music_volume=10))
    player = Player(FolderStore(root))
    with monkeypatch.context() as patch:
        patch.setattr(*step, refuse)
        player.context.change_device(music_volume=20)
        assert not player.store.flush()
        player.send()
    assert f"could not be saved ({os.strerror(code)})" in player.visible_text()
    assert player.context.device.music_volume == 20
    assert [path.name for path in root.iterdir()] == ["settings.json"]
    assert Saves(FolderStore(root)).device_settings().music_volume == 10
    assert player.store.flush()
    assert Saves(FolderStore(root)).device_settings().music_volume == 20


def test_a_player_can_play_when_the_folder_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    player = Player(FolderStore(tmp_path / "file" / "recess"))
    player.arcade.play(GAME)
    player.answer()
    player.store.flush()
    player.press("Escape")
    player.choose("Quit")
    assert "could not be saved" in player.visible_text()
    assert "Number 1 in the top ten" in player.visible_text()


def test_a_kill_during_a_write_leaves_the_last_good_save(root):
    saved(root, lambda saves: saves.save_profile(ADA))
    script = (
        "import os, sys, pathlib; from recess.storage.folder_store import FolderStore;"
        "os.fsync = lambda file: os._exit(9);"
        "store = FolderStore(pathlib.Path(sys.argv[1]));"
        "store.write('players/ada/profile.json', b'{'); store.flush()"
    )
    assert subprocess.run([sys.executable, "-c", script, root]).returncode == 9
    saves = Saves(FolderStore(root))
    assert (saves.profiles(), saves.documents.problems()) == ([ADA], [])


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"format": "recess.dev',
        b"\0" * 64,
        b'{"format":"recess.device-settings","version":1,"music_volume":900}',
    ],
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(root, damage):
    root.mkdir(parents=True)
    (root / "settings.json").write_bytes(damage)
    player = Player(FolderStore(root))
    assert player.context.device == DeviceSettings()
    player.context.change_device(music_volume=20)
    player.store.flush()
    player.send()
    [aside] = root.glob("settings.json.damaged-*")
    assert aside.read_bytes() == damage
    assert aside.name in player.visible_text()


def test_a_damaged_profile_keeps_its_scores_and_a_damaged_result_spares_the_rest(root):
    saved(
        root,
        lambda s: s.save_profile(ADA),
        *(lambda s, id=id: s.save_result(result(id, 5)) for id in "ab"),
    )
    (root / "players/ada/profile.json").write_text("oops")
    (root / "players/ada/results/a.json").write_text("oops")
    saves = Saves(FolderStore(root))
    assert [profile.id for profile in saves.profiles()] == ["ada"]
    assert saves.results("ada", GAME) == [result("b", 5)]


@pytest.mark.parametrize(
    "change", [{"score": -5}, {"speed": 0}, {"at": 10**15}, {"tally": {"wrong": -1}}]
)
def test_a_result_with_an_impossible_figure_is_set_aside(root, change):
    saved(root, lambda saves: saves.save_result(result("a", 5)))
    file = root / "players/ada/results/a.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | change))
    assert Saves(FolderStore(root)).results("ada", GAME) == []
    assert len(list(file.parent.glob("a.json.damaged-*"))) == 1


def test_a_file_from_a_newer_release_is_left_alone(root):
    root.mkdir(parents=True)
    newer = json.dumps(
        {"format": "recess.device-settings", "version": 99, "volumes": [1, 2]}
    )
    (root / "settings.json").write_text(newer)
    player = Player(FolderStore(root))
    player.context.change_device(music_volume=20)
    player.context.change_device(effects_volume=30)
    player.store.flush()
    player.send()
    assert player.context.device.music_volume == 20
    assert player.context.device.effects_volume == 30
    assert [path.read_text() for path in root.iterdir()] == [newer]
    assert "newer Recess" in player.visible_text()


def test_two_windows_lose_nothing_of_each_others(root):
    first = Player(FolderStore(root))
    second = Player(FolderStore(root))
    for window, change in (
        (first, {"music_volume": 10}),
        (second, {"effects_volume": 20}),
    ):
        window.context.change_device(**change)
        window.arcade.play(GAME)
        window.store.flush()
    for window in (first, second, first):
        window.answer()
    for window in (first, second):
        window.arcade.close()
        window.store.flush()
    later = Player(FolderStore(root))
    assert later.context.device.music_volume == 10
    assert later.context.device.effects_volume == 20
    assert sorted(run.tally.right for run in later.results()) == [1, 2]
    assert len({attempt.id for attempt in later.attempts()}) == 3


def test_stray_files_are_not_players_and_a_copied_result_counts_once(root):
    saved(root, lambda s: s.save_profile(ADA), lambda s: s.save_result(result("a", 5)))
    (root / "players/.DS_Store").touch()
    (root / "players/ada/results/a (copy).json").write_bytes(
        (root / "players/ada/results/a.json").read_bytes()
    )
    saves = Saves(FolderStore(root))
    assert saves.profiles() == [ADA]
    assert saves.top_ten(GAME, "adventure") == [result("a", 5)]


def test_deleting_a_player_removes_all_that_is_theirs_and_nothing_else(root):
    saved(
        root,
        lambda s: s.save_profile(ADA),
        *(lambda s, p=p: s.save_result(result(p, 5, p)) for p in ("ada", "bo")),
    )
    saved(root, lambda saves: saves.delete_profile("ada"))
    assert [path.name for path in (root / "players").iterdir()] == ["bo"]
