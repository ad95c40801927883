"""Players pass one device round, play the same deal, and are ranked."""

from collections.abc import Sequence
from functools import partial

from recess.app.context import Context, avatar_of, name_of
from recess.app.screens.base import Choice, Message, Panel
from recess.app.screens.play import Play, new_seed
from recess.app.screens.players import ProfileEditor
from recess.app.screens.top_ten import MEDALS, ModeTabs
from recess.app.services import formatting
from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.graphics.effects import CONFETTI, Effects
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import FULL_SPEED
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Tile, Widget
from recess.game_api.game import AnyGame
from recess.game_api.modes import Mode
from recess.game_api.teaching import TallyLabels
from recess.storage.documents import GUEST, Profile, Result

FEWEST = 2
MOST = 8
COLUMNS = 5
ROWS = 2
IN_ONE_COLUMN = 5
_ENTRY = theme.LABEL._replace(size=30)
_SMALL = theme.LABEL._replace(size=20, colour=theme.PLUM)


class LineUp(ModeTabs):
    def __init__(self, context: Context, game: AnyGame, mode: Mode) -> None:
        super().__init__(context, game, mode)
        self.heading = _("Take turns")
        self._chosen = [context.player]

    def on_shown(self) -> None:
        everyone = [*self.context.saves.profiles(), self.context.profile(GUEST)]
        self._pages = self.paged(everyone, COLUMNS * ROWS - 1)
        super().on_shown()

    def load(self) -> None:
        pass

    def footer_widgets(self) -> Sequence[Widget]:
        cells = iter(self.page.trimmed(bottom=44).grid(COLUMNS, ROWS, gap=16))
        tiles = [
            Tile(
                next(cells),
                name_of(each),
                partial(self._toggle, each),
                icon=avatar_of(each),
                icon_scale=0.9,
                chosen=each in self._chosen,
            )
            for each in self._pages.shown
        ]
        newcomer = self.open(ProfileEditor, None, self._toggle)
        return [
            *tiles,
            Tile(
                next(cells),
                _("New player"),
                newcomer,
                icon="shell/icon-plus",
                icon_scale=1.6,
            ),
            Button(
                self.footer.trimmed(left=self.footer.width - 300),
                _("Start"),
                self._start,
                icon="shell/icon-play",
            ),
            self.back_button(self.back_corner),
            *self._pages.buttons(),
        ]

    def _toggle(self, player: Profile) -> None:
        if player in self._chosen:
            self._chosen.remove(player)
        elif len(self._chosen) < MOST:
            self._chosen.append(player)
        else:
            self.context.speaker.play("shell/deny")
        self.refresh()

    def _start(self) -> None:
        if len(self._chosen) < FEWEST:
            self.context.speaker.play("shell/deny")
        else:
            self.context.scenes.replace(
                self, Ranking(self.context, self.game, self.mode, self._chosen)
            )

    def draw_body(self, canvas: Canvas) -> None:
        words = _(
            "Choose from {fewest} to {most} players. Each gets the same deal. Chosen: {count}"
        )
        note = self.page.trimmed(top=self.page.height - 38, bottom=-8)
        style = theme.SUMS._replace(
            colour=theme.BERRY if len(self._chosen) < FEWEST else theme.INK
        )
        canvas.text(
            words.format(fewest=FEWEST, most=MOST, count=len(self._chosen)), note, style
        )
        self._pages.draw(canvas)


class Ranking(Panel):
    """Each plays as themself, with their own settings, and the round counts towards their own progress."""

    belongs_to_player = True

    def __init__(
        self,
        context: Context,
        game: AnyGame,
        mode: Mode,
        players: Sequence[Profile],
        seed: str | None = None,
    ) -> None:
        super().__init__(context)
        self._game = game
        self._mode = mode
        self._players = list(players)
        self._host = context.player
        self._seed = seed or new_seed()
        self._results: list[Result] = []
        self._play: Play | None = None
        self._effects = Effects(self._seed)

    @property
    def _next(self) -> Profile | None:
        return next(iter(self._players[len(self._results) :]), None)

    def on_shown(self) -> None:
        if self._play and (result := self._play.recorder.result):
            self._results.append(result)
            if not self._next:
                self._effects.reduced_motion = self.context.settings.reduced_motion
                self._effects.burst(CONFETTI, (self.body.x + 200, self.body.y + 60))
                self.context.speaker.play("shell/best")
        self._play = None
        self.menu.index = 0
        first = [
            player
            for player, run in zip(self._players, self._results, strict=False)
            if self._place(run) == 1
        ]
        self.heading = _("{mode}: ranking").format(mode=_(self._mode.title))
        if not self._next:
            self.heading = (
                _("{name} wins!").format(name=name_of(first[0]))
                if len(first) == 1
                else _("It is a tie!")
            )
        super().on_shown()

    def on_closed(self) -> None:
        self.context.switch_player(self._host)

    def _place(self, run: Result) -> int:
        return 1 + sum(other.score > run.score for other in self._results)

    def widgets(self) -> Sequence[Widget]:
        corner = self.footer.trimmed(left=self.footer.width - 560)
        if player := self._next:
            label = _("{name}’s turn").format(name=name_of(player))
            go = Button(
                corner, label, partial(self._hand_to, player), icon="shell/icon-play"
            )
        else:
            go = Button(
                corner,
                _("Again, with a new deal"),
                self._again,
                icon="shell/icon-restart",
            )
        return [go, self.back_button(self.back_corner)]

    def _hand_to(self, player: Profile) -> None:
        self.context.switch_player(player)
        self._play = Play(
            self.context, self._game, self._mode, self._seed, one_try=True
        )
        self.context.scenes.push(self._play)

    def _again(self) -> None:
        """Whoever went first, and had nobody to watch, now goes last."""
        self._players.append(self._players.pop(0))
        self._seed = new_seed()
        self._results = []
        self.on_shown()

    def back(self) -> None:
        if not (self._results and self._next):
            super().back()
            return
        choices: list[Choice] = [
            (_("Keep playing"), "shell/icon-back", lambda: None),
            (_("Stop"), "shell/icon-quit", super().back),
        ]
        words = _("Some players have not had their turn. The scores so far are kept.")
        self.open(Message, _("Stop here?"), avatar_of(self._next), [words], choices)()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._effects.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._effects.draw(canvas)

    def draw_body(self, canvas: Canvas) -> None:
        played = sorted(
            zip(self._players, self._results, strict=False),
            key=lambda entry: -entry[1].score,
        )
        entries = [
            *played,
            *((player, None) for player in self._players[len(played) :]),
        ]
        columns = (
            self.body.columns(2, gap=16)
            if len(entries) > IN_ONE_COLUMN
            else [self.body.inset(150, 0)]
        )
        rows = [
            row
            for column in columns
            for row in column.rows(max(MOST // 2, len(entries) // len(columns)), gap=8)
        ]
        for row, (player, run) in zip(rows, entries, strict=False):
            lit = player == self._next or (
                not self._next and run is not None and self._place(run) == 1
            )
            canvas.box(
                row,
                theme.MINT if lit else theme.PAPER if run else theme.SAND,
                20,
                theme.INK if lit else theme.TAN,
                3,
            )
            badge = (row.x + 40, row.centre[1])
            if run:
                if self._place(run) <= MEDALS:
                    canvas.sprite(f"shell/medal-{self._place(run)}", badge, 1.3)
                canvas.text(
                    str(self._place(run)),
                    Rect.around(badge, 40, 28),
                    theme.LABEL._replace(size=24),
                )
            canvas.sprite(avatar_of(player), (row.x + 116, row.centre[1]), 0.72)
            upper, lower = row.trimmed(168, 8, 130, 8).rows(2)
            canvas.text(name_of(player), upper, _ENTRY, LEFT)
            canvas.text(self._note(player, run), lower, _SMALL, LEFT)
            if run:
                canvas.text(
                    formatting.points(run.score),
                    row.trimmed(row.width - 128, 8, 18, 8),
                    theme.FIGURE,
                    RIGHT,
                )
                if run.speed < FULL_SPEED:
                    canvas.sprite(
                        "shell/icon-snail", (row.right - 34, row.bottom - 20), 0.7
                    )

    def _note(self, player: Profile, run: Result | None) -> str:
        if run is None:
            return _("Next to play") if player == self._next else _("Waiting")
        terms = self._game.subject.tally_labels if self._game.subject else TallyLabels()
        return f"{_(terms.right).format(count=run.tally.right)} · {formatting.accuracy(run.tally.accuracy)}"
