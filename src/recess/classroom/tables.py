"""The database's shape. A change here needs a new file in `migrations/versions`."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, LargeBinary, MetaData, String, Table

METADATA = MetaData()


def _owner(table: str, name: str, primary_key: bool = False) -> Column[str]:
    """Whatever belongs to a thing is deleted with it."""
    key = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, String, key, primary_key=primary_key, nullable=False, index=not primary_key)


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
)
documents = Table(
    "documents",
    METADATA,
    _owner("pupils", "pupil", primary_key=True),
    Column("kind", String, primary_key=True),
    Column("name", String, primary_key=True),
    Column("data", LargeBinary, nullable=False),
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
    Column("log", String, nullable=False),
    Column("rights", Integer, nullable=False),
)
runs = Table(
    "runs",
    METADATA,
    _owner("pupils", "pupil", primary_key=True),
    Column("id", String, primary_key=True),
    Column("assignment", String, index=True),
    Column("status", String, nullable=False, index=True),
    Column("reason", String),
    Column("score", Integer),
    Column("speed", Integer),
    Column("record", LargeBinary, nullable=False),
)
