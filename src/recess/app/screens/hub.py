"""The first screen: a card for each game, and shortcuts to recent and daily rounds."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from recess.app.context import avatar_of, name_of, why_hidden
from recess.app.screens.base import (
    Choice,
    Screen,
    cancel_choice,
    show_message,
    show_question,
)
from recess.app.screens.daily_rounds import DailyRoundsScreen, daily_seed
from recess.app.screens.players import PlayersScreen, ask_age
from recess.app.screens.settings import SettingsScreen
from recess.app.widgets.card_button import CARD_GAP, CardButton, card_buttons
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
    from recess.app.screens.title import TitleScreen

LOGO_AT = (640, 68)
PLAYER_BUTTON = Rect(24, 22, 340, 96)
CORNER_BUTTONS = (Rect(1088, 22, 76, 76), Rect(1180, 22, 76, 76))
TOOLTIP = Rect(1068, 104, 200, 32)
CARD_AREA = Rect(60, 136, 1160, 486)
SHORTCUT_AREA = Rect(60, 634, 1160, 78)
SHORTCUT_WIDTH = 320
MAX_RECENT_GAMES = 2

TitleAction = Callable[["TitleScreen"], object]
"""Something to do once a game's title screen has opened."""
RecentGame = Result | Checkpoint
"""A round to play again, or a saved game to continue."""


class HubScreen(Screen):
    """The screen on which a player chooses a game."""

    covers_screen = True
    music = "shell/hub"
    heading = "Recess"

    def on_shown(self) -> None:
        self.context.drop_deleted_player()
        super().on_shown()

    def widgets(self) -> Sequence[Widget]:
        cards = list(filter(self.context.shows, catalogue.cards()))
        runs = [run for run in self.context.results() if run.mode != TUTORIAL.id]
        return [
            *card_buttons(cards, CARD_AREA, self._choose, runs, sound="shell/bell"),
            self.player_button(PLAYER_BUTTON),
            *self._corner_buttons(),
            *self._shortcut_buttons(cards, runs),
        ]

    def player_button(self, rect: Rect) -> Button:
        """Make the button that shows who is playing, and changes that."""
        player = self.context.player
        return Button(
            rect,
            name_of(player),
            self.opener(PlayersScreen),
            icon=avatar_of(player),
            icon_scale=0.6,
            note=_("Change player"),
        )

    def _corner_buttons(self) -> list[Button]:
        choices: list[Choice] = [
            (_("Settings"), "shell/icon-settings", self._open_settings)
        ]
        if self.context.host.can_quit:
            choices.append((_("Quit"), "shell/icon-quit", self.context.quit))
        rects = CORNER_BUTTONS[-len(choices) :]
        return [
            Button(rect, label, action, icon=icon, icon_only=True)
            for rect, (label, icon, action) in zip(rects, choices, strict=True)
        ]

    def _shortcut_buttons(
        self, cards: Sequence[Card], runs: Sequence[Result]
    ) -> list[Button]:
        """Make the bottom row: today's rounds, and then the most recent games."""
        cards_by_id = {card.id: card for card in cards}
        recent = [each for each in self._recent_games(runs) if each.game in cards_by_id]
        recent = recent[:MAX_RECENT_GAMES]
        count = 1 + len(recent)
        width = count * (SHORTCUT_WIDTH + CARD_GAP) - CARD_GAP
        row = Rect.around(SHORTCUT_AREA.centre, width, SHORTCUT_AREA.height)
        daily_cell, *recent_cells = row.columns(count, CARD_GAP)
        daily_button = Button(
            daily_cell,
            _("Today’s rounds"),
            self.opener(
                DailyRoundsScreen, partial(self._choose, then=self._play_daily)
            ),
            icon="shell/icon-calendar",
            tint=theme.BLUE,
        )
        recent_buttons = [
            self._recent_button(cell, cards_by_id[each.game], each)
            for cell, each in zip(recent_cells, recent, strict=True)
        ]
        return [daily_button, *recent_buttons]

    def _saved_games(self) -> list[Checkpoint]:
        """Return the player's saved games, oldest first."""
        checkpoints = self.context.saves.checkpoints(self.context.player.id)
        unfinished = (each for each in checkpoints if each.state is not None)
        return by_date(unfinished, self.context.now())

    def _recent_games(self, runs: Sequence[Result]) -> list[RecentGame]:
        """List the last round and the saved games, newest first and one to a game.

        A game's latest saved game is preferred to its last round.
        """
        candidates: list[RecentGame] = [*runs[-1:], *self._saved_games()]
        preferred = {each.game: each for each in candidates}
        newest_first = reversed(by_date(candidates, self.context.now()))
        game_ids = dict.fromkeys(each.game for each in newest_first)
        return [preferred[game_id] for game_id in game_ids]

    def _recent_button(self, rect: Rect, card: Card, recent: RecentGame) -> Button:
        """Make a button that continues a saved game, or starts a mode anew."""
        if isinstance(recent, Checkpoint):
            label = _("Continue")
            icon = "shell/icon-play"
            resume = partial(self._resume, card, recent.mode)
            action = partial(self._confirm_player_then, resume)
        else:
            label = _("Play again")
            icon = "shell/icon-restart"
            action = partial(self._play_again, card, recent.mode)
        return Button(rect, label, action, icon=icon, note=_(card.title))

    def _resume(self, card: Card, mode_id: str) -> None:
        """Open a saved game, if whoever is now playing has one in that mode.

        The button may have been made for the last player.
        """
        saved_modes = {(each.game, each.mode) for each in self._saved_games()}
        if (card.id, mode_id) in saved_modes:
            self._choose(card, then=lambda title: title.resume(mode_id))
        else:
            self.menu.show(self.widgets(), focus=0)

    def _play_again(self, card: Card, mode_id: str) -> None:
        self._choose(card, then=lambda title: title.play_again(mode_id))

    def _play_daily(self, title: "TitleScreen") -> None:
        title.play_daily(daily_seed(self.context.now()))

    def _open_settings(self) -> None:
        open_settings = self.opener(SettingsScreen)
        if self.context.knows_whose_settings:
            open_settings()
        else:
            self._confirm_player_then(open_settings)

    def _confirm_player_then(self, action: Callable[[], None]) -> None:
        """Do something, but first ask who is playing if nobody has yet said."""
        if self.context.is_player_confirmed:
            action()
        else:
            self.context.scenes.push(PlayersScreen(self.context, then=action))

    def _choose(self, card: Card, then: TitleAction = lambda title: None) -> None:
        """Confirm the player, fetch a game's code, and open its title screen."""
        open_title = partial(self._open_title, card, then)
        self._confirm_player_then(partial(self.context.host.fetch, card.id, open_title))

    def _open_title(self, card: Card, then: TitleAction) -> None:
        # At the top of the file, this import would delay the hub.
        from recess.app.screens.title import TitleScreen

        context = self.context
        if not context.shows(card):
            # The game was chosen before the player was.
            reason = why_hidden(card)
            show_message(context, _("For older players"), "shell/sprout", reason)
            return
        is_age_unknown = context.player.id == GUEST and not context.guest_was_asked_age
        if card.is_scary and is_age_unknown:
            ask_age(context, context.player, partial(self._on_guest_age, card, then))
            return
        # In a browser, a game may have been chosen twice while it was being fetched.
        if context.scenes.background is self:
            title = TitleScreen(context, catalogue.load(card.id))
            context.scenes.push(title)
            then(title)

    def _on_guest_age(self, card: Card, then: TitleAction, is_younger: bool) -> None:
        self.context.guest_was_asked_age = True
        self.context.change_settings(younger=is_younger)
        if is_younger:
            # The card that had the focus is about to be hidden.
            self.menu.index = 0
        self.context.scenes.top.on_shown()
        self._open_title(card, then)

    def back(self) -> None:
        """Offer to quit, since there is nowhere further back."""
        if not self.context.host.can_quit:
            return
        show_question(
            self.context,
            heading=_("Leave Recess?"),
            picture="shell/app-icon",
            lines=[_("Come back soon!")],
            choices=[
                cancel_choice(_("Stay")),
                (_("Quit"), "shell/icon-quit", self.context.quit),
            ],
        )

    def update(self, seconds: float) -> None:
        if self.context.drop_deleted_player():
            self.refresh()
        super().update(seconds)
        may_animate = not self.context.settings.reduced_motion
        for widget in self.menu.widgets:
            if not isinstance(widget, CardButton):
                continue
            if may_animate and widget is self.menu.focused:
                widget.seconds_focused += seconds
            else:
                widget.seconds_focused = 0

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.sprite("shell/playground")

    def draw_content(self, canvas: Canvas) -> None:
        canvas.sprite("shell/logo", LOGO_AT, scale=0.86)
        focused = self.menu.focused
        if isinstance(focused, Button) and focused.icon_only:
            canvas.box(TOOLTIP, theme.INK, radius=20, alpha=0.85)
            canvas.text(focused.label, TOOLTIP.inset(dx=8, dy=2), theme.CAPTION)
