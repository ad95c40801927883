"""A missed question's answer, worked large."""

from dataclasses import replace
from typing import NamedTuple

from recess.app.projector.results.missed import BODY, GAP, RADIUS, Miss, draw_frame
from recess.app.projector.results.page import Beat, Page
from recess.app.projector.style import asset
from recess.app.widgets.question_display import (
    answer_line,
    draw_question,
    need_of_question,
)
from recess.app.widgets.text_blocks import NOTHING, Need, need_of_text, share_height
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.graphics.math_text import math_text_width
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect, clamp
from recess.engine.ui import theme
from recess.game_api.diagrams import BUILD_SECONDS, draw_diagram
from recess.game_api.writing import write

PADDING = (18, 8)
WORDS = BODY._replace(width=560)
DIAGRAM_BOX = BODY.trimmed(left=WORDS.width + GAP)
DIAGRAM = Rect.around((0, 0), 556, 500)
DIAGRAM_ZOOM = 1.13
QUESTION_STYLE = TextStyle(34, theme.LILAC)
ANSWER_STYLE = TextStyle(76, theme.GOLD)
STRATEGY_STYLE = TextStyle(36, theme.INK)
STRATEGY_INDENT = 58
STEP_STYLE = TextStyle(52, theme.INK)
MAX_STEPS = 4
STEP_SECONDS = 0.8
MIN_BOX_NEED = Need(least=44, best=90)
MIN_SHRUNK_SHARE = 0.6
"""A sum shrinks to stay on one line, down to this share of its size."""
WIDE_ZOOMS = (1.7, 1.4, 1.2)
"""With no diagram, the words are enlarged by the first of these at which they fit."""


class _Needs(NamedTuple):
    """The heights that the lines in each of the three boxes need."""

    answer: list[Need]
    strategy: list[Need]
    steps: list[Need]

    @property
    def boxes(self) -> list[Need]:
        return [_need_of_box(lines) for lines in self]


class WorkedPage(Page):
    """The answer, with its strategy, its steps one by one, and its picture."""

    beats = (Beat(0, asset("reveal"), step=2),)

    def __init__(self, miss: Miss) -> None:
        self._miss = miss
        self.label = _("Show the answer")
        self._question = question = miss.question
        explanation = miss.explanation
        if question.picture and question.picture == explanation.picture:
            # The diagram shows it larger.
            self._question = replace(question, picture=None)
        self._steps = explanation.working_in(MAX_STEPS) if explanation.picture else []
        self._answer = answer_line(Canvas(), question, WORDS.width - 2 * PADDING[0])

    def describe(self, age: float) -> str:
        answer = _("The answer: {answer}").format(answer=self._answer)
        return " ".join([f"{answer}.", self._miss.explanation.strategy, *self._steps])

    def draw(self, canvas: Canvas, age: float, time: float) -> None:
        step_count = min(len(self._steps), int(age / STEP_SECONDS) + 1)
        canvas.cached_layer(self._draw_words, step_count)
        if diagram := self._miss.explanation.picture:
            canvas.box(DIAGRAM_BOX, theme.PAPER, RADIUS, theme.TAN, edge_width=2)
            with canvas.moved(*DIAGRAM_BOX.centre, DIAGRAM_ZOOM):
                draw_diagram(canvas, DIAGRAM, diagram, min(age / 2, BUILD_SECONDS))

    def _needs(self, column_width: float) -> _Needs:
        width = column_width - 2 * PADDING[0]
        strategy = self._miss.explanation.strategy
        return _Needs(
            [
                need_of_question(self._question, QUESTION_STYLE, width),
                _need_of_sum(self._answer, ANSWER_STYLE, width),
            ],
            [need_of_text(strategy, STRATEGY_STYLE, width - STRATEGY_INDENT)],
            [_need_of_sum(step, STEP_STYLE, width) for step in self._steps],
        )

    def _wide_zoom(self) -> float:
        for zoom in WIDE_ZOOMS:
            height = sum(need.best for need in self._needs(BODY.width / zoom).boxes)
            if zoom * (height + GAP) <= BODY.height:
                return zoom
        return 1

    def _draw_words(self, canvas: Canvas, step_count: int) -> None:
        draw_frame(canvas, _("Here’s how"), self._miss.number)
        has_diagram = self._miss.explanation.picture is not None
        area, zoom = (WORDS, 1.0) if has_diagram else (BODY, self._wide_zoom())
        column = Rect(0, 0, area.width / zoom, area.height / zoom)
        needs = self._needs(column.width)
        answer_box, strategy_box, steps_box = share_height(column, needs.boxes, GAP)
        with canvas.moved(area.x, area.y, zoom):
            self._draw_answer(canvas, answer_box, needs.answer)
            if strategy_box.height:
                self._draw_strategy(canvas, strategy_box)
            if steps_box.height:
                canvas.box(steps_box, theme.MINT, RADIUS)
                rows = share_height(steps_box.inset(*PADDING), needs.steps)
                for step, row in zip(self._steps[:step_count], rows, strict=False):
                    style = _on_one_line(step, STEP_STYLE, row.width)
                    write(canvas, step, row, style, stacks=True)

    def _draw_answer(self, canvas: Canvas, box: Rect, needs: list[Need]) -> None:
        canvas.box(box, theme.PLUM, RADIUS)
        question_area, area = share_height(box.inset(*PADDING), needs)
        draw_question(canvas, self._question, question_area, QUESTION_STYLE)
        style = _on_one_line(self._answer, ANSWER_STYLE, area.width)
        write(canvas, self._answer, area, style, self._question.stacks_fractions)

    def _draw_strategy(self, canvas: Canvas, box: Rect) -> None:
        canvas.box(box, theme.SAND, RADIUS)
        canvas.sprite("shell/icon-idea", (box.x + 38, box.centre[1]), scale=1.3)
        area = box.inset(*PADDING).trimmed(left=STRATEGY_INDENT)
        strategy = self._miss.explanation.strategy
        stacks = self._question.stacks_fractions
        write(canvas, strategy, area, STRATEGY_STYLE, stacks, LEFT)


def _on_one_line(text: str, style: TextStyle, width: float) -> TextStyle:
    share = (width - GAP) / max(1, math_text_width(Canvas(), text, style))
    return style._replace(size=int(style.size * clamp(share, MIN_SHRUNK_SHARE, 1)))


def _need_of_sum(text: str, style: TextStyle, width: float) -> Need:
    return need_of_text(text, _on_one_line(text, style, width), width)


def _need_of_box(contents: list[Need]) -> Need:
    least = sum(need.least for need in contents)
    best = sum(need.best for need in contents)
    if not best:
        return NOTHING
    return Need(*map(max, (least, best), MIN_BOX_NEED)).padded(2 * PADDING[1] + 4)
