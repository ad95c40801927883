"""The database's tables. A change needs a new file in `database/migrations/versions`.

Times are in seconds since 1970. A column such as `pupil` or `assignment` holds an id.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Row,
    String,
    Table,
)

METADATA = MetaData()

AnyRow = Row[*tuple[Any, ...]]

# These say which table a row is from. The type checker does not tell them apart.
SchoolClass = AnyRow
Pupil = AnyRow
JoinRequest = AnyRow
AssignmentRow = AnyRow
ProgressRow = AnyRow
Run = AnyRow


def _belongs_to(table: str, name: str, primary_key: bool = False) -> Column[str]:
    """Return a foreign key whose row is deleted along with its owner."""
    key = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(
        name,
        String,
        key,
        primary_key=primary_key,
        nullable=False,
        index=not primary_key,
    )


teacher = Table("teacher", METADATA, Column("password_hash", String, primary_key=True))
"""The teacher's password. There is one row, or none before the first sign-in."""

sign_ins = Table(
    "sign_ins",
    METADATA,
    Column("token_hash", String, primary_key=True),
    Column("expires", Integer, nullable=False),
)
"""The browsers that are signed in as the teacher."""

classes = Table(
    "classes",
    METADATA,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("code", String, nullable=False, unique=True),
    Column("open_games", JSON, nullable=False),
    Column("younger", Boolean, nullable=False),
    Column("stopped", Boolean, nullable=False),
    Column("leaderboard", Boolean, nullable=False),
    Column("assignment", String),
    Column("joining_until", Integer, nullable=False, server_default="0"),
)
"""The classes. `assignment` is the current one, and is empty during free play."""

pupils = Table(
    "pupils",
    METADATA,
    Column("id", String, primary_key=True),
    _belongs_to("classes", "class_id"),
    Column("name", String, nullable=False),
    Column("school_id", String),
    Column("email", String),
    Column("avatar", String, nullable=False),
    Column("pin", String, nullable=False),
    Column("token_hash", String, index=True),
    Column("token_salt", String),
    Column("device_hash", String, index=True),
    Column("signed_in_at", Integer),
    Column("is_used", Boolean, nullable=False, server_default="0"),
    Column("shows_pin", Boolean, nullable=False, server_default="0"),
    Column("delivery_key", String, nullable=False, server_default=""),
    Column("stored_bytes", Integer, nullable=False, server_default="0"),
)
"""The pupils of every class, each with the one device that is signed in as them.

`school_id` is the school's own id for the pupil. `is_used` says that someone has
signed in under the name, which from then on needs its PIN.
"""

join_requests = Table(
    "join_requests",
    METADATA,
    Column("device_hash", String, primary_key=True),
    _belongs_to("pupils", "pupil"),
    Column("address", String, nullable=False),
    Column("number", Integer, nullable=False),
    Column("expires", Integer, nullable=False),
    Column("is_granted", Boolean, nullable=False),
)
"""The devices that are asking the teacher to let them in under a name."""

wrong_pins = Table(
    "wrong_pins",
    METADATA,
    Column("id", Integer, primary_key=True),
    _belongs_to("pupils", "pupil"),
    Column("device_hash", String, nullable=False),
    Column("address", String, nullable=False),
    Column("at", Integer, nullable=False),
)
"""Each wrong PIN that was given in the past week."""

assignments = Table(
    "assignments",
    METADATA,
    Column("id", String, primary_key=True),
    _belongs_to("classes", "class_id"),
    Column("title", String, nullable=False),
    Column("game", String, nullable=False),
    Column("mode", String, nullable=False),
    Column("lesson", String),
    Column("minutes", Integer, nullable=False),
    Column("seed", String),
    Column("before", Boolean, nullable=False),
    Column("after", Boolean, nullable=False),
    Column("forms", JSON, nullable=False),
    Column("created", Integer, nullable=False),
)
"""The work that was set.

`before` and `after` say which tests it has, and `forms` holds their questions.
"""

assignment_progress = Table(
    "standings",
    METADATA,
    _belongs_to("assignments", "assignment", primary_key=True),
    _belongs_to("pupils", "pupil", primary_key=True),
    Column("step", String, nullable=False),
    Column("seconds", Integer, nullable=False),
    Column("extra_minutes", Integer, nullable=False),
    Column("rights", Integer, nullable=False),
    Column("wrongs", Integer, nullable=False),
    Column("recent", JSON, nullable=False),
    Column("saved_round", JSON),
)
"""How far each pupil is with each assignment.

`rights` and `wrongs` count answers in practice, and `recent` holds the last few.
"""

documents = Table(
    "documents",
    METADATA,
    _belongs_to("pupils", "pupil", primary_key=True),
    Column("kind", String, primary_key=True),
    Column("name", String, primary_key=True),
    Column("data", LargeBinary, nullable=False),
    Column("attempts", Integer, nullable=False, server_default="0"),
)
"""Pupils' files as their devices sent them: settings, saves, results and logs."""

answers = Table(
    "answers",
    METADATA,
    _belongs_to("pupils", "pupil", primary_key=True),
    Column("log", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    _belongs_to("assignments", "assignment"),
    Column("sitting", String),
    Column("is_right", Boolean, nullable=False),
    Column("is_retry", Boolean, nullable=False),
    Column("given", String),
    Column("question", String),
    Column("answer", String),
    Column("skill", String),
)
"""Every answer in an assignment. `sitting` names its test, and is empty in practice."""

marks = Table(
    "marks",
    METADATA,
    _belongs_to("assignments", "assignment", primary_key=True),
    _belongs_to("pupils", "pupil", primary_key=True),
    Column("sitting", String, primary_key=True),
    Column("resit", Integer, primary_key=True),
    Column("log", String, nullable=False),
    Column("rights", Integer, nullable=False),
)
"""The mark for each finished test. `resit` is 0 for the first sitting."""

resits = Table(
    "resits",
    METADATA,
    _belongs_to("pupils", "pupil", primary_key=True),
    _belongs_to("assignments", "assignment", primary_key=True),
    Column("sitting", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seed", String, nullable=False),
    Column("form", JSON, nullable=False),
)
"""The tests that were set again for one pupil, numbered from 1."""

runs = Table(
    "runs",
    METADATA,
    _belongs_to("pupils", "pupil", primary_key=True),
    Column("id", String, primary_key=True),
    Column("assignment", String, index=True),
    Column("status", String, nullable=False),
    Column("reason", String),
    Column("score", Integer),
    Column("speed", Integer),
    Column("record", LargeBinary, nullable=False),
    Column("starts_from", String),
    Column("checkpoints", JSON),
    Index("ix_runs_status_pupil", "status", "pupil"),
)
"""The record of each round that was played, and the result of checking it."""
