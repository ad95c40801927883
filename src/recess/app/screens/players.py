"""Choosing who is playing, and making or changing a profile."""

from collections.abc import Callable, Sequence
from functools import partial

from recess.app.context import Context, avatar_of, name_of
from recess.app.screens.base import Choice, Message, Panel
from recess.app.screens.text_entry import EntryPanel
from recess.app.screens.transfer import offer_transfer
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.widgets import Button, Tile, Widget
from recess.storage.documents import AVATARS, GUEST, MAX_NAME_LENGTH, Profile, new_id

COLUMNS = 5
ROWS = 2
PER_PAGE = COLUMNS * ROWS - 2
TILE_WIDTH = 199
TILE_HEIGHT = 210
GAP = 20


def ask_age(context: Context, player: Profile, then: Callable[[bool], None]) -> None:
    """`then` is told whether they are under 13."""
    choices: list[Choice] = [
        (_("Back"), "shell/icon-back", lambda: None),
        (_("Under 13"), "shell/icon-leaf", partial(then, True)),
        (_("13 or older"), "shell/icon-star", partial(then, False)),
    ]
    words = _("If so, the scary games are hidden. You can change this in Settings.")
    context.scenes.push(
        question := Message(
            context, _("Are you under 13?"), avatar_of(player), [words], choices
        )
    )
    question.focus_on(_("Under 13"))


class Players(Panel):
    def __init__(
        self, context: Context, then: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(context)
        self.heading = _("Who is playing?")
        self._then = then
        self._editing = False

    def on_shown(self) -> None:
        self.context.drop_deleted_player()
        profiles = self.context.saves.profiles()
        self._editing = False
        self.frame = (
            Panel.frame if len(profiles) + 2 > COLUMNS else Panel.frame.inset(0, 115)
        )
        self._pages = self.paged(profiles, PER_PAGE)
        ids = [profile.id for profile in profiles]
        place = (
            ids.index(self.context.player.id) if self.context.player.id in ids else 0
        )
        self._pages.number, self.menu.index = divmod(place, PER_PAGE)
        super().on_shown()

    def widgets(self) -> Sequence[Widget]:
        tiles: list[tuple[str, str, float, Callable[[], object]]] = [
            (name_of(each), avatar_of(each), 1.1, partial(self._pick, each))
            for each in self._pages.shown
        ]
        if not self._editing:
            guest = self.context.profile(GUEST)
            tiles.append(
                (
                    _("New player"),
                    "shell/icon-plus",
                    2,
                    self.open(ProfileEditor, None, self._play_as),
                )
            )
            tiles.append(
                (name_of(guest), avatar_of(guest), 1.1, partial(self._play_as, guest))
            )
        columns = min(len(tiles), COLUMNS)
        rows = -(-len(tiles) // COLUMNS)
        block = Rect.around(
            self.body.centre,
            columns * (TILE_WIDTH + GAP) - GAP,
            rows * (TILE_HEIGHT + GAP) - GAP,
        )
        widgets: list[Widget] = [
            Tile(cell, label, action, icon=icon, icon_scale=scale)
            for cell, (label, icon, scale, action) in zip(
                block.grid(columns, rows, GAP), tiles, strict=False
            )
        ]
        widgets.append(self.back_button(self.back_corner))
        widgets += self._pages.buttons()
        beside = self.footer.trimmed(left=self.footer.width - 530, right=236).moved(
            0 if self._pages.items else 236, 0
        )
        widgets.append(
            Button(
                beside,
                _("Export, import"),
                partial(offer_transfer, self.context),
                icon="shell/icon-transfer",
            )
        )
        if self._pages.items:
            corner = self.footer.trimmed(left=self.footer.width - 220)
            widgets.append(
                Button(
                    corner,
                    _("Edit"),
                    self._toggle_editing,
                    icon="shell/icon-edit",
                    chosen=self._editing,
                )
            )
        return widgets

    def _toggle_editing(self) -> None:
        self._editing = not self._editing
        self.menu.show(self.widgets(), focus=0)

    def _pick(self, profile: Profile) -> None:
        if self.context.saves.is_deleted(
            profile.id
        ):  # In another window, since this list was made.
            self.on_shown()
        elif self._editing:
            self.open(ProfileEditor, profile, self._edited)()
        else:
            self._play_as(profile)

    def _edited(self, profile: Profile) -> None:
        if profile.id == self.context.player.id:
            self.context.player = profile

    def _play_as(self, profile: Profile) -> None:
        self.context.switch_player(profile)
        self.back()
        self._then()

    def draw_content(self, canvas: Canvas) -> None:
        self.heading = (
            _("Edit which player?") if self._editing else _("Who is playing?")
        )
        super().draw_content(canvas)
        self._pages.draw(canvas)


class ProfileEditor(EntryPanel):
    def __init__(
        self, context: Context, profile: Profile | None, done: Callable[[Profile], None]
    ) -> None:
        super().__init__(
            context, profile.name if profile else "", MAX_NAME_LENGTH, capitalises=True
        )
        self.heading = _("Edit player") if profile else _("New player")
        self.hint = _("Type your name")
        self._original = profile
        self._done = done
        self._others = [each for each in context.saves.profiles() if each != profile]
        least_used = min(AVATARS, key=[each.avatar for each in self._others].count)
        self._avatar = (
            profile.avatar if profile and profile.avatar in AVATARS else least_used
        )

    def extras(self, row: Rect) -> Sequence[Widget]:
        return [
            Button(
                cell,
                avatar,
                partial(self._wear, avatar),
                icon=f"shell/avatar-{avatar}",
                icon_scale=0.58,
                icon_only=True,
                chosen=avatar == self._avatar,
            )
            for cell, avatar in zip(
                row.columns(len(AVATARS), gap=8), AVATARS, strict=True
            )
        ]

    def widgets(self) -> Sequence[Widget]:
        widgets = list(super().widgets())
        if self._original:
            ask = partial(self._ask_to_delete, self._original)
            widgets.append(
                Button(
                    self.footer.inset(408, 0),
                    _("Delete"),
                    ask,
                    icon="shell/icon-delete",
                )
            )
        return widgets

    def _wear(self, avatar: str) -> None:
        self._avatar = avatar
        self.changed()

    def objection(self, text: str) -> str | None:
        if not text:
            return _("Type a name first.")
        if any(
            (each.name.casefold(), each.avatar) == (text.casefold(), self._avatar)
            for each in self._others
        ):
            return _("Someone has that name and picture. Change one of them.")
        return None

    def accept(self, text: str) -> None:
        profile = Profile(
            self._original.id if self._original else new_id(self.context.now()),
            text,
            self._avatar,
        )
        if self._original is None:
            ask_age(self.context, profile, partial(self._create, profile))
        elif self.context.saves.is_deleted(
            profile.id
        ):  # In another window, while this one was open.
            self.back()
        else:
            self.context.saves.save_profile(profile)
            self._hand_back(profile)

    def _create(self, profile: Profile, younger: bool) -> None:
        settings = self.context.newcomers_settings | {"younger": younger}
        self.context.saves.save_profile(profile)
        self.context.saves.player_settings(profile.id, **settings)
        self._hand_back(profile)

    def _hand_back(self, profile: Profile) -> None:
        self.back()
        self._done(profile)

    def _ask_to_delete(self, profile: Profile) -> None:
        warning = _(
            "This removes {name} and all of their scores and answers. It cannot be undone."
        )
        choices = [
            (_("Keep"), "shell/icon-back", lambda: None),
            (_("Delete"), "shell/icon-delete", partial(self._delete, profile)),
        ]
        self.open(
            Message,
            _("Delete this player?"),
            avatar_of(profile),
            [warning.format(name=name_of(profile))],
            choices,
        )()

    def _delete(self, profile: Profile) -> None:
        self.context.saves.delete_profile(profile.id)
        self.context.drop_deleted_player()
        self.back()

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        canvas.sprite(
            f"shell/avatar-{self._avatar}",
            (self.field_rect.x - 66, self.field_rect.centre[1]),
            0.9,
        )
