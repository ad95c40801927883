"""Decides from roles and statuses who belongs in the class."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from recess.engine.errors import BadInputError
from recess.server.roster.columns import Column, columns_for
from recess.server.roster.fields import Field, field_of
from recess.server.roster.table import Row
from recess.server.roster.values import Verdict, verdict_of

MOST_COLUMNS_JUDGED = 10
MOST_UNKNOWN_WORDS = 20

_FIELDS = (Field.ROLE, Field.STATUS, Field.ENABLED, Field.SUSPENDED)


class UnknownWord(NamedTuple):
    """A role or a status that Recess does not know, and whether the teacher keeps those who have it."""

    column: Column
    text: str
    keeps: bool | None

    @property
    def key(self) -> str:
        return f"{self.column.index}-{self.text}"


class Enrolment:
    """The verdict on each role and status in a list."""

    def __init__(
        self, columns: Sequence[Column], rows: Sequence[Row], kept: Mapping[str, bool]
    ) -> None:
        """`kept` holds the teacher's answers, by each unknown word's key."""
        self.unknown_words: list[UnknownWord] = []
        self._excluding: dict[Column, set[str]] = {}
        judged = columns_for(_FIELDS, columns)
        if len(judged) > MOST_COLUMNS_JUDGED:
            raise BadInputError(
                f"A list can have at most {MOST_COLUMNS_JUDGED} columns of roles and statuses."
            )
        for column in judged:
            self._excluding[column] = self._judge(column, rows, kept)

    def reason_to_leave_out(self, row: Row) -> str:
        """Return the cell that rules a person out, such as "Role: teacher", or nothing."""
        for column, texts in self._excluding.items():
            if (text := row.cell(column.index)) in texts:
                return f"{column.heading or column.field.value}: {text}"
        return ""

    def _judge(
        self, column: Column, rows: Sequence[Row], kept: Mapping[str, bool]
    ) -> set[str]:
        """Return the texts in a column that leave a person out."""
        texts = dict.fromkeys(row.cell(column.index) for row in rows)
        verdicts = {text: verdict_of(column.field, text) for text in texts if text}
        excluding = {
            text for text, verdict in verdicts.items() if verdict is Verdict.OUT
        }
        unknown = [
            text for text, verdict in verdicts.items() if verdict is Verdict.UNKNOWN
        ]
        if _may_be_another_status(column):
            unknown += sorted(excluding)
            excluding = set()
        if column.field is Field.ROLE and Verdict.IN in verdicts.values():
            return excluding.union(
                unknown
            )  # Where pupils are called pupils, nobody else is one.
        if len(texts) == 1 or len(unknown) > MOST_UNKNOWN_WORDS:
            return (
                excluding  # A word that everyone has, or free text, sets nobody apart.
            )
        for text in unknown:
            word = UnknownWord(column, text, None)
            word = word._replace(keeps=kept.get(word.key))
            self.unknown_words.append(word)
            if word.keeps is False:
                excluding.add(text)
        return excluding


def _may_be_another_status(column: Column) -> bool:
    """Under an unknown heading, "Inactive" could be about a club or a support plan."""
    is_unknown = bool(column.heading) and field_of(column.heading) is None
    return column.field is Field.STATUS and is_unknown and not column.is_chosen
