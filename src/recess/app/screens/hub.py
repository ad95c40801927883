"""The first screen: a card for each game, the day's rounds, and what there is to go back to."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import methodcaller
from typing import TYPE_CHECKING

from recess.app.context import avatar_of, name_of, why_hidden
from recess.app.screens.base import Message, Screen, show_message
from recess.app.screens.daily import Dailies, daily_seed
from recess.app.screens.players import Players, ask_age
from recess.app.screens.settings import Settings
from recess.app.widgets.card_button import GAP, CardButton, card_rects
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.game_api.card import Card
from recess.game_api.modes import TUTORIAL
from recess.games import catalogue
from recess.storage.documents import GUEST, Checkpoint, Result, by_date

if TYPE_CHECKING:
    from recess.app.screens.title import Title

CARD_AREA = Rect(60, 136, 1160, 486)
SHORTCUTS = Rect(60, 634, 1160, 78)
SHORTCUT_WIDTH = 320
MOST_RECENT = 2
Arrival = Callable[["Title"], object]
"""What to do at a game's title screen."""


class Hub(Screen):
    covers_screen = True
    music = "shell/hub"
    heading = "Recess"

    def on_shown(self) -> None:
        self.context.drop_deleted_player()
        super().on_shown()

    def widgets(self) -> Sequence[Widget]:
        cards = list(filter(self.context.shows, catalogue.cards()))
        runs = [run for run in self.context.results() if run.mode != TUTORIAL.id]
        tools = [(_("Settings"), "shell/icon-settings", self._open_settings)]
        if self.context.host.can_quit:
            tools.append((_("Quit"), "shell/icon-quit", self.context.quit))
        return [
            *(
                CardButton(
                    rect,
                    _(card.title),
                    card,
                    partial(self._choose, card),
                    max((run.score for run in runs if run.game == card.id), default=0),
                    sound="shell/bell",
                )
                for rect, card in zip(
                    card_rects(len(cards), CARD_AREA), cards, strict=True
                )
            ),
            self.player_button(Rect(24, 22, 340, 96)),
            *(
                Button(
                    Rect(1272 - 92 * (len(tools) - index), 22, 76, 76),
                    label,
                    action,
                    icon=icon,
                    icon_only=True,
                )
                for index, (label, icon, action) in enumerate(tools)
            ),
            *self._shortcuts(cards, runs),
        ]

    def _shortcuts(self, cards: Sequence[Card], runs: Sequence[Result]) -> list[Button]:
        """The day's rounds, then saved games and the last game played, newest first."""
        by_id = {card.id: card for card in cards}
        recent = [place for place in self._places(runs) if place.game in by_id][
            :MOST_RECENT
        ]
        count = 1 + len(recent)
        row = Rect.around(
            SHORTCUTS.centre, count * (SHORTCUT_WIDTH + GAP) - GAP, SHORTCUTS.height
        )
        first, *rest = row.columns(count, gap=GAP)
        dailies = self.open(Dailies, partial(self._choose, then=self._play_daily))
        return [
            Button(
                first,
                _("Today’s rounds"),
                dailies,
                icon="shell/icon-calendar",
                tint=theme.BLUE,
            ),
            *(
                self._way_back(cell, by_id[each.game], each)
                for cell, each in zip(rest, recent, strict=True)
            ),
        ]

    def _saved_games(self) -> list[Checkpoint]:
        saved = self.context.saves.checkpoints(self.context.player.id)
        return by_date(
            (each for each in saved if each.state is not None), self.context.now()
        )

    def _places(self, runs: Sequence[Result]) -> list[Result | Checkpoint]:
        """For each game, its latest saved game or else the last round played. Newest first."""
        places: list[Result | Checkpoint] = [*runs[-1:], *self._saved_games()]
        best = {each.game: each for each in places}
        newest_first = reversed(by_date(places, self.context.now()))
        return [
            best[game] for game in dict.fromkeys(each.game for each in newest_first)
        ]

    def _way_back(self, rect: Rect, card: Card, place: Result | Checkpoint) -> Button:
        """Only a saved game can be continued. Any other mode starts anew."""
        if isinstance(place, Checkpoint):
            carry_on = partial(
                self._once_known, partial(self._continue, card, place.mode)
            )
            return Button(
                rect,
                _("Continue"),
                carry_on,
                icon="shell/icon-play",
                note=_(card.title),
            )
        again = partial(self._choose, card, methodcaller("play_again", place.mode))
        return Button(
            rect, _("Play again"), again, icon="shell/icon-restart", note=_(card.title)
        )

    def _continue(self, card: Card, mode: str) -> None:
        """The saved game may have been the last player's. Whoever has none stays at their own hub."""
        if any(
            (each.game, each.mode) == (card.id, mode) for each in self._saved_games()
        ):
            self._choose(card, methodcaller("carry_on", mode))
        else:
            self.menu.show(self.widgets(), focus=0)

    def _once_known(self, action: Callable[[], None]) -> None:
        """Does something at once, or after asking who is playing if nobody has yet said."""
        if self.context.player_confirmed:
            action()
        else:
            self.open(Players, action)()

    def _open_settings(self) -> None:
        if self.context.knows_whose_settings:
            self.open(Settings)()
        else:
            self._once_known(self.open(Settings))

    def _play_daily(self, title: "Title") -> None:
        title.play_daily(daily_seed(self.context.now()))

    def player_button(self, rect: Rect) -> Button:
        player = self.context.player
        change = self.open(Players)
        return Button(
            rect,
            name_of(player),
            change,
            icon=avatar_of(player),
            icon_scale=0.6,
            note=_("Change player"),
        )

    def _choose(self, card: Card, then: Arrival = lambda title: None) -> None:
        self._once_known(
            partial(self.context.host.fetch, card.id, partial(self._enter, card, then))
        )

    def _enter(self, card: Card, then: Arrival) -> None:
        from recess.app.screens.title import (
            Title,  # With all that it leads to, it would delay the hub.
        )

        if not self.context.shows(card):  # It was chosen before the player was.
            show_message(
                self.context, _("For older players"), "shell/sprout", why_hidden(card)
            )
        elif (
            card.is_scary
            and self.context.player.id == GUEST
            and not self.context.guest_was_asked_age
        ):
            ask_age(
                self.context,
                self.context.player,
                partial(self._admit_guest, card, then),
            )
        elif (
            self.context.scenes.background is self
        ):  # A page may have been asked twice while it was fetching.
            self.context.scenes.push(
                title := Title(self.context, catalogue.load(card.id))
            )
            then(title)

    def _admit_guest(self, card: Card, then: Arrival, younger: bool) -> None:
        self.context.guest_was_asked_age = True
        self.context.change_settings(younger=younger)
        if younger:  # The card that had the focus is going.
            self.menu.index = 0
        self.context.scenes.top.on_shown()
        self._enter(card, then)

    def back(self) -> None:
        """There is nowhere further back, so offer the way out."""
        if not self.context.host.can_quit:
            return
        choices = [
            (_("Stay"), "shell/icon-back", lambda: None),
            (_("Quit"), "shell/icon-quit", self.context.quit),
        ]
        self.open(
            Message,
            _("Leave Recess?"),
            "shell/app-icon",
            [_("Come back soon!")],
            choices,
        )()

    def update(self, seconds: float) -> None:
        if self.context.drop_deleted_player():
            self.refresh()
        super().update(seconds)
        for widget in self.menu.widgets:
            if isinstance(widget, CardButton):
                alive = (
                    widget is self.menu.focused
                    and not self.context.settings.reduced_motion
                )
                widget.playing = widget.playing + seconds if alive else 0

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.sprite("shell/playground")

    def draw_content(self, canvas: Canvas) -> None:
        canvas.sprite("shell/logo", (640, 68), 0.86)
        focused = self.menu.focused
        if isinstance(focused, Button) and focused.icon_only:
            hint = Rect(1068, 104, 200, 32)
            canvas.box(hint, theme.INK, 20, alpha=0.85)
            canvas.text(focused.label, hint.inset(8, 2), theme.CAPTION)
