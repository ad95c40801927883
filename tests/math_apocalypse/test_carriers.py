"""Labels, cards and banners fit their text, and keep clear of everything else."""

from itertools import combinations

import pytest

from recess.engine import i18n
from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import LARGER_TEXT, Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.text import MIN_TEXT_SIZE
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.engine.ui.theme import MIN_TOUCH_SIZE
from recess.game_api.answer_entry.keys import characters_for
from recess.games.math_apocalypse.content.lesson import STAGE_COUNT
from recess.games.math_apocalypse.content.problem import Carrier
from recess.games.math_apocalypse.key_layout import key_for, keypad_pages
from recess.games.math_apocalypse.rules.enemies import (
    LANE_LENGTH,
    Bird,
    BirdPlan,
    Corner,
)
from recess.games.math_apocalypse.rules.room import free_corners
from recess.games.math_apocalypse.rules.state import MISSES_BEFORE_HELP
from recess.games.math_apocalypse.teaching import COURSE
from recess.games.math_apocalypse.view import coach, hud, revealed
from recess.games.math_apocalypse.view.carried import CarriedView, areas_of
from recess.games.math_apocalypse.view.enemies import BirdsView
from recess.games.math_apocalypse.view.keypad import Keypad
from recess.learning import question_sets
from recess.learning.entry import MAX_TEXT_LENGTH, Keys
from recess.learning.question_sets import OwnQuestion
from tests.support.math_apocalypse import Sky
from tests.support.question_sets import four_choices, long_choices, set_lesson
from tests.support.sums import is_inside, texts

HUD_BOTTOM = hud.MULTIPLIER_CENTRE[1] + 47
DRAWS_PER_STAGE = 2


def filled(unit, length):
    return (unit * length)[:length].strip()


def extreme_questions():
    """Return a teacher's questions at each limit, in the widest and oddest text."""
    questions = []
    for unit in ("W", "MUCH WIDER WORDS ", "so it is ", "1/2 + ", "Щука ", "[[cast]] "):
        for length in (11, 24, 25, question_sets.MAX_QUESTION_LENGTH):
            text = filled(unit, length)
            note = filled("It is so. ", question_sets.MAX_NOTE_LENGTH)
            answer = filled("word", MAX_TEXT_LENGTH)
            questions.append(OwnQuestion(text, (answer,), note=note))
        for count in range(2, question_sets.MAX_CHOICES + 1):
            for length in (18, question_sets.MAX_CHOICE_LENGTH):
                choices = tuple(
                    filled(f"{n}{unit * 200}", length) for n in range(count)
                )
                questions.append(OwnQuestion(text, choices[:1], choices, note))
    return questions


def a_question_of_each_form():
    questions = {}
    for lesson in COURSE.lessons:
        rng = Rng(lesson.id, "carriers")
        for stage in range(1, STAGE_COUNT + 1):
            drawn = [lesson.draw(stage, rng) for _ in range(DRAWS_PER_STAGE)]
            for question in filter(None, drawn):
                questions[lesson.id, question.form] = question
    return list(questions.values())


@pytest.fixture(scope="module")
def questions():
    return a_question_of_each_form() + set_lesson(extreme_questions()).problems


@pytest.fixture(params=["en", "es in larger text"])
def new_canvas(request):
    is_spanish = request.param != "en"
    i18n.set_language("es" if is_spanish else "en")
    yield lambda: Canvas(LARGER_TEXT if is_spanish else 1, key_names=(("cast", "X"),))
    i18n.set_language("en")


def bird_with(question, corner=Corner.BOTTOM_LEFT, distance=LANE_LENGTH):
    bird = Bird(1, BirdPlan(corner, (question,)), tick=0, speed_percent=100)
    bird.distance = distance
    return bird


def is_on_screen(area):
    return area.intersection(SCREEN) == pytest.approx(area)


def test_every_question_and_its_answer_are_whole_and_readable(questions, new_canvas):
    rules = Sky().rules
    for question in questions:
        bird = bird_with(question)
        birds = BirdsView(rules, Speaker())
        carried = CarriedView(rules, birds)
        rules.birds = [bird]
        birds.add(bird)
        carried.add(bird)
        birds.update(1, blend=0, reduced_motion=True)
        carried.update(1, blend=0, reduced_motion=True)
        canvas = new_canvas()
        carried.draw(canvas, choice_cursor=None)
        shown = question.translated
        areas = areas_of(bird)
        assert shown.label in " ".join(canvas.drawn_texts)
        assert set(shown.choices) <= set(canvas.drawn_texts)
        for line in texts(canvas):
            assert any(is_inside(line, area) for area in areas), (shown.label, line)
            assert question.picture or line.size >= MIN_TEXT_SIZE

        rules.birds = []
        carried.show_solved(bird, question)
        carried.draw(canvas, choice_cursor=None)
        assert canvas.clipped_texts == []


def test_every_revealed_answer_is_whole_and_leaves_its_question_clear(
    questions, new_canvas
):
    for question in questions:
        bird = bird_with(question, distance=LANE_LENGTH // 2)
        canvas = new_canvas()
        revealed.draw(canvas, bird, is_tutorial=False)
        assert canvas.clipped_texts == []
        if panel := revealed.panel_for(bird):
            assert not any(map(panel.overlaps, areas_of(bird)))


def test_the_coach_has_room_for_every_strategy_and_missed_answer(questions, new_canvas):
    rules = Sky().rules
    for question in questions:
        keypad = Keypad(Keys.for_answers([question.answer]))
        keypad.is_hidden = bool(question.choices)
        helper = coach.Coach(rules, keypad)
        rules.birds = [bird_with(question)]
        rules.birds[0].misses = 0 if question.choices else MISSES_BEFORE_HELP
        canvas = new_canvas()
        helper.draw(canvas, reduced_motion=True)
        rules.birds = []
        helper.show_missed(question)
        helper.draw(canvas, reduced_motion=True)
        assert canvas.drawn_texts
        assert canvas.clipped_texts == []


def test_no_question_covers_the_hud_the_keys_or_its_own_choices(questions):
    pages = keypad_pages(Keys(letters="a")) + keypad_pages(Keys(signs="-./ "))
    keys = [rect for page in pages for rect in (*page.keys.values(), page.answer_box)]
    for question in questions:
        for corner in free_corners(question.carrier, birds=()):
            for distance in (LANE_LENGTH, 0):
                areas = areas_of(bird_with(question, corner, distance))
                assert all(is_on_screen(area) and area.y > HUD_BOTTOM for area in areas)
                assert not any(a.overlaps(b) for a, b in combinations(areas, 2))
                if question.choices:
                    assert min(area.height for area in areas) >= MIN_TOUCH_SIZE
                else:
                    assert not any(map(areas[0].overlaps, [*keys, coach.ADVICE_PANEL]))


def test_birds_that_may_share_the_sky_never_cover_each_other(questions):
    by_carrier = {question.carrier: question for question in questions}
    assert len(by_carrier) == len(Carrier)
    distances = range(0, LANE_LENGTH + 1, LANE_LENGTH // 4)

    def flights(question, others):
        corners = free_corners(question.carrier, others)
        return [bird_with(question, each, far) for each in corners for far in distances]

    pairs = [
        (first, second)
        for one in by_carrier.values()
        for first in flights(one, others=())
        for other in by_carrier.values()
        for second in flights(other, [first])
    ]
    assert pairs
    assert not any(areas_of(a)[0].overlaps(areas_of(b)[0]) for a, b in pairs)


@pytest.mark.parametrize(
    "lesson",
    [
        "5-add-fractions",
        "3-name-fractions",
        set_lesson(four_choices(3) + long_choices(3)),
    ],
    ids=["labels", "cards", "banners"],
)
def test_nothing_overlaps_in_a_sprint_that_nobody_answers(lesson):
    sky = Sky("sprint", by_hand=False, lesson=lesson)
    for _ in range(seconds(180) // seconds(0.5)):
        sky.run(0.5)
        areas = [area for bird in sky.rules.birds for area in areas_of(bird)]
        assert not any(a.overlaps(b) for a, b in combinations(areas, 2))


@pytest.mark.parametrize(
    "keys",
    [
        *dict.fromkeys(lesson.keys for lesson in COURSE.lessons),
        *map(
            Keys.for_characters, ["1-./", "1-./ ", "1-./ :", "a", "a1 .", "añßλж'%1/"]
        ),
    ],
    ids=characters_for,
)
def test_a_keypad_has_just_the_keys_needed_and_each_suits_a_finger(keys):
    pages = keypad_pages(keys)
    offered = {key for page in pages for key in page.keys if hasattr(key, "value")}
    assert offered == set(map(key_for, characters_for(keys)))
    for page in pages:
        rects = [*page.keys.values(), page.answer_box]
        assert all(map(is_on_screen, rects))
        assert min(min(rect[2:]) for rect in rects) >= MIN_TOUCH_SIZE
        assert not any(a.overlaps(b) for a, b in combinations(rects, 2))
