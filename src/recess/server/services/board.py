"""Who is where, just now."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from sqlalchemy import Connection, select

from recess.protocol.messages import AssignmentStep
from recess.server.database.connection import Entry
from recess.server.models import standings
from recess.server.services import assignments, enrolment, sittings
from recess.server.services.scores import Best, best_scores

MISSES_IN_A_ROW = 3
MISSES_OF_TEN = 6
MISTAKES_SHOWN = 4
SILENT_SECONDS = 20
LEADERS = 10
DOING = {AssignmentStep.BEFORE: "Before test", AssignmentStep.AFTER: "After test"}


class State(Enum):
    STUCK = "Needs help"
    WAITING = "Not started"
    PLAYING = "Playing"
    DONE = "Done"


class Mistake(NamedTuple):
    question: str | None
    given: str | None
    answer: str | None


class Seat(NamedTuple):
    pupil: Entry
    state: State
    note: str
    rights: int = 0
    wrongs: int = 0
    share: float = 0
    """Of their minutes."""
    mistakes: tuple[Mistake, ...] = ()
    can_have_more: bool = True


def _is_stuck(recent: list[bool]) -> bool:
    """The game keeps most pupils near four right in five, so either of these stands out."""
    return (
        recent[-MISSES_IN_A_ROW:] == [False] * MISSES_IN_A_ROW
        or recent.count(False) >= MISSES_OF_TEN
    )


def _absence(pupil: Entry, silence: float | None) -> str:
    if not pupil.token_hash:
        return "Signed out" if pupil.is_used else "Not joined"
    return "Out of touch" if silence is None or silence > SILENT_SECONDS else ""


def _seat(
    pupil: Entry,
    standing: Entry | None,
    assignment: Entry | None,
    silence: float | None,
) -> Seat:
    away = _absence(pupil, silence)
    more = (
        f"+{standing.extra_minutes} min" if standing and standing.extra_minutes else ""
    )
    if (
        assignment is None
        or standing is None
        or standing.step == AssignmentStep.WAITING
    ):
        return Seat(
            pupil, State.WAITING, " · ".join(filter(None, (away or "Joined", more)))
        )
    step = AssignmentStep(standing.step)
    allowed = assignments.allowed_seconds(assignment, standing)
    state = State.DONE if step is AssignmentStep.DONE else State.PLAYING
    if step is AssignmentStep.PLAYING and _is_stuck(
        [each[0] for each in standing.recent]
    ):
        state = State.STUCK
    doing = DOING.get(step, f"{-(-max(0, allowed - standing.seconds) // 60)} min left")
    note = " · ".join(
        filter(None, (more,) if state is State.DONE else (doing, more, away))
    )
    missed = [Mistake(*each[1:]) for each in standing.recent if not each[0]]
    # A wrong answer to a known question tells the teacher most.
    mistakes = tuple(
        sorted(missed, key=lambda each: bool(each.question and each.given))[
            -MISTAKES_SHOWN:
        ]
    )
    return Seat(
        pupil,
        state,
        note,
        standing.rights,
        standing.wrongs,
        min(1, standing.seconds / allowed),
        mistakes,
        not (assignment.after and step in (AssignmentStep.AFTER, AssignmentStep.DONE)),
    )


def _with_resit(seat: Seat) -> Seat:
    """A pupil who has a resit to sit is not done."""
    state = State.PLAYING if seat.state is State.DONE else seat.state
    return seat._replace(
        state=state, note=" · ".join(filter(None, ("Resit", seat.note)))
    )


def seats(
    db: Connection,
    class_id: str,
    assignment: Entry | None,
    silences: Mapping[str, float],
) -> dict[State, list[Seat]]:
    rows = db.execute(
        select(standings).where(
            standings.c.assignment == (assignment and assignment.id)
        )
    )
    found = {row.pupil: row for row in rows}
    board = {state: list[Seat]() for state in State}
    resitting = sittings.resitting(db, class_id)
    for pupil in enrolment.pupils_of(db, class_id):
        seat = _seat(pupil, found.get(pupil.id), assignment, silences.get(pupil.id))
        if pupil.id in resitting:
            seat = _with_resit(seat)
        board[seat.state].append(seat)
    return board


def leaders(db: Connection, group: Entry) -> list[tuple[Entry, Best]]:
    bests = (
        best_scores(db, group.assignment)
        if group.leaderboard and group.assignment
        else {}
    )
    scored = [
        (each, bests[each.id])
        for each in enrolment.pupils_of(db, group.id)
        if each.id in bests
    ]
    return sorted(
        (each for each in scored if each[1].score), key=lambda each: -each[1].score
    )[:LEADERS]
