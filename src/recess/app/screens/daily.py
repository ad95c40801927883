"""One round a day in each game, the same for everyone. Nothing counts the days, or is lost by missing one."""

from collections.abc import Callable, Sequence
from functools import partial

from recess.app.context import Context
from recess.app.screens.base import Panel
from recess.app.services import formatting
from recess.app.widgets.card_button import CardButton, card_rects
from recess.engine.graphics.canvas import RIGHT, Canvas
from recess.engine.i18n import _
from recess.engine.ui import theme
from recess.engine.ui.widgets import Widget
from recess.game_api.card import Card
from recess.games import catalogue


def daily_seed(now: float) -> str:
    """It turns over at the device's own midnight."""
    return f"daily-{formatting.day(int(now))}"


class Dailies(Panel):
    def __init__(self, context: Context, start: Callable[[Card], None]) -> None:
        super().__init__(context)
        self.heading = _("Today’s rounds")
        self._start = start

    def widgets(self) -> Sequence[Widget]:
        context = self.context
        seed = daily_seed(self.context.now())
        cards = list(filter(context.shows, catalogue.cards()))
        runs = [
            run for run in context.saves.results(context.player.id) if run.seed == seed
        ]
        return [
            *(
                CardButton(
                    rect,
                    _(card.title),
                    card,
                    partial(self._start, card),
                    max((run.score for run in runs if run.game == card.id), default=0),
                )
                for rect, card in zip(
                    card_rects(len(cards), self.body), cards, strict=True
                )
            ),
            self.back_button(self.back_corner),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        words = _("Everyone gets the same rounds on {day}. Try as often as you like.")
        room = self.footer.trimmed(left=244).inset(0, -4)
        canvas.text(
            words.format(day=formatting.day(int(self.context.now()))),
            room,
            theme.SUMS,
            RIGHT,
        )
