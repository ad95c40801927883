"""Saving, exporting and importing a player's progress in real Chromium."""

import pytest

from recess.cli.dev.chromium import python_in_page, wait_until_ready
from recess.storage import exports
from recess.storage.documents import Profile
from tests.support.needs import eventually
from tests.support.player import GAME, Player

PRACTICE = "?game=math-apocalypse&mode=practice"
BLOCK_STORAGE = """
    const refuse = { get() { throw new DOMException("denied", "SecurityError"); } };
    Object.defineProperty(window, "indexedDB", refuse);
    Object.defineProperty(navigator, "serviceWorker", refuse);
"""
FILL_STORAGE = """
    IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
    };
"""


def stored_with(tab, text):
    """Return the stored files whose names contain some text."""
    return [name for name in tab.stored() if text in name]


def quit_round(tab):
    tab.press("Escape")
    tab.choose("Quit")
    tab.hears("Until next time")


@pytest.mark.parametrize(
    ("script", "reason"),
    [(BLOCK_STORAGE, "blocks storage"), (FILL_STORAGE, "storage is full")],
    ids=["blocked", "full"],
)
def test_without_storage_a_pupil_is_told_and_can_still_play(device, script, reason):
    tab = device()
    tab.page.add_init_script(script)
    tab.open(PRACTICE).answer()
    tab.hears(reason)
    quit_round(tab)
    tab.hears("Number 1 in the top ten")


def test_two_tabs_lose_nothing_of_each_others(device):
    first = device().open(PRACTICE)
    second = device().open(PRACTICE)
    for tab, change in ((first, "music_volume=10"), (second, "effects_volume=20")):
        python_in_page(tab.page, f"page.arcade.context.change_device({change})")
        tab.answer()
    first.answer()
    quit_round(first)
    quit_round(second)
    second.hears("Number 2 in the top ten")
    later = device().open()
    settings = python_in_page(later.page, "str(page.arcade.context.device)")
    scores = (
        "str(sorted(run.score for run in page.arcade.context.saves.results('guest')))"
    )
    assert "music_volume=10, effects_volume=20" in settings
    assert python_in_page(later.page, scores) == "[50, 100]"


def test_the_browser_is_asked_to_keep_the_storage(device):
    tab = device()
    tab.page.add_init_script(
        "StorageManager.prototype.persist = async () => (window.wasAsked = true)"
    )
    tab.open(PRACTICE).answer()
    assert tab.page.evaluate("window.wasAsked")


def test_a_player_deleted_in_one_tab_does_not_return_from_another(device):
    playing = device().open()
    for label in ("Guest", "New player"):
        playing.choose(label)
    playing.press("A", "Enter")
    playing.choose("Under 13")
    eventually(lambda: stored_with(playing, "profile"), "the profile")
    playing.open(PRACTICE).answer()
    other = device().open()
    for label in ("A", "Edit", "A", "Delete", "Delete"):
        other.choose(label)
    eventually(lambda: not stored_with(other, "profile"), "the deletion")
    playing.answer()
    quit_round(playing)
    assert [name for name in playing.stored() if name.startswith("players/")] == []


def test_leaving_the_page_in_a_round_keeps_its_answers_and_score(device):
    """That holds even if the browser keeps the page for its Back button."""
    tab = device().open("?lesson=times-7&mode=practice")
    tab.answer()
    tab.page.evaluate(
        "dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))"
    )
    eventually(lambda: stored_with(tab, "/results/"), "the result")
    with tab.page.expect_navigation():
        tab.page.evaluate(
            "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"
        )
    wait_until_ready(tab.page)
    attempts = "len(page.arcade.context.saves.attempt_logs('guest')[0].attempts)"
    assert python_in_page(tab.page, attempts) == 1


def test_progress_goes_from_the_desktop_to_a_browser_and_back(device, tmp_path):
    desktop = Player()
    desktop.context.saves.save_profile(Profile("ada", "Жанна", "owl"))
    desktop.context.switch_player(desktop.context.profile("ada"))
    desktop.arcade.play(GAME)
    desktop.answer()
    desktop.arcade.close()
    padding = b" " * 21_000_000
    (tmp_path / "good.json").write_bytes(
        exports.export(desktop.context.saves, desktop.context.player) + padding
    )
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(exports.MAX_BYTES + 1)

    tab = device().open()
    tab.choose("Guest")
    for file, verdict in (
        ("huge.json", f"over the limit of {exports.MAX_BYTES // 1_000_000} MB"),
        ("good.json", "New rounds: 1. New answers: 1."),
    ):
        assert tab.stored() == []
        tab.choose("Export, import")
        with tab.page.expect_file_chooser() as chooser:
            tab.choose("Import")
        chooser.value.set_files(tmp_path / file)
        tab.hears(verdict)
        tab.press("Enter")
    eventually(lambda: "players/ada/profile.json" in tab.stored(), "the profile")

    tab.open(PRACTICE).answer()
    quit_round(tab)
    tab.press("Escape", "Escape")
    tab.choose("Жанна")
    tab.choose("Export, import")
    with tab.page.expect_download() as download:
        tab.choose("Export")
    assert download.value.suggested_filename.startswith("recess-progress-Жанна-")
    merged = exports.merge(
        desktop.context.saves, exports.read_export(download.value.path().read_bytes())
    )
    assert merged.new_rounds == 1
    assert [run.mode for run in desktop.results()] == ["adventure", "practice"]
