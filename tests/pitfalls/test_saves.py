"""Saves, wiped devices, paths and names, with what each game really stores."""

import errno
import json
import os
from functools import cache

import pytest

from recess.engine.input.events import FileOpened
from recess.games import catalogue
from recess.storage import exports
from recess.storage.documents import Profile
from recess.storage.folder_store import FolderStore
from recess.storage.saves import Saves
from tests.support.player import Player

NAMES = ("Nguyễn", "Łukasz", "Жанна", "O'Brien")
ADA = Profile("ada", "Nguyễn", "fox")


def play(player, game, until_saved=False):
    """Leaves it paused, once there is something to lose."""
    scene = player.arcade.play(game.id)
    scene.autopilot, opening = (
        catalogue.load_bots(game.id).start("expert", scene.session.setup),
        scene.session.rules.score,
    )
    player.wait_until(lambda: scene.session.rules.score > opening, seconds=600)
    if until_saved and scene.mode.resume_label:
        player.wait_until(lambda: player.context.saves.checkpoints(ADA.id), seconds=900)
    player.press("Pause")


@cache
def files_after_a_round(game_id):
    player = Player()
    player.context.saves.save_profile(ADA)
    player.context.switch_player(ADA)
    play(player, catalogue.load(game_id), until_saved=True)
    player.click("Quit")
    return player.store.files


@pytest.fixture
def root(tmp_path, game):
    root = tmp_path / "Zoë 学校" / "My Games"
    for name, data in files_after_a_round(game.id).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return root


def progress(store):
    saves = Saves(store)
    return (
        saves.profile(ADA.id),
        saves.results(ADA.id),
        saves.attempt_logs(ADA.id),
        saves.checkpoints(ADA.id),
    )


def own_files(root):
    return {path: path.read_bytes() for path in root.glob("players/ada/*/*.json")}


def another_round(player, game):
    play(player, game)
    player.click("Quit")


def test_a_full_disk_leaves_the_last_good_save_and_the_player_is_told(
    game, root, monkeypatch
):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    play(player := Player(FolderStore(root)), game)
    assert player.store.flush()
    before = own_files(root)
    monkeypatch.setattr(os, "fsync", refuse)
    player.click("Quit")
    assert not player.store.flush()
    player.wait(0.1)
    assert "could not be saved (No space left on device)" in player.reads()
    assert own_files(root) == before != {}


def test_files_cut_short_are_set_aside_and_the_game_goes_on(game, root):
    damaged = {path: data[: len(data) // 2] for path, data in own_files(root).items()}
    for path, data in damaged.items():
        path.write_bytes(data)
    player = Player(FolderStore(root))
    another_round(player, game)
    player.context.saves.attempt_logs(ADA.id)
    assert player.store.flush()
    assert {path.read_bytes() for path in root.rglob("*.damaged-*")} == set(
        damaged.values()
    )
    assert len(progress(FolderStore(root))[1]) == 1


def test_files_from_a_newer_release_are_left_alone(game, root):
    newer = {
        path: json.dumps(json.loads(data) | {"version": 99})
        for path, data in own_files(root).items()
    }
    for path, text in newer.items():
        path.write_text(text)
    player = Player(FolderStore(root))
    another_round(player, game)
    assert player.store.flush()
    assert {path: path.read_text() for path in newer} == newer


def test_two_windows_lose_nothing_of_each_others(game, root):
    windows = Player(FolderStore(root)), Player(FolderStore(root))
    for window in windows:
        play(window, game)
    for window in windows:
        if (
            window.screen != "Results"
        ):  # The second carries on from the first's place, and may finish.
            window.click("Quit")
        assert window.store.flush()
    _profile, results, logs, _checkpoints = progress(FolderStore(root))
    assert len(results) == 3
    assert {log.id for log in logs} <= {result.id for result in results}
    assert sum(len(log.attempts) for log in logs) >= sum(
        result.tally.right for result in results
    )


def test_an_export_brings_everything_back_to_a_wiped_device(game, root):
    store = FolderStore(root)
    wiped = Player()
    wiped.send(FileOpened("recess.json", exports.export(Saves(store), ADA)))
    assert progress(wiped.store) == progress(store)
    assert progress(store)[1]


@pytest.mark.parametrize("name", [*NAMES, "学生"])
def test_a_player_can_read_their_name_or_tell_it_by_their_picture(game, root, name):
    player = Player(FolderStore(root))
    player.context.saves.save_profile(profile := Profile(ADA.id, name, "owl"))
    player.context.switch_player(profile)
    player.click(game.card.title, "Top ten")
    assert name in player.reads() or name not in NAMES
    assert "avatar-owl" in player.sprites()
    assert player.store.flush()
    assert progress(FolderStore(root))[0].name == name
