"""The two shapes of menu: a screen of its own, and a panel that stands over one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from recess.app.context import Context
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import overshoot
from recess.engine.i18n import _
from recess.engine.input.events import Input, Press
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.menu import Menu
from recess.engine.ui.pager import Pager
from recess.engine.ui.scene import Action, Scene
from recess.engine.ui.widgets import Button, Widget

T = TypeVar("T")

ENTRANCE_SECONDS = 0.22
ENTRANCE_DROP = 26
FULL_PANEL = Rect(70, 48, 1140, 652)
BUTTON_HEIGHT = 66


Choice = tuple[str, str, Callable[[], object]]
"""A button's label, icon and action."""


def sentences(parts: Sequence[str]) -> str:
    return " ".join(
        part if part[-1] in ".!?:" else f"{part}." for part in parts if part
    )


class Screen(Scene):
    heading = ""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.menu = Menu(context.speaker)
        self.age = 0.0

    def widgets(self) -> Sequence[Widget]:
        """Called again whenever the screen is shown or refreshed."""
        raise NotImplementedError

    def refresh(self) -> None:
        self.menu.show(self.widgets())

    def refresh_from_end(self) -> None:
        """Keeps the focus among the last widgets, which every page has alike."""
        from_end = len(self.menu.widgets) - self.menu.index
        widgets = self.widgets()
        self.menu.show(widgets, len(widgets) - from_end)

    def focus_on(self, label: str) -> None:
        self.menu.index = [widget.label for widget in self.menu.widgets].index(label)

    def on_shown(self) -> None:
        self.age = 0
        self.menu.cancel_press()
        self.refresh()

    def back(self) -> None:
        self.context.scenes.pop(self)

    def open(
        self, screen: Callable[..., Scene], *arguments: object
    ) -> Callable[[], None]:
        """A button's action, which opens another screen over this one."""
        return lambda: self.context.scenes.push(screen(self.context, *arguments))

    def back_button(self, rect: Rect, icon_only: bool = False) -> Button:
        return Button(
            rect,
            _("Back"),
            self.back,
            icon="shell/icon-back",
            icon_only=icon_only,
            sound="shell/back",
        )

    def handle(self, event: Input) -> None:
        if event == Press(Action.BACK):
            self.context.speaker.play("shell/back")
            self.back()
        else:
            self.menu.handle(event)

    def update(self, seconds: float) -> None:
        self.age += seconds
        self.menu.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        canvas.dim_background()
        settled = (
            1
            if self.context.settings.reduced_motion
            else overshoot(self.age / ENTRANCE_SECONDS)
        )
        with canvas.moved(dy=ENTRANCE_DROP * (1 - settled)):
            self.draw_content(canvas)
            self.menu.draw(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        pass

    def narrate(self) -> Narration:
        """Says whatever is written on the screen, so that the two cannot disagree."""
        canvas = Canvas()
        self.draw_content(canvas)
        return Narration(
            sentences(
                [
                    self.heading,
                    *(words for words in canvas.drawn_texts if words != self.heading),
                ]
            ),
            self.menu.focused.spoken,
        )


class Panel(Screen):
    frame = FULL_PANEL

    @property
    def body(self) -> Rect:
        """The room between the heading and the row of buttons."""
        return self.frame.trimmed(left=32, top=56, right=32, bottom=BUTTON_HEIGHT + 40)

    @property
    def footer(self) -> Rect:
        return Rect(
            self.body.x,
            self.frame.bottom - BUTTON_HEIGHT - 24,
            self.body.width,
            BUTTON_HEIGHT,
        )

    @property
    def back_corner(self) -> Rect:
        return self.footer._replace(width=220)

    def paged(
        self, items: Sequence[T], per_page: int, area: Rect | None = None
    ) -> Pager[T]:
        """Its buttons stand beside Back, unless given an area, and must be among the last widgets."""
        area = area or self.back_corner.moved(236, 0)._replace(width=290)
        return Pager(items, per_page, area, self.refresh_from_end)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill_screen(theme.INK, 0.5)
        super().draw(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        frame = self.frame
        canvas.box(
            Rect(frame.x, frame.bottom - 70, frame.width, 80),
            theme.TAN,
            34,
            theme.INK,
            4,
        )
        canvas.box(frame, theme.CREAM, 34, theme.INK, 4)
        width = min(
            frame.width - 60,
            max(300, canvas.text_width(self.heading, theme.HEADING) + 90),
        )
        tab = Rect.around((frame.centre[0], frame.y), width, 72)
        canvas.box(tab, theme.PLUM, 26, theme.INK, 4)
        canvas.text(self.heading, tab.inset(24, 8), theme.HEADING)
        self.draw_body(canvas)

    def draw_body(self, canvas: Canvas) -> None:
        pass

    def draw_nothing_yet(self, canvas: Canvas, message: str) -> None:
        x, y = self.body.centre
        canvas.sprite("shell/sprout", (x, y - 10))
        canvas.text(message, Rect.around((x, y + 130), 760, 70), theme.SENTENCE)


class Message(Panel):
    """A picture, a few sentences, and a button for each choice. Going back picks the first."""

    frame = Rect(190, 150, 900, 440)

    def __init__(
        self,
        context: Context,
        heading: str,
        picture: str,
        lines: Sequence[str],
        choices: Sequence[Choice],
    ) -> None:
        super().__init__(context)
        self.heading = heading
        self._lines = lines
        self._picture = picture
        self._choices = choices

    def widgets(self) -> Sequence[Widget]:
        cells = self.footer.inset(0 if len(self._choices) > 1 else 200, 0).columns(
            len(self._choices), gap=20
        )
        return [
            Button(cell, label, partial(self._choose, action), icon=icon)
            for cell, (label, icon, action) in zip(cells, self._choices, strict=True)
        ]

    def _choose(self, action: Callable[[], object]) -> None:
        self.context.scenes.pop(self)
        action()

    def back(self) -> None:
        self._choose(self._choices[0][2])

    def draw_body(self, canvas: Canvas) -> None:
        canvas.sprite(self._picture, (self.body.x + 90, self.body.centre[1]))
        rows = self.body.trimmed(left=200).rows(len(self._lines))
        for row, sentence in zip(rows, self._lines, strict=True):
            canvas.text(sentence, row, theme.SENTENCE)


def show_message(context: Context, heading: str, picture: str, *lines: str) -> None:
    context.scenes.push(
        Message(
            context,
            heading,
            picture,
            lines,
            [(_("OK"), "shell/icon-check", lambda: None)],
        )
    )
