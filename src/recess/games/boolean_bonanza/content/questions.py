"""Expressions as questions: the lines that a player makes, and the two kinds of item in a test."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from recess.engine.i18n import N_, _
from recess.games.boolean_bonanza.content import logic
from recess.games.boolean_bonanza.content.lines import turns_on_precedence
from recess.games.boolean_bonanza.content.logic import (
    AND,
    FALSE,
    NOT,
    OR,
    TRUE,
    WORDS,
    spell,
)
from recess.learning.diagrams import Lines, TextSpan
from recess.learning.questions import Explanation, Item, Question

TRUTH = "truth-values"
REARRANGING = "rearranging"
PRECEDENCE = "precedence"
SKILLS = {
    TRUTH: N_("Truth values"),
    REARRANGING: N_("Rearranging"),
    PRECEDENCE: N_("Precedence"),
}
LINE = "line"
VALUE = "value"
WHICH = "which"
VERDICTS = {True: WORDS[TRUE], False: WORDS[FALSE], None: "Error"}
SEARCH_SECONDS_A_BLOCK = 3
BLANK = "_"
OPERATORS = AND + OR + NOT


def describe(skill: str, fact: str) -> Item | None:
    kind, _colon, particulars = fact.partition(":")
    known = skill in SKILLS and kind in (LINE, VALUE, WHICH) and particulars
    return _item(skill, kind, particulars.split(",")) if known else None


def _item(skill: str, kind: str, expressions: Sequence[str]) -> Item:
    blocks = "".join(expressions)
    length = len(expressions[0])
    return Item(
        skill,
        f"{kind}:{','.join(expressions)}",
        families=tuple(WORDS[operator] for operator in OPERATORS if operator in blocks),
        size=f"blocks-{length}",
        effort=2 + 3 * len([block for block in blocks if block in OPERATORS]),
        search_seconds=SEARCH_SECONDS_A_BLOCK * length if kind == LINE else 0,
    )


@dataclass(frozen=True)
class Poser(Question):
    expression: str
    """Of four, the one that is True."""


def value_of(expression: str, skill: str) -> Poser:
    """True, False or Error?"""
    found = logic.value(expression)
    text = spell(expression)
    answer = list(VERDICTS).index(found)
    solved = f"{text} = {VERDICTS[found]}"
    return Poser(
        text,
        answer,
        solved,
        _item(skill, VALUE, [expression]),
        expression,
        choices=tuple(VERDICTS.values()),
        prompt=_("Is it True, False, or an Error that makes no sense?"),
    )


def line_made(line: str) -> Poser:
    """Its fact is its operators alone, since a True line is only ever got right, and a False one wrong."""
    skill = PRECEDENCE if turns_on_precedence(line) else TRUTH
    return replace(
        value_of(line, skill),
        item=_item(skill, LINE, [line.replace(TRUE, BLANK).replace(FALSE, BLANK)]),
    )


def which_is_true(options: Sequence[str], skill: str) -> Poser:
    answer = [logic.value(option) for option in options].index(True)
    text = (
        _("Which order of these blocks is True?")
        if skill == REARRANGING
        else _("Which of these is True?")
    )
    choices = tuple(map(spell, options))
    return Poser(
        text,
        answer,
        choices[answer],
        _item(skill, WHICH, options),
        options[answer],
        choices=choices,
    )


def explain(question: Poser) -> Explanation:
    expression = question.expression
    if fault := logic.fault(expression):
        picture = Lines((_row(expression, fault.place, fault.place + 1),))
        return Explanation(fault.reason, _("It has no value."), picture)
    steps = list(logic.steps(expression))
    rows = [_row(step.before, step.start, step.end) for step in steps]
    last = steps[-1]
    order = [operator for operator in (NOT, AND, OR) if operator in expression]
    first = _("First {order}.").format(
        order=_(", then ").join(map(WORDS.__getitem__, order))
    )
    return Explanation(
        f"{first} {last.reason}" if len(order) > 1 else last.reason,
        f"{spell(last.part)} = {spell(last.result)}",
        Lines((*rows, (TextSpan(spell(last.result)),))),
        _("Your shift made this line.") if question.item.kind == LINE else "",
    )


def _row(expression: str, start: int, end: int) -> tuple[TextSpan, ...]:
    parts = (
        (expression[:start], False),
        (expression[start:end], True),
        (expression[end:], False),
    )
    return tuple(TextSpan(spell(part), marked) for part, marked in parts if part)
