"""A game's card as a button, and the layout of a grid of such cards."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from recess.app.services.formatting import format_score
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Widget
from recess.game_api.card import Card
from recess.storage.documents import Result

ART_WIDTH = 640
ART_HEIGHT = 360
ART_MARGIN = 12
CAPTION_GAP = 4
CARD_GAP = 20
MAX_CARDS_IN_ONE_ROW = 3
SHORT_CAPTION_HEIGHT = 50

# One or two cards are large enough for a blurb and a play symbol.
MAX_LARGE_CARDS = 2
TALL_CAPTION_HEIGHT = 116
MIN_HEIGHT_FOR_BLURB = 80
LARGE_TITLE_STYLE = theme.FIGURE._replace(size=44)
BLURB_STYLE = theme.SENTENCE._replace(colour=theme.PLUM)
PLAY_SYMBOL_INSET = 36
PLAY_SYMBOL_RADIUS = 38

# The best score is in a pill that overhangs the top right corner.
BEST_STYLE = theme.CAPTION._replace(size=20)
BEST_OVERHANG = (4, -6)
BEST_HEIGHT = 36
BEST_PADDING = 56
TROPHY_X = 22


@dataclass(eq=False)
class CardButton(Widget):
    """A game's art and title, with the player's best score."""

    card: Card
    action: Callable[[], None]
    best_score: int
    seconds_focused: float = field(default=0, init=False)
    """The card's animation plays once each time that it gains the focus."""

    @property
    def spoken(self) -> str:
        if not self.best_score:
            return self.label
        text = _("{game}, your best is {score}")
        return text.format(game=self.label, score=format_score(self.best_score))

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face = self._draw_base(canvas, focused)
        below_art = draw_card_art(canvas, self.card, face, self.seconds_focused)
        if self.best_score:
            self._draw_best_score(canvas, face)
        caption = below_art.trimmed(left=26, right=26, bottom=6)
        if caption.height < MIN_HEIGHT_FOR_BLURB:
            canvas.text(self.label, caption, theme.LABEL)
        else:
            self._draw_tall_caption(canvas, caption)

    def _draw_best_score(self, canvas: Canvas, face: Rect) -> None:
        score = format_score(self.best_score)
        width = canvas.text_width(score, BEST_STYLE) + BEST_PADDING
        dx, dy = BEST_OVERHANG
        pill = Rect(face.right + dx - width, face.y + dy, width, BEST_HEIGHT)
        canvas.box(pill, theme.INK, FULLY_ROUND, theme.PAPER, edge_width=2)
        trophy_at = pill.x + TROPHY_X, pill.centre[1]
        canvas.sprite("shell/icon-trophy", trophy_at, scale=0.65)
        canvas.text(score, pill.trimmed(left=40, top=3, right=12, bottom=3), BEST_STYLE)

    def _draw_tall_caption(self, canvas: Canvas, caption: Rect) -> None:
        text_area = caption.trimmed(right=90)
        canvas.text(self.label, text_area._replace(height=56), LARGE_TITLE_STYLE, LEFT)
        canvas.text(_(self.card.blurb), text_area.trimmed(top=52), BLURB_STYLE, LEFT)
        at = caption.right - PLAY_SYMBOL_INSET, caption.centre[1]
        canvas.circle(at, PLAY_SYMBOL_RADIUS, theme.PAPER, theme.INK, theme.EDGE_WIDTH)
        canvas.sprite("shell/icon-play", at, scale=1.2)


def draw_card_art(canvas: Canvas, card: Card, area: Rect, seconds: float) -> Rect:
    """Draw a card's art across the top of an area, and return the part below it.

    Once `seconds` is past the end of the animation, the art is at rest.
    """
    scale = (area.width - 2 * ART_MARGIN) / ART_WIDTH
    with canvas.moved(area.x + ART_MARGIN, area.y + ART_MARGIN, scale):
        card.draw(canvas, seconds if seconds < card.animation_seconds else 0)
    return area.trimmed(top=ART_MARGIN + ART_HEIGHT * scale + CAPTION_GAP)


def card_buttons(
    cards: Sequence[Card],
    area: Rect,
    choose: Callable[[Card], None],
    runs: Sequence[Result],
    sound: str = "shell/select",
) -> list[CardButton]:
    """Make a button for each card, which shows the game's best score among `runs`."""
    buttons = []
    for rect, card in zip(card_rects(len(cards), area), cards, strict=True):
        best = max((run.score for run in runs if run.game == card.id), default=0)
        action = partial(choose, card)
        buttons.append(CardButton(rect, _(card.title), card, action, best, sound=sound))
    return buttons


def card_rects(count: int, area: Rect) -> list[Rect]:
    """Lay cards out in centred rows, as large as they can be."""
    rows = 1 if count <= MAX_CARDS_IN_ONE_ROW else 2
    columns = max(1, math.ceil(count / rows))
    is_large = count <= MAX_LARGE_CARDS
    caption_height = TALL_CAPTION_HEIGHT if is_large else SHORT_CAPTION_HEIGHT
    cell = area.grid(columns, rows, CARD_GAP)[0]
    scale = min(
        1,
        (cell.width - 2 * ART_MARGIN) / ART_WIDTH,
        (cell.height - ART_MARGIN - caption_height) / ART_HEIGHT,
    )
    width = ART_WIDTH * scale + 2 * ART_MARGIN
    height = ART_HEIGHT * scale + ART_MARGIN + caption_height
    grid_width = columns * (width + CARD_GAP) - CARD_GAP
    grid_height = rows * (height + CARD_GAP) - CARD_GAP
    grid = Rect.around(area.centre, grid_width, grid_height)
    return grid.grid(columns, rows, CARD_GAP)[:count]
