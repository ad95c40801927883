"""The help below the wizard: tutorial prompts, strategies, and missed answers."""

import math
from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import overshoot
from recess.engine.graphics.math_text import draw_math_text, math_text_width
from recess.engine.graphics.text import shorten
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect, clamp, lerp
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.engine.typed_fractions import has_fraction
from recess.game_api.answer_entry.keys import EntryKey
from recess.game_api.writing import write
from recess.games.math_apocalypse.content.explanations import explain
from recess.games.math_apocalypse.content.own_lessons.set_questions import SetProblem
from recess.games.math_apocalypse.content.problem import Problem
from recess.games.math_apocalypse.key_layout import key_for
from recess.games.math_apocalypse.rules.enemies import Bird
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.rules.spawning import ScriptedSpawner
from recess.games.math_apocalypse.rules.state import MISSES_BEFORE_HELP
from recess.games.math_apocalypse.view import prompts, revealed, style
from recess.games.math_apocalypse.view.carried import banner_of
from recess.games.math_apocalypse.view.keypad import Keypad, draw_key

TUTORIAL_PROMPTS = (
    N_("A bird! Type the answer to its sum, then press [[cast]] or tap the flame."),
    N_("Answer birds in any order. Your fireball finds the one with that answer."),
    N_("An owl wears armour. It takes three right answers."),
    N_(
        "Six right in a row double your points. "
        "Now stop this bird before it reaches you!"
    ),
)
"""There is one prompt for each of the tutorial's waves."""

ADVICE_PANEL = Rect(410, 516, 460, 116)
ABOVE_LETTERS_PANEL = Rect(410, 504, 460, 78)
BESIDE_CHOICES_PANEL = Rect(250, 612, 480, 96)
NUDGE_STYLE = style.QUESTION._replace(size=30)
GIVEN_WIDTH = 130

EXAMPLE_WIDTH = 190
EXAMPLE_HEIGHT = 108
EXAMPLE_KEY_PITCH = 52
EXAMPLE_PADDING = 14
EXAMPLE_STYLE = style.QUESTION._replace(size=28)
KEYBOARD_NOTE_HEIGHT = 30
KEYBOARD_NOTE_STYLE = style.QUESTION._replace(size=22)

MISSED_WIDTH = 300
MISSED_HEIGHT = 62
MISSED_LINES = 1.5
"""How many panels wide a missed answer may be, at its smallest, before it is cut."""
TALL_MISSED_HEIGHT = 84
MISSED_STYLE = style.QUESTION._replace(colour=style.CREAM)
MISSED_POP_SECONDS = 0.25
MISSED_START_SCALE = 0.6
MISSED_SECONDS = 10
MISSED_SECONDS_BEFORE_A_RULE = 4
QUEUED_MISSED_SECONDS = 2.5
"""While others wait, a missed answer gets this long, divided by how many they are."""


class _Nudge(NamedTuple):
    """An answer that had the right value, and was not yet in the right form."""

    question: Problem
    given: str


class Coach:
    """Shows the most pressing piece of help, one at a time."""

    def __init__(self, rules: Rules, keypad: Keypad) -> None:
        self._rules = rules
        self._keypad = keypad
        self._missed: list[Problem] = []
        """The questions of birds that got through. The first is on show."""
        self._missed_age = 0.0
        self._nudge: _Nudge | None = None
        self._unreadable_entry: str | None = None
        self._has_chosen = False
        self.prompts = prompts.Prompts(rules)

    def show_nudge(self, bird: Bird, given: str) -> None:
        """Say what is left to do, for as long as the question is in the sky."""
        self._nudge = _Nudge(bird.question, given)

    def show_unreadable(self) -> None:
        """Ask for the entry to be finished, until it changes."""
        self._unreadable_entry = self._rules.entry

    def note_choice(self) -> None:
        """Stop saying how to make a choice."""
        self._has_chosen = True

    def show_missed(self, question: Problem) -> None:
        """Queue the answer to a question that got through, for the player to see."""
        self._missed.append(question)

    def update(self, seconds: float) -> None:
        self.prompts.update(seconds)
        if self._unreadable_entry != self._rules.entry:
            self._unreadable_entry = None
        asked = [bird.question for bird in self._rules.birds]
        if self._nudge and self._nudge.question not in asked:
            self._nudge = None
        if not self._missed or self.prompts.cheer:
            return
        self._missed_age += seconds
        waiting = len(self._missed) - 1
        limit = QUEUED_MISSED_SECONDS / waiting if waiting else MISSED_SECONDS
        if self.prompts.rule:
            limit = min(limit, MISSED_SECONDS_BEFORE_A_RULE)
        if self._missed_age > limit:
            del self._missed[0]
            self._missed_age = 0

    def draw(self, canvas: Canvas, reduced_motion: bool) -> None:
        rules = self._rules
        if rules.choosing and banner_of(rules.choosing).is_spread:
            return
        panel = self._panel()
        stuck_on = self._question_stuck_on()
        shown = next(filter(rules.is_revealed, rules.birds), None)
        if shown:
            is_tutorial = isinstance(rules.spawner, ScriptedSpawner)
            revealed.draw(canvas, shown, is_tutorial)
        elif rules.cooling_ticks and not rules.outcome:
            warning = _("Too many guesses! Your staff cools in {seconds}…")
            seconds_left = math.ceil(rules.cooling_ticks / TICKS_PER_SECOND)
            _draw_advice(canvas, panel, warning.format(seconds=seconds_left))
        elif self._unreadable_entry:
            _draw_advice(
                canvas, panel, _("That is not a number yet. Finish it, or erase it.")
            )
        elif self._nudge:
            _draw_nudge(canvas, panel, self._nudge)
        elif correction := self.prompts.correction:
            _draw_advice(canvas, panel, _(correction), style.PEACH)
        elif cheer := self.prompts.cheer:
            _draw_advice(canvas, panel, _(cheer), style.MINT)
        elif self._missed:
            self._draw_missed_answer(canvas, panel, reduced_motion)
        elif stuck_on and rules.hearts:
            _draw_advice(canvas, panel, self._strategy_for(stuck_on.translated))
        elif rules.choosing and not self._has_chosen:
            _draw_advice(canvas, panel, self._how_to_choose())
        elif isinstance(rules.spawner, ScriptedSpawner) and rules.birds:
            prompt = TUTORIAL_PROMPTS[rules.spawner.waves_sent - 1]
            _draw_advice(canvas, panel, _(prompt))
        elif self._is_new_to_fractions:
            self._draw_how_to_type_fractions(canvas, panel)
        elif rule := self.prompts.rule:
            _draw_advice(canvas, panel, _(rule))

    def _panel(self) -> Rect:
        if self._keypad.is_hidden:
            return BESIDE_CHOICES_PANEL
        return ABOVE_LETTERS_PANEL if self._keypad.page.has_two_rows else ADVICE_PANEL

    @property
    def _is_new_to_fractions(self) -> bool:
        """Whether the round has fractions to type, and nothing has been cast yet."""
        keys = self._rules.lesson.keys
        is_asked = bool(self._rules.birds) and not self._rules.choosing
        has_fractions = "/" in keys.signs and not keys.letters
        return is_asked and has_fractions and not self._keypad.has_cast

    def _draw_how_to_type_fractions(self, canvas: Canvas, panel: Rect) -> None:
        """Show a number that is seldom an answer, and the keys that type it."""
        example = "9 4/7" if " " in self._rules.lesson.keys.signs else "4/7"
        width = EXAMPLE_WIDTH + EXAMPLE_KEY_PITCH * len(example) + 2 * EXAMPLE_PADDING
        panel = Rect.around(panel.centre, width, EXAMPLE_HEIGHT)
        revealed.draw_panel(canvas, panel)
        inside = panel.inset(EXAMPLE_PADDING, 8)
        note_area = inside.trimmed(top=inside.height - KEYBOARD_NOTE_HEIGHT)
        inside = inside.trimmed(bottom=KEYBOARD_NOTE_HEIGHT)
        words = _("For {number}, type").format(number=example)
        words_area = inside._replace(width=EXAMPLE_WIDTH - 8)
        draw_math_text(canvas, words, words_area, EXAMPLE_STYLE)
        cells = inside.trimmed(left=EXAMPLE_WIDTH).inset(0, 3).columns(len(example), 4)
        with canvas.without_narration():
            for character, cell in zip(example, cells, strict=True):
                canvas.cached_image(cell, draw_key, key_for(character), cell, False)
        names = [EntryKey(character, panel, "").spoken for character in example]
        canvas.drawn_texts.append(", ".join(names))
        canvas.text(_("On a keyboard, the bar is /"), note_area, KEYBOARD_NOTE_STYLE)

    def _how_to_choose(self) -> str:
        if self._keypad.cursor:
            return _("Move to your choice, and press A. You get one try!")
        return _("Tap your choice, or press its number. You get one try!")

    def _question_stuck_on(self) -> Problem | None:
        """Find one with a strategy. A teacher's note might give the answer away.

        In a full sky, a miss may belong to no known bird. The target then gets help.
        """
        rules = self._rules
        stuck = [bird for bird in rules.birds if bird.misses >= MISSES_BEFORE_HELP]
        if rules.target and self.prompts.misses_in_a_row >= MISSES_BEFORE_HELP:
            stuck.append(rules.target)
        questions = (bird.question for bird in stuck)
        return next(
            (each for each in questions if not isinstance(each, SetProblem)), None
        )

    def _strategy_for(self, question: Problem) -> str:
        """Word a strategy, after its question if there are others in the sky."""
        strategy = explain(question).strategy
        if len(self._rules.open_birds) > 1 and question.carrier.is_label:
            return f"{_with_colon(question.label)} {strategy}"
        return strategy

    def _draw_missed_answer(
        self, canvas: Canvas, panel: Rect, reduced_motion: bool
    ) -> None:
        question = self._missed[0].translated
        text = _missed_text(question, panel.width)
        width = math_text_width(canvas, text, MISSED_STYLE)
        is_tall = has_fraction(text) or width > panel.width
        height = min(panel.height, TALL_MISSED_HEIGHT) if is_tall else MISSED_HEIGHT
        card = Rect.around((0, 0), clamp(width, MISSED_WIDTH, panel.width), height)
        grown = overshoot(self._missed_age / MISSED_POP_SECONDS)
        scale = 1 if reduced_motion else lerp(MISSED_START_SCALE, 1, grown)
        with canvas.moved(panel.centre[0], panel.bottom - height / 2, scale):
            canvas.box(card, style.INK, radius=31, edge=style.GOLD, edge_width=4)
            area = card.inset(dx=22, dy=4 if is_tall else 8)
            write(canvas, text, area, MISSED_STYLE, question.stacks_fractions)


def _with_colon(label: str) -> str:
    return label if label.endswith(("?", ".", ":")) else f"{label}:"


def _missed_text(question: Problem, width: float) -> str:
    """Word a missed answer so that it makes sense with its question gone."""
    if question.solved != question.answer.shown:
        return question.solved
    room = MISSED_LINES * width
    both = f"{_with_colon(question.label)} {question.solved}"
    if question.carrier.is_label and shorten(both, MISSED_STYLE, room) == both:
        return both
    answer = shorten(question.solved, MISSED_STYLE, room)
    return _("The last answer was: {answer}").format(answer=answer)


def _draw_advice(
    canvas: Canvas, panel: Rect, advice: str, fill: int = style.CREAM
) -> None:
    revealed.draw_panel(canvas, panel, fill)
    draw_math_text(canvas, advice, panel.inset(18, 8), style.ADVICE)


def _draw_nudge(canvas: Canvas, panel: Rect, nudge: _Nudge) -> None:
    """Draw it in green, beside what was given, since it is no mistake."""
    revealed.draw_panel(canvas, panel, style.MINT)
    words = panel.inset(16, 8)
    if nudge.question.answer.is_number:
        given = words._replace(width=GIVEN_WIDTH)
        canvas.box(given.inset(0, 4), style.CREAM, radius=16)
        write(canvas, nudge.given, given.inset(6), style.QUESTION, stacks=True)
        words = words.trimmed(left=GIVEN_WIDTH + 10)
    canvas.text(nudge.question.answer.nudge(nudge.given), words, NUDGE_STYLE)
