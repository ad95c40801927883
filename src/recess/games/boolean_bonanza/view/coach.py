"""The words that teach a new player: the tutorial's notes, and shifts spelled out."""

from typing import NamedTuple

from recess.engine.i18n import N_, _
from recess.games.boolean_bonanza.content.board import Axis
from recess.games.boolean_bonanza.content.levels import TutorialLesson
from recess.games.boolean_bonanza.rules.game_rules import Rules
from recess.games.boolean_bonanza.rules.round import Round
from recess.games.boolean_bonanza.view.note_panel import Note


class _StepText(NamedTuple):
    """What the panel says in one step of the tutorial."""

    heading: str
    task: str
    conclusion: str
    """What the step has shown, which is said once it is done."""


STEP_TEXTS = {
    "row": _StepText(
        heading=N_("Make a line True"),
        task=N_(
            "T is True, and F is False. "
            "Drag the middle row one place right, so that it reads T OR F."
        ),
        conclusion=N_(
            "OR needs only one True, so the whole row is True. "
            "It shatters, and may knock a neighbour loose."
        ),
    ),
    "column": _StepText(
        heading=N_("Slide a column"),
        task=N_(
            "Drag the middle column down. "
            "AND wraps round to the top, between the two Ts."
        ),
        conclusion=N_(
            "AND needs both sides True. "
            "Each clear raises your combo, which multiplies your points."
        ),
    ),
    "arrows": _StepText(
        heading=N_("Or use the arrows"),
        task=N_("An arrow moves its line by one place. Tap the lit one."),
        conclusion=N_("Columns count too. They are read from top to bottom."),
    ),
    "false": _StepText(
        heading=N_("Try a mistake"),
        task=N_("Drag the last column down, and see what a False line does."),
        conclusion=N_(
            "A False line costs 30 points and your combo. "
            "One that makes no sense, like T T F, costs nothing."
        ),
    ),
    "not": _StepText(
        heading=N_("Meet NOT"),
        task=N_("NOT flips the value after it. Drag the lit NOT down into the row."),
        conclusion=N_("NOT is worked out first. NOT False is True."),
    ),
    "setup": _StepText(
        heading=N_("Set it up"),
        task=N_("Some lines take two moves. Follow the glove."),
        conclusion=N_(
            "You get one spare move. Two moves without a clear lose your combo."
        ),
    ),
    "pair": _StepText(
        heading=N_("Two NOTs"),
        task=N_("Drag the lit row two places to the right."),
        conclusion=N_("Two NOTs cancel out."),
    ),
    "precedence": _StepText(
        heading=N_("AND before OR"),
        task=N_(
            "Drag the lit OR down into the bottom row. "
            "It will read T OR F AND F. Is that True?"
        ),
        conclusion=N_(
            "NOT first, then AND, then OR. "
            "A line that needs that order to be True scores double!"
        ),
    ),
    "two": _StepText(
        heading=N_("Two at once"),
        task=N_(
            "Drag the middle row one place right, "
            "to finish a row and a column together."
        ),
        conclusion=N_("Several lines in one move earn a bonus."),
    ),
    "hint": _StepText(
        heading=N_("Stuck?"),
        task=N_("Tap Hint, or press [[hint]], and make the move that it shows."),
        conclusion=N_(
            "A hint costs your combo. Next you will race the clock, by yourself."
        ),
    ),
    "clock": _StepText(
        heading=N_("Beat the clock"),
        task=N_("Make any True lines. Three in a row will win you gold."),
        conclusion=N_(
            "You are ready! Real rounds are longer, and their medals are harder to win."
        ),
    ),
}
"""The words for each step in `content/tutorial.py`, by its name."""


def instruction(step: TutorialLesson, rules: Rules) -> Note:
    """Say what to do in a step of the tutorial."""
    round = rules.round
    text = STEP_TEXTS[step.name]
    body = _(text.task)
    footnote = ""
    if round.suggested_shifts:
        if step.name == "hint":
            body = describe_suggestion(round)
        elif step.name == "setup":
            body += f" {describe_suggestion(round)}"
        if round.mover.uses_keys or rules.round_number == 1:
            footnote = _(
                "Or grab with [[grab]], slide with [[move]], and let go with [[grab]]."
            )
    return Note(_(text.heading), body, footnote=footnote)


def correction(round: Round) -> Note:
    """Say which shift the tutorial wanted, after the player has made another."""
    return Note(_("Not that move"), describe_suggestion(round), expires=True)


def conclusion(step: TutorialLesson, round: Round, shown: Note | None) -> Note:
    """Say what a step has shown, keeping any working that is already on the panel."""
    text = STEP_TEXTS[step.name]
    is_timed = bool(round.level.seconds)
    if shown and shown.lines and not is_timed:
        return Note(shown.heading, _(text.conclusion), shown.lines, shown.verdict)
    if is_timed and not round.medal:
        advice = _("Not this time. An untimed board is a good place to practise.")
        return Note(_(text.heading), advice)
    return Note(_(text.heading), _(text.conclusion))


def describe_suggestion(round: Round) -> str:
    """Put the shift that a hint or the tutorial is suggesting into a sentence."""
    shift = round.suggested_shifts[0]
    cells = shift.shortest_distance(round.level.size)
    is_row = shift.line.axis is Axis.ROW
    if is_row and cells > 0:
        sentence = _("Slide row {line} right by {cells}.")
    elif is_row:
        sentence = _("Slide row {line} left by {cells}.")
    elif cells > 0:
        sentence = _("Slide column {line} down by {cells}.")
    else:
        sentence = _("Slide column {line} up by {cells}.")
    return sentence.format(line=shift.line.number + 1, cells=abs(cells))
