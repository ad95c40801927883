"""Matches a class's pupils with the rows of a Canvas gradebook.

An id alone is never enough, because a school's id for one pupil can be Canvas's id for another.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from recess.server.people import Person
from recess.server.roster.names import plain_id
from recess.server.roster.table import folded
from recess.server.services.gradebook import LOGIN_COLUMN, Student

MOST_CANDIDATES = 10
ID_NAMES = {"ID": "Canvas ID"}


class Marked(NamedTuple):
    """A pupil of the class, and their mark if they have one."""

    pupil_id: str
    person: Person
    mark: int | None


class State(IntEnum):
    """How a pupil's match stands, with the most in need of the teacher first."""

    CLASH = 0
    """Another pupil is on the same row."""
    DOUBTFUL = 1
    """They have a mark, and a row that may or may not be theirs."""
    UNMATCHED = 2
    MATCHED = 3


@dataclass
class Match:
    """A pupil, their row in the gradebook, and what the pairing rests on."""

    pupil: Marked
    student: Student | None = None
    state: State = State.UNMATCHED
    reason: str = "Not found in the gradebook"
    candidates: Sequence[Student] = ()
    is_chosen: bool = False
    """Whether the teacher decided it."""

    @property
    def needs_an_answer(self) -> bool:
        return self.state in (State.CLASH, State.DOUBTFUL)

    def settle(self, student: Student | None, reason: str) -> None:
        self.student = student
        self.state = State.MATCHED if student else State.UNMATCHED
        self.reason = reason


def match_pupils(
    pupils: Sequence[Marked],
    students: Sequence[Student],
    chosen: Mapping[str, Student | None],
) -> list[Match]:
    """Match each pupil. `chosen` holds the teacher's choices by pupil id, and they change nobody else's."""
    index = _Index(students)
    matches = [Match(pupil) for pupil in pupils]
    taken: set[int] = set()
    for find in (index.by_id_and_name, index.by_email, index.by_name):
        waiting = [match for match in matches if match.student is None]
        found = [_first_free(find(match.pupil.person), taken) for match in waiting]
        claims = Counter(line for reasons in found for line in reasons)
        for match, reasons in zip(waiting, found, strict=True):
            if len(reasons) == 1 and claims[line := min(reasons)] == 1:
                match.settle(index.students[line], reasons[line])
                taken.add(line)
    for match in matches:
        if match.student is None:
            _raise_doubt(match, index, taken)
        if match.pupil.pupil_id in chosen:
            match.settle(chosen[match.pupil.pupil_id], "Your choice")
            match.is_chosen = True
    _find_clashes(matches)
    return matches


Found = Iterator[tuple[int, str]]
"""Lines of the gradebook, each with the reason to think that it is a pupil's."""


class _Index:
    """The gradebook's students, by everything that can find them."""

    def __init__(self, students: Sequence[Student]) -> None:
        self.students = {student.line: student for student in students}
        self._names: dict[str, set[int]] = defaultdict(set)
        self._ids: dict[str, dict[int, str]] = defaultdict(dict)
        self._logins: dict[str, list[int]] = defaultdict(list)
        for student in students:
            self._names[_name_key(student.name)].add(student.line)
            if login := student.ids.get(LOGIN_COLUMN):
                self._logins[login.casefold()].append(student.line)
            for heading, id_ in student.ids.items():
                self._ids[_id_key(id_)].setdefault(
                    student.line, ID_NAMES.get(heading, heading)
                )

    def by_id(self, person: Person) -> Found:
        """Yield each line with the heading of the column that has the id."""
        if person.id:
            yield from self._ids[_id_key(person.id)].items()

    def by_id_and_name(self, person: Person) -> Found:
        namesakes = self._names[_name_key(person.name)]
        for line, heading in self.by_id(person):
            if line in namesakes:
                yield line, f"Same name and {heading}"

    def by_email(self, person: Person) -> Found:
        namesakes = self._names[_name_key(person.name)]
        for line in self._logins[(person.email or "").casefold()]:
            if line in namesakes:
                yield line, "Same name and email"
            elif not namesakes:
                yield line, "Same email, but another name"

    def by_name(self, person: Person) -> Found:
        for line in self._names[_name_key(person.name)]:
            yield line, "Same name only"


def _first_free(found: Found, taken: set[int]) -> dict[int, str]:
    free: dict[int, str] = {}
    for line, reason in found:
        if line not in taken:
            free[line] = reason
        if len(free) == MOST_CANDIDATES:
            break
    return free


def _raise_doubt(match: Match, index: _Index, taken: set[int]) -> None:
    """Give a pupil who has no row the rows that could be theirs, and ask if a mark depends on it."""
    person = match.pupil.person
    if lines := _first_free(index.by_name(person), taken):
        match.reason = "More than one person has this name"
    elif lines := _first_free(index.by_email(person), taken):
        match.reason = "More than one person has this email"
    elif lines := _first_free(index.by_id(person), taken):
        line = min(lines)
        match.reason = f"Their ID is the {lines[line]} of {index.students[line].name}, but the names differ"
    match.candidates = [index.students[line] for line in sorted(lines)]
    if lines and match.pupil.mark is not None:
        match.state = State.DOUBTFUL


def _find_clashes(matches: Sequence[Match]) -> None:
    by_line: dict[int, list[Match]] = defaultdict(list)
    for match in matches:
        if match.student:
            by_line[match.student.line].append(match)
    for first, *others in by_line.values():
        for other in others:
            for match, rival in ((first, other), (other, first)):
                match.state = State.CLASH
                match.reason = f"{rival.pupil.person.name} is on this row too. A row takes only one pupil"


def _id_key(id_: str) -> str:
    """Either file may have lost its leading zeros in a spreadsheet."""
    return plain_id(id_).casefold().lstrip("0")


def _name_key(name: str) -> str:
    return folded(name) or name
