import re
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from recess.engine.graphics.display_list import SCREEN
from recess.engine.simulation.record import RECORD
from recess.engine.simulation.replay import verify
from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.session import Session
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.game import GAME
from recess.games.math_apocalypse.rules import events as ev
from recess.games.math_apocalypse.rules.commands import (
    Aim,
    Cast,
    Digit,
    Erase,
    Minus,
    NextTarget,
)
from recess.games.math_apocalypse.rules.enemies import LANE_LENGTH
from recess.games.math_apocalypse.rules.modes import MODE_RULES
from recess.games.math_apocalypse.teaching import COURSE

pytestmark = pytest.mark.sweep

LESSONS = [
    *map(COURSE.find, ("grade-3", "3-minutes", "5-order", "4-factors")),
    COURSE.read(
        "signed", "allow_negatives = 1\nmin_augend = -12\nmax_formula_nums = 4"
    ),
    COURSE.read("one", 'facts = ["7 x 8"]'),
]
commands = st.one_of(
    st.builds(Digit, st.integers(0, 9)),
    st.builds(Aim, st.integers(-1, 30)),
    st.sampled_from([Erase(), Minus(), Cast(), NextTarget()]),
)
moves = st.one_of(
    st.tuples(st.just("keys"), st.lists(commands, max_size=8)),
    st.tuples(st.just("wait"), st.integers(1, 700)),
    st.tuples(st.just("streak"), st.integers(1, 25)),
)


def check_sky(siege):
    answers = [question.answer for bird in siege.birds for question in bird.questions]
    assert len(answers) == len(set(answers))
    rooms = [
        layout.label_area(layout.bird_position(bird), bird.is_wide)
        for bird in siege.birds
    ]
    assert not any(one.overlaps(other) for one, other in combinations(rooms, 2))
    assert all(
        room.x >= 0 and room.right <= SCREEN.width and room.y > 90 for room in rooms
    )
    assert all(0 < bird.distance <= LANE_LENGTH for bird in siege.birds)


def checked_step(session, commands=()):
    siege = session.rules
    if siege.outcome:
        return
    score = siege.score
    stage = siege.stage
    pending = sum(len(bird.questions) for bird in siege.birds)
    events = session.step(commands)
    if events:
        check_sky(siege)
    assert siege.score == score + sum(
        event.points for event in events if isinstance(event, ev.BirdHit)
    )
    assert siege.base_points <= siege.score <= 32 * siege.base_points
    assert siege.combo.multiplier in (1, 2, 4, 8, 16, 32)
    assert 0 <= siege.combo.meter < 6 or (
        siege.combo.meter,
        siege.combo.multiplier,
    ) == (6, 32)
    assert siege.stage - stage in (0, 1)
    assert re.fullmatch(
        r"-?\d{0,5}" if siege.lesson.has_negatives else r"\d{0,5}", siege.entry
    )
    assert siege.target in siege.birds if siege.birds else siege.target is None
    assert (siege.outcome is Outcome.LOST) == bool(
        siege.hearts and siege.hearts.left == 0
    )
    if siege.hearts:
        assert 0 <= siege.hearts.left <= 3
        assert 0 <= siege.hearts.reserve < siege.stage
        assert (
            commands
            or pending < 4
            or not any(isinstance(event, ev.BirdAppeared) for event in events)
        )


@settings(max_examples=120)
@given(
    st.sampled_from(list(MODE_RULES)),
    st.sampled_from(LESSONS),
    st.text(max_size=5),
    st.lists(moves, max_size=30),
)
def test_no_sequence_of_commands_breaks_the_rules(mode, lesson, seed, script):
    session = Session(GAME.ruleset, GAME.setup(mode, seed, lesson=lesson))
    siege = session.rules
    for move, detail in script:
        if move == "keys":
            checked_step(session, detail)
        for _ in range(detail if move == "wait" else 0):
            checked_step(session)
        for _ in range(detail if move == "streak" else 0):
            while not siege.birds and not siege.outcome:
                checked_step(session)
            answer = str(siege.birds[-1].question.answer) if siege.birds else ""
            checked_step(
                session,
                [
                    *[Erase()] * 6,
                    *(Minus() if c == "-" else Digit(int(c)) for c in answer),
                    Cast(),
                ],
            )
    assert verify(GAME.ruleset, RECORD.load(RECORD.dump(session.record()))) is None


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("lesson", LESSONS[:5], ids=lambda lesson: lesson.title)
def test_labels_never_overlap_in_the_fullest_sky(lesson, seed):
    siege = Session(GAME.ruleset, GAME.setup("sprint", str(seed), lesson=lesson)).rules
    most = 0
    while not siege.outcome:
        if siege.step(()) or siege.tick % 10 == 0:
            check_sky(siege)
        most = max(most, len(siege.birds))
    assert most > 4


def test_nothing_happens_after_the_end():
    siege = Session(GAME.ruleset, GAME.setup("adventure", "1")).rules
    while not siege.outcome:
        siege.step(())
    before = siege.snapshot()
    assert siege.step([Digit(1), Cast()]) == []
    assert siege.snapshot() == before
