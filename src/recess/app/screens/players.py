"""The screens for choosing who is playing, and for making or editing a player."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from recess.app.context import Context, avatar_of, name_of
from recess.app.screens.base import (
    BUTTON_GAP,
    FOOTER,
    FULL_PANEL,
    Panel,
    cancel_choice,
    right_part,
    show_question,
)
from recess.app.screens.text_entry import EXTRAS_ROW, FIELD, TextEntryPanel
from recess.app.screens.transfer import offer_transfer
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.widgets import Button, Tile, Widget
from recess.storage.documents import AVATARS, GUEST, MAX_NAME_LENGTH, Profile, new_id

COLUMNS = 5
ROWS = 2
FIXED_TILES = 2
"""Every page ends with New player and Guest."""
PLAYERS_PER_PAGE = COLUMNS * ROWS - FIXED_TILES
TILE_WIDTH = 199
TILE_HEIGHT = 210
TILE_GAP = 20
ONE_ROW_PANEL = FULL_PANEL.inset(dx=0, dy=115)
EDIT_BUTTON_WIDTH = 220
TRANSFER_BUTTON_WIDTH = 294

CHOSEN_AVATAR_AT = (FIELD.x - 66, FIELD.centre[1])
DELETE_BUTTON = FOOTER.inset(dx=408, dy=0)


def ask_age(context: Context, player: Profile, then: Callable[[bool], None]) -> None:
    """Ask a player's age, and tell `then` whether they are under 13."""
    note = _("If so, the scary games are hidden. You can change this in Settings.")
    show_question(
        context,
        heading=_("Are you under 13?"),
        picture=avatar_of(player),
        lines=[note],
        choices=[
            cancel_choice(_("Back")),
            (_("Under 13"), "shell/icon-leaf", partial(then, True)),
            (_("13 or older"), "shell/icon-star", partial(then, False)),
        ],
        focus=1,
    )


class _TileContents(NamedTuple):
    """What one tile shows and does, before it has a place in the grid."""

    label: str
    icon: str
    action: Callable[[], object]
    icon_scale: float = 1.1


class PlayersScreen(Panel):
    """Asks who is playing, and calls `then` once someone has been chosen."""

    def __init__(
        self, context: Context, then: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(context)
        self.heading = _("Who is playing?")
        self._then = then
        self._is_editing = False

    def on_shown(self) -> None:
        self.context.drop_deleted_player()
        profiles = self.context.saves.profiles()
        self._is_editing = False
        fits_one_row = len(profiles) + FIXED_TILES <= COLUMNS
        self.frame = ONE_ROW_PANEL if fits_one_row else FULL_PANEL
        self._pages = self.paged(profiles, PLAYERS_PER_PAGE)

        ids = [profile.id for profile in profiles]
        current_id = self.context.player.id
        position = ids.index(current_id) if current_id in ids else 0
        self._pages.number, self.menu.index = divmod(position, PLAYERS_PER_PAGE)
        super().on_shown()

    def widgets(self) -> Sequence[Widget]:
        return [
            *self._tiles(),
            self.back_button(self.back_corner),
            *self._pages.buttons(),
            *self._tool_buttons(),
        ]

    def _tile_contents(self) -> list[_TileContents]:
        players = [
            _TileContents(name_of(each), avatar_of(each), partial(self._pick, each))
            for each in self._pages.shown
        ]
        if self._is_editing:
            return players
        create = self.opener(PlayerEditorScreen, None, self._play_as)
        guest = self.context.profile(GUEST)
        play_as_guest = partial(self._play_as, guest)
        return [
            *players,
            _TileContents(_("New player"), "shell/icon-plus", create, icon_scale=2),
            _TileContents(name_of(guest), avatar_of(guest), play_as_guest),
        ]

    def _tiles(self) -> list[Tile]:
        contents = self._tile_contents()
        columns = min(len(contents), COLUMNS)
        rows = math.ceil(len(contents) / COLUMNS)
        width = columns * (TILE_WIDTH + TILE_GAP) - TILE_GAP
        height = rows * (TILE_HEIGHT + TILE_GAP) - TILE_GAP
        area = Rect.around(self.body.centre, width, height)
        cells = area.grid(columns, rows, TILE_GAP)
        return [
            Tile(cell, label, action, icon=icon, icon_scale=scale)
            for cell, (label, icon, action, scale) in zip(cells, contents, strict=False)
        ]

    def _tool_buttons(self) -> list[Button]:
        """Make the button for export and import, and Edit if there are any players."""
        has_players = bool(self._pages.items)
        reserved = EDIT_BUTTON_WIDTH + BUTTON_GAP if has_players else 0
        transfer = Button(
            right_part(self.footer.trimmed(right=reserved), TRANSFER_BUTTON_WIDTH),
            _("Export, import"),
            partial(offer_transfer, self.context),
            icon="shell/icon-transfer",
        )
        edit = Button(
            right_part(self.footer, EDIT_BUTTON_WIDTH),
            _("Edit"),
            self._toggle_editing,
            icon="shell/icon-edit",
            chosen=self._is_editing,
        )
        return [transfer, edit] if has_players else [transfer]

    def _toggle_editing(self) -> None:
        self._is_editing = not self._is_editing
        self.menu.show(self.widgets(), focus=0)

    def _pick(self, profile: Profile) -> None:
        if self.context.saves.is_deleted(profile.id):
            # Another window has deleted them since this list was made.
            self.on_shown()
        elif self._is_editing:
            editor = PlayerEditorScreen(self.context, profile, self._on_edited)
            self.context.scenes.push(editor)
        else:
            self._play_as(profile)

    def _on_edited(self, profile: Profile) -> None:
        if profile.id == self.context.player.id:
            self.context.player = profile

    def _play_as(self, profile: Profile) -> None:
        self.context.switch_player(profile)
        self.back()
        self._then()

    def draw_content(self, canvas: Canvas) -> None:
        if self._is_editing:
            self.heading = _("Edit which player?")
        else:
            self.heading = _("Who is playing?")
        super().draw_content(canvas)
        self._pages.draw(canvas)


class PlayerEditorScreen(TextEntryPanel):
    """Edits a player's name and avatar. Given no profile, it makes a new player."""

    def __init__(
        self,
        context: Context,
        profile: Profile | None,
        on_saved: Callable[[Profile], None],
    ) -> None:
        name = profile.name if profile else ""
        super().__init__(context, name, MAX_NAME_LENGTH, capitalises=True)
        self.heading = _("Edit player") if profile else _("New player")
        self.hint = _("Type your name")
        self._original = profile
        self._on_saved = on_saved
        self._others = [each for each in context.saves.profiles() if each != profile]
        if profile and profile.avatar in AVATARS:
            self._avatar = profile.avatar
        else:
            avatars_in_use = [each.avatar for each in self._others]
            self._avatar = min(AVATARS, key=avatars_in_use.count)

    def extra_widgets(self) -> Sequence[Widget]:
        cells = EXTRAS_ROW.columns(len(AVATARS), gap=8)
        return [
            Button(
                cell,
                avatar,
                partial(self._choose_avatar, avatar),
                icon=f"shell/avatar-{avatar}",
                icon_scale=0.58,
                icon_only=True,
                chosen=avatar == self._avatar,
            )
            for cell, avatar in zip(cells, AVATARS, strict=True)
        ]

    def widgets(self) -> Sequence[Widget]:
        if not self._original:
            return super().widgets()
        confirm = partial(self._confirm_delete, self._original)
        delete = Button(DELETE_BUTTON, _("Delete"), confirm, icon="shell/icon-delete")
        return [*super().widgets(), delete]

    def _choose_avatar(self, avatar: str) -> None:
        self._avatar = avatar
        self.on_changed()

    def error_for(self, text: str) -> str | None:
        if not text:
            return _("Type a name first.")
        taken = {(each.name.casefold(), each.avatar) for each in self._others}
        if (text.casefold(), self._avatar) in taken:
            return _("Someone has that name and picture. Change one of them.")
        return None

    def accept(self, text: str) -> None:
        context = self.context
        if self._original is None:
            profile = Profile(new_id(context.now()), text, self._avatar)
            ask_age(context, profile, partial(self._create, profile))
        elif context.saves.is_deleted(self._original.id):
            # Another window deleted them while this one was open.
            self.back()
        else:
            profile = Profile(self._original.id, text, self._avatar)
            context.saves.save_profile(profile)
            self._close_with(profile)

    def _create(self, profile: Profile, is_younger: bool) -> None:
        settings = self.context.new_player_settings | {"younger": is_younger}
        self.context.saves.save_profile(profile)
        self.context.saves.player_settings(profile.id, **settings)
        self._close_with(profile)

    def _close_with(self, profile: Profile) -> None:
        self.back()
        self._on_saved(profile)

    def _confirm_delete(self, profile: Profile) -> None:
        warning = _(
            "This removes {name} and all of their scores and answers. "
            "It cannot be undone."
        )
        show_question(
            self.context,
            heading=_("Delete this player?"),
            picture=avatar_of(profile),
            lines=[warning.format(name=name_of(profile))],
            choices=[
                cancel_choice(_("Keep")),
                (_("Delete"), "shell/icon-delete", partial(self._delete, profile)),
            ],
        )

    def _delete(self, profile: Profile) -> None:
        self.context.saves.delete_profile(profile.id)
        self.context.drop_deleted_player()
        self.back()

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        canvas.sprite(f"shell/avatar-{self._avatar}", CHOSEN_AVATAR_AT, scale=0.9)
