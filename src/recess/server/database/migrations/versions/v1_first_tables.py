"""The first tables. Like every migration, it never changes."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("open_games", sa.JSON(), nullable=False),
        sa.Column("younger", sa.Boolean(), nullable=False),
        sa.Column("stopped", sa.Boolean(), nullable=False),
        sa.Column("leaderboard", sa.Boolean(), nullable=False),
        sa.Column("assignment", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("code"),
    )
    op.create_table(
        "sign_ins",
        sa.Column("token_hash", sa.String(), nullable=False),
        sa.Column("expires", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("token_hash"),
    )
    op.create_table(
        "teacher",
        sa.Column("password_hash", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("password_hash"),
    )
    op.create_table(
        "assignments",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("class_id", sa.String(), nullable=False),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("mode", sa.String(), nullable=False),
        sa.Column("lesson", sa.String(), nullable=True),
        sa.Column("minutes", sa.Integer(), nullable=False),
        sa.Column("seed", sa.String(), nullable=True),
        sa.Column("before", sa.Boolean(), nullable=False),
        sa.Column("after", sa.Boolean(), nullable=False),
        sa.Column("forms", sa.JSON(), nullable=False),
        sa.Column("created", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["class_id"], ["classes.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        op.f("ix_assignments_class_id"), "assignments", ["class_id"], unique=False
    )
    op.create_table(
        "pupils",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("class_id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("school_id", sa.String(), nullable=True),
        sa.Column("email", sa.String(), nullable=True),
        sa.Column("avatar", sa.String(), nullable=False),
        sa.Column("pin", sa.String(), nullable=False),
        sa.Column("token_hash", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["class_id"], ["classes.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_pupils_class_id"), "pupils", ["class_id"], unique=False)
    op.create_index(
        op.f("ix_pupils_token_hash"), "pupils", ["token_hash"], unique=False
    )
    op.create_table(
        "answers",
        sa.Column("pupil", sa.String(), nullable=False),
        sa.Column("log", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("assignment", sa.String(), nullable=False),
        sa.Column("sitting", sa.String(), nullable=True),
        sa.Column("is_right", sa.Boolean(), nullable=False),
        sa.Column("is_retry", sa.Boolean(), nullable=False),
        sa.Column("given", sa.String(), nullable=True),
        sa.Column("question", sa.String(), nullable=True),
        sa.Column("answer", sa.String(), nullable=True),
        sa.Column("skill", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["assignment"], ["assignments.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["pupil"], ["pupils.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("pupil", "log", "number"),
    )
    op.create_index(
        op.f("ix_answers_assignment"), "answers", ["assignment"], unique=False
    )
    op.create_table(
        "documents",
        sa.Column("pupil", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["pupil"], ["pupils.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("pupil", "kind", "name"),
    )
    op.create_table(
        "marks",
        sa.Column("assignment", sa.String(), nullable=False),
        sa.Column("pupil", sa.String(), nullable=False),
        sa.Column("sitting", sa.String(), nullable=False),
        sa.Column("log", sa.String(), nullable=False),
        sa.Column("rights", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["assignment"], ["assignments.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["pupil"], ["pupils.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("assignment", "pupil", "sitting"),
    )
    op.create_table(
        "runs",
        sa.Column("pupil", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("assignment", sa.String(), nullable=True),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("reason", sa.String(), nullable=True),
        sa.Column("score", sa.Integer(), nullable=True),
        sa.Column("speed", sa.Integer(), nullable=True),
        sa.Column("record", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["pupil"], ["pupils.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("pupil", "id"),
    )
    op.create_index(op.f("ix_runs_assignment"), "runs", ["assignment"], unique=False)
    op.create_index(op.f("ix_runs_status"), "runs", ["status"], unique=False)
    op.create_table(
        "standings",
        sa.Column("assignment", sa.String(), nullable=False),
        sa.Column("pupil", sa.String(), nullable=False),
        sa.Column("step", sa.String(), nullable=False),
        sa.Column("seconds", sa.Integer(), nullable=False),
        sa.Column("extra_minutes", sa.Integer(), nullable=False),
        sa.Column("rights", sa.Integer(), nullable=False),
        sa.Column("wrongs", sa.Integer(), nullable=False),
        sa.Column("recent", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["assignment"], ["assignments.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["pupil"], ["pupils.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("assignment", "pupil"),
    )
