"""A question that the class missed: first alone, to try again, and then worked."""

from dataclasses import replace
from typing import NamedTuple

from recess.app.projector.results.page import Beat, Page
from recess.app.projector.style import asset, draw_card
from recess.app.widgets.question_display import (
    answer_line,
    draw_question,
    need_of_question,
)
from recess.app.widgets.text_blocks import NOTHING, Need, need_of_text, share_height
from recess.engine.errors import BadInputError
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import _, ngettext
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.game_api.diagrams import BUILD_SECONDS, draw_diagram
from recess.game_api.writing import write
from recess.games import catalogue
from recess.learning.questions import Explanation, Question
from recess.protocol.live import MissedQuestion

CARD = Rect(14, 44, 1252, 666)
HEADING = Rect(290, 8, 700, 68)
NUMBER = Rect(1090, 20, 120, 46)
BODY = Rect(32, 86, 1216, 600)
GAP = 12
RADIUS = 22
PADDING = (16, 8)

ASKING_ZOOM = 1.6
"""A question is laid out as a pupil's screen would have it, and then enlarged."""
ASKING_STYLE = TextStyle(124, theme.CREAM)
MAX_DOODLED_LENGTH = 40
PROMPT_STYLE = TextStyle(30, theme.GOLD)
CHOICE_STYLE = TextStyle(48, theme.INK)
MAX_CHOICES_IN_A_ROW = 3
SHORT_CHOICE_LENGTH = 12
CHOICE_ROW_HEIGHT = 104
MAX_CHOICES_HEIGHT = 290

WORDS = BODY._replace(width=560)
DIAGRAM_BOX = BODY.trimmed(left=WORDS.width + GAP)
DIAGRAM = Rect.around((0, 0), 556, 500)
DIAGRAM_ZOOM = 1.13
QUESTION_STYLE = TextStyle(38, theme.LILAC)
ANSWER_STYLE = TextStyle(76, theme.GOLD)
STRATEGY_STYLE = TextStyle(38, theme.INK)
STRATEGY_INDENT = 58
STEP_STYLE = TextStyle(52, theme.INK)
MAX_STEPS = 4
STEP_SECONDS = 0.8
MIN_BOX_NEED = Need(least=44, best=90)


class Miss(NamedTuple):
    """A missed question, made again and explained."""

    question: Question
    explanation: Explanation
    pupil_count: int
    number: str
    """Which it is of those shown, such as `2 / 3`."""


def misses_of(game_id: str, missed: tuple[MissedQuestion, ...]) -> list[Miss]:
    """Make the questions again. One that this release cannot make is left out."""
    found = []
    for each in missed:
        try:
            subject = catalogue.load(game_id).required_subject()
            question = subject.question_from(each.question)
        except BadInputError:
            continue
        found.append((question, subject.explain(question), each.pupil_count))
    return [
        Miss(*each, f"{number} / {len(found)}")
        for number, each in enumerate(found, start=1)
    ]


def _draw_frame(canvas: Canvas, heading: str, number: str) -> None:
    canvas.sprite(asset("stage"))
    draw_card(canvas, CARD)
    canvas.box(HEADING, theme.GOLD, FULLY_ROUND, theme.INK, theme.EDGE_WIDTH)
    canvas.text(heading, HEADING.inset(56, 6), theme.FIGURE._replace(size=46))
    canvas.sprite("shell/avatar-owl", (HEADING.x + 8, HEADING.centre[1]), scale=0.74)
    canvas.box(NUMBER, theme.PLUM, FULLY_ROUND, theme.INK, theme.EDGE_WIDTH)
    canvas.text(number, NUMBER.inset(8, 4), theme.CAPTION._replace(size=30))


class QuestionPage(Page):
    """The question without its answer, for the room to try together."""

    beats = (Beat(0, "shell/select"),)

    def __init__(self, miss: Miss, is_first: bool) -> None:
        self._miss = miss
        self.label = _("Questions we missed") if is_first else _("Next question")
        count = miss.pupil_count
        self._heading = ngettext(
            "{count} of us missed this one", "{count} of us missed this one", count
        ).format(count=count)
        if count == 1:
            # That pupil would feel pointed at.
            self._heading = _("Let’s try this one together")

    def describe(self, age: float) -> str:
        question = self._miss.question
        parts = f"{self._heading}.", question.in_words, question.prompt
        return " ".join(filter(None, (*parts, "; ".join(question.choices))))

    def draw(self, canvas: Canvas, age: float, time: float) -> None:
        canvas.cached_layer(self._draw)

    def _draw(self, canvas: Canvas) -> None:
        question = self._miss.question
        _draw_frame(canvas, self._heading, self._miss.number)
        board = _draw_choices(canvas, question)
        canvas.box(board, theme.PLUM, RADIUS)
        inside = board.inset(28, 16)
        if question.picture is None and len(question.text) <= MAX_DOODLED_LENGTH:
            inside = _decorate(canvas, board, inside)
        zoom = _asking_zoom(question, inside)
        area = Rect(0, 0, inside.width / zoom, inside.height / zoom)
        with canvas.moved(inside.x, inside.y, zoom):
            if question.prompt:
                height = need_of_text(question.prompt, PROMPT_STYLE, area.width).best
                prompt = area.trimmed(top=area.height - height - 8)
                write(canvas, question.prompt, prompt, PROMPT_STYLE, stacks=True)
                area = area.trimmed(bottom=prompt.height)
            draw_question(canvas, question, area, ASKING_STYLE)


def _decorate(canvas: Canvas, board: Rect, inside: Rect) -> Rect:
    """Fill the corners of a board that is nearly bare, and return its middle."""
    canvas.sprite(asset("doodles"), (board.x + 16, board.y + 12), scale=0.8)
    canvas.sprite(asset("doodles"), (board.right - 16, board.y + 12), 0.8, mirror=True)
    return inside.trimmed(top=50, bottom=30)


def _asking_zoom(question: Question, area: Rect) -> float:
    """Return the greatest enlargement at which all of a question still fits."""
    zoom = ASKING_ZOOM
    while zoom > 1:
        width = area.width / zoom
        prompt = need_of_text(question.prompt, PROMPT_STYLE, width).best
        need = need_of_question(question, ASKING_STYLE, width).least + prompt
        if need * zoom <= area.height:
            break
        zoom = round(zoom - 0.1, 1)
    return zoom


def _draw_choices(canvas: Canvas, question: Question) -> Rect:
    """Draw any choices along the bottom, and return the room that is left."""
    choices = question.choices
    if not choices:
        return BODY
    columns = len(choices)
    if columns > MAX_CHOICES_IN_A_ROW and max(map(len, choices)) > SHORT_CHOICE_LENGTH:
        columns = 2
    rows = -(-len(choices) // columns)
    height = min(MAX_CHOICES_HEIGHT, max(rows, 1.3) * CHOICE_ROW_HEIGHT)
    area = BODY.trimmed(top=BODY.height - height)
    for choice, cell in zip(choices, area.grid(columns, rows, GAP), strict=False):
        canvas.box(cell, theme.PAPER, RADIUS, theme.INK, theme.EDGE_WIDTH)
        stacks = question.stacks_fractions
        write(canvas, choice, cell.inset(14, 5), CHOICE_STYLE, stacks)
    return BODY.trimmed(bottom=height + GAP)


class WorkedPage(Page):
    """The answer, with its strategy, its steps one by one, and its picture."""

    beats = (Beat(0, asset("reveal"), step=2),)

    def __init__(self, miss: Miss) -> None:
        self._miss = miss
        self.label = _("Show the answer")
        explanation = miss.explanation
        self._steps = explanation.working_in(MAX_STEPS) if explanation.picture else []

    def describe(self, age: float) -> str:
        answer = _("The answer: {answer}").format(answer=self._miss.question.solved)
        return " ".join([f"{answer}.", self._miss.explanation.strategy, *self._steps])

    def draw(self, canvas: Canvas, age: float, time: float) -> None:
        step_count = min(len(self._steps), int(age / STEP_SECONDS) + 1)
        canvas.cached_layer(self._draw_words, step_count)
        if diagram := self._miss.explanation.picture:
            canvas.box(DIAGRAM_BOX, theme.PAPER, RADIUS, theme.TAN, edge_width=2)
            with canvas.moved(*DIAGRAM_BOX.centre, DIAGRAM_ZOOM):
                draw_diagram(canvas, DIAGRAM, diagram, min(age / 2, BUILD_SECONDS))

    def _draw_words(self, canvas: Canvas, step_count: int) -> None:
        question, explanation, _count, number = self._miss
        _draw_frame(canvas, _("Here’s how"), number)
        if question.picture and question.picture == explanation.picture:
            # The diagram shows it larger.
            question = replace(question, picture=None)
        column = WORDS if explanation.picture else BODY
        width = column.width - 2 * PADDING[0]
        answer = answer_line(canvas, question, width)
        asked = NOTHING
        if answer != question.solved or question.picture:
            asked = need_of_question(question, QUESTION_STYLE, width)
        top = [asked, need_of_text(answer, ANSWER_STYLE, width)]
        advice = explanation.strategy
        steps = [need_of_text(step, STEP_STYLE, width) for step in self._steps]
        strategy = [need_of_text(advice, STRATEGY_STYLE, width - STRATEGY_INDENT)]
        needs = [_need_of_box(each) for each in (top, strategy, steps)]
        answer_box, strategy_box, steps_box = share_height(column, needs, GAP)
        stacks = question.stacks_fractions

        canvas.box(answer_box, theme.PLUM, RADIUS)
        question_area, answer_area = share_height(answer_box.inset(*PADDING), top)
        if asked != NOTHING:
            draw_question(canvas, question, question_area, QUESTION_STYLE)
        write(canvas, answer, answer_area, ANSWER_STYLE, stacks)
        if advice:
            canvas.box(strategy_box, theme.SAND, RADIUS)
            icon_at = strategy_box.x + 38, strategy_box.centre[1]
            canvas.sprite("shell/icon-idea", icon_at, scale=1.3)
            area = strategy_box.inset(*PADDING).trimmed(left=STRATEGY_INDENT)
            write(canvas, advice, area, STRATEGY_STYLE, stacks, LEFT)
        if any(self._steps):
            canvas.box(steps_box, theme.MINT, RADIUS)
            rows = share_height(steps_box.inset(*PADDING), steps)
            for step, row in zip(self._steps[:step_count], rows, strict=False):
                write(canvas, step, row, STEP_STYLE, stacks=True)


def _need_of_box(contents: list[Need]) -> Need:
    least = sum(need.least for need in contents)
    best = sum(need.best for need in contents)
    if not best:
        return NOTHING
    return Need(*map(max, (least, best), MIN_BOX_NEED)).padded(2 * PADDING[1] + 4)
