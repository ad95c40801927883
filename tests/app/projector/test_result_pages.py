"""The pages that follow a live game."""

from dataclasses import replace

import pytest

from recess.protocol.live import (
    Award,
    Clock,
    LiveKind,
    Merit,
    MissedQuestion,
    Phase,
    Place,
    Results,
)
from tests.support.projector import Watcher, scripted_state, with_scores

SEVEN_EIGHTS = {"skill": "multiplication", "form": "a × b", "numbers": [7, 8]}
PERU = {"text": "Capital of Peru?", "answers": ["Lima"], "choices": [], "note": ""}


def ended(kind=LiveKind.RACE):
    return scripted_state(Phase.RESULTS, 6, kind=kind)


def settled(*scores, missed=()):
    """Return a race that Ada, Bruno, Chloe and so on ended with these scores."""
    state = with_scores(ended(), scores)
    ranked = sorted(scores, reverse=True)
    places = tuple(
        Place(ranked.index(score) + 1, (player.id,), score)
        for player, score in zip(state.players, scores, strict=False)
    )
    return replace(state, results=Results(6, 6, True, places=places, missed=missed))


def names_in(watcher):
    text = " ".join(watcher.texts)
    return [each.name for each in ended().players if each.name in text]


def test_the_finish_leads_to_the_wait_and_then_to_third_second_and_first():
    state = settled(40, 30, 20, 10)
    watcher = Watcher(replace(state, phase=Phase.PLAYING, results=None))
    watcher.follow(replace(state, results=Results(4, 6)))
    assert "Finish!" in watcher.texts
    watcher.watch(6)
    assert "Checking the scores… 4 of 6" in watcher.texts
    watcher.follow(state)
    seen = []
    for _ in range(12):
        watcher.watch(0.5)
        seen += [name for name in names_in(watcher) if name not in seen]
    assert seen == ["Chloe", "Bruno", "Ada"]
    assert "Ada wins!" in watcher.texts


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_reloaded_projector_shows_the_whole_podium_at_once(reduced_motion):
    watcher = Watcher(settled(40, 30, 20, 10), reduced_motion=reduced_motion)
    assert names_in(watcher) == ["Ada", "Bruno", "Chloe"]
    assert not watcher.watch(8)


def test_those_who_tie_share_a_step_and_a_score_of_nothing_wins_none():
    watcher = Watcher(settled(40, 40, 0))
    assert {"It’s a tie!", "Ada, Bruno"} <= set(watcher.texts)
    assert "Chloe" not in names_in(watcher)


def test_a_race_with_no_places_says_why():
    unchecked = with_scores(settled(), [40, 30])
    assert (
        "No score could be checked, so there are no places." in Watcher(unchecked).texts
    )
    assert (
        "No points this time, so there are no places." in Watcher(settled(0, 0)).texts
    )


def test_a_late_record_changes_the_podium_and_says_so():
    news = "A late score has changed the places."
    watcher = Watcher(settled(40, 30, 20))
    watcher.follow(settled(40, 30, 20, 10))
    assert news not in watcher.texts
    watcher.follow(settled(40, 30, 20, 10, 99))
    assert {"Elif wins!", news} <= set(watcher.texts)


def test_each_missed_question_is_asked_before_it_is_worked():
    missed = MissedQuestion(4, SEVEN_EIGHTS), MissedQuestion(1, PERU)
    watcher = Watcher(settled(40, missed=missed))
    projector = watcher.projector
    pages = []
    while label := projector.page_label:
        projector.next_page()
        pages.append((label, " ".join(watcher.texts)))
    labels, (asked, worked, own, answered) = zip(*pages, strict=True)
    assert labels[:3] == ("Questions we missed", "Show the answer", "Next question")
    assert "4 of us missed this one" in asked
    assert "56" not in asked
    assert "7 × 8 = 56" in worked
    assert "of us" not in own
    assert "Lima" not in own
    assert "Capital of Peru? Lima" in answered
    projector.next_page()
    for _ in range(9):
        projector.previous_page()
    assert "Ada wins!" in watcher.texts
    assert not projector.has_previous_page


def test_a_late_record_does_not_swap_the_question_that_is_shown():
    watcher = Watcher(settled(40, missed=(MissedQuestion(2, PERU),)))
    watcher.projector.next_page()
    watcher.follow(settled(40, missed=()))
    assert "Capital of Peru?" in watcher.texts


@pytest.mark.parametrize("missed", [(), (MissedQuestion(2, {"skill": "unknown"}),)])
def test_with_no_question_to_show_there_is_no_next_page(missed):
    assert not Watcher(settled(40, missed=missed)).projector.page_label


def test_a_game_that_was_ended_in_its_empty_lobby_has_a_page():
    for kind in LiveKind:
        empty = replace(ended(kind), players=(), clock=Clock(0, 180_000))
        watcher = Watcher(replace(empty, phase=Phase.LOBBY, results=None))
        watcher.follow(replace(empty, results=Results(is_settled=True)))
        watcher.watch(10)
        assert watcher.texts
        assert watcher.projector.narrate().scene.strip()


def test_a_raids_awards_follow_its_ending_and_name_everyone_who_shares_one():
    raid = ended(LiveKind.RAID)
    ada, bruno = (each.id for each in raid.players[:2])
    awards = (
        Award(Merit.MOST_RESCUES, (ada, bruno), 1),
        Award(Merit.SHARPEST_AIM, ("removed",), 100),
    )
    watcher = Watcher(replace(raid, phase=Phase.PLAYING, results=None))
    watcher.follow(replace(raid, results=Results(6, 6, True, awards)))
    assert "Most rescues" not in watcher.texts
    watcher.watch(20)
    assert {"Most rescues", "Ada, Bruno", "Made 1 rescue"} <= set(watcher.texts)
    assert "Sharpest aim" not in watcher.texts
