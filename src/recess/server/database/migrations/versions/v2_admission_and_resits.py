"""Adds admission, resits, quotas and rounds that are carried on.

It also mends bad rows that the first release let in.
"""

# A released migration's SQL is never rewrapped.
# ruff: noqa: E501

import secrets

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _owner(table: str, name: str, primary_key: bool = False) -> sa.Column[str]:
    key = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(
        name,
        sa.String(),
        key,
        primary_key=primary_key,
        nullable=False,
        index=not primary_key,
    )


def upgrade() -> None:
    _add_columns()
    _add_tables()
    _number_the_marks()
    _fill_columns()
    _mend_rows()


def _add_columns() -> None:
    op.add_column(
        "classes",
        sa.Column("joining_until", sa.Integer(), nullable=False, server_default="0"),
    )
    op.add_column("pupils", sa.Column("token_salt", sa.String()))
    op.add_column("pupils", sa.Column("device_hash", sa.String(), index=True))
    op.add_column("pupils", sa.Column("signed_in_at", sa.Integer()))
    op.add_column(
        "pupils", sa.Column("is_used", sa.Boolean(), nullable=False, server_default="0")
    )
    op.add_column(
        "pupils",
        sa.Column("shows_pin", sa.Boolean(), nullable=False, server_default="0"),
    )
    op.add_column(
        "pupils",
        sa.Column("delivery_key", sa.String(), nullable=False, server_default=""),
    )
    op.add_column(
        "pupils",
        sa.Column("stored_bytes", sa.Integer(), nullable=False, server_default="0"),
    )
    op.add_column("standings", sa.Column("saved_round", sa.JSON()))
    op.add_column(
        "documents",
        sa.Column("attempts", sa.Integer(), nullable=False, server_default="0"),
    )
    op.add_column("runs", sa.Column("starts_from", sa.String()))
    op.add_column("runs", sa.Column("checkpoints", sa.JSON()))
    op.drop_index("ix_runs_status", "runs")
    op.create_index("ix_runs_status_pupil", "runs", ["status", "pupil"])


def _add_tables() -> None:
    op.create_table(
        "join_requests",
        sa.Column("device_hash", sa.String(), primary_key=True),
        _owner("pupils", "pupil"),
        sa.Column("address", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("expires", sa.Integer(), nullable=False),
        sa.Column("is_granted", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "wrong_pins",
        sa.Column("id", sa.Integer(), primary_key=True),
        _owner("pupils", "pupil"),
        sa.Column("device_hash", sa.String(), nullable=False),
        sa.Column("address", sa.String(), nullable=False),
        sa.Column("at", sa.Integer(), nullable=False),
    )
    op.create_table(
        "resits",
        _owner("pupils", "pupil", primary_key=True),
        _owner("assignments", "assignment", primary_key=True),
        sa.Column("sitting", sa.String(), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("seed", sa.String(), nullable=False),
        sa.Column("form", sa.JSON(), nullable=False),
    )


def _number_the_marks() -> None:
    """Add the resit's number to the primary key, which takes a new table in SQLite."""
    op.rename_table("marks", "old_marks")
    op.create_table(
        "marks",
        _owner("assignments", "assignment", primary_key=True),
        _owner("pupils", "pupil", primary_key=True),
        sa.Column("sitting", sa.String(), primary_key=True),
        sa.Column("resit", sa.Integer(), primary_key=True),
        sa.Column("log", sa.String(), nullable=False),
        sa.Column("rights", sa.Integer(), nullable=False),
    )
    op.execute(
        "INSERT INTO marks SELECT assignment, pupil, sitting, 0, log, rights FROM old_marks"
    )
    op.drop_table("old_marks")


def _fill_columns() -> None:
    op.execute("""
        UPDATE pupils SET
            is_used = token_hash IS NOT NULL
                OR id IN (SELECT pupil FROM documents)
                OR id IN (SELECT pupil FROM runs)
                OR id IN (SELECT pupil FROM standings WHERE step != 'waiting'),
            stored_bytes = (SELECT coalesce(sum(length(data)), 0) FROM documents WHERE pupil = pupils.id)
                + (SELECT coalesce(sum(length(record)), 0) FROM runs WHERE pupil = pupils.id)
    """)
    op.execute("""
        UPDATE documents SET attempts = json_array_length(CAST(data AS TEXT), '$.attempts')
        WHERE kind = 'recess.attempts'
    """)
    db = op.get_bind()
    set_key = sa.text("UPDATE pupils SET delivery_key = :key WHERE id = :id")
    for id in db.scalars(sa.text("SELECT id FROM pupils")).all():
        db.execute(set_key, {"id": id, "key": secrets.token_urlsafe(24)})


def _mend_rows() -> None:
    # A teacher's cookie may have crossed the network in clear.
    op.execute("DELETE FROM sign_ins")
    op.execute("""
        UPDATE runs SET assignment = NULL WHERE assignment NOT IN (
            SELECT assignments.id FROM assignments JOIN pupils USING (class_id) WHERE pupils.id = runs.pupil
        )
    """)
    op.execute("""
        UPDATE runs SET status = 'waiting', reason = NULL
        WHERE status = 'unverified' AND reason = 'the check stopped before it was done'
    """)
    op.execute("""
        UPDATE standings SET seconds = min(
            seconds, 60 * (extra_minutes + (SELECT minutes FROM assignments WHERE id = standings.assignment))
        )
    """)
