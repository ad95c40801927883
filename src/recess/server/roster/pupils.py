"""Turns each row into a pupil, or says why it is not one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from recess.server.people import Person
from recess.server.roster import names, values
from recess.server.roster.columns import Column, columns_for
from recess.server.roster.enrolment import Enrolment
from recess.server.roster.fields import (
    FAMILY_FIELDS,
    GIVEN_FIELDS,
    SINGLE_FIELDS,
    Field,
    field_of,
    mentions_a_name,
)
from recess.server.roster.table import (
    LONGEST_FIELD,
    MOST_COLUMNS,
    Row,
    Table,
    are_most,
    folded,
)

NO_VALUE = {"", "na", "none", "null"}
ENOUGH_TO_COMPARE = 2


class Outcome(Enum):
    """What becomes of a row."""

    PUPIL = auto()
    LEFT_OUT = auto()
    DOUBTFUL = auto()
    """The teacher must say whether it is a pupil."""
    FAULTY = auto()
    """It cannot be saved as it is."""


@dataclass
class Line:
    """A row of the list, the person in it, and what becomes of them."""

    row: Row
    person: Person
    outcome: Outcome = Outcome.PUPIL
    reason: str = ""
    keeps: bool | None = None
    """The teacher's choice, where it differs from what Recess would do."""
    can_be_kept: bool = True

    def decide(self, outcome: Outcome, reason: str) -> None:
        self.outcome = outcome
        self.reason = reason


def read_lines(
    table: Table,
    header: Row | None,
    rows: Sequence[Row],
    columns: Sequence[Column],
    enrolment: Enrolment,
    kept: Mapping[int, bool],
) -> list[Line]:
    """Read the rows under a header. `kept` holds the teacher's choices, by line number."""
    by_field = {column.field: column for column in columns_for(SINGLE_FIELDS, columns)}
    lines = [Line(row, _person(row, by_field)) for row in rows]
    for line in lines:
        if reason := _why_nobody(line):
            line.decide(Outcome.LEFT_OUT, reason)
            line.can_be_kept = not names.is_filler(line.person.name)
        elif reason := enrolment.reason_to_leave_out(line.row):
            line.decide(Outcome.LEFT_OUT, reason)
    pupils = [line for line in lines if line.outcome is Outcome.PUPIL]
    _doubt_notes(pupils)
    _doubt_half_names(pupils, columns)
    if (
        header is None
        and pupils
        and pupils[0] is lines[0]
        and _may_be_a_heading(pupils[0], pupils[1:])
    ):
        pupils[0].decide(Outcome.DOUBTFUL, "It may be a heading or a title.")
    for line in lines:
        _apply_choice(line, kept.get(line.row.number))

    _check(
        [line for line in lines if line.outcome is Outcome.PUPIL],
        _width(table, header, columns),
    )
    return lines


def _width(table: Table, header: Row | None, columns: Sequence[Column]) -> int:
    """Return how many cells a row may have. In a text file, more means that an unquoted comma split one."""
    if header is None or table.separator is None:
        return MOST_COLUMNS
    return max(
        [
            len(header.cells),
            *(column.index + 1 for column in columns if column.is_chosen),
        ]
    )


def _person(row: Row, columns: Mapping[Field, Column]) -> Person:
    cells = dict.fromkeys(SINGLE_FIELDS, "")
    cells.update(
        {
            field: names.unwrapped(row.cell(column.index))
            for field, column in columns.items()
        }
    )
    cells[Field.NAME], typed_email = names.split_typed(cells[Field.NAME])
    id_ = names.plain_id(cells[Field.ID])
    if id_ and folded(columns[Field.ID].heading) == "orgdefinedid":
        id_ = id_.removeprefix("#")  # Brightspace puts one before every id.
    email = cells[Field.EMAIL].removeprefix("mailto:").strip("<>") or typed_email
    return Person(" ".join(_name(cells).split()), _present(id_), _present(email))


def _present(value: str) -> str | None:
    return None if folded(value) in NO_VALUE else value


def _name(cells: Mapping[Field, str]) -> str:
    preferred = cells[Field.PREFERRED] if _present(cells[Field.PREFERRED]) else ""
    given = preferred or cells[Field.GIVEN]
    family = (
        cells[Field.PREFERRED_FAMILY]
        or f"{cells[Field.FAMILY]} {cells[Field.SECOND_FAMILY]}".strip()
    )
    if cells[Field.NAME] and not (given and family):
        whole = cells[Field.NAME]
        return (
            names.renamed(whole, preferred) if preferred else names.given_first(whole)
        )
    return preferred if names.is_whole(preferred, family) else f"{given} {family}"


def _why_nobody(line: Line) -> str:
    """Return why a row names no real person, or nothing if it does."""
    person = line.person
    is_bare = not (person.id or person.email)
    if is_bare and names.is_filler(person.name):
        return "No name"
    # A "Test Student" with no id is one that the teacher typed, to try things out.
    if not is_bare and names.is_test_student(person.name):
        return "A test student"
    if (
        names.is_label(person.name or line.row.cell(0) or person.id or "")
        and not person.email
    ):
        return "Not a person"
    return ""


def _doubt_notes(lines: Sequence[Line]) -> None:
    """Ask about a line such as "Page 1 of 2" or "Mrs Fox", unless most names look like that."""
    if are_most([values.is_note(line.person.name) for line in lines]):
        return
    is_numbered = are_most([re.search(r"\d", line.person.name) for line in lines])
    for line in lines:
        name = line.person.name
        if "," in name:
            line.decide(Outcome.DOUBTFUL, "It may be more than one name.")
        elif not (line.person.id or line.person.email):
            words = re.sub(r"\d", "", name) if is_numbered else name
            if values.is_note(words) or field_of(name) is Field.NAME:
                line.decide(Outcome.DOUBTFUL, "It does not look like a pupil's name.")


def _doubt_half_names(lines: Sequence[Line], columns: Sequence[Column]) -> None:
    """Ask about a row with half a name and nothing else to know it by, such as a gradebook's "Due"."""
    halves = (columns_for(GIVEN_FIELDS, columns), columns_for(FAMILY_FIELDS, columns))

    def has_both_halves(line: Line) -> bool:
        return all(
            any(line.row.cell(column.index) for column in half) for half in halves
        )

    if any(map(has_both_halves, lines)) and not columns_for({Field.NAME}, columns):
        for line in lines:
            if not (line.person.id or line.person.email or has_both_halves(line)):
                line.decide(Outcome.DOUBTFUL, "It has only half a name.")


def _may_be_a_heading(first: Line, rest: Sequence[Line]) -> bool:
    """Say whether the first row of a list with no header is unlike the rows below it."""
    if not rest:
        return False
    if any(map(mentions_a_name, first.row.cells)):
        return True
    if not _has_id_or_email(first.row) and all(
        _has_id_or_email(line.row) for line in rest
    ):
        return True
    if len(rest) < ENOUGH_TO_COMPARE:
        return False
    is_one_word = " " not in first.person.name
    is_narrower = all(len(line.row.filled()) > len(first.row.filled()) for line in rest)
    return is_narrower or (
        is_one_word and all(" " in line.person.name for line in rest)
    )


def _has_id_or_email(row: Row) -> bool:
    return any(
        values.is_id(cell.strip()) or values.is_email(cell) for cell in row.cells
    )


def _apply_choice(line: Line, keeps: bool | None) -> None:
    if keeps is False and line.outcome is not Outcome.LEFT_OUT:
        line.keeps = False
        line.decide(Outcome.LEFT_OUT, "Your choice")
    elif keeps and line.can_be_kept and line.outcome is not Outcome.PUPIL:
        line.keeps = True
        line.decide(Outcome.PUPIL, "")


def _check(lines: Sequence[Line], width: int) -> None:
    """Find faults and repeats. Two rows are one pupil only if they share an id, or a name and an email."""
    firsts: dict[object, Line] = {}
    for line in lines:
        person = line.person
        if "".join(line.row.cells[width:]).strip():
            cause = "there are more columns than in the header. Put quotes round a name with a comma."
            line.decide(Outcome.FAULTY, cause)
        elif cause := _fault_in(person):
            line.decide(Outcome.FAULTY, cause)
        elif person.id or person.email:
            first = firsts.setdefault(person.id or person, line)
            if folded(first.person.name) != folded(person.name):
                cause = f'the id "{person.id}" is also on line {first.row.number}, with another name.'
                line.decide(Outcome.FAULTY, cause)
            elif first is not line:
                line.decide(
                    Outcome.LEFT_OUT, f"The same pupil as line {first.row.number}"
                )
                line.can_be_kept = False


def _fault_in(person: Person) -> str:
    for field, value in person._asdict().items():
        if value and len(value) > LONGEST_FIELD:
            return f"the {field} is too long: the limit is {LONGEST_FIELD} characters."
    if not person.name:
        return f'"{person.id or person.email}" has no name.'
    if "\N{REPLACEMENT CHARACTER}" in person.name:
        return f'a letter of "{person.name}" is damaged. Correct it, and save as "CSV UTF-8" or xlsx.'
    if person.id and re.fullmatch(r"\d([.,]\d+)?E\+\d+", person.id, re.IGNORECASE):
        return f'a spreadsheet has rounded the id to "{person.id}". Export it again, with ids as text.'
    return ""
