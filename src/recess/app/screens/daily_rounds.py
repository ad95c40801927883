"""Today's rounds: one round of each game, which is the same for everyone.

Nothing counts the days, and nothing is lost by missing one.
"""

from collections.abc import Callable, Sequence

from recess.app.context import Context
from recess.app.screens.base import BODY, FOOTER_NOTE, Panel
from recess.app.services.formatting import format_date
from recess.app.widgets.card_button import card_buttons
from recess.engine.graphics.canvas import RIGHT, Canvas
from recess.engine.i18n import _
from recess.engine.ui import theme
from recess.engine.ui.widgets import Widget
from recess.game_api.card import Card
from recess.games import catalogue


def daily_seed(now: float) -> str:
    """Return the seed of a day's rounds. It changes at the device's own midnight."""
    return f"daily-{format_date(int(now))}"


class DailyRoundsScreen(Panel):
    """A card for each game, with the player's best score in today's round."""

    def __init__(self, context: Context, start: Callable[[Card], None]) -> None:
        super().__init__(context)
        self.heading = _("Today’s rounds")
        self._start = start

    def widgets(self) -> Sequence[Widget]:
        context = self.context
        seed = daily_seed(context.now())
        cards = list(filter(context.shows, catalogue.cards()))
        runs = context.saves.results(context.player.id)
        todays_runs = [run for run in runs if run.seed == seed]
        return [
            *card_buttons(cards, BODY, self._start, todays_runs),
            self.back_button(self.back_corner),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        note = _("Everyone gets the same rounds on {day}. Try as often as you like.")
        today = format_date(int(self.context.now()))
        canvas.text(note.format(day=today), FOOTER_NOTE, theme.SUMS, RIGHT)
