"""A game's front door: its modes, how to play, and its records."""

from collections.abc import Sequence
from functools import partial

from recess.app.context import Context, avatar_of, name_of
from recess.app.screens.base import Choice, Message, Screen
from recess.app.screens.how_to_play import HowToPlay
from recess.app.screens.lessons.map import LessonMap
from recess.app.screens.lessons.report import TestReport
from recess.app.screens.play import Play, carried_on, resumption
from recess.app.screens.progress import open_progress
from recess.app.screens.text_entry import ContestCode
from recess.app.screens.top_ten import TopTen
from recess.app.screens.turns import LineUp
from recess.app.services.formatting import points
from recess.app.services.study import Study
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.i18n import _
from recess.engine.input.keymap import KeyNames
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Tile, Widget, fitted_scale
from recess.game_api.capabilities import TurnTaking
from recess.game_api.game import AnyGame
from recess.game_api.modes import Mode, Welcome
from recess.learning.lessons import Lesson

MODES = Rect(770, 24, 480, 524)
TOP = Rect(770, 24, 480, 98)
UNTIMED_WIDTH = 124
ROOMY_MODE = 90
TALLEST_MODE = 132
EXTRAS = Rect(770, 568, 480, 128)
BACK = Rect(24, 628, 76, 68)
CAPTION = Rect(120, 630, 620, 64)
BIG_LABEL = theme.LABEL._replace(size=34)
SMALL_LABEL = theme.LABEL._replace(size=22)


def _tiles(
    row: Rect,
    choices: Sequence[Choice],
    icon_scale: float = 1.4,
    tint: tuple[int, int] = Button.tint,
) -> list[Widget]:
    return [
        Tile(
            cell,
            label,
            action,
            icon=icon,
            icon_scale=icon_scale,
            style=SMALL_LABEL,
            tint=tint,
        )
        for cell, (label, icon, action) in zip(
            row.columns(len(choices), gap=48 / len(choices)), choices, strict=True
        )
    ]


class Title(Screen):
    covers_screen = True

    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context)
        self.music = f"{game.id}/title"
        self.heading = _(game.card.title)
        self._game = game
        self.card = game.card
        self._study = Study(context, game) if game.course else None
        self._lesson: Lesson | None = None
        self._bests: dict[str, int] = {}
        self._rows: dict[Rect, Mode] = {}
        self._mode = game.modes[0]

    def on_shown(self) -> None:
        self._bests = {}
        self._lesson = self._study.current() if self._study else None
        for run in self.context.saves.results(self.context.player.id, self._game.id):
            if run.lesson == (self._lesson and self._lesson.id):
                self._bests[run.mode] = max(run.score, self._bests.get(run.mode, 0))
        super().on_shown()

    def widgets(self) -> Sequence[Widget]:
        game = self._game
        top = self._top_row()
        room = MODES.trimmed(top=TOP.height + 20) if top else MODES
        room = room.trimmed(
            top=max(0, room.height - TALLEST_MODE * len(game.ranked_modes))
        )
        self._rows = dict(
            zip(
                room.rows(len(game.ranked_modes), gap=10),
                game.ranked_modes,
                strict=True,
            )
        )
        modes = [self._mode_button(row, mode) for row, mode in self._rows.items()]
        untimed = [
            Button(
                row.trimmed(left=row.width - UNTIMED_WIDTH),
                _("Untimed"),
                partial(self._choose, mode.untimed),
                group=_(mode.title),
                style=SMALL_LABEL,
            )
            for row, mode in self._rows.items()
            if mode.untimed
        ]
        extras: list[Choice] = [
            (
                _("How to play"),
                "shell/icon-help",
                self.open(HowToPlay, game, partial(self.play, game.tutorial)),
            ),
            (
                _("Top ten"),
                "shell/icon-trophy",
                lambda: self.open(TopTen, game, self._mode)(),
            ),
            (
                _("Progress"),
                "shell/icon-chart",
                lambda: open_progress(self.context, game, self._mode, self._practise),
            ),
        ]
        extras += [] if top else self._other_doors()
        return [
            *modes,
            *untimed,
            *_tiles(EXTRAS, extras),
            self.back_button(BACK, icon_only=True),
            *top,
        ]

    def _mode_button(self, row: Rect, mode: Mode) -> Button:
        return Button(
            row.trimmed(right=UNTIMED_WIDTH + 10 if mode.untimed else 0),
            _(mode.title),
            partial(self._choose, mode),
            icon=mode.icon,
            icon_scale=fitted_scale(mode.icon, min(1.4, row.height / 60)),
            note=_(mode.blurb),
            style=BIG_LABEL
            if row.height >= ROOMY_MODE
            else theme.LABEL._replace(size=26),
        )

    def _top_row(self) -> Sequence[Widget]:
        game = self._game
        if self._study and self._lesson:
            chart = self.open(
                LessonMap, self._study, partial(self._begin, game.modes[0])
            )
            return [
                Button(
                    TOP,
                    _("Lessons"),
                    chart,
                    icon="shell/icon-map",
                    icon_scale=1.4,
                    note=self._lesson.title,
                    style=BIG_LABEL,
                    tint=theme.BLUE,
                )
            ]
        choices = self._other_doors()
        return (
            _tiles(TOP, choices, icon_scale=1, tint=theme.BLUE)
            if len(choices) > 1
            else []
        )

    def _other_doors(self) -> list[Choice]:
        """Several have a row of their own, and one alone joins those along the bottom."""
        game = self._game
        context = self.context
        choices: list[Choice] = []
        if game.welcome is Welcome.TUTORIAL_OFFERED:
            choices.append(
                (_("Tutorial"), "shell/icon-idea", partial(self.play, game.tutorial))
            )
        if game.has(TurnTaking) and not context.in_class:
            choices.append(
                (
                    _("Take turns"),
                    "shell/icon-people",
                    lambda: self.open(LineUp, game, self._mode)(),
                )
            )
        if game.subject and game.subject.assessment:
            choices.append(
                (
                    _("Tests"),
                    "shell/icon-test",
                    self.open(
                        TestReport, Study(context, game), game.subject.assessment
                    ),
                )
            )
        return choices

    def _choose(self, mode: Mode) -> None:
        self._mode = mode
        if mode.shares_seed:
            self.open(
                ContestCode,
                partial(self._begin, mode),
                self._lesson.title if self._lesson else "",
            )()
        else:
            self._begin(mode)

    def _begin(self, mode: Mode, seed: str | None = None) -> None:
        """A player who has never played this game meets its tutorial first."""
        context = self.context
        game = self._game
        chosen = Play(
            context, game, mode, seed, self._study.current() if self._study else None
        )
        if seed is None and (
            resume := resumption(context, game, mode, context.scenes.push)
        ):
            ways: list[Choice] = [
                (_("Back"), "shell/icon-back", lambda: None),
                (
                    _("Start over"),
                    "shell/icon-restart",
                    partial(context.scenes.push, chosen),
                ),
                resume,
            ]
            words = _("You have a saved game. Starting over will replace it.")
            context.scenes.push(
                offer := Message(
                    context, _(mode.title), avatar_of(context.player), [words], ways
                )
            )
            offer.focus_on(resume[0])
        elif game.welcome is Welcome.STRAIGHT_IN or context.saves.results(
            context.player.id, game.id
        ):
            context.scenes.push(chosen)
        elif game.welcome is Welcome.TUTORIAL_FIRST:
            context.scenes.push(Play(context, game, game.tutorial, then=chosen))
        else:
            choices: list[Choice] = [
                (_("Back"), "shell/icon-back", lambda: None),
                (_("Tutorial"), "shell/icon-idea", partial(self.play, game.tutorial)),
                (
                    _("Just play"),
                    "shell/icon-play",
                    partial(context.scenes.push, chosen),
                ),
            ]
            words = _("The tutorial shows you everything in a few minutes.")
            context.scenes.push(
                offer := Message(
                    context,
                    _("First time here?"),
                    avatar_of(context.player),
                    [words],
                    choices,
                )
            )
            offer.focus_on(_("Tutorial"))

    def _practise(self, mode: Mode, lesson: Lesson) -> None:
        self.play(mode, lesson=lesson)

    def play_daily(self, seed: str) -> None:
        self._begin(self._game.mode(self._game.daily_mode), seed)

    def carry_on(self, mode_id: str) -> None:
        """Opens the player's saved game in that mode."""
        if (mode := self._go_to(mode_id)) and (
            play := carried_on(self.context, self._game, mode)
        ):
            self.context.scenes.push(play)

    def play_again(self, mode_id: str) -> None:
        """Starts a new round of that mode, as its own button does."""
        if mode := self._go_to(mode_id):
            self._choose(mode)

    def _go_to(self, mode_id: str) -> Mode | None:
        """Finds a mode, and puts the focus on it. A later release may have left the id of another."""
        mode = next((each for each in self._game.modes if each.id == mode_id), None)
        if mode and mode in self._rows.values():
            self._mode = mode
            self.focus_on(_(mode.title))
        return mode

    def play(
        self, mode: Mode, seed: str | None = None, lesson: Lesson | None = None
    ) -> Play:
        play = Play(
            self.context,
            self._game,
            mode,
            seed,
            None if mode is self._game.tutorial else lesson,
        )
        self.context.scenes.push(play)
        return play

    def key_names(self) -> KeyNames:
        return self.context.keymap(self._game).names(self.context.on_pad)

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.sprite(f"{self._game.id}/title")

    def draw_content(self, canvas: Canvas) -> None:
        if any(
            mode.untimed for mode in self._rows.values()
        ):  # So many buttons need a quiet ground.
            canvas.box(
                MODES._replace(height=EXTRAS.bottom - MODES.y).inset(-16, -14),
                theme.PLUM,
                30,
                alpha=0.8,
            )
        canvas.sprite(f"{self._game.id}/logo", (370, 125))
        modes = list(self._rows.values())
        player = self.context.player
        mode = modes[self.menu.index] if self.menu.index < len(modes) else self._mode
        words = name_of(player)
        if mode in modes and (best := self._bests.get(mode.id)):
            line = _("{name}, your best in {mode} is {score}")
            words = line.format(name=words, mode=_(mode.title), score=points(best))
        width = min(CAPTION.width, canvas.text_width(words, theme.CAPTION) + 100)
        pill = CAPTION._replace(width=width)
        canvas.box(pill, theme.INK, FULLY_ROUND, alpha=0.85)
        canvas.sprite(avatar_of(player), (pill.x + 32, pill.centre[1]), 0.5)
        canvas.text(
            words, pill.trimmed(left=72, right=20).inset(0, 6), theme.CAPTION, LEFT
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for row, mode in self._rows.items():
            if mode.medal and (medal := mode.medal(self._bests.get(mode.id, 0))):
                canvas.sprite(medal, (row.right - UNTIMED_WIDTH - 40, row.y + 22))
