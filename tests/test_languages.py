"""The arcade in each language that has a .po file, and the tools that make one."""

import ast
import json
import re
from gettext import GNUTranslations
from io import BytesIO
from itertools import combinations

import pytest
from babel.messages.pofile import write_po

from recess.app.arcade import Arcade
from recess.app.host import Host
from recess.app.screens.lessons import assessment_report
from recess.app.screens.lessons.assessment_questions import ChoiceTestScreen
from recess.app.screens.lessons.lesson_map import LessonMapScreen
from recess.app.screens.review import ReviewScreen
from recess.app.services.study import Study
from recess.cli.dev.shots import stage
from recess.engine import assets, i18n
from recess.engine.graphics.text import BODY, DISPLAY, FALLBACK, PIXEL
from recess.engine.simulation.record import RECORD
from recess.engine.simulation.replay import verify
from recess.engine.simulation.rng import Rng
from recess.game_api.balance import BotRun
from recess.games import catalogue
from recess.games.math_apocalypse.content.lesson_catalogue import LESSONS, find_lesson
from recess.learning.assessments import Sitting
from recess.learning.attempts import Attempted, Verdict
from recess.platforms.desktop.host import DesktopHost
from recess.platforms.headless import advance_undrawn, simulate, start_bot
from recess.protocol.messages import Assignment
from recess.server.verification.results import RunStatus
from recess.server.verification.verifier import check_record
from recess.storage import documents
from recess.storage.store import MemoryStore
from tests.app.test_layouts import ALL_SCREENS
from tests.support.classroom import Classroom, table_rows
from tests.support.player import GAME, Player
from tests.support.sums import extent, texts
from tools import messages
from tools.bake.jobs import ROOT
from tools.bake.languages import bake, forms, read

pytestmark = pytest.mark.pixels

FILES = sorted(messages.FOLDER.glob("*.po"))
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
every_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
every_game = pytest.mark.parametrize(
    "game", catalogue.games(), ids=lambda game: game.id
)


@pytest.fixture(params=[tag for tag in i18n.languages() if tag != i18n.ENGLISH])
def language(request, monkeypatch):
    """The system's, so that it holds for every player and from the first screen."""
    monkeypatch.setattr(Host, "languages", (request.param,))
    i18n.set_language(request.param)
    return request.param


@pytest.fixture
def spanish(monkeypatch):
    monkeypatch.setattr(Host, "languages", ("es",))
    return Player()


@pytest.fixture(scope="module")
def template():
    return messages.template()


# The files


@every_file
def test_every_message_is_translated(path, template):
    translations = read(path)
    translations.update(template, no_fuzzy_matching=True)
    assert messages.lacking(translations) == []


def test_no_message_is_inside_an_f_string_where_babel_would_miss_it():
    hidden = [
        f"{path}:{node.lineno}"
        for path in (ROOT / "src").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.JoinedStr)
        and re.search(r"\b(_|N_|ngettext)\([\"']", ast.unparse(node))
    ]
    assert hidden == []


@every_file
def test_every_letter_is_in_the_fonts(path):
    """The pixel face has no typographer's marks. That none is set in it is checked on
    the screen."""
    letters = {
        letter
        for message in read(path)
        if message.id
        for form in forms(message.string)
        for letter in form
    }
    for face in (DISPLAY, BODY, PIXEL):
        wanted = {
            letter
            for letter in letters
            if face != PIXEL or letter.isalpha() or letter in "¡¿"
        }
        assert wanted - set(assets.index("fonts")[face]["letters"]) == set(), face


def test_spanish_opens_each_question_and_exclamation_that_it_closes():
    lines = [
        form
        for each in read(messages.FOLDER / "es.po")
        if each.id
        for form in forms(each.string)
    ]
    # A question's blank is no punctuation.
    sentences = [line.removesuffix(" ?") for line in lines]
    assert [
        s
        for s in sentences
        if (s.count("¿"), s.count("¡")) != (s.count("?"), s.count("!"))
    ] == []


def baked(folder, name, data):
    (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    bake(folder, folder)
    return GNUTranslations(BytesIO(next(folder.glob("*.mo")).read_bytes()))


def test_a_new_language_takes_one_file_and_falls_back_to_english(
    tmp_path, template, monkeypatch, request
):
    path = tmp_path / "pt_BR.po"
    assert len(messages.update(path, template)) == len(template)
    started = read(path)
    started["Settings"].string = "Configurações"
    with path.open("wb") as file:
        write_po(file, started)
    assert len(messages.update(path, template)) == len(template) - 1
    bake(tmp_path, tmp_path)
    assert json.loads((tmp_path / "index.json").read_text()) == {
        "pt-br": "Português (Brasil)"
    }

    monkeypatch.setattr(i18n, "_baked", lambda name: (tmp_path / name).read_bytes())
    monkeypatch.setattr(Host, "languages", ("pt-BR",))
    i18n.languages.cache_clear()
    request.addfinalizer(i18n.languages.cache_clear)
    player = Player()
    player.click("Configurações", "Language", "Language")
    assert "Configurações" in player.visible_text()
    assert "Language Português (Brasil)" in player.visible_text()


@pytest.mark.parametrize(
    ("english", "wrong", "named"),
    [
        ("Hello, {name}!", "¡Hola, {nombre}!", "{name}, {nombre}"),
        ("Hello, {name}!", "¡Hola!", "{name}"),
        ("Hello, {name}!", "¡Hola, {name}}!", "}"),
        ("Press [[cast]]", "Presiona [[lanzar]]", "[[cast]], [[lanzar]]"),
        ("Press [[cast]]", "Presiona [cast]", "[[cast]]"),
    ],
)
def test_a_wrong_placeholder_is_refused_by_file_line_and_name(
    tmp_path, english, wrong, named
):
    with pytest.raises(SystemExit) as refusal:
        baked(
            tmp_path,
            "es.po",
            f'msgid "Yes"\nmsgstr "Sí"\n\nmsgid "{english}"\nmsgstr "{wrong}"\n',
        )
    assert (
        str(refusal.value) == f"es.po, line 4: it differs from the English in {named}"
    )


SAMPLE = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"

msgid "Cancel"
msgstr ""
"Añá"
"dir"
"""


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.rstrip(),
        SAMPLE.replace("\n", "  \n"),
        SAMPLE.replace("ñá", "n\N{COMBINING TILDE}a\N{COMBINING ACUTE ACCENT}"),
        SAMPLE.replace("utf-8", "ISO-8859-1"),
        SAMPLE.replace("utf-8", "CHARSET"),
    ],
    ids=[
        "bom",
        "crlf",
        "cr",
        "no-last-newline",
        "spaces",
        "decomposed",
        "stale-charset",
        "no-charset",
    ],
)
def test_a_file_may_be_saved_as_editors_save_it(tmp_path, data):
    assert baked(tmp_path, "es.po", data).gettext("Cancel") == "Añádir"


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("es.po", SAMPLE.encode("cp1252"), "es.po: save it as UTF-8"),
        ("es.po", SAMPLE.encode("utf-16"), "es.po: save it as UTF-8"),
        ("spanish.po", SAMPLE, "spanish.po: name it by its language's code"),
        ("es.po", SAMPLE + "Hola\n", "es.po, line 9: "),
        ("es.po", '"Hola"\n' + SAMPLE, "es.po, line 1: it is out of place"),
        ("es.po", SAMPLE + '\nmsgid "Yes"\nmsgstr "Sí\n', "es.po, line 11: .* quot"),
        ("es.po", SAMPLE + '\nmsgid "Yes"\nmsgstr “Sí”\n', "es.po, line 11: .* quot"),
    ],
    ids=[
        "ansi",
        "utf-16",
        "name",
        "stray-line",
        "stray-text",
        "open-quote",
        "curly-quotes",
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(
    tmp_path, name, data, cause
):
    with pytest.raises(SystemExit, match=cause):
        baked(tmp_path, name, data)


# Choosing


@pytest.mark.parametrize(
    ("variables", "word"),
    [
        ({"LANG": "es_MX.UTF-8"}, "Ajustes"),
        ({"LANG": "es_ES@euro"}, "Ajustes"),
        ({"LC_MESSAGES": "es_AR", "LANG": "en_US.UTF-8"}, "Ajustes"),
        ({"LANGUAGE": "qu:es:en", "LANG": "en_US.UTF-8"}, "Ajustes"),
        ({"LANGUAGE": "en:es", "LANG": "es_MX.UTF-8"}, "Settings"),
        ({"LC_ALL": "C", "LANG": "es_MX.UTF-8"}, "Settings"),
        ({"LANG": "qu_PE.UTF-8"}, "Settings"),
    ],
)
def test_the_desktop_follows_the_system(monkeypatch, variables, word):
    for name in VARIABLES:
        monkeypatch.setenv(name, variables.get(name, ""))
    assert word in [
        widget.label
        for widget in Arcade(MemoryStore(), DesktopHost()).scenes.top.menu.widgets
    ]


def test_the_setting_overrides_the_system_and_is_kept(spanish):
    spanish.click("Ajustes", "Idioma")
    assert "Language English" in spanish.visible_text()
    assert Player(spanish.store).widget("Settings")


def test_a_bird_in_flight_changes_language_with_the_pause_menu(player):
    player.arcade.play(GAME, "practice", "1", "3-area")
    player.wait_until(lambda: player.rules.birds)
    player.wait(1)
    assert "Area of rectangle" in player.visible_text()
    player.press("Escape")
    player.click("Settings", "Language", "Language", "Volver", "Continuar")
    assert re.search(r"Área del rectángulo \d+ por \d+", player.visible_text())
    assert player.arcade.narrate().focus.startswith("Área del rectángulo")


# On the screen


def overlaps(canvas):
    return [
        (a.text, b.text)
        for a, b in combinations(texts(canvas), 2)
        if extent(a).overlaps(extent(b))
    ]


def drawn_whole(arcade):
    """With plain text and with larger."""
    for larger in (True, False):
        arcade.context.change_settings(larger_text=larger)
        canvas = arcade.draw()
        assert canvas.clipped_texts == []
        assert [op.text for op in texts(canvas) if op.face == FALLBACK] == []
        yield canvas


def check_screen(arcade):
    assert [overlaps(canvas) for canvas in drawn_whole(arcade)] == [[], []]


@pytest.mark.parametrize(
    "screen", [each for each in ALL_SCREENS if not each.endswith("/results")]
)
def test_every_screen_has_room_for_its_words(language, screen):
    """Results are reached at the end of a run, below."""
    check_screen(stage(screen))


@every_game
def test_a_tutorial_and_a_whole_run_have_room_for_their_words(language, game):
    """Words that move may cross for a moment, as they do in English."""
    for mode, seconds in ((game.tutorial, 1), (game.modes[0], 3)):
        player = Player()
        player.context.switch_player(player.context.player)
        player.context.change_settings(captions=True)
        play = start_bot(player.arcade, game, BotRun(mode.id, "novice"), "2")
        before = set()
        while player.scene is play:
            crossing = {
                pair
                for canvas in drawn_whole(player.arcade)
                for pair in overlaps(canvas)
            }
            assert crossing & before == set()
            before = crossing
            advance_undrawn(player.arcade, seconds)
        check_screen(player.arcade)


def test_every_lesson_has_room_on_the_map_and_in_a_review(language):
    player = Player()
    game = catalogue.load(GAME)
    study = Study(player.context, game)
    for lesson in LESSONS.values():
        study.choose(lesson)
        player.arcade.scenes.push(LessonMapScreen(player.context, study, print))
        check_screen(player.arcade)
        for question in lesson.sample(5, Rng("1", "sample")):
            mistake = Attempted(Verdict.WRONG, question, "1", 0)
            player.arcade.scenes.replace(
                player.scene, ReviewScreen(player.context, study.subject, [mistake])
            )
            check_screen(player.arcade)
        player.scene.back()


@pytest.mark.parametrize("game", ["boolean-bonanza", "electro-defense"])
def test_every_test_question_has_room_when_asked_and_when_explained(language, game):
    player = sit_test(game)
    while player.screen == "ChoiceTestScreen":
        check_screen(player.arcade)
        question = player.scene.question
        mistake = Attempted(Verdict.WRONG, question, question.choices[0], 0)
        player.arcade.scenes.push(
            ReviewScreen(player.context, catalogue.load(game).subject, [mistake])
        )
        check_screen(player.arcade)
        player.scene.back()
        choose(player, 0)
    assert player.screen == "MessageDialog"


# What is stored


def sit_test(game_id):
    player = Player()
    study = Study(player.context, catalogue.load(game_id))
    player.arcade.scenes.push(
        assessment_report.AssessmentReportScreen(
            player.context, study, study.subject.assessment
        )
    )
    player.press("Enter")
    return player


def choose(player, index):
    player.type(str(index + 1))
    player.press("Enter")


@pytest.mark.parametrize(
    ("game", "mode"),
    [
        *((game, game.tutorial.id) for game in catalogue.games()),
        (catalogue.load("electro-defense"), "lab"),
    ],
    ids=lambda each: getattr(each, "id", each),
)
def test_a_record_is_the_same_in_any_language(language, game, mode):
    record = simulate(game, BotRun(mode, "novice"), "2")
    i18n.set_language(i18n.ENGLISH)
    assert simulate(game, BotRun(mode, "novice"), "2") == record


@pytest.mark.parametrize("lesson", ["3-area", "6-add-equations", "4-multiples"])
def test_a_record_of_questions_in_words_verifies_in_another_language(lesson):
    game = catalogue.load(GAME)
    record = simulate(game, BotRun("sprint", "novice"), "2", find_lesson(lesson))
    i18n.set_language("es")
    assert verify(game.ruleset, record) is None


def test_a_bot_can_answer_questions_in_words_in_any_language(language):
    game = catalogue.load(GAME)
    lesson = find_lesson("3-area")
    record = simulate(game, BotRun("sprint", "novice"), "2", lesson)
    i18n.set_language(i18n.ENGLISH)
    assert (
        simulate(game, BotRun("sprint", "novice"), "2", lesson).result == record.result
    )


def test_a_round_of_chosen_facts_shown_in_spanish_is_accepted_by_an_english_server():
    name = "times-7-8-to-12-gaps"
    game = catalogue.load(GAME)
    i18n.set_language("es")
    assert find_lesson(name).title == "×7, ×8, hasta 12, con incógnitas"
    assert (
        game.course.read("a.toml", "plus = 3\nfrom = 2\nto = 9").title
        == "+3, con 2 a 9"
    )
    assert (
        game.course.read("a.toml", 'title = "Sums, with gaps"\nplus = 3').title
        == "Sums, with gaps"
    )
    record = simulate(game, BotRun("sprint", "novice"), "2", find_lesson(name))
    i18n.set_language(i18n.ENGLISH)
    assert find_lesson(name).title == "×7, ×8, up to 12, with gaps"
    assignment = Assignment(
        "a1", GAME, "sprint", name, 5, "2", before=False, after=False
    )
    assert (
        check_record(RECORD.dump(record), assignment, 300).status is RunStatus.VERIFIED
    )


def test_a_test_sat_in_spanish_gets_full_marks_from_an_english_server(
    spanish, tmp_path, request
):
    i18n.set_language(i18n.ENGLISH)
    room = Classroom(tmp_path / "school")
    request.addfinalizer(room.close)
    room.sign_in()
    room.import_list("Ana Díaz")
    room.assign(game="electro-defense", mode="campaign")
    ana = room.join("Ana Díaz")
    exam = catalogue.load("electro-defense").subject.assessment
    count = len(exam.forms(ana.assignment.id)[Sitting.BEFORE])
    log = documents.AttemptLog(
        "t1",
        spanish.context.player.id,
        "electro-defense",
        "before",
        (),
        exam.id,
        ana.assignment.id,
        count,
    )

    i18n.set_language("es")
    spanish.arcade.scenes.push(ChoiceTestScreen(spanish.context, "", exam, log))
    for _ in range(count):
        assert "¿" in spanish.visible_text()
        choose(spanish, spanish.scene.question.answer)
    i18n.set_language(i18n.ENGLISH)
    ana.sync(ana.sync_request(spanish.context.saves.attempt_log(log.player, log.id)))
    header, row = table_rows(room.teacher_page("/results"), "marks")[:2]
    assert row[header.index(f"Before (of {count})")] == str(count)


def test_a_test_is_reviewed_in_the_language_that_it_was_sat_in(spanish):
    player = sit_test("electro-defense")
    picked = []
    while player.screen == "ChoiceTestScreen":
        question = player.scene.question
        wrong = (question.answer + 1) % len(question.choices)
        picked.append(question.choices[wrong])
        choose(player, wrong)
    player.press("Enter")
    player.click(f"Repasar ({len(picked)})")
    for choice in picked:
        assert f"Respondiste: {choice}." in player.visible_text()
        player.press("Enter")
