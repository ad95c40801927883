"""A game's front door: its modes, how to play, and its records."""

from collections.abc import Callable, Sequence
from functools import partial

from recess.contract import Game, Mode
from recess.core.geometry import Rect
from recess.i18n import _
from recess.learning.lessons import Lesson
from recess.shell.context import Context, avatar_of, name_of
from recess.shell.entry import ContestCode
from recess.shell.figures import points
from recess.shell.lessons.map import LessonMap
from recess.shell.play import Play
from recess.shell.progress import open_progress
from recess.shell.scores import TopTen
from recess.shell.screen import Panel, Screen
from recess.shell.study import Study
from recess.stage.canvas import LEFT, ROUND, Canvas
from recess.ui import theme
from recess.ui.widgets import Button, Tile, Widget

MODES = Rect(770, 24, 480, 524)
LESSON = Rect(770, 24, 480, 96)
EXTRAS = Rect(770, 568, 480, 128)
BACK = Rect(24, 628, 76, 68)
CAPTION = Rect(120, 630, 620, 64)
BIG_LABEL = theme.LABEL._replace(size=34)


class Title(Screen):
    covers_screen = True

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.music = f"{game.id}/title"
        self.heading = _(game.card.title)
        self._game = game
        self._study = Study(context, game) if game.course else None
        self._lesson: Lesson | None = None
        self._bests: dict[str, int] = {}
        self._mode = game.modes[0]

    def shown(self) -> None:
        self._bests = {}
        self._lesson = self._study.current() if self._study else None
        for run in self.context.saves.results(self.context.player.id, self._game.id):
            if run.lesson == (self._lesson and self._lesson.id):
                self._bests[run.mode] = max(run.score, self._bests.get(run.mode, 0))
        super().shown()

    def widgets(self) -> Sequence[Widget]:
        game, room, lesson = self._game, MODES, []
        if self._study and self._lesson:
            room = MODES.trimmed(top=LESSON.height + 22)
            chart = self.open(LessonMap, self._study, partial(self._begin, game.modes[0]))
            lesson.append(
                Button(
                    LESSON,
                    _("Lessons"),
                    chart,
                    icon="shell/icon-map",
                    icon_scale=1.4,
                    note=self._lesson.title,
                    style=BIG_LABEL,
                    tint=(theme.SKY, theme.DUSK),
                )
            )
        modes = [
            Button(
                row,
                _(mode.title),
                partial(self._choose, mode),
                icon=mode.icon,
                icon_scale=1.4,
                note=_(mode.blurb),
                style=BIG_LABEL,
            )
            for row, mode in zip(room.rows(len(game.modes), gap=12), game.modes, strict=True)
        ]
        extras = (
            (
                _("How to play"),
                "shell/icon-help",
                self.open(HowToPlay, game, partial(self.play, game.tutorial)),
            ),
            (_("Top ten"), "shell/icon-trophy", lambda: self.open(TopTen, game, self._mode)()),
            (
                _("Progress"),
                "shell/icon-chart",
                lambda: open_progress(self.context, game, self._mode, self._begin),
            ),
        )
        tiles = [
            Tile(cell, label, action, icon=icon, icon_scale=1.4, style=theme.LABEL._replace(size=22))
            for cell, (label, icon, action) in zip(EXTRAS.columns(len(extras), gap=16), extras, strict=True)
        ]
        return [*modes, *tiles, self.back_button(BACK, icon_only=True), *lesson]

    def _choose(self, mode: Mode) -> None:
        self._mode = mode
        if mode.shares_seed:
            self.open(ContestCode, partial(self._begin, mode), self._lesson.title if self._lesson else "")()
        else:
            self._begin(mode)

    def _begin(self, mode: Mode, seed: str | None = None) -> None:
        """A player who has never played this game meets its tutorial first."""
        chosen = Play(self.context, self._game, mode, seed, self._study.current() if self._study else None)
        played = self.context.saves.results(self.context.player.id, self._game.id)
        first = chosen if played else Play(self.context, self._game, self._game.tutorial, then=chosen)
        self.context.scenes.push(first)

    def play(self, mode: Mode, seed: str | None = None, lesson: Lesson | None = None) -> Play:
        play = Play(self.context, self._game, mode, seed, None if mode is self._game.tutorial else lesson)
        self.context.scenes.push(play)
        return play

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.sprite(f"{self._game.id}/title")

    def draw_content(self, canvas: Canvas) -> None:
        canvas.sprite(f"{self._game.id}/logo", (370, 125))
        modes, player = self._game.modes, self.context.player
        mode = modes[self.menu.index] if self.menu.index < len(modes) else self._mode
        words = name_of(player)
        if best := self._bests.get(mode.id):
            line = _("{name}, your best in {mode} is {score}")
            words = line.format(name=words, mode=_(mode.title), score=points(best))
        width = min(CAPTION.width, canvas.text_width(words, theme.CAPTION) + 100)
        pill = CAPTION._replace(width=width)
        canvas.box(pill, theme.INK, ROUND, alpha=0.85)
        canvas.sprite(avatar_of(player), (pill.x + 32, pill.centre[1]), 0.5)
        canvas.text(words, pill.trimmed(left=72, right=20).inset(0, 6), theme.CAPTION, LEFT)


class HowToPlay(Panel):
    def __init__(self, context: Context, game: Game, start_tutorial: Callable[[], object]) -> None:
        super().__init__(context)
        self.heading = _("How to play")
        self._tips, self._start_tutorial = game.tips, start_tutorial

    def widgets(self) -> Sequence[Widget]:
        corner = self.footer.trimmed(left=self.footer.width - 380)
        return [
            self.back_button(self.back_corner),
            Button(corner, _("Play the tutorial"), self._try_it, icon="shell/icon-play"),
        ]

    def _try_it(self) -> None:
        self.back()
        self._start_tutorial()

    def draw_body(self, canvas: Canvas) -> None:
        for cell, tip in zip(self.body.grid(3, 2, gap=14), self._tips, strict=False):
            canvas.box(cell, theme.PAPER, 20, theme.TAN, 2)
            picture = cell.inset(8)._replace(height=122)
            canvas.box(picture, theme.PLUM, 14)
            with canvas.moved(*picture.centre):
                tip.draw(canvas)
            canvas.text(_(tip.text), cell.trimmed(14, 134, 14, 6), theme.SUMS._replace(size=22))
