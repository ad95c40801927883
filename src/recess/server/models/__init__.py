"""The database's tables, as typed SQLAlchemy models.

A change needs a new file in `database/migrations/versions`. Times are in seconds
since 1970.
"""

from recess.server.models.admission import (
    EarlierDevice,
    Invitation,
    JoinRequest,
    KnownAddress,
    SignIn,
    WrongPin,
)
from recess.server.models.assignments import (
    Assignment,
    Audience,
    LessonFile,
    Progress,
    Resit,
    Unit,
    WithdrawnResit,
)
from recess.server.models.audit import AuditEntry
from recess.server.models.base import Model
from recess.server.models.care import DataCare, Erasure
from recess.server.models.facts import FactRecord
from recess.server.models.linked_accounts import LinkedAccount
from recess.server.models.live import HostedGame
from recess.server.models.misconceptions import Finding, RecentAnswers, Remedy
from recess.server.models.people import (
    ClassTeacher,
    Enrolment,
    Group,
    MergedPupil,
    Pupil,
    SchoolClass,
    Teacher,
)
from recess.server.models.processes import Guess, JobRun, Start
from recess.server.models.question_sets import OwnSet, SetImport, SetQuestion
from recess.server.models.work import Answer, Document, Log, Mark, Run

__all__ = [
    "Answer",
    "Assignment",
    "Audience",
    "AuditEntry",
    "ClassTeacher",
    "DataCare",
    "Document",
    "EarlierDevice",
    "Enrolment",
    "Erasure",
    "FactRecord",
    "Finding",
    "Group",
    "Guess",
    "HostedGame",
    "Invitation",
    "JobRun",
    "JoinRequest",
    "KnownAddress",
    "LessonFile",
    "LinkedAccount",
    "Log",
    "Mark",
    "MergedPupil",
    "Model",
    "OwnSet",
    "Progress",
    "Pupil",
    "RecentAnswers",
    "Remedy",
    "Resit",
    "Run",
    "SchoolClass",
    "SetImport",
    "SetQuestion",
    "SignIn",
    "Start",
    "Teacher",
    "Unit",
    "WithdrawnResit",
    "WrongPin",
]
