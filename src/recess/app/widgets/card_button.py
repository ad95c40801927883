"""A game's card, as a button."""

from collections.abc import Callable
from dataclasses import dataclass, field

from recess.app.services.formatting import points
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Widget
from recess.game_api.card import Card

ART_WIDTH = 640
ART_HEIGHT = 360
MARGIN = 12
GAP = 20
BEST = theme.CAPTION._replace(size=20)


@dataclass(eq=False)
class CardButton(Widget):
    card: Card
    action: Callable[[], None]
    best: int
    playing: float = field(default=0, init=False)
    """Seconds into the card's animation, which plays once each time that it gains the focus."""

    @property
    def spoken(self) -> str:
        if not self.best:
            return self.label
        return _("{game}, your best is {score}").format(
            game=self.label, score=points(self.best)
        )

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face = self._draw_base(canvas, focused)
        scale = (face.width - 2 * MARGIN) / ART_WIDTH
        with canvas.moved(face.x + MARGIN, face.y + MARGIN, scale):
            self.card.draw(
                canvas,
                self.playing if self.playing < self.card.animation_seconds else 0,
            )
        if self.best:
            _draw_best(canvas, (face.right + 4, face.y - 6), self.best)
        caption = face.trimmed(
            left=26, top=MARGIN + ART_HEIGHT * scale + 4, right=26, bottom=6
        )
        if caption.height < 80:
            canvas.text(self.label, caption, theme.LABEL)
            return
        words = caption.trimmed(right=90)
        canvas.text(
            self.label, words._replace(height=56), theme.FIGURE._replace(size=44), LEFT
        )
        canvas.text(
            _(self.card.blurb),
            words.trimmed(top=52),
            theme.SENTENCE._replace(colour=theme.PLUM),
            LEFT,
        )
        play = (caption.right - 36, caption.centre[1])
        canvas.circle(play, 38, theme.PAPER, theme.INK, theme.EDGE_WIDTH)
        canvas.sprite("shell/icon-play", play, 1.2)


def card_rects(count: int, area: Rect) -> list[Rect]:
    """Centred rows of cards, as large as they can be."""
    rows = 1 if count <= 3 else 2
    columns = max(1, -(-count // rows))
    caption = 116 if count <= 2 else 50
    room = area.grid(columns, rows, GAP)[0]
    scale = min(
        1,
        (room.width - 2 * MARGIN) / ART_WIDTH,
        (room.height - MARGIN - caption) / ART_HEIGHT,
    )
    width = ART_WIDTH * scale + 2 * MARGIN
    height = ART_HEIGHT * scale + MARGIN + caption
    block = Rect.around(
        area.centre, columns * (width + GAP) - GAP, rows * (height + GAP) - GAP
    )
    return block.grid(columns, rows, GAP)[:count]


def _draw_best(canvas: Canvas, corner: Point, score: int) -> None:
    width = canvas.text_width(points(score), BEST) + 56
    pill = Rect(corner[0] - width, corner[1], width, 36)
    canvas.box(pill, theme.INK, FULLY_ROUND, theme.PAPER, 2)
    canvas.sprite("shell/icon-trophy", (pill.x + 22, pill.centre[1]), 0.65)
    canvas.text(points(score), pill.trimmed(40, 3, 12, 3), BEST)
