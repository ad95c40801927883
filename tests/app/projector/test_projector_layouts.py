"""Nothing on the projector is cut short, whatever the names, questions and language."""

from dataclasses import replace

import pytest

from recess.app.projector.joining import QR_CODE, QUIET_MODULES, Joining
from recess.app.projector.raid.scene import JOINING_AREA
from recess.app.projector.results.missed import Miss, QuestionPage
from recess.app.projector.results.worked import WorkedPage
from recess.app.projector.style import LONG_AGO
from recess.cli.dev.live_staging import sample_joining
from recess.engine import i18n
from recess.engine.graphics.canvas import Canvas
from recess.games import catalogue
from recess.learning.question_sets import MAX_NOTE_LENGTH, MAX_QUESTION_LENGTH
from recess.platforms.desktop.offscreen import Offscreen
from recess.protocol.live import Award, LiveKind, Merit, Phase, Place
from tests.support.projector import Watcher, scripted_state
from tools.contact_sheets.questions import draw_questions, drills_by_form

pytestmark = pytest.mark.pixels

NAMES = ("W" * 24, "María de los Ángeles Ruiz", "Жанна", "学校", "O'Brien [[cast]]")
SCHOOL = Joining("https://recess.riverside-elementary.example.org/", code=None)
MOMENTS = {
    "race-lobby": (Phase.LOBBY, 60),
    "teams-lobby": (Phase.LOBBY, 60, 4),
    "race": (Phase.PLAYING, 60),
    "teams": (Phase.PLAYING, 60, 4),
    "podium": (Phase.RESULTS, 60),
    "teams-podium": (Phase.RESULTS, 60, 4),
    "awards": (Phase.RESULTS, 60, 0, LiveKind.RAID),
}
WORDS = "Plants use sunlight, water and air. " * 30


@pytest.fixture(params=["en", "es"])
def language(request):
    i18n.set_language(request.param)


def crowded(shot):
    """Return a moment with awkward names and long scores, in which everyone ties."""
    state = scripted_state(*MOMENTS[shot])
    players = tuple(
        replace(each, name=NAMES[index % len(NAMES)], score=each.score * 10_000)
        for index, each in enumerate(state.players)
    )
    results = state.results
    if results:
        ids = tuple(each.id for each in players)
        results = replace(
            results,
            awards=tuple(Award(merit, ids, 100) for merit in Merit),
            places=tuple(
                Place(1, each.player_ids, 9_999_999, each.team)
                for each in results.places
            ),
        )
    return replace(state, players=players, results=results)


@pytest.mark.usefixtures("language")
@pytest.mark.parametrize("shot", MOMENTS)
def test_every_page_fits_a_full_room_of_awkward_names(shot):
    canvas = Watcher(crowded(shot), SCHOOL).draw()
    assert len(canvas.drawn_texts) > 2
    assert not canvas.clipped_texts


@pytest.mark.parametrize("shot", ["race-lobby", "race"])
def test_a_schools_long_address_is_shown_whole(shot):
    texts = Watcher(crowded(shot), SCHOOL).texts
    assert "recess.riverside-elementary.example.org" in "".join(texts)
    assert "Use your login card" in texts


@pytest.mark.usefixtures("language")
def test_a_question_from_every_template_fits_both_of_its_pages():
    subject = catalogue.load("math-apocalypse").required_subject()
    choices = [f"{number} {WORDS[:60]}".strip() for number in range(6)]
    longest = {
        "text": WORDS[:MAX_QUESTION_LENGTH].strip(),
        "answers": choices[:1],
        "choices": choices,
        "note": WORDS[:MAX_NOTE_LENGTH].strip(),
    }
    questions = [subject.question_from(longest)]
    for drills in drills_by_form().values():
        questions += draw_questions(drills, count=1, seed="projector")
    for question in questions:
        miss = Miss(question, subject.explain(question), 7, "1 / 3")
        for page in (QuestionPage(miss, is_first=True), WorkedPage(miss)):
            canvas = Canvas()
            page.draw(canvas, LONG_AGO, time=0)
            assert not canvas.clipped_texts


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768)])
def test_every_module_of_the_qr_code_is_painted_where_it_belongs(size):
    screen = Offscreen(size)
    screen.paint(Watcher(crowded("race-lobby")).draw().ops)
    modules = sample_joining().modules
    area = QR_CODE.moved(JOINING_AREA.x, JOINING_AREA.y)
    side = area.width / (len(modules) + 2 * QUIET_MODULES)
    scale = size[1] / 720

    def module_at(column, row):
        x = area.x + (QUIET_MODULES + column + 0.5) * side
        y = area.y + (QUIET_MODULES + row + 0.5) * side
        return "01"[screen.surface.get_at((int(x * scale), int(y * scale))).g < 128]

    indexes = range(len(modules))
    painted = ("".join(module_at(x, y) for x in indexes) for y in indexes)
    assert tuple(painted) == modules
