"""The projector works the questions that most pupils missed, in the server's words."""

from dataclasses import replace

import pytest

from recess.games import catalogue
from recess.games.math_apocalypse.content import skills
from recess.games.math_apocalypse.content.questions import make_valid_problem
from recess.learning.attempts import Attempt, Verdict
from recess.live.results import results_of
from recess.protocol.live import WRONG, LiveKind
from recess.server.services.live.missed import LateLogs
from tests.support.classroom import GAME, LESSON, SKILL
from tests.support.live import report, stored_room
from tests.support.live_rounds import (
    ROUND_ID,
    begin,
    end,
    play,
    report_round,
    send_log,
    send_record,
    send_round,
    teachers_set,
)
from tests.support.question_sets import four_choices, set_lesson

RACE = {"kind": LiveKind.RACE, "mode": "sprint", "lesson": LESSON}
SUBJECT = catalogue.load(GAME).subject
SKILLS = [skill for skill in skills.SKILLS if skill != skills.PROPERTIES]


@pytest.fixture
def pupils(room):
    return [room.join(name) for name in ("Ana Díaz", "Ben O'Brien", "=1+1")]


def attempt_at(question, verdict=Verdict.WRONG):
    return Attempt("", 0, verdict, 900, given=None).with_question(question)


def times(a, b, verdict=Verdict.WRONG, skill=SKILL):
    return attempt_at(make_valid_problem(skill, "a × b", a, b), verdict)


def missed_after(room, live, pupils, *logs):
    """End a game whose pupils sent only these logs, and return what would be worked."""
    for pupil, attempts in zip(pupils, logs, strict=False):
        report(pupil, live, WRONG, round_id=ROUND_ID)
        send_log(pupil, live, attempts)
    end(room, live)
    LateLogs(room.database).take_in()
    return shown(stored_room(room, live).missed)


def shown(missed):
    return [
        (SUBJECT.question_from(each.question).text, each.pupil_count) for each in missed
    ]


def test_pupils_are_counted_and_not_tries_and_wrong_comes_before_unanswered(
    room, pupils
):
    live = begin(room, pupils, **RACE)
    escaped = times(9, 9, Verdict.UNANSWERED)
    right = times(2, 2, Verdict.RIGHT)
    assert missed_after(
        room,
        live,
        pupils,
        [times(3, 3)] * 9 + [times(7, 8), escaped, right],
        [times(8, 7), escaped, right],
        [times(9, 12, Verdict.UNANSWERED), right],
    ) == [("7 × 8 = ?", 2), ("9 × 9 = ?", 2), ("3 × 3 = ?", 1)]


def test_ties_go_to_the_most_missed_skill_and_then_to_other_skills(room, pupils):
    live = begin(room, pupils, **RACE)
    common, less_common, rare = SKILLS[:3]
    missed = missed_after(
        room,
        live,
        pupils,
        [times(2, 3, skill=common), times(3, 4, skill=less_common)],
        [times(2, 4, skill=common), times(3, 5, skill=less_common)],
        [times(2, 5, skill=common), times(4, 4, skill=rare)],
    )
    assert [text[0] for text, _count in missed] == ["2", "3", "4"]


def test_no_words_from_a_device_are_shown(room, pupils):
    live = begin(room, pupils, **RACE)
    own_question = attempt_at(set_lesson(four_choices(1)).problems[0])
    log = [
        replace(times(7, 8), question="RUDE", answer="RUDE", given="RUDE"),
        replace(times(6, 6), skill="RUDE"),
        replace(times(5, 5), fact="RUDE: 5 5"),
        replace(times(4, 4), fact="a ÷ b: 4 0 0"),
        replace(times(3, 3), fact="a + b − c: 1 2 3", skill=skills.EXPANDED_FORM),
        replace(times(3, 3), fact="a × b + c × d: 1 2 3 4", skill=skills.PROPERTIES),
        own_question,
    ]
    missed = missed_after(room, live, pupils, log)
    assert ("7 × 8 = ?", 1) in missed
    assert not any(letter.isalpha() for text, _count in missed for letter in text)
    for each in stored_room(room, live).missed:
        assert "RUDE" not in str(each)
        assert SUBJECT.explain(SUBJECT.question_from(each.question)).strategy


def test_a_teachers_question_comes_from_their_own_set(room, pupils):
    questions = four_choices(3)
    file = teachers_set(room, questions)
    live = begin(room, pupils, lesson_file=file, **RACE | {"lesson": file.lesson})
    attempt = replace(attempt_at(set_lesson(questions).problems[1]), question="RUDE")
    assert missed_after(room, live, pupils, [attempt]) == [(questions[1].text, 1)]


def test_they_are_ready_when_the_results_settle_and_follow_a_late_log(room, pupils):
    ana = pupils[0]
    live = begin(room, [ana], **RACE)
    played = play(live, length=10)
    report_round(ana, live, played)
    end(room, live)
    send_log(ana, live, [times(7, 8)])
    send_record(ana, live, played.record)
    room.verify_records()
    assert shown(results_of(stored_room(room, live)).missed) == [("7 × 8 = ?", 1)]

    late_logs = LateLogs(room.database)
    late_logs.take_in()
    send_log(ana, live, [times(7, 8), times(6, 7)])
    late_logs.take_in()
    assert len(results_of(stored_room(room, live)).missed) == 2


@pytest.mark.sqlite_only
@pytest.mark.parametrize("game", ["boolean-bonanza", "electro-defense"])
def test_the_other_subjects_work_what_was_really_missed(room, pupils, game):
    ana = pupils[0]
    live = begin(room, [ana], game=game)
    played = play(live, "random", length=60)
    report_round(ana, live, played)
    end(room, live)
    send_round(ana, live, played)
    room.verify_records()
    subject = catalogue.load(game).subject
    missed = results_of(stored_room(room, live)).missed
    texts = {subject.question_from(each.question).text for each in missed}
    wrong = [each for each in played.attempts if each.verdict is Verdict.WRONG]
    assert len(texts) == 3
    assert texts <= {each.question for each in wrong}
    forged = replace(wrong[0], question="RUDE", fact=f"{wrong[0].fact} RUDE")
    assert subject.question_data(forged, None) is None
