"""What the panel says."""

from recess.engine.i18n import N_, _, ngettext
from recess.games.boolean_bonanza.content.logic import AND, NOT, OR, spell
from recess.games.boolean_bonanza.rules import events as ev
from recess.games.boolean_bonanza.rules.board import Axis, Shift
from recess.games.boolean_bonanza.rules.drills import DRILLS
from recess.games.boolean_bonanza.rules.game_rules import Rules
from recess.games.boolean_bonanza.rules.levels import Level
from recess.games.boolean_bonanza.view.working import Note

LESSONS = {
    "row": (
        N_("Make a line True"),
        N_(
            "T is True, and F is False. Drag the middle row one place right, so that it reads T OR F."
        ),
        N_(
            "OR needs only one True, so the whole row is True. It shatters, and may knock a neighbour loose."
        ),
    ),
    "column": (
        N_("Slide a column"),
        N_(
            "Drag the middle column down. AND wraps round to the top, between the two Ts."
        ),
        N_(
            "AND needs both sides True. Each clear raises your combo, which multiplies your points."
        ),
    ),
    "arrows": (
        N_("Or use the arrows"),
        N_("An arrow moves its line by one place. Tap the lit one."),
        N_("Columns count too. They are read from top to bottom."),
    ),
    "false": (
        N_("Try a mistake"),
        N_("Drag the last column down, and see what a False line does."),
        N_(
            "A False line costs 30 points and your combo. One that makes no sense, like T T F, costs nothing."
        ),
    ),
    "not": (
        N_("Meet NOT"),
        N_("NOT flips the value after it. Drag the lit NOT down into the row."),
        N_("NOT is worked out first. NOT False is True."),
    ),
    "setup": (
        N_("Set it up"),
        N_("Some lines take two moves. Follow the glove."),
        N_("You get one spare move. Two moves without a clear lose your combo."),
    ),
    "pair": (
        N_("Two NOTs"),
        N_("Drag the lit row two places to the right."),
        N_("Two NOTs cancel out."),
    ),
    "precedence": (
        N_("AND before OR"),
        N_(
            "Drag the lit OR down into the bottom row. It will read T OR F AND F. Is that True?"
        ),
        N_(
            "NOT first, then AND, then OR. A line that needs that order to be True scores double!"
        ),
    ),
    "two": (
        N_("Two at once"),
        N_(
            "Drag the middle row one place right, to finish a row and a column together."
        ),
        N_("Several lines in one move earn a bonus."),
    ),
    "hint": (
        N_("Stuck?"),
        N_("Tap Hint, or press [[hint]], and make the move that it shows."),
        N_("A hint costs your combo. Next you will race the clock, by yourself."),
    ),
    "clock": (
        N_("Beat the clock"),
        N_("Make any True lines. Three in a row will win you gold."),
        N_(
            "You are ready! Real rounds are longer, and their medals are harder to win."
        ),
    ),
}
"""For each drill: its heading, what to do, and what that showed."""


def resting(game: Rules) -> Note:
    level = game.round.level
    if level.drill:
        heading, task, _moral = LESSONS[level.drill.name]
        keys = _(
            "Or grab with [[grab]], slide with [[move]], and let go with [[grab]]."
        )
        by_keys = game.round.guide and (game.round.hand.uses_keys or game.number == 1)
        words = _(task)
        if game.round.guide and level.drill.name == "hint":
            words = direction(game.round.guide[0], level.size)
        elif game.round.guide and level.drill.name == "setup":
            words += f" {direction(game.round.guide[0], level.size)}"
        return Note(_(heading), words, aside=keys if by_keys else "")
    if game.round.guide:
        return Note(_("Hint"), direction(game.round.guide[0], level.size))
    if level.size == 3:
        return Note(_("Make a line True"), crib=AND + OR)
    return Note(_("Work in this order"), crib=NOT + AND + OR)


def correction(game: Rules) -> Note:
    return Note(
        _("Not that move"),
        direction(game.round.guide[0], game.round.level.size),
        brief=True,
    )


def direction(shift: Shift, size: int) -> str:
    cells = shift.shortest(size)
    if shift.line.axis is Axis.ROW:
        words = (
            _("Slide row {line} right by {cells}.")
            if cells > 0
            else _("Slide row {line} left by {cells}.")
        )
    else:
        words = (
            _("Slide column {line} down by {cells}.")
            if cells > 0
            else _("Slide column {line} up by {cells}.")
        )
    return words.format(line=shift.line.number + 1, cells=abs(cells))


def cleared(event: ev.LinesCleared) -> Note:
    points = event.points
    lines = _lines(event)
    heading = ngettext("True! +{points}", "{count} True! +{points}", len(lines))
    doubled = (
        _("Double! Working OR first and NOT last would make it False.")
        if all(each.doubled for each in event.statements)
        else ""
    )
    return Note(
        heading.format(points=points, count=len(lines)),
        doubled,
        lines,
        true=True,
        brief=True,
    )


def failed(event: ev.FalseMade) -> Note:
    heading = (
        _("False! −{points}").format(points=event.cost)
        if event.cost
        else _("That is False")
    )
    return Note(heading, lines=_lines(event), true=False)


def _lines(event: ev.LinesCleared | ev.FalseMade) -> tuple[str, ...]:
    return tuple(each.blocks for each in event.statements)


def spoken(note: Note) -> str:
    return " ".join(
        [
            note.heading,
            *(f"{spell(line)}." for line in note.lines),
            note.words,
            note.aside,
        ]
    ).strip()


def reshuffled() -> Note:
    return Note(
        _("Free shuffle"),
        _("There were no good moves left, so here are new blocks."),
        brief=True,
    )


def moral(game: Rules, last: Note | None) -> Note:
    level = game.round.level
    heading, _task, words = LESSONS[level.drill.name if level.drill else ""]
    if last and last.lines and not level.seconds:
        return Note(last.heading, _(words), last.lines, last.true)
    if level.seconds and not game.round.medal:
        return Note(
            _(heading),
            _("Not this time. An untimed board is a good place to practise."),
        )
    return Note(_(heading), _(words))


def next_round(game: Rules, upcoming: Level, bonus: int) -> Note:
    words = _(
        "Next: {size}×{size} in {seconds} seconds. You need {points} points for bronze."
    ).format(size=upcoming.size, seconds=upcoming.seconds, points=upcoming.medals[0])
    spare = (
        _("Gold, with time to spare: +{points}.").format(points=bonus) if bonus else ""
    )
    return Note(
        _("Round {number} won!").format(number=game.number), f"{spare} {words}".strip()
    )


def round_title(game: Rules) -> str:
    level = game.round.level
    if level.drill:
        return _("Step {number} of {count}").format(
            number=game.number, count=len(DRILLS)
        )
    if level.goal and not level.flat:
        return _("#{number} · Total {total}").format(
            number=game.number, total=f"{game.score:,}"
        )
    return f"{level.size}×{level.size}"
