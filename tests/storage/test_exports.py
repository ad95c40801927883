"""Exporting a player, and merging an export in."""

import json
from dataclasses import replace

import pygame
import pytest

from recess.engine.input.events import FileOpened
from recess.platforms.desktop import host
from recess.platforms.desktop.events import InputTranslator
from recess.storage import exports
from recess.storage.documents import GUEST, Profile
from tests.support.player import GAME, Player
from tools.long_history import play_rounds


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
    player.context.switch_player(player.context.profile("ada"))
    player.context.change_settings(larger_text=True)
    play(player, answers=2)
    return player


def test_an_export_restores_a_player_whole_on_a_wiped_device(ada, player):
    ada.click("Ada/学", "Export, import", "Export")
    [name] = ada.context.host.files
    assert name.startswith("recess-progress-Ada-学-2")
    player.context.host.files.update(ada.context.host.files)
    player.click("Guest", "Export, import", "Import", name)
    assert "New rounds: 1. New answers: 2." in player.visible_text()
    assert player.store.files == ada.store.files


def test_importing_merges_both_ways_and_never_replaces_what_is_there(ada, player):
    player.send(FileOpened("a.json", exported(ada)))
    player.context.saves.save_profile(Profile("ada", "Ada L", "cat"))
    player.context.change_settings(larger_text=False)
    play(player)
    play(ada, answers=3)
    for _ in range(2):
        player.send(FileOpened("a.json", exported(ada)))
    assert "New rounds: 0. New answers: 0." in player.visible_text()
    assert player.context.player.name == "Ada L"
    assert player.context.settings.larger_text is False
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


def test_a_file_dropped_during_a_round_pauses_it_and_does_not_change_who_is_playing(
    ada, player
):
    player.arcade.play(GAME)
    player.send(FileOpened("a.json", exported(ada)))
    player.press("Enter")
    assert (player.screen, player.context.player.id) == ("PauseScreen", "guest")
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
        (
            lambda file: file["results"][0].update(version=2),
            "results[0]: it is from a newer release",
        ),
        (
            lambda file: file["attempts"][0]["attempts"][1].update(verdict="maybe"),
            "attempts[1].verdict should be",
        ),
        (lambda file: file["profile"].update(name="x" * 5000), "name"),
        (
            lambda file: file.update(
                lessons=[{"game": "..", "id": "x", "document": {}}]
            ),
            "lessons[0]",
        ),
        (
            lambda file: file.update(
                lessons=[{"game": GAME, "id": "x", "document": {}}]
            ),
            "not a recess.lesson",
        ),
    ],
)
def test_a_bad_file_is_refused_with_the_cause_and_nothing_changes(
    ada, player, damage, cause
):
    document = json.loads(exported(ada))
    damage(document)
    player.send(FileOpened("a.json", json.dumps(document).encode()))
    assert "Nothing was changed" in player.visible_text()
    assert cause in player.visible_text()
    assert player.store.files == {}


def test_a_file_past_the_limit_is_refused(player):
    player.send(FileOpened("a.json", bytes(exports.MAX_BYTES + 1)))
    assert (
        f"over the limit of {exports.MAX_BYTES // 1_000_000} MB"
        in player.visible_text()
    )


def export_by_hand(player):
    """Return the files that the Export button gave."""
    name = player.context.player.name or "Guest"
    player.click(name, "Export, import", "Export")
    return player.context.host.files


def test_an_export_of_over_20_megabytes_imports_from_the_downloads_folder(
    tmp_path, player
):
    veteran = Player()
    play_rounds(veteran.context.saves, 40)
    [log] = veteran.context.saves.attempt_logs(GUEST)
    for number in range(1, 2400):
        veteran.context.saves.save_attempts(replace(log, id=f"{log.id}{number}"))
    [(name, data)] = export_by_hand(veteran).items()
    (tmp_path / name).write_bytes(data)
    player.send(host.read_file(tmp_path / name))
    player.wait(1)
    assert len(data) > 20_000_000
    assert "New answers: 96000." in player.visible_text()


def test_a_history_past_the_limit_is_exported_in_parts_that_each_import(
    player, monkeypatch
):
    monkeypatch.setattr(exports, "MAX_BYTES", 30_000)
    veteran = Player()
    play_rounds(veteran.context.saves, 400)
    files = export_by_hand(veteran)
    for name in reversed(files):
        player.send(FileOpened(name, files[name]))
        assert "Imported" in player.visible_text()
    assert f"It is in {len(files)} parts." in veteran.visible_text()
    assert player.attempts() == veteran.attempts()
    assert player.results() == veteran.results()


def test_the_export_of_a_player_whose_folder_was_renamed_imports(ada, player):
    copy = Player()
    for name, data in ada.store.files.items():
        copy.store.write(name.replace("players/ada/", "players/Ada (copy)/"), data)
    copy.click("Guest", "Ada/学")
    [(name, data)] = export_by_hand(copy).items()
    player.send(FileOpened(name, data))
    assert "New rounds: 1. New answers: 2." in player.visible_text()


def our_own_lessons(player):
    """Dismiss the message that ends an import, and list the teacher's lessons."""
    player.click("OK", "Math Apocalypse", "Lessons", "Our own")
    labels = [widget.label for widget in player.scene.menu.widgets]
    return labels[: labels.index("Grade 1")]


@pytest.fixture
def ada_with_lessons(ada):
    ada.send(FileOpened("nines.toml", b'title = "Nines"\ntimes = [9]'))
    ada.click("OK")
    for lesson in ("times-7", "plus-9"):
        ada.arcade.play(GAME, "practice", lesson=lesson)
        ada.answer()
        ada.arcade.scenes.pop(ada.arcade.scenes.stack[1])
    return ada


def test_an_import_keeps_exact_facts_and_a_teachers_files_on_the_map(
    ada_with_lessons, player
):
    player.send(FileOpened("a.json", exported(ada_with_lessons)))
    assert our_own_lessons(player) == ["+9", "Nines", "×7"]


def test_an_export_that_lists_no_lessons_brings_back_the_exact_facts_that_it_names(
    ada_with_lessons, player
):
    document = json.loads(exported(ada_with_lessons))
    document.pop("lessons", None)
    player.send(FileOpened("a.json", json.dumps(document).encode()))
    assert our_own_lessons(player) == ["+9", "×7"]


def test_a_lesson_that_was_taken_off_the_map_stays_off(ada_with_lessons, player):
    ada_with_lessons.click("Math Apocalypse", "Lessons", "×7", "Remove", "Remove")
    player.send(FileOpened("a.json", exported(ada_with_lessons)))
    assert our_own_lessons(player) == ["+9", "Nines"]


def listed(player):
    return [(each.name, each.avatar) for each in player.context.saves.profiles()]


@pytest.fixture
def made_twice(player):
    """The export of a player called A, who also exists on the `player`'s device."""
    elsewhere = Player()
    for device in (elsewhere, player):
        device.click("Guest", "New player", "A", "Done", "Under 13")
    elsewhere.context.change_settings(larger_text=True, younger=False)
    play(elsewhere, answers=2)
    return FileOpened("a.json", exported(elsewhere))


def test_a_namesakes_export_can_be_merged_and_is_not_asked_about_again(
    made_twice, player
):
    play(player)
    player.send(made_twice)
    assert listed(player) == [("A", "fox")]
    player.click("Merge")
    assert "New rounds: 1. New answers: 2." in player.visible_text()
    player.send(made_twice)
    assert "New rounds: 0. New answers: 0." in player.visible_text()
    assert listed(player) == [("A", "fox")]
    assert sorted(run.tally.right for run in player.results()) == [1, 2]
    assert not player.context.settings.larger_text


def test_merging_into_a_player_who_has_not_played_brings_settings_but_not_age(
    made_twice, player
):
    player.send(made_twice)
    player.click("Merge")
    assert player.context.settings.larger_text is True
    assert player.context.settings.younger is True


def test_namesakes_who_are_both_kept_get_different_pictures(made_twice, player):
    before = dict(player.store.files)
    player.send(made_twice)
    player.press("Escape")
    assert player.store.files == before
    player.send(made_twice)
    player.click("Keep both")
    player.send(made_twice)
    assert "New rounds: 0. New answers: 0." in player.visible_text()
    assert sorted(listed(player)) == [("A", "fox"), ("A", "owl")]


def test_the_desktop_uses_the_downloads_folder_and_dropped_files(tmp_path, monkeypatch):
    monkeypatch.setattr(host, "_downloads", lambda: tmp_path / "Zoë 学校")
    desktop = host.DesktopHost()
    assert desktop.browse() == []
    first, second = (
        desktop.send("recess-progress-a.json", data) for data in (b"1", b"2")
    )
    assert second.endswith("recess-progress-a (1).json")
    assert sorted(desktop.open(name).data for name in desktop.browse()) == [b"1", b"2"]
    drops = [
        pygame.Event(pygame.DROPFILE, file=path) for path in (first, str(tmp_path))
    ]
    dropped = InputTranslator(lambda at: at, lambda: (400, 200)).translate(drops)
    assert [file.data for file in dropped] == [b"1", None]
