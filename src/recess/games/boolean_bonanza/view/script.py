"""What the panel says."""

from recess.games.boolean_bonanza.content.logic import AND, NOT, OR, spell
from recess.games.boolean_bonanza.rules import events as ev
from recess.games.boolean_bonanza.rules.board import Axis, Shift
from recess.games.boolean_bonanza.rules.bonanza import Bonanza
from recess.games.boolean_bonanza.rules.drills import DRILLS
from recess.games.boolean_bonanza.rules.levels import Level
from recess.games.boolean_bonanza.view.working import Note
from recess.i18n import N_, _, ngettext

LESSONS = {
    "row": (
        N_("Slide a row"),
        N_("Drag the middle row one place to the right. The last block wraps round."),
        N_("True OR False is True, because OR needs only one True. A True line shatters!"),
    ),
    "column": (
        N_("Slide a column"),
        N_("Drag the middle column down, to put AND between the two Ts."),
        N_("AND needs both sides True. Each clear raises your combo, which multiplies your points."),
    ),
    "arrows": (
        N_("Or use the arrows"),
        N_("Tap the lit arrow. With keys: go to the row, press Space, slide it, and press Space again."),
        N_("Columns count too. They are read from top to bottom."),
    ),
    "false": (
        N_("Try a mistake"),
        N_("Drag the last column down, and see what a False line does."),
        N_("A False line costs 30 points and your combo. A line that makes no sense costs nothing."),
    ),
    "setup": (
        N_("Set it up"),
        N_("Some lines take two shifts. Follow the glove."),
        N_("One set-up shift is free. A second one resets your combo."),
    ),
    "not": (
        N_("Meet NOT"),
        N_("NOT flips the value after it. Drag NOT down in front of the F."),
        N_("NOT is worked out first. NOT False is True."),
    ),
    "pair": (
        N_("Two NOTs"),
        N_("Five blocks have room for NOTs only in pairs. Drag the row two places to the right."),
        N_("Two NOTs undo each other."),
    ),
    "precedence": (
        N_("AND before OR"),
        N_("Drag OR into the row. It looks False at the end, but is it?"),
        N_("NOT goes first, then AND, then OR. A line where the order matters is worth double!"),
    ),
    "two": (
        N_("Two at once"),
        N_("One shift can finish a row and a column together."),
        N_("Several lines in one shift earn a bonus."),
    ),
    "hint": (
        N_("Stuck?"),
        N_("Press Hint, or the H key, and make the shift that it shows."),
        N_("A hint costs your combo, and takes a while to come back when the clock is running."),
    ),
    "clock": (
        N_("Beat the clock"),
        N_("Now you are on your own. Score 60 for a silver medal."),
        N_("That is all of it. Real rounds are longer, and their medals are harder to win."),
    ),
}
"""For each drill: its heading, what to do, and what that showed."""


def resting(game: Bonanza) -> Note:
    level = game.round.level
    if level.drill:
        heading, task, _moral = LESSONS[level.drill.name]
        return Note(_(heading), _(task))
    if game.round.guide:
        return Note(_("Hint"), direction(game.round.guide[0], level.size))
    if level.size == 3:
        return Note(_("Make a line True"), crib=AND + OR)
    return Note(_("Work in this order"), crib=NOT + AND + OR)


def direction(shift: Shift, size: int) -> str:
    cells = shift.shortest(size)
    if shift.line.axis is Axis.ROW:
        words = (
            _("Slide row {line} right by {cells}.") if cells > 0 else _("Slide row {line} left by {cells}.")
        )
    else:
        words = (
            _("Slide column {line} down by {cells}.")
            if cells > 0
            else _("Slide column {line} up by {cells}.")
        )
    return words.format(line=shift.line.number + 1, cells=abs(cells))


def cleared(event: ev.LinesCleared) -> Note:
    points, lines = event.points, _lines(event)
    heading = ngettext("True! +{points}", "{count} True! +{points}", len(lines))
    doubled = (
        _("Double, because the order mattered!") if all(each.doubled for each in event.statements) else ""
    )
    return Note(heading.format(points=points, count=len(lines)), doubled, lines, true=True, brief=True)


def failed(event: ev.FalseMade) -> Note:
    heading = _("False! −{points}").format(points=event.cost) if event.cost else _("That is False")
    return Note(heading, lines=_lines(event), true=False)


def _lines(event: ev.LinesCleared | ev.FalseMade) -> tuple[str, ...]:
    return tuple(each.blocks for each in event.statements)


def spoken(note: Note) -> str:
    return " ".join([note.heading, *(f"{spell(line)}." for line in note.lines), note.words])


def reshuffled() -> Note:
    return Note(_("Free shuffle"), _("No True line was within two shifts."), brief=True)


def moral(level: Level, last: Note | None) -> Note:
    heading, _task, words = LESSONS[level.drill.name if level.drill else ""]
    if last and last.lines and not level.seconds:
        return Note(last.heading, _(words), last.lines, last.true)
    return Note(_(heading), _(words))


def next_round(game: Bonanza, upcoming: Level, bonus: int) -> Note:
    words = _("Next: {size}×{size} in {seconds} seconds. You need {points} points for bronze.").format(
        size=upcoming.size, seconds=upcoming.seconds, points=upcoming.medals[0]
    )
    spare = _("Gold, with time to spare: +{points}.").format(points=bonus) if bonus else ""
    return Note(_("Round {number} won!").format(number=game.number), f"{spare} {words}".strip())


def round_title(game: Bonanza) -> str:
    level = game.round.level
    if level.drill:
        return _("Step {number} of {count}").format(number=game.number, count=len(DRILLS))
    if level.goal and not level.flat:
        return _("Round {number} · {total}").format(number=game.number, total=f"{game.score:,}")
    return f"{level.size}×{level.size}"
