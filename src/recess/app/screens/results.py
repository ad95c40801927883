"""How a run went, and what to do next."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from recess.app.context import Context, avatar_of, name_of
from recess.app.screens.base import Choice, Panel
from recess.app.screens.daily import daily_seed
from recess.app.screens.players import Players
from recess.app.screens.review import Review
from recess.app.screens.top_ten import TopTen
from recess.app.services import formatting
from recess.app.services.study import Study, stars_of
from recess.app.widgets.stars import count_stars, draw_stars
from recess.engine import assets
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.easing import ease_out
from recess.engine.graphics.effects import CONFETTI, Effects
from recess.engine.graphics.text import DISPLAY, shorten
from recess.engine.i18n import _
from recess.engine.input.events import Input, Press
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import FULL_SPEED, SLOWEST_SPEED, Outcome
from recess.engine.ui import theme
from recess.engine.ui.scene import Action
from recess.engine.ui.widgets import Button, Widget, fitted_scale, format_percent
from recess.game_api.game import AnyGame
from recess.game_api.teaching import TallyLabels
from recess.game_api.view import Summary
from recess.learning.attempts import Attempted
from recess.learning.lessons import STARS_TO_MOVE_ON, Lesson
from recess.storage.documents import GUEST, Result

COUNTING_SECONDS = 0.9
COUNTING_TICKS = 12
STAR_SECONDS = 0.35
DEAF_SECONDS = 1.4
"""The key that confirms is also the one that a player may still be hammering."""
SCORE = theme.FIGURE._replace(size=84)
REPLAY_HEIGHT = 72


class Sequels(NamedTuple):
    """The ways to start another run."""

    again: Callable[[], None]
    lesson: Callable[[Lesson], None]
    mode: Callable[[str], None]
    resume: Choice | None


class Results(Panel):
    frame = Rect(150, 48, 980, 648)

    def __init__(
        self,
        context: Context,
        game: AnyGame,
        result: Result,
        summary: Summary,
        mistakes: Sequence[Attempted],
        leave: Callable[[], None],
        sequels: Sequels | None,
    ) -> None:
        """A player's turn in a contest has no sequels."""
        super().__init__(context)
        self.heading = summary.headline
        self.result = result
        self._game = game
        self._summary = summary
        self._mistakes = mistakes
        self._leave = leave
        self._sequels = sequels
        self._ranked = game.mode(result.mode) in game.ranked_modes
        top = [
            run.id
            for run in context.saves.top_ten(
                game.id, result.mode, bool(game.mode(result.mode).resume_label)
            )
            if self._ranked
        ]
        self._place = top.index(result.id) + 1 if result.id in top else None
        own = self._own_runs()
        self._best_before = self._best_of(own)
        self._detail = summary.detail
        tries = sum(run.seed == result.seed for run in own)
        if result.seed == daily_seed(result.at):
            self._detail = _("Today’s round · Try {number}").format(number=tries)
        elif game.mode(result.mode).shares_seed:
            self._detail = _("Contest code: {code} · Try {number}").format(
                code=result.seed, number=tries
            )
        self._lesson = (
            Study(context, game).title_of(result.lesson) if game.course else ""
        )
        self._stars = stars_of(result)
        self._next = (
            Study(context, game).suggestion()
            if self._stars >= STARS_TO_MOVE_ON
            else None
        )
        self._effects = Effects(result.id)
        self._effects.reduced_motion = context.settings.reduced_motion
        for tick in range(COUNTING_TICKS if result.score else 0):
            self._effects.after(
                tick * COUNTING_SECONDS / COUNTING_TICKS,
                partial(context.speaker.play, "shell/tally"),
            )
        for star in range(self._stars):
            self._effects.after(
                COUNTING_SECONDS + star * STAR_SECONDS,
                partial(context.speaker.play, "shell/select"),
            )
        if self._is_best:
            self._effects.after(COUNTING_SECONDS, self._celebrate)

    def _own_runs(self) -> list[Result]:
        runs = self.context.saves.results(
            self.result.player, self._game.id, self.result.mode
        )
        return [
            run for run in runs if run.lesson == self.result.lesson and self._ranked
        ]

    def _best_of(self, runs: list[Result]) -> int:
        return max((run.score for run in runs if run.id != self.result.id), default=0)

    @property
    def _can_be_named(self) -> bool:
        """Answers and saved games would stay behind with the guest, and the player might be too young."""
        game = self._game
        is_simple = not (
            game.subject
            or game.card.is_scary
            or game.mode(self.result.mode).resume_label
        )
        return is_simple and bool(self._place) and self.result.player == GUEST

    @property
    def _is_best(self) -> bool:
        return (
            self._ranked
            and self.result.score > self._best_before
            and not self._summary.offers_slower
        )

    def _celebrate(self) -> None:
        self.context.speaker.play("shell/best")
        for x in (self.body.x + 110, self.body.right - 110):
            self._effects.burst(CONFETTI, (x, self.body.y + 90))

    def widgets(self) -> Sequence[Widget]:
        first = (
            self._ways_on(self._sequels)
            if self._sequels
            else [(_("Ranking"), "shell/icon-people", self.back)]
        )
        if self._mistakes and self._game.subject:
            label = _("Review ({count})").format(count=len(self._mistakes))
            first.append(
                (
                    label,
                    "shell/icon-idea",
                    self.open(Review, self._game.subject, self._mistakes),
                )
            )
        second: list[Choice] = (
            [(_("Menu"), "shell/icon-home", self.back)] if self._sequels else []
        )
        if self._can_be_named:
            second.insert(0, (_("Add your name"), "shell/icon-edit", self._ask_who))
        if self._ranked:
            mode = self._game.mode(self.result.mode)
            second.insert(
                0,
                (
                    _("Top ten"),
                    "shell/icon-trophy",
                    self.open(TopTen, self._game, mode, self.result.id),
                ),
            )
        return [
            Button(cell, label, action, icon=icon)
            for row, choices in (
                (self.footer.moved(0, -84), first),
                (self.footer, second),
            )
            for cell, (label, icon, action) in zip(
                row.inset(0 if len(choices) > 1 else 230, 0).columns(
                    len(choices), gap=18
                ),
                choices,
                strict=True,
            )
        ]

    def _ask_who(self) -> None:
        self.open(Players, self._claim)()

    def _claim(self) -> None:
        context = self.context
        player = self.context.player.id
        if player == GUEST:
            return
        if not context.saves.results(
            player
        ):  # A newcomer goes on as they have been playing.
            guests = context.saves.player_settings(GUEST).by_name()
            context.change_settings(
                **{name: value for name, value in guests.items() if name != "younger"}
            )
        self.result = replace(self.result, player=player)
        context.saves.save_result(self.result)
        self._best_before = self._best_of(self._own_runs())
        self.refresh()

    def _ways_on(self, sequels: Sequels) -> list[Choice]:
        def again_slower() -> None:
            self.context.change_settings(speed=SLOWEST_SPEED)
            sequels.again()

        ways: list[Choice] = [(_("Play again"), "shell/icon-restart", sequels.again)]
        if sequels.resume:
            ways.insert(0, sequels.resume)
        if self._summary.next_mode:
            label, mode = self._summary.next_mode
            place = 0 if self.result.outcome is Outcome.WON else len(ways)
            ways.insert(place, (label, "shell/icon-next", partial(sequels.mode, mode)))
        if self._summary.offers_slower and self.result.speed > SLOWEST_SPEED:
            ways.insert(1, (_("Try at half speed"), "shell/icon-snail", again_slower))
        if self._next and self._next.id != self.result.lesson:
            ways.insert(
                0,
                (
                    _("Next lesson"),
                    "shell/icon-map",
                    partial(sequels.lesson, self._next),
                ),
            )
        return ways

    def handle(self, event: Input) -> None:
        if self._effects.now > DEAF_SECONDS or event != Press(Action.CONFIRM):
            super().handle(event)

    def back(self) -> None:
        self._leave()

    def narrate(self) -> Narration:
        scene, focus = super().narrate()
        return Narration(
            f"{scene} {count_stars(self._stars)}." if self._stars else scene, focus
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._effects.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._effects.draw(canvas)

    def draw_body(self, canvas: Canvas) -> None:
        body = self.body
        result = self.result
        player = self.context.player
        middle = body.inset(210, 0)
        if self._stars:
            popped = min(
                self._stars, (self._effects.now - COUNTING_SECONDS) / STAR_SECONDS
            )
            draw_stars(
                canvas,
                (middle.centre[0], body.y + 20),
                self._stars if self._effects.reduced_motion else popped,
                1.1,
            )
        else:
            canvas.text(
                self._detail, middle._replace(height=56).moved(0, -8), theme.SUMS
            )
        counted = result.score * ease_out(self._effects.now / COUNTING_SECONDS)
        canvas.text(
            formatting.points(counted),
            Rect(middle.x, body.y + 56, middle.width, 86),
            SCORE,
        )
        lesson = theme.SUMS._replace(size=22, colour=theme.DUSK)
        canvas.text(
            shorten(self._lesson, lesson, middle.width),
            Rect(middle.x, body.y + 142, middle.width, 28),
            lesson,
        )
        self._draw_standing(canvas, Rect(middle.x, body.y + 176, middle.width, 50))

        portrait = Rect(body.x, body.y - 16, 200, 240)
        canvas.box(portrait, theme.LILAC, 24)
        x, y = assets.sprite_info(self._summary.picture).box.centre
        canvas.sprite(
            self._summary.picture, (portrait.centre[0] - x, portrait.centre[1] - y)
        )
        if self._summary.prize:
            canvas.sprite(
                self._summary.prize, (portrait.right + 66, portrait.centre[1] - 6)
            )
        badge = portrait.moved(body.width - portrait.width, 0)
        canvas.box(badge, theme.SAND, 24)
        canvas.sprite(avatar_of(player), (badge.centre[0], badge.y + 70))
        canvas.text(name_of(player), badge.trimmed(8, 126, 8, 66), theme.LABEL)
        if self._place:
            canvas.sprite("shell/trophy", (badge.right - 36, badge.y + 92), 0.42)
            place = _("Number {place} in the top ten").format(place=self._place)
            canvas.text(
                place, badge.trimmed(8, 176, 8, 0), theme.NOTE._replace(face=DISPLAY)
            )

        strip = Rect(body.x, body.y + 240, body.width, 138)
        if self._summary.draw_mistakes and self._mistakes:
            strip = strip.trimmed(top=-8, bottom=REPLAY_HEIGHT - 8)
            beneath = Rect(strip.x, strip.bottom + 6, strip.width, REPLAY_HEIGHT - 4)
            self._summary.draw_mistakes(
                canvas,
                beneath,
                [each.question for each in self._mistakes],
                self._effects.now,
            )
        self._draw_tally(canvas, strip)

    def _draw_tally(self, canvas: Canvas, strip: Rect) -> None:
        tally = self.result.tally
        terms = self._game.subject.tally_labels if self._game.subject else TallyLabels()
        missed = _(terms.missed).format(wrong=tally.wrong, lost=tally.unanswered)
        facts = self._summary.facts or (
            ("shell/icon-check", _(terms.right).format(count=tally.right), missed),
            (
                "shell/icon-target",
                formatting.accuracy(tally.accuracy),
                _(terms.accuracy),
            ),
            (
                "shell/icon-clock",
                formatting.duration(tally.seconds_per_answer),
                _(terms.pace),
            ),
        )
        for cell, (icon, figure, label) in zip(
            strip.columns(len(facts), gap=18), facts, strict=True
        ):
            canvas.box(cell, theme.SAND, 20)
            canvas.sprite(icon, (cell.x + 40, cell.centre[1]), fitted_scale(icon, 1.3))
            upper, lower = cell.trimmed(78, cell.height / 10, 6, cell.height / 16).rows(
                2
            )
            canvas.text(figure, upper, theme.FIGURE, LEFT)
            canvas.text(label, lower, theme.NOTE._replace(face=DISPLAY), LEFT)

    def _draw_standing(self, canvas: Canvas, rect: Rect) -> None:
        words = []
        if self._is_best:
            words.append(_("Your best yet!"))
        elif self._best_before:
            words.append(
                _("Your best: {score}").format(
                    score=formatting.points(self._best_before)
                )
            )
        slowed = self.result.speed < FULL_SPEED
        if slowed:
            words.append(
                _("{percent} speed").format(percent=format_percent(self.result.speed))
            )
        if words:
            line = " · ".join(words)
            pill = Rect.around(
                rect.centre,
                min(rect.width, canvas.text_width(line, theme.SUMS) + 92),
                rect.height,
            )
            canvas.box(pill, theme.MINT if self._is_best else theme.SAND, FULLY_ROUND)
            canvas.sprite(
                "shell/icon-snail" if slowed else "shell/icon-star",
                (pill.x + 34, pill.centre[1]),
                0.9,
            )
            canvas.text(line, pill.trimmed(left=62, right=20).inset(0, 2), theme.SUMS)
