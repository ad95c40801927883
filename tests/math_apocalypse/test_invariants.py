"""What must hold at every tick, whatever the player does."""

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
from recess.game_api.raid_commands import Attack, LandAttack, Rescue
from recess.games.math_apocalypse.bots.players import keys_for
from recess.games.math_apocalypse.game import GAME
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.commands import (
    Aim,
    Cast,
    Character,
    Digit,
    Erase,
    NextTarget,
)
from recess.games.math_apocalypse.rules.enemies import LANE_LENGTH
from recess.games.math_apocalypse.rules.modes import MODE_RULES, Progression
from recess.games.math_apocalypse.rules.spawning import pending_answers
from recess.games.math_apocalypse.rules.targeting import READING_TICKS
from recess.games.math_apocalypse.teaching import COURSE
from recess.games.math_apocalypse.view.carried import areas_of
from recess.learning.entry import MAX_TEXT_LENGTH
from recess.learning.numerals import MAX_NUMERAL_LENGTH
from recess.learning.question_sets import OwnQuestion
from tests.support.question_sets import four_choices, set_lesson, sums

pytestmark = pytest.mark.sweep

HUD_BOTTOM = 90
LESSONS = [
    *map(COURSE.find, ("grade-3", "3-minutes", "5-order", "4-factors")),
    COURSE.read(
        "signed", "allow_negatives = 1\nmin_augend = -12\nmax_formula_nums = 4"
    ),
    COURSE.read("one", 'facts = ["7 x 8"]'),
    *map(COURSE.find, ("4-mixed-sums", "3-fraction-line", "2-clocks")),
    set_lesson([*sums(3), *four_choices(3), OwnQuestion("Who?", ("Ada Lovelace",))]),
]
COMMANDS = st.one_of(
    st.builds(Digit, st.integers(0, 9)),
    st.builds(Aim, st.integers(-1, 30)),
    st.builds(Character, st.sampled_from("-./, :a")),
    st.sampled_from([Erase(), Cast(), NextTarget(), Rescue()]),
    st.builds(LandAttack, st.sampled_from(Attack)),
)
MOVES = st.one_of(
    st.tuples(st.just("keys"), st.lists(COMMANDS, max_size=8)),
    st.tuples(st.just("wait"), st.integers(1, 700)),
    st.tuples(st.just("streak"), st.integers(1, 25)),
)


def check_sky(rules):
    answers = pending_answers(rules)
    labels = [area for bird in rules.birds for area in areas_of(bird)]
    assert not any(one.overlaps(other) for one, other in combinations(answers, 2))
    assert not any(one.overlaps(other) for one, other in combinations(labels, 2))
    assert all(label.x >= 0 and label.right <= SCREEN.width for label in labels)
    assert all(label.y > HUD_BOTTOM for label in labels)
    assert all(0 < bird.distance <= LANE_LENGTH for bird in rules.birds)


def check_state(rules):
    combo = rules.combo
    hearts = rules.hearts
    keys = rules.lesson.keys
    sign = "-?" if "-" in keys.signs else ""
    entry_pattern = rf"{sign}[\d.,/ :]{{0,{MAX_NUMERAL_LENGTH}}}"
    if keys.letters:
        entry_pattern = f".{{0,{MAX_TEXT_LENGTH}}}"
    has_no_hearts_left = hearts is not None and hearts.left == 0
    assert rules.score >= 0
    if rules.lesson.has_only_labels:
        assert rules.base_points <= rules.score <= 32 * rules.base_points
    assert combo.multiplier in (1, 2, 4, 8, 16, 32)
    assert 0 <= combo.meter < 6 or (combo.meter, combo.multiplier) == (6, 32)
    assert re.fullmatch(entry_pattern, rules.entry)
    assert rules.target in (rules.birds or [None])
    if rules.mode.progression is Progression.RAID:
        assert rules.outcome is None
    else:
        assert (rules.outcome is Outcome.LOST) == has_no_hearts_left
    if hearts:
        assert 0 <= hearts.left <= 3
        assert 0 <= hearts.cracks < 3
        assert 0 <= hearts.reserve < rules.stage


def checked_step(session, commands=()):
    rules = session.rules
    if rules.outcome:
        return
    score_before = rules.score
    stage_before = rules.stage
    pending_before = sum(len(bird.questions) for bird in rules.birds)

    happened = session.step(commands)

    hits = [event for event in happened if isinstance(event, events.BirdHit)]
    misses = [event for event in happened if isinstance(event, events.ChoiceMissed)]
    gained = sum(hit.points for hit in hits) - sum(miss.lost_points for miss in misses)
    spawned = [each.bird for each in happened if isinstance(each, events.BirdAppeared)]
    has_spawned = any(not bird.is_of_attack for bird in spawned)
    if happened:
        check_sky(rules)
    check_state(rules)
    assert rules.score == score_before + gained
    assert rules.stage - stage_before in (0, 1)
    if rules.hearts and has_spawned and not commands:
        assert pending_before < 4


def answer_the_next_bird(session):
    rules = session.rules
    while not rules.birds and not rules.outcome:
        checked_step(session)
    if rules.birds:
        question = [bird for bird in rules.birds if not bird.is_set_aside][-1].question
        for _ in range(READING_TICKS if question.choices else 0):
            checked_step(session)
        clear_entry = [Erase()] * len(rules.entry)
        keys = keys_for(question.answer.text, question.choices)
        checked_step(session, clear_entry + keys)


@settings(max_examples=120)
@given(
    st.sampled_from(list(MODE_RULES)),
    st.sampled_from(LESSONS),
    st.text(max_size=5),
    st.lists(MOVES, max_size=30),
)
def test_no_sequence_of_commands_breaks_the_rules(mode, lesson, seed, moves):
    session = Session(GAME.ruleset, GAME.setup(mode, seed, lesson=lesson))
    for move in moves:
        match move:
            case "keys", commands:
                checked_step(session, commands)
            case "wait", ticks:
                for _ in range(ticks):
                    checked_step(session)
            case "streak", length:
                for _ in range(length):
                    answer_the_next_bird(session)
    assert verify(GAME.ruleset, RECORD.load(RECORD.dump(session.record()))) is None


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("lesson", LESSONS[:5], ids=lambda lesson: lesson.title)
def test_labels_never_overlap_in_the_fullest_sky(lesson, seed):
    rules = GAME.ruleset.start(GAME.setup("sprint", str(seed), lesson=lesson))
    most_birds = 0
    while not rules.outcome:
        if rules.step(()) or rules.tick % 10 == 0:
            check_sky(rules)
        most_birds = max(most_birds, len(rules.birds))
    assert most_birds > 4


def test_nothing_happens_after_the_end():
    rules = GAME.ruleset.start(GAME.setup("adventure", "1"))
    while not rules.outcome:
        rules.step(())
    before = rules.snapshot()
    assert rules.step([Digit(1), Cast()]) == []
    assert rules.snapshot() == before
