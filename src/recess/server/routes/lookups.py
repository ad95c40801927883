"""Turns the ids in a teacher's address into models, or answers 404.

A route that takes a `RequestedClass` is given the class that its path's `class_id`
names, if the teacher may open it. The others are found within that class.
"""

from typing import Annotated

from fastapi import Depends, HTTPException, Request

from recess.server.models import Assignment, HostedGame, Progress, Pupil, SchoolClass
from recess.server.routes.login import CurrentTeacher
from recess.server.services.people import access, enrolment
from recess.server.services.teaching import assignments, progress
from recess.server.state import Db
from recess.server.templating import format_day

NO_SUCH_CLASS = "There is no such class among yours."


def live_class(
    request: Request, class_id: str, db: Db, teacher: CurrentTeacher
) -> SchoolClass:
    place = access.find_place(db, teacher, class_id)
    if place is None:
        if last_day := access.ended_cover_day(db, teacher, class_id):
            raise HTTPException(
                404,
                f"Your cover of this class ended on {format_day(last_day)}. "
                "Its teacher or an administrator can add you again.",
            )
        raise HTTPException(404, NO_SUCH_CLASS)
    request.state.cover_until = place.cover_until
    return place.school_class


LiveClass = Annotated[SchoolClass, Depends(live_class)]
"""This may be a hidden class of guests, so it is only for the routes of live games."""


def requested_class(
    request: Request, class_id: str, db: Db, teacher: CurrentTeacher
) -> SchoolClass:
    school_class = live_class(request, class_id, db, teacher)
    if school_class.is_for_guests:
        raise HTTPException(404, NO_SUCH_CLASS)
    return school_class


RequestedClass = Annotated[SchoolClass, Depends(requested_class)]


def own_class(request: Request, school_class: RequestedClass) -> SchoolClass:
    if request.state.cover_until:
        raise HTTPException(
            403, "You are covering this class. Only its own teachers can do that."
        )
    return school_class


OwnClass = Annotated[SchoolClass, Depends(own_class)]
"""This refuses a cover teacher. It is for whatever deletes, or outlasts the cover."""


def _requested_pupil(pupil_id: str, db: Db, school_class: RequestedClass) -> Pupil:
    place = enrolment.find(db, school_class.id, pupil_id)
    if place is None:
        raise HTTPException(404, "There is no such pupil.")
    return place.pupil


RequestedPupil = Annotated[Pupil, Depends(_requested_pupil)]
"""A pupil who is in the class, or who once was."""


def _taught_pupil(db: Db, teacher: CurrentTeacher, pupil: RequestedPupil) -> Pupil:
    if access.moved_on(db, teacher, [pupil]):
        raise HTTPException(
            403, "They are in a colleague's class now. Only its teachers can do that."
        )
    return pupil


TaughtPupil = Annotated[Pupil, Depends(_taught_pupil)]
"""This refuses a pupil whom only colleagues teach now."""


def _requested_assignment(
    assignment_id: str, db: Db, school_class: RequestedClass
) -> Assignment:
    assignment = assignments.find(db, school_class.id, assignment_id)
    if assignment is None:
        raise HTTPException(404, "There is no such assignment.")
    return assignment


RequestedAssignment = Annotated[Assignment, Depends(_requested_assignment)]


def _requested_progress(
    db: Db, assignment: RequestedAssignment, pupil: RequestedPupil
) -> Progress:
    so_far = progress.find(db, assignment.id, pupil.id)
    if so_far is None:
        raise HTTPException(404, "This pupil was not given that assignment.")
    return so_far


RequestedProgress = Annotated[Progress, Depends(_requested_progress)]


def _requested_game(game_id: str, db: Db, school_class: LiveClass) -> HostedGame:
    hosted = db.get(HostedGame, game_id)
    if hosted is None or hosted.class_id != school_class.id:
        raise HTTPException(404, "There is no such live game.")
    return hosted


RequestedGame = Annotated[HostedGame, Depends(_requested_game)]
