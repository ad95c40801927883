"""Counts right answers, and says which answers a report may count."""

from typing import Any, NamedTuple

from sqlalchemy import Integer, Select, cast, func

from recess.server.models import answers
from recess.server.services.sittings import COUNTED_MARKS

LEVEL_PERCENTS = (50, 70, 85)
"""The least percentage for each shade of the skills table after the first."""
RIGHT_COUNT = func.sum(cast(answers.c.is_right, Integer))
"""The number of right answers in a group, as a column of a query."""

Query = Select[*tuple[Any, ...]]


class Accuracy(NamedTuple):
    """How many answers were right, of one or more that were asked."""

    right: int
    asked: int

    @property
    def missed(self) -> int:
        return self.asked - self.right

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.asked)

    @property
    def level(self) -> int:
        """The shade in the skills table, from 0 for the weakest to 3."""
        return sum(1 for least in LEVEL_PERCENTS if self.percent >= least)


def only_counted_tests(query: Query) -> Query:
    """Narrow a query of answers to the finished tests that have not been voided."""
    is_same_pupil = COUNTED_MARKS.c.pupil == answers.c.pupil
    is_same_log = COUNTED_MARKS.c.log == answers.c.log
    return query.join(COUNTED_MARKS, is_same_pupil & is_same_log)


def only_first_tries(query: Query) -> Query:
    """Narrow a query of answers to first tries in practice, at a known skill."""
    return query.where(
        answers.c.sitting.is_(None),
        answers.c.skill.is_not(None),
        ~answers.c.is_retry,
    )
