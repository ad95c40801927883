"""What the heat map and the skills say of a player's answers, and its practice."""

import re

import pytest

from recess.app.services.study import Study
from recess.engine.graphics.display_list import Box, Line, Text, flatten
from recess.game_api.balance import BotRun
from recess.games import catalogue
from recess.platforms.headless import start_bot
from recess.storage.documents import ATTEMPTS
from tests.support.player import GAME, Player

TABLES = "times-2-3-4-5-6-7-8-9"
SLOW_SECONDS = 25


def pair_in(question):
    """Return a question's first two numbers, the smaller first."""
    return tuple(sorted(map(int, re.findall(r"\d+", question)[:2])))


def open_heat_map(player):
    """Go from the hub to the heat map."""
    player.click("Math Apocalypse")
    if player.screen == "PlayersScreen":
        player.click("Guest")
    player.click("Progress", "Times table")


def sit_a_test(player, lesson=TABLES, wrong=(), seconds=0):
    """Sit a test, go back to the hub, and return the two numbers in each question."""
    player.arcade.play(GAME, "practice", "1", lesson)
    player.arcade.scenes.pop(player.scene)
    player.click("Lessons")
    player.press("Enter")
    player.click("Tests", "Start the before test")
    asked = []
    for number in range(20):
        player.wait(seconds)
        asked += player.sit_test(1, wrong=[0] if number in wrong else [])
    player.go_to_hub()
    return [pair_in(question) for question in asked]


def square_style(player, words):
    """Return the fill of the square that shows some words, and its count of strokes."""
    ops = list(flatten(player.arcade.draw().ops))
    text = [op for op in ops if isinstance(op, Text) and op.text == words][-1]
    x, y = text.x + text.width / 2, text.y - 5
    boxes = [op for op in ops if isinstance(op, Box) and 40 < op.width < 60]
    [square] = [
        op for op in boxes if op.x < x < op.x + op.width and op.y < y < op.y + op.height
    ]
    starts = [op.points[0] for op in ops if isinstance(op, Line)]
    strokes = [
        at
        for at in starts
        if 0 < at[0] - square.x < square.width and 0 < at[1] - square.y < 20
    ]
    return square.fill, len(strokes)


def narrated_facts(player, label):
    """Return the facts that a screen reader lists under one of the legend's labels."""
    found = re.search(rf"{label}: ([^.]*)\.", player.arcade.narrate().scene)
    return {pair_in(fact) for fact in found[1].split(";")} if found else set()


def test_full_marks_on_a_slow_test_leave_nothing_to_practise(player):
    asked = sit_a_test(player, seconds=SLOW_SECONDS)
    open_heat_map(player)
    assert "No fact so far needs extra practice." in player.visible_text()
    assert narrated_facts(player, "Got right") == set(asked)
    player.click("Skills")
    assert "Solid" in player.visible_text()


def test_a_fact_that_was_only_ever_missed_is_marked_however_well_the_rest_went(player):
    player.arcade.play(GAME, "practice", "1", "times-1-to-1")
    player.answer(error=1)
    player.go_to_hub()
    player.arcade.play(GAME, "practice", "1", "times-2-5-10")
    for _ in range(30):
        player.answer()
    player.go_to_hub()
    open_heat_map(player)
    assert square_style(player, "1") != square_style(player, "20")
    assert narrated_facts(player, "Missed") == {(1, 1)}


def one_answer(mode, seconds=0, error=0):
    """Answer one of the sevens, open the heat map, and return the player and answer."""
    player = Player()
    player.arcade.play(GAME, mode, "1", "times-7")
    product = player.next_answer()
    player.wait(seconds)
    player.type(str(product + error))
    player.press("Enter")
    player.go_to_hub()
    open_heat_map(player)
    return player, str(product)


def test_quick_slow_and_wrong_answers_differ_by_more_than_colour():
    answers = [
        one_answer("adventure"),
        one_answer("adventure", seconds=9),
        one_answer("adventure", error=1),
    ]
    fills, strokes = zip(*(square_style(*each) for each in answers), strict=True)
    assert len(set(fills)) == 3
    assert len(set(strokes)) == 3
    slow, _product = answers[1]
    assert len(narrated_facts(slow, "Right, but slow")) == 1
    assert "Practise these" not in slow.visible_text()


def test_a_slow_answer_in_practice_looks_like_a_quick_one():
    slow = square_style(*one_answer("practice", seconds=SLOW_SECONDS))
    quick = square_style(*one_answer("practice"))
    assert slow == quick


def test_practice_asks_the_same_of_a_slow_player_as_of_a_quick_one():
    def asked(seconds):
        player = Player()
        player.arcade.play(GAME, "practice", "1", "grade-3")
        for _ in range(12):
            player.next_answer()
            player.wait(seconds)
            player.answer()
        return [attempt.question for attempt in player.attempts()]

    assert asked(SLOW_SECONDS) == asked(0)


@pytest.mark.parametrize(
    ("game_id", "mode", "counts_time"),
    [
        (GAME, "practice", False),
        (GAME, "tutorial", False),
        (GAME, "adventure", True),
        ("boolean-bonanza", "3x3-untimed", False),
        ("boolean-bonanza", "3x3", True),
        ("electro-defense", "lab", False),
    ],
)
def test_skills_count_time_only_in_timed_modes(player, game_id, mode, counts_time):
    def skills():
        learner = Study(Player(player.store).context, game).history().learner
        return [(each.skill, each.score) for each in learner.masteries()]

    game = catalogue.load(game_id)
    start_bot(player.arcade, game, BotRun(mode, "expert"), "1")
    player.wait(30)
    player.arcade.close()
    quick = skills()
    for name, data in player.store.files.items():
        if ATTEMPTS.name.encode() in data:
            slowed = re.sub(rb'"milliseconds":\d+', b'"milliseconds":300000', data)
            player.store.files[name] = slowed
    assert quick
    assert (skills() != quick) == counts_time


def test_practise_these_asks_only_missed_facts_and_leaves_the_lessons_alone(player):
    asked = sit_a_test(player, wrong=(2, 9, 15))
    missed = {asked[number] for number in (2, 9, 15)}
    lessons_before = player.files_in("lessons")
    open_heat_map(player)
    offer = player.visible_text()
    player.click("Practise these")
    practised = []
    while not player.rules.outcome:
        player.next_answer()
        practised.append(pair_in(player.rules.target.question.text))
        player.answer()
    assert set(practised) == missed
    assert all(f"{a} × {b}" in offer for a, b in missed)
    player.wait_until(lambda: player.screen == "ResultsScreen")
    player.choose("Menu")
    assert player.widget("Lessons").note == "×2, ×3, ×4, ×5, ×6, ×7, ×8, ×9"
    assert player.files_in("lessons") == lessons_before
    player.click("Progress", "Times table")
    assert "No fact so far needs extra practice." in player.visible_text()


def test_one_missed_fact_makes_a_short_round():
    player, _product = one_answer("practice", error=1)
    player.click("Practise these")
    for _ in range(5):
        player.answer()
    assert player.rules.outcome


def test_of_many_missed_facts_eight_are_listed_and_each_of_those_is_asked(player):
    sit_a_test(player, wrong=range(20))
    open_heat_map(player)
    after_legend = player.visible_text().partition("asked yet")[2]
    listed = {pair_in(fact) for fact in re.findall(r"\d+ × \d+", after_legend)}
    player.click("Practise these")
    for _ in range(16):
        player.answer()
    assert {pair_in(attempt.question) for attempt in player.attempts()[20:]} == listed
    assert len(listed) == 8
