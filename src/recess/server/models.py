"""The database's shape. A change here needs a new file in `migrations/versions`."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
)

METADATA = MetaData()


def _owner(table: str, name: str, primary_key: bool = False) -> Column[str]:
    """Whatever belongs to a thing is deleted with it."""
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
sign_ins = Table(
    "sign_ins",
    METADATA,
    Column("token_hash", String, primary_key=True),
    Column("expires", Integer, nullable=False),
)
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
pupils = Table(
    "pupils",
    METADATA,
    Column("id", String, primary_key=True),
    _owner("classes", "class_id"),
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
join_requests = Table(
    "join_requests",
    METADATA,
    Column("device_hash", String, primary_key=True),
    _owner("pupils", "pupil"),
    Column("address", String, nullable=False),
    Column("number", Integer, nullable=False),
    Column("expires", Integer, nullable=False),
    Column("is_granted", Boolean, nullable=False),
)
wrong_pins = Table(
    "wrong_pins",
    METADATA,
    Column("id", Integer, primary_key=True),
    _owner("pupils", "pupil"),
    Column("device_hash", String, nullable=False),
    Column("address", String, nullable=False),
    Column("at", Integer, nullable=False),
)
assignments = Table(
    "assignments",
    METADATA,
    Column("id", String, primary_key=True),
    _owner("classes", "class_id"),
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
standings = Table(
    "standings",
    METADATA,
    _owner("assignments", "assignment", primary_key=True),
    _owner("pupils", "pupil", primary_key=True),
    Column("step", String, nullable=False),
    Column("seconds", Integer, nullable=False),
    Column("extra_minutes", Integer, nullable=False),
    Column("rights", Integer, nullable=False),
    Column("wrongs", Integer, nullable=False),
    Column("recent", JSON, nullable=False),
    Column("saved_round", JSON),
)
documents = Table(
    "documents",
    METADATA,
    _owner("pupils", "pupil", primary_key=True),
    Column("kind", String, primary_key=True),
    Column("name", String, primary_key=True),
    Column("data", LargeBinary, nullable=False),
    Column("attempts", Integer, nullable=False, server_default="0"),
)
answers = Table(
    "answers",
    METADATA,
    _owner("pupils", "pupil", primary_key=True),
    Column("log", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    _owner("assignments", "assignment"),
    Column("sitting", String),
    Column("is_right", Boolean, nullable=False),
    Column("is_retry", Boolean, nullable=False),
    Column("given", String),
    Column("question", String),
    Column("answer", String),
    Column("skill", String),
)
marks = Table(
    "marks",
    METADATA,
    _owner("assignments", "assignment", primary_key=True),
    _owner("pupils", "pupil", primary_key=True),
    Column("sitting", String, primary_key=True),
    Column("resit", Integer, primary_key=True),  # 0 for the class's own paper.
    Column("log", String, nullable=False),
    Column("rights", Integer, nullable=False),
)
resits = Table(
    "resits",
    METADATA,
    _owner("pupils", "pupil", primary_key=True),
    _owner("assignments", "assignment", primary_key=True),
    Column("sitting", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seed", String, nullable=False),
    Column("form", JSON, nullable=False),
)
runs = Table(
    "runs",
    METADATA,
    _owner("pupils", "pupil", primary_key=True),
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
