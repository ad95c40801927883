"""The sign in a raid's lobby that says what is about to be played."""

from recess.app.projector.raid.style import JOINING_AREA
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.text import TextStyle, shorten
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.theme import CREAM, GOLD, INK
from recess.games import catalogue
from recess.protocol.live import LiveGame

SIGN = Rect(JOINING_AREA.x, JOINING_AREA.bottom + 6, JOINING_AREA.width, 94)
IDEA = Rect(SIGN.x + 14, SIGN.y + 3, SIGN.width - 28, 34)
IDEA_STYLE = TextStyle(28, GOLD)
GAME_LINE, LESSON_LINE = IDEA._replace(y=IDEA.bottom - 1, height=54).rows(2)
DETAIL_STYLE = TextStyle(22, CREAM)


def draw_billing(canvas: Canvas, game: LiveGame) -> None:
    """Draw the idea of a raid, over this one's game, length and lesson."""
    canvas.box(SIGN, INK, radius=20)
    canvas.text(_("Every right answer is a fireball!"), IDEA, IDEA_STYLE)
    title = _(catalogue.load(game.game).card.title)
    line = _("{game} · {minutes} minutes").format(game=title, minutes=game.minutes)
    canvas.text(line, GAME_LINE, DETAIL_STYLE)
    lesson = shorten(_lesson_in_words(game), DETAIL_STYLE, LESSON_LINE.width)
    canvas.text(lesson, LESSON_LINE, DETAIL_STYLE)


def _lesson_in_words(game: LiveGame) -> str:
    course = catalogue.load(game.game).course
    if game.has_lesson_file:
        return _("Your teacher’s questions")
    if course and game.lesson:
        return course.find(game.lesson).title
    return _("Each at your own level")
