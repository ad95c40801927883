"""Turns the ids in a teacher's address into rows, or answers 404.

A route that takes a `RequestedClass` is given the class that its path's `class_id`
names, and likewise for the others.
"""

from typing import Annotated

from fastapi import Depends, HTTPException

from recess.server.models import AssignmentRow, Pupil, SchoolClass
from recess.server.services import assignments, enrolment
from recess.server.state import CurrentServer


def _requested_class(class_id: str, server: CurrentServer) -> SchoolClass:
    with server.database.reading() as db:
        school_class = enrolment.find_class(db, class_id)
    if school_class is None:
        raise HTTPException(404, "There is no such class.")
    return school_class


RequestedClass = Annotated[SchoolClass, Depends(_requested_class)]


def _requested_pupil(class_id: str, pupil_id: str, server: CurrentServer) -> Pupil:
    with server.database.reading() as db:
        pupil = enrolment.find_pupil(db, pupil_id)
    if pupil is None or pupil.class_id != class_id:
        raise HTTPException(404, "There is no such pupil.")
    return pupil


RequestedPupil = Annotated[Pupil, Depends(_requested_pupil)]


def _requested_assignment(
    assignment_id: str, server: CurrentServer, school_class: RequestedClass
) -> AssignmentRow:
    with server.database.reading() as db:
        assignment = assignments.find(db, school_class.id, assignment_id)
    if assignment is None:
        raise HTTPException(404, "There is no such assignment.")
    return assignment


RequestedAssignment = Annotated[AssignmentRow, Depends(_requested_assignment)]
