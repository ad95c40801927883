"""Works out what each column holds, and asks the teacher wherever that would be a guess.

A known heading only saves a question. A name is taken as certain when the columns give a whole
one, or when no other column could hold the rest of it.
"""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from openpyxl.utils import get_column_letter

from recess.server.roster import values
from recess.server.roster.fields import (
    FAMILY_FIELDS,
    GIVEN_FIELDS,
    NAME_FIELDS,
    SINGLE_FIELDS,
    Field,
    field_of,
    is_about_something_else,
    meaning_of,
    mentions_a_name,
)
from recess.server.roster.names import is_plain_to_rename
from recess.server.roster.table import Row, are_most, folded, tidy, words_of
from recess.server.roster.values import Verdict

ROWS_SAMPLED = 60
ENOUGH_TO_VARY = 4  # So many pupils do not all share one name.

# Beside one half of a name, these headings mean the other half. "Name" does if its cells are single words.
ALWAYS_HALF = {
    "nom",
    "noms",
    "nomeleve",
    "nomdeleleve",
    "nombre",
    "nombres",
    "nombredelalumno",
}
SOMETIMES_HALF = {"name", "names", "namen", "studentname", "pupilname", "schulername"}

WHICH_NAME = "Which part of the name is this, if any?"
WHICH_COLUMN = "Another column could be the same thing. Which should be used?"
WHICH_WORD = "In a longer name, should this replace the first word?"


@dataclass(eq=False)
class Column:
    """A column of the file, and what it is read as. While it has a question, it is not read."""

    index: int
    heading: str
    cells: list[str]
    """The filled cells of its first rows."""
    field: Field = Field.IGNORED
    question: str = ""
    is_chosen: bool = False
    """Whether the teacher set its field."""

    @property
    def letter(self) -> str:
        return get_column_letter(self.index + 1)

    @property
    def is_free(self) -> bool:
        return self.field is Field.IGNORED and not self.question

    def ask(self, question: str) -> None:
        self.field = Field.IGNORED
        self.question = question


def read_columns(
    header: Row | None, rows: Sequence[Row], chosen: Mapping[int, Field]
) -> list[Column]:
    """Return the columns that have anything in them. `chosen` holds the teacher's choices, by index."""
    columns = _columns_of(header, rows)
    unknown = _assign_by_heading(columns, rows)
    _find_roles_and_statuses([column for column in unknown if column.cells], len(rows))
    if header is None:
        _assign_by_content(columns)
    else:
        _settle_names(columns, [column for column in unknown if column.is_free], rows)
    _apply_choices(columns, chosen)
    return columns


def columns_for(fields: Container[Field], columns: Sequence[Column]) -> list[Column]:
    return [column for column in columns if column.field in fields]


def has_both_parts(columns: Sequence[Column]) -> bool:
    return bool(
        columns_for(GIVEN_FIELDS, columns) and columns_for(FAMILY_FIELDS, columns)
    )


def _columns_of(header: Row | None, rows: Sequence[Row]) -> list[Column]:
    cells: dict[int, list[str]] = defaultdict(list)
    for row in rows:
        for index, cell in enumerate(row.cells):
            if cell and len(cells[index]) < ROWS_SAMPLED and (text := tidy(cell)):
                cells[index].append(text)
    headings = dict(enumerate(map(tidy, header.cells))) if header else {}
    columns = (
        Column(index, headings.get(index, ""), cells[index])
        for index in sorted({*cells, *headings})
    )
    return [column for column in columns if column.heading or column.cells]


def _assign_by_heading(columns: Sequence[Column], rows: Sequence[Row]) -> list[Column]:
    """Give each field to its best heading, and return the columns whose headings are unknown."""
    unknown = []
    ranked: dict[Field, dict[int, list[Column]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for column in columns:
        meaning = meaning_of(column.heading)
        if meaning is None:
            unknown.append(column)
        elif meaning.field not in SINGLE_FIELDS:
            column.field = meaning.field
        elif column.cells:
            ranked[meaning.field][meaning.rank].append(column)
    for field, by_rank in ranked.items():
        best, *rivals = by_rank[min(by_rank)]
        if rivals and not _is_repeated(best, rivals, rows):
            for column in (best, *rivals):
                column.ask(WHICH_NAME if field in NAME_FIELDS else WHICH_COLUMN)
        else:
            best.field = field
    return unknown


def _is_repeated(column: Column, rivals: Sequence[Column], rows: Sequence[Row]) -> bool:
    """Say whether a column's one rival is merely a copy of it."""
    return len(rivals) == 1 and all(
        row.cell(rivals[0].index) == row.cell(column.index) for row in rows
    )


def _find_roles_and_statuses(columns: Sequence[Column], row_count: int) -> None:
    """Know these columns by their cells, so that no unknown heading lets staff in."""
    for column in columns:
        if 2 * len(column.cells) <= min(row_count, ROWS_SAMPLED):
            continue
        texts = set(column.cells)
        roles = {text for text in texts if values.is_role(text)}
        has_pupils = any(
            values.verdict_of(Field.ROLE, role) is Verdict.IN for role in roles
        )
        has_staff = any(
            folded(role) in ("teacher", "teachers", "staff") for role in roles
        )
        is_mostly_roles = are_most([cell in roles for cell in column.cells])
        # "Pupil 1" and "Pupil 2" are names.
        is_numbered = any(map(str.isdigit, "".join(roles))) and len(texts) == len(
            column.cells
        )
        if (has_pupils and is_mostly_roles and not is_numbered) or has_staff:
            column.field = Field.ROLE
        elif are_most([values.is_status(cell) for cell in column.cells]):
            column.field = Field.STATUS


def _assign_by_content(columns: Sequence[Column]) -> None:
    """Read a list that has no header."""
    if len(columns) == 1:
        columns[0].field = Field.NAME
        return
    free = [column for column in columns if column.is_free]
    emails = [
        column
        for column in free
        if are_most([values.is_email(cell) for cell in column.cells])
    ]
    _assign_if_alone(emails, Field.EMAIL, WHICH_COLUMN)
    _assign_if_alone(
        [column for column in free if _holds_ids(column)], Field.ID, WHICH_COLUMN
    )
    _assign_if_alone(
        [column for column in free if _holds_names(column)], Field.NAME, WHICH_NAME
    )


def _assign_if_alone(candidates: Sequence[Column], field: Field, question: str) -> None:
    for column in candidates:
        if len(candidates) == 1:
            column.field = field
        else:
            column.ask(question)


def _holds_ids(column: Column) -> bool:
    """Ids differ from each other, as ages and classes do not, and are not just the rows' numbers."""
    ids = [cell for cell in column.cells if values.is_id(cell)]
    row_numbers = [str(number) for number in range(1, len(ids) + 1)]
    is_varied = len(set(ids)) == len(ids) and ids != row_numbers
    return is_varied and 2 * len(ids) > len(column.cells)


def _holds_names(column: Column) -> bool:
    is_constant = len(column.cells) >= ENOUGH_TO_VARY and len(set(column.cells)) == 1
    return not is_constant and are_most([values.is_name(cell) for cell in column.cells])


def _has_whole_names(column: Column) -> bool:
    return are_most([" " in cell or "," in cell for cell in column.cells])


def _settle_names(
    columns: Sequence[Column], unknown: Sequence[Column], rows: Sequence[Row]
) -> None:
    """Check that the headings give the whole name, and ask about any column that might hold more of it."""
    whole = next(iter(columns_for({Field.NAME}, columns)), None)
    if _has_both_halves_for_all(columns, rows):
        if whole and not any(_has_only(whole, columns, row) for row in rows):
            whole.field = Field.IGNORED
        return
    others = [
        each
        for each in unknown
        if _holds_names(each) and not is_about_something_else(each.heading)
    ]
    named_others = [column for column in others if mentions_a_name(column.heading)]
    parts = columns_for({Field.GIVEN, Field.FAMILY}, columns)
    if whole is None:
        doubtful = others
    elif not are_most([any(map(str.isalpha, cell)) for cell in whole.cells]) and others:
        doubtful = [whole, *others]
    elif parts:
        is_settled = _settle_beside_a_part(whole, parts[0], rows)
        is_certain = is_settled and (whole.field is Field.NAME or not named_others)
        doubtful = [] if is_certain else [whole, *named_others]
    else:
        outranked = [
            each
            for each in columns
            if each.is_free and field_of(each.heading) is Field.NAME
        ]
        rivals = (
            named_others
            if _has_whole_names(whole)
            else [*others, *filter(_holds_names, outranked)]
        )
        doubtful = [whole, *rivals] if rivals else []
    for column in doubtful:
        column.ask(WHICH_NAME)
    if whole and whole.field is Field.NAME:
        _settle_preferred(whole, columns, rows)


def _has_both_halves_for_all(columns: Sequence[Column], rows: Sequence[Row]) -> bool:
    """A column of preferred names stands in for half of the name only if nobody's is blank."""
    fields = {column.field for column in columns}
    halves = columns_for(GIVEN_FIELDS | FAMILY_FIELDS, columns)
    named = [row for row in rows if any(row.cell(half.index) for half in halves)]
    for usual, preferred in (
        (Field.GIVEN, Field.PREFERRED),
        (Field.FAMILY, Field.PREFERRED_FAMILY),
    ):
        stand_ins = columns_for({preferred}, columns)
        if usual not in fields and not any(
            all(row.cell(each.index) for row in named) for each in stand_ins
        ):
            return False
    return has_both_parts(columns)


def _settle_preferred(
    whole: Column, columns: Sequence[Column], rows: Sequence[Row]
) -> None:
    """Ask unless it is clear what a preferred name replaces in a full name."""
    for column in columns_for({Field.PREFERRED, Field.PREFERRED_FAMILY}, columns):
        pairs = [
            (row.cell(whole.index), row.cell(column.index))
            for row in rows
            if row.cell(column.index)
        ]
        if column.field is Field.PREFERRED_FAMILY or not _has_whole_names(whole):
            whole.ask(WHICH_NAME)
        elif not all(is_plain_to_rename(name, preferred) for name, preferred in pairs):
            column.ask(WHICH_WORD)


def _has_only(whole: Column, columns: Sequence[Column], row: Row) -> bool:
    """Say whether a row has its name in the full name's column alone."""
    parts = columns_for(GIVEN_FIELDS | FAMILY_FIELDS, columns)
    return bool(row.cell(whole.index)) and not any(
        row.cell(part.index) for part in parts
    )


def _settle_beside_a_part(whole: Column, part: Column, rows: Sequence[Row]) -> bool:
    """Decide whether "Name" is all of the name or the other half of it. Return whether that is certain."""
    pairs = [
        (row.cell(whole.index), row.cell(part.index))
        for row in rows
        if row.cell(part.index)
    ]
    if are_most([set(words_of(piece)) < set(words_of(name)) for name, piece in pairs]):
        part.field = Field.IGNORED
        return True
    if are_most([folded(piece) in folded(name) for name, piece in pairs]):
        return False
    heading = folded(whole.heading)
    is_half = heading in ALWAYS_HALF or (
        heading in SOMETIMES_HALF and not _has_whole_names(whole)
    )
    if not is_half:
        return False
    whole.field = Field.FAMILY if part.field is Field.GIVEN else Field.GIVEN
    return True


def _apply_choices(columns: Sequence[Column], chosen: Mapping[int, Field]) -> None:
    """Set the teacher's choices, and have each guess that they replace give way."""
    taken = {
        chosen[column.index] for column in columns if column.index in chosen
    } & SINGLE_FIELDS
    if Field.NAME in taken:
        taken |= {
            Field.GIVEN,
            Field.FAMILY,
            Field.SECOND_FAMILY,
            Field.PREFERRED_FAMILY,
        }
    for column in columns:
        if column.index in chosen:
            column.field = chosen[column.index]
            column.question = ""
            column.is_chosen = True
        elif column.field in taken:
            column.field = Field.IGNORED
    has_both = {Field.GIVEN, Field.FAMILY} <= {column.field for column in columns}
    if taken & NAME_FIELDS and (Field.NAME in taken or has_both):
        for column in columns:
            if column.question == WHICH_NAME:
                column.question = ""
            elif column.field is Field.NAME and not column.is_chosen:
                column.field = Field.IGNORED
