"""What the game says in words: banners, the tutorial's prompts, and answers to remember."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.easing import ease_out, linear, overshoot, stepped
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect, clamp
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.content.explanations import explain
from recess.games.math_apocalypse.content.expressions import figure
from recess.games.math_apocalypse.content.questions import Problem
from recess.games.math_apocalypse.rules.game_rules import MISSES_TO_REVEAL, Rules
from recess.games.math_apocalypse.rules.spawning import ScriptedFlock
from recess.games.math_apocalypse.view import style
from recess.games.math_apocalypse.view.style import art

PROMPTS = (
    N_("A bird! Type the answer to its sum, then press [[cast]] or tap the flame."),
    N_("Answer birds in any order. Your fireball finds the one with that answer."),
    N_("An owl wears armour. It takes three right answers."),
    N_(
        "Six right in a row double your points. Now stop this bird before it reaches you!"
    ),
)
"""One for each of the tutorial's waves."""

RIBBON = (layout.MIDDLE, 158)
BANNER_FADE_SECONDS = 0.25
BANNER_DROP = 12
ADVICE = Rect(410, 516, 460, 116)
REVEAL_PANEL = Rect(400, 458, 480, 176)
MISSED = Rect.around((layout.MIDDLE, 600), 300, 62)
MISSED_SECONDS = 10
MISSED_AT_LEAST = 2.5


@dataclass(frozen=True)
class _Banner:
    words: Callable[[], tuple[str, str]]
    """Its title and subtitle, in the language of the moment."""
    start: float
    end: float


class Captions:
    def __init__(self, siege: Rules) -> None:
        self._siege = siege
        self._time = 0.0
        self._banner = _Banner(lambda: ("", ""), 0, 0)
        self._missed: list[Problem] = []
        self._missed_for = 0.0

    def announce(self, words: Callable[[], tuple[str, str]], seconds: float) -> None:
        self._banner = _Banner(words, self._time, self._time + seconds)

    def remember(self, question: Problem) -> None:
        self._missed.append(question)

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._missed_for = self._missed_for + seconds if self._missed else 0
        hurried = len(self._missed) > 1 and self._missed_for > MISSED_AT_LEAST / (
            len(self._missed) - 1
        )
        if hurried or self._missed_for > MISSED_SECONDS:
            self._missed = self._missed[1:]
            self._missed_for = 0

    def draw(self, canvas: Canvas, still: bool) -> None:
        siege = self._siege
        if revealed := next(
            (bird for bird in siege.birds if siege.is_revealed(bird)), None
        ):
            _draw_lesson(canvas, revealed.question)
        elif siege.cooling and not siege.outcome:
            warning = _("Too many guesses! Your staff cools in {seconds}…")
            _draw_advice(
                canvas,
                warning.format(seconds=math.ceil(siege.cooling / TICKS_PER_SECOND)),
            )
        elif self._missed:
            solved = self._missed[0].reworded.solved
            with canvas.moved(
                *MISSED.centre,
                scale=1 if still else 0.6 + 0.4 * overshoot(self._missed_for / 0.25),
            ):
                width = clamp(
                    canvas.text_width(solved, style.SUM), MISSED.width, ADVICE.width
                )
                card = Rect.around((0, 0), width, MISSED.height)
                canvas.box(card, style.INK, FULLY_ROUND, style.GOLD, 4)
                canvas.text(
                    solved, card.inset(22, 8), style.SUM._replace(colour=style.CREAM)
                )
        elif stuck := next(
            (b for b in siege.birds if b.misses >= MISSES_TO_REVEAL and siege.hearts),
            None,
        ):
            _draw_advice(canvas, explain(stuck.question).strategy)
        elif isinstance(siege.flock, ScriptedFlock) and siege.birds:
            _draw_advice(canvas, _(PROMPTS[siege.flock.sent - 1]))
        if self._time < self._banner.end:
            self._draw_banner(canvas, self._banner, still)

    def _draw_banner(self, canvas: Canvas, banner: _Banner, still: bool) -> None:
        """It drops a little as it fades in. Letters that slid far, or bounced, would flicker."""
        shown = linear(
            min(self._time - banner.start, banner.end - self._time)
            / BANNER_FADE_SECONDS
        )
        lift = 0 if still else BANNER_DROP * (1 - ease_out(shown))
        title, subtitle = banner.words()
        with canvas.moved(RIBBON[0], RIBBON[1] - lift, alpha=stepped(shown, 4)):
            canvas.sprite(art("ribbon"))
            canvas.text(title, Rect.around((0, -8), 560, 60), style.BANNER)
            if subtitle:
                line = style.HUD._replace(size=26)
                pill = Rect.around(
                    (0, 60), min(720, canvas.text_width(subtitle, line) + 56), 46
                )
                canvas.box(pill, style.INK, FULLY_ROUND, style.GOLD, 3)
                canvas.text(subtitle, pill.inset(20, 7), line)


def _draw_advice(canvas: Canvas, words: str) -> None:
    canvas.box(ADVICE, style.CREAM, 24, style.INK, 4)
    canvas.text(words, ADVICE.inset(18, 10), style.ADVICE)


def _draw_lesson(canvas: Canvas, question: Problem) -> None:
    canvas.box(REVEAL_PANEL, style.CREAM, 24, style.INK, 4)
    room = REVEAL_PANEL.inset(16, 8)
    way = explain(question.reworded)
    canvas.text(way.strategy, room._replace(height=74), style.SUM._replace(size=23))
    canvas.text(
        way.working,
        room.trimmed(top=76, bottom=40),
        style.SUM._replace(size=32, colour=style.PINE),
    )
    prompt = _("Now type {answer}.").format(answer=figure(question.answer))
    canvas.text(prompt, room.trimmed(top=122, bottom=2), style.SUM._replace(size=28))
