"""A long history takes few reads, and its cache can never change an answer."""

from dataclasses import replace
from functools import cache

import pytest

from recess.app.arcade import Arcade
from recess.app.services.study import Study
from recess.games import catalogue
from recess.storage import cache as caches
from recess.storage import learner_history, result_index
from recess.storage.document_store import DocumentStore
from recess.storage.documents import ATTEMPTS, GUEST, new_id
from recess.storage.saves import Saves
from recess.storage.store import MemoryStore
from tools.long_history import (
    FIRST_DAY,
    GAME,
    ROUND_LENGTH,
    ROUND_SECONDS,
    STEPS,
    play_rounds,
)

ROUNDS = 60
IN_2099 = 119_001
"""The number of a round that `play_rounds` dates in that year."""


@cache
def played():
    store = MemoryStore()
    play_rounds(Saves(store), ROUNDS * ROUND_LENGTH)
    Window(store).history()
    return store.files


@pytest.fixture
def store():
    store = MemoryStore()
    store.files.update(played())
    assert cached(store) == [f"cache/guest/{topic}" for topic in (GAME, "results")]
    return store


@pytest.fixture
def opened(monkeypatch):
    """The names of the runs' files that have been parsed."""
    names = []
    load = DocumentStore.load

    def counted(documents, name, format):
        if "/results/" in name or "/attempts/" in name:
            names.append(name)
        return load(documents, name, format)

    monkeypatch.setattr(DocumentStore, "load", counted)
    return names


def cached(store):
    return sorted(name for name in store.files if name.startswith("cache/"))


class Window:
    def __init__(self, store):
        self.context = Arcade(store).context
        self.saves = self.context.saves

    def history(self):
        """Return all that screens and rounds take from the history."""
        found = Study(self.context, catalogue.load(GAME)).history()
        pupil_model = found.learner.pupil_model(lambda fact: True, now=2_000_000_000)
        skills = [
            (each.skill, each.score, each.answers)
            for each in found.learner.masteries()[:3]
        ]
        return (
            pupil_model,
            skills,
            found.learner.snapshot(),
            found.tests,
            self.saves.results(GUEST),
        )


def without_cache(store):
    bare = MemoryStore()
    bare.files.update(
        {name: data for name, data in store.files.items() if name not in cached(store)}
    )
    return Window(bare).history()


@pytest.mark.parametrize("step", STEPS)
def test_no_step_opens_the_runs_that_are_cached(store, opened, step):
    arcade = Arcade(store)
    old = set(store.files)
    STEPS[step](arcade, catalogue.load(GAME))()
    arcade.draw()
    tests = 2 if step == "Tests" else 0
    assert len([name for name in opened if name in old]) == tests


def test_what_is_left_to_read_stays_bounded_as_a_player_goes_on(store, opened):
    most = 0
    for number in range(ROUNDS, ROUNDS + 50):
        play_rounds(Saves(store), ROUND_LENGTH, number)
        opened.clear()
        Study(Window(store).context, catalogue.load(GAME)).history()
        most = max(most, len(opened))
    assert (
        most
        <= result_index.MAX_UNCACHED_FILES
        + learner_history.MAX_UNCACHED_ATTEMPTS // ROUND_LENGTH
    )
    assert Window(store).history() == without_cache(store)


def play_one_in_2099(saves):
    play_rounds(saves, ROUND_LENGTH, IN_2099)


def test_a_round_dated_2099_does_not_defeat_the_cache(store, opened):
    play_one_in_2099(Saves(store))
    Saves(store).cache.forget(GUEST)
    Window(store).history()
    for number in range(ROUNDS, ROUNDS + 3):
        play_rounds(Saves(store), ROUND_LENGTH, number)
        opened.clear()
        Study(Window(store).context, catalogue.load(GAME)).history()
        assert len(opened) < 10
    assert Window(store).history() == without_cache(store)


def test_a_round_dated_2099_is_not_the_latest_for_ever(player):
    play_one_in_2099(player.context.saves)
    player.arcade.play(GAME)
    player.answer()
    player.press("Escape")
    player.choose("Quit", "Menu", "Progress")
    assert "Right answers 1 " in player.visible_text()


def test_a_round_from_the_future_takes_its_place_when_its_day_comes(store):
    play_one_in_2099(Saves(store))
    window = Window(store)
    early = window.history()
    window.context.now = lambda: FIRST_DAY + IN_2099 * ROUND_SECONDS
    late = window.history()
    window.saves.cache.forget(GUEST)
    window.context.histories.clear()
    assert early != late == window.history()


def a_new_round(saves):
    play_rounds(saves, ROUND_LENGTH, ROUNDS)


def an_older_round_imported(saves):
    play_rounds(saves, ROUND_LENGTH, -2)


def an_old_test_carried_on(saves):
    test = next(log for log in saves.attempt_logs(GUEST) if log.test_length)
    saves.save_attempts(replace(test, attempts=test.attempts * 2))


def a_round_removed(saves):
    for kind in ("results", "attempts"):
        saves.documents.store.write(
            f"players/guest/{kind}/{saves.attempt_log_ids(GUEST)[0]}.json", None
        )


def the_player_deleted(saves):
    saves.delete_profile(GUEST)


@pytest.mark.parametrize(
    "change",
    [
        a_new_round,
        play_one_in_2099,
        an_older_round_imported,
        an_old_test_carried_on,
        a_round_removed,
        the_player_deleted,
    ],
)
def test_a_change_in_another_window_is_seen_by_an_open_one_and_by_the_next(
    store, change
):
    window = Window(store)
    before = window.history()
    change(Saves(store))
    stale = {name: store.files[name] for name in cached(store)}
    assert window.history() == without_cache(store) != before
    store.files.update(stale)  # A slower window's cache lands last.
    assert Window(store).history() == without_cache(store)


def test_a_log_that_arrives_in_part_before_its_result_is_read_again(store):
    saves = Saves(store)
    whole = saves.attempt_log(GUEST, saves.attempt_log_ids(GUEST)[-1])
    saves.save_attempts(replace(whole, attempts=whole.attempts[:5]))
    saves.cache.forget(GUEST)
    partial = Window(store).history()
    saves.save_attempts(whole)
    assert Window(store).history() == without_cache(store) != partial


def test_more_answers_in_the_latest_run_are_all_that_is_studied(store, opened):
    window = Window(store)
    window.history()
    log = replace(window.saves.attempt_logs(GUEST)[0], id=new_id(window.context.now()))
    for length in (1, 2):
        window.saves.save_attempts(replace(log, attempts=log.attempts[:length]))
        window.saves.cache.forget(GUEST)
        opened.clear()
        Study(window.context, catalogue.load(GAME)).history()
        assert len(opened) == 1
    assert window.history() == without_cache(store)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: data.replace(b"7", b"8"),
        lambda data: b"[]",
    ],
)
def test_a_damaged_cache_is_rebuilt_and_troubles_nobody(store, spoil):
    whole = dict(store.files)
    store.files.update({name: spoil(store.files[name]) for name in cached(store)})
    window = Window(store)
    assert window.history() == without_cache(store)
    assert window.saves.documents.problems() == []
    assert store.files == whole


def test_another_releases_cache_is_not_used(store, monkeypatch):
    assert Saves(store).cache.get(GUEST, GAME)
    monkeypatch.setattr(caches, "__version__", "99")
    assert Saves(store).cache.get(GUEST, GAME) is None


def test_deleting_a_player_leaves_nothing_of_theirs(store):
    Saves(store).delete_profile(GUEST)
    assert store.files == {}


def test_a_growing_log_is_written_just_as_a_whole_one_is(store):
    saves = Saves(store)
    first, second = saves.attempt_logs(GUEST)[:2]
    awkward = replace(first, seed='"attempts":[]', mode='","attempts":[]')
    for log, length in (
        (first, 1),
        (first, 2),
        (first, 5),
        (second, 6),
        (second, 0),
        (awkward, 3),
        (first, 2),
    ):
        shortened = replace(log, attempts=log.attempts[:length])
        saves.save_attempts(shortened)
        written = store.read(f"players/{GUEST}/attempts/{log.id}.json")
        assert written == ATTEMPTS.dump(shortened)
