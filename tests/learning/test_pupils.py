"""Simulated pupils play whole rounds. `python -m tools.pupils` plays more of them."""

from statistics import mean

import pytest

from recess.engine.simulation.record import RECORD
from recess.engine.simulation.replay import verify
from recess.engine.simulation.session import Session
from recess.games import catalogue
from recess.games.math_apocalypse.game import GAME
from recess.learning.recall import Recall
from tools.pupils import (
    LEVELS,
    Schooling,
    all_tables,
    even_pupil,
    has_seven_or_eight,
    weak_at_sevens_and_eights,
)

pytestmark = pytest.mark.sweep

UNIFORM = 100 * (144 - 100) / 144


def test_weak_sevens_and_eights_are_asked_twice_as_often_by_round_three_and_the_heat_map_shows_them():
    pupils = [
        Schooling(weak_at_sevens_and_eights, all_tables(12), str(n)).play(3)
        for n in range(5)
    ]
    assert (
        mean(
            p.share(lambda each: has_seven_or_eight(each.label), slice(2, 3))
            for p in pupils
        )
        >= 2 * UNIFORM
    )
    assert (
        mean(len(tries) >= 60 for pupil in pupils for tries in pupil.rounds) >= 0.6
    ), "Rounds are lost early"
    for heat_map in (pupil.heat_map() for pupil in pupils):
        weak = [
            place
            for place, recall in heat_map.recalls.items()
            if recall is Recall.MISSED
        ]
        assert heat_map.rows == [7, 8]
        assert mean(7 in place or 8 in place for place in weak) >= 0.85
        theirs = [
            recall
            for place, recall in heat_map.recalls.items()
            if 7 in place or 8 in place
        ]
        assert theirs.count(Recall.MISSED) > theirs.count(Recall.RIGHT)


@pytest.mark.parametrize("level", LEVELS)
def test_success_settles_between_70_and_92_percent(level):
    pupils = [
        Schooling(even_pupil(LEVELS[level]), "grade-3", str(n)).play(3)
        for n in range(3)
    ]
    assert (
        70
        <= mean(
            pupil.share(lambda each: each.right, slice(1, None)) for pupil in pupils
        )
        <= 92
    )


def test_what_the_model_contributes_is_in_the_record_and_a_contest_takes_none_of_it():
    pupil = Schooling(weak_at_sevens_and_eights, all_tables(12), "1").play(
        1, "practice"
    )
    lesson = pupil.study.find(all_tables(12))

    def run(mode, briefing):
        session = Session(
            GAME.ruleset, GAME.setup(mode, "1", lesson=lesson, pupil_model=briefing)
        )
        act = catalogue.load_bots(GAME.id).start("expert", session.setup)
        while session.ticks < 3000:
            session.step(act(session.rules))
        return session.record()

    briefing = pupil.study.briefing(lesson)
    adapted = run("adventure", briefing)
    assert briefing.due
    assert adapted.commands != run("adventure", None).commands
    assert verify(GAME.ruleset, RECORD.load(RECORD.dump(adapted))) is None
    assert run("sprint", briefing) == run("sprint", None)
