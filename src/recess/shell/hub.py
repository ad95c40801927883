"""The first screen: a card for each game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from recess import catalogue
from recess.contract import Card
from recess.core.geometry import Rect
from recess.i18n import _
from recess.shell.context import avatar_of, name_of, why_hidden
from recess.shell.players import Players
from recess.shell.screen import Message, Screen, tell
from recess.shell.settings import Settings
from recess.stage.canvas import LEFT, Canvas
from recess.ui import theme
from recess.ui.widgets import Button, Widget

CARD_AREA = Rect(60, 166, 1160, 526)
ART_WIDTH, ART_HEIGHT = 640, 360
MARGIN = 12
GAP = 24


@dataclass(eq=False)
class CardButton(Widget):
    card: Card
    action: Callable[[], None]
    playing: float = field(default=0, init=False)
    """Seconds into the card's animation, which plays once each time that it gains the focus."""

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face = self._slab(canvas, focused)
        scale = (face.width - 2 * MARGIN) / ART_WIDTH
        with canvas.moved(face.x + MARGIN, face.y + MARGIN, scale):
            self.card.draw(canvas, self.playing if self.playing < self.card.animation_seconds else 0)
        caption = face.trimmed(left=26, top=MARGIN + ART_HEIGHT * scale + 4, right=26, bottom=6)
        if caption.height < 80:
            canvas.text(self.label, caption, theme.LABEL)
            return
        words = caption.trimmed(right=90)
        canvas.text(self.label, words._replace(height=56), theme.FIGURE._replace(size=44), LEFT)
        canvas.text(
            _(self.card.blurb), words.trimmed(top=52), theme.SENTENCE._replace(colour=theme.PLUM), LEFT
        )
        play = (caption.right - 36, caption.centre[1])
        canvas.circle(play, 38, theme.PAPER, theme.INK, theme.EDGE)
        canvas.sprite("shell/icon-play", play, 1.2)


def card_rects(count: int) -> list[Rect]:
    """Centred rows of cards, as large as they can be."""
    rows = 1 if count <= 3 else 2
    columns, caption = max(1, -(-count // rows)), 116 if count <= 2 else 50
    room = CARD_AREA.grid(columns, rows, GAP)[0]
    scale = min(1, (room.width - 2 * MARGIN) / ART_WIDTH, (room.height - MARGIN - caption) / ART_HEIGHT)
    width, height = ART_WIDTH * scale + 2 * MARGIN, ART_HEIGHT * scale + MARGIN + caption
    block = Rect.around(CARD_AREA.centre, columns * (width + GAP) - GAP, rows * (height + GAP) - GAP)
    return block.grid(columns, rows, GAP)[:count]


class Hub(Screen):
    covers_screen = True
    music = "shell/hub"
    heading = "Recess"

    def widgets(self) -> Sequence[Widget]:
        cards = list(filter(self.context.shows, catalogue.cards()))
        tools = [(_("Settings"), "shell/icon-settings", self.open(Settings))]
        if self.context.host.can_quit:
            tools.append((_("Quit"), "shell/icon-quit", self.context.quit))
        return [
            *(
                CardButton(rect, _(card.title), card, partial(self._choose, card), sound="shell/bell")
                for rect, card in zip(card_rects(len(cards)), cards, strict=True)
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
        ]

    def player_button(self, rect: Rect) -> Button:
        player, change = self.context.player, self.open(Players)
        return Button(
            rect, name_of(player), change, icon=avatar_of(player), icon_scale=0.6, note=_("Change player")
        )

    def _choose(self, card: Card) -> None:
        enter = partial(self.context.host.fetch, card.id, partial(self._enter, card))
        (enter if self.context.player_confirmed else self.open(Players, enter))()

    def _enter(self, card: Card) -> None:
        from recess.shell.title import Title  # With all that it leads to, it would delay the hub.

        if not self.context.shows(card):  # It was chosen before the player was.
            tell(self.context, _("For older players"), "shell/sprout", why_hidden(card))
        elif self.context.scenes.ground is self:  # A page may have been asked twice while it was fetching.
            self.open(Title, catalogue.load(card.id))()

    def back(self) -> None:
        """There is nowhere further back, so offer the way out."""
        if not self.context.host.can_quit:
            return
        choices = [
            (_("Stay"), "shell/icon-back", lambda: None),
            (_("Quit"), "shell/icon-quit", self.context.quit),
        ]
        self.open(Message, _("Leave Recess?"), "shell/app-icon", [_("Come back soon!")], choices)()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for widget in self.menu.widgets:
            if isinstance(widget, CardButton):
                alive = widget is self.menu.focused and not self.context.settings.reduced_motion
                widget.playing = widget.playing + seconds if alive else 0

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.sprite("shell/playground")

    def draw_content(self, canvas: Canvas) -> None:
        canvas.sprite("shell/logo", (640, 88))
        focused = self.menu.focused
        if isinstance(focused, Button) and focused.icon_only:
            hint = Rect(1068, 112, 200, 40)
            canvas.box(hint, theme.INK, 20, alpha=0.85)
            canvas.text(focused.label, hint.inset(8, 2), theme.CAPTION)
