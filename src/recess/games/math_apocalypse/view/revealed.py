"""The panel that works through a question whose answer has been revealed."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.game_api.diagrams import BUILD_SECONDS, draw_diagram
from recess.game_api.writing import write
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.content.explanations import explain
from recess.games.math_apocalypse.content.problem import Carrier, Problem
from recess.games.math_apocalypse.rules.enemies import Bird
from recess.games.math_apocalypse.view import style
from recess.games.math_apocalypse.view.carried import banner_of
from recess.learning.pictures import Picture

SIDE_PANEL = Rect(744, 104, 520, 474)
"""It is in the half of the sky that the bird leaves empty."""
TEXT_PANEL_HEIGHT = 330
LOW_PANEL = Rect(400, 458, 480, 176)
"""It is below the wizard in the tutorial, which has birds on both sides."""
UNDER_BANNER_PANEL = Rect(16, 506, 712, 206)
UNDER_SPREAD_PANEL = Rect(16, 428, 1248, 156)

FRAME_WIDTH = 9
PICTURE_HEIGHT = 210
LINE_SHARE = 0.24
"""How much of the room for text the working takes, and the instruction too."""
STRATEGY_STYLE = style.QUESTION._replace(size=30)
WORKING_STYLE = style.QUESTION._replace(size=38, colour=style.PINE)
INSTRUCTION_STYLE = style.QUESTION._replace(size=34)


def panel_for(bird: Bird) -> Rect | None:
    """Return a place that is clear of a bird's question, if that leaves any."""
    if bird.carrier is Carrier.BANNER and banner_of(bird).is_spread:
        return None if bird.question.choices else UNDER_SPREAD_PANEL
    if bird.question.choices:
        return UNDER_BANNER_PANEL
    return layout.mirrored(SIDE_PANEL) if layout.hangs_on_right(bird) else SIDE_PANEL


def draw(canvas: Canvas, bird: Bird, is_tutorial: bool) -> None:
    """Draw a strategy, its working, and what to do now."""
    if panel := LOW_PANEL if is_tutorial else panel_for(bird):
        canvas.cached_image(panel, _draw_explanation, bird.question.translated, panel)


def draw_panel(canvas: Canvas, panel: Rect, fill: int = style.CREAM) -> None:
    canvas.box(panel, fill, radius=24, edge=style.INK, edge_width=4)


def _draw_explanation(canvas: Canvas, question: Problem, panel: Rect) -> None:
    explanation = explain(question)
    picture = explanation.picture
    has_picture = isinstance(picture, Picture) and panel.height > TEXT_PANEL_HEIGHT
    if not has_picture:
        panel = panel._replace(height=min(panel.height, TEXT_PANEL_HEIGHT))
    draw_panel(canvas, panel, style.LIGHT_WOOD)
    canvas.box(panel.inset(FRAME_WIDTH), style.CREAM, radius=16)
    area = panel.inset(18, 14)
    if picture and has_picture:
        with canvas.without_narration():
            picture_area = area._replace(height=PICTURE_HEIGHT)
            draw_diagram(canvas, picture_area, picture, BUILD_SECONDS)
        area = area.trimmed(top=PICTURE_HEIGHT)

    lines = [(_instruction(question), INSTRUCTION_STYLE)]
    if explanation.working != question.answer.shown:
        [working] = explanation.working_in(1)
        lines.insert(0, (working, WORKING_STYLE))
    line_height = area.height * LINE_SHARE
    strategy_area = area.trimmed(bottom=line_height * len(lines))
    rows = area.trimmed(top=strategy_area.height).rows(len(lines))
    canvas.box(rows[-1].inset(-4, 0), style.GOLD, radius=12)
    stacks = question.stacks_fractions
    write(canvas, explanation.strategy, strategy_area, STRATEGY_STYLE, stacks)
    for (text, text_style), row in zip(lines, rows, strict=True):
        write(canvas, text, row, text_style, stacks)


def _instruction(question: Problem) -> str:
    if question.choices:
        number = question.choices.index(question.answer.text) + 1
        return _("Now choose number {number}.").format(number=number)
    return _("Now type {answer}").format(answer=question.answer.shown)
