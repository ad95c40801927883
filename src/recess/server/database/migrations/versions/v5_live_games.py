"""Adds live games, and the classes of guests who join one by its code."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"

WHOLE_NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "live_games",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column(
            "class_id",
            sa.String(),
            sa.ForeignKey("classes.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("created_at", WHOLE_NUMBER, nullable=False),
        sa.Column("moved_on_at", WHOLE_NUMBER, nullable=False),
        sa.Column("lesson_file_id", sa.String(), sa.ForeignKey("lesson_files.id")),
        sa.Column("room", sa.LargeBinary(), nullable=False),
        sa.Column("version", WHOLE_NUMBER, nullable=False),
    )
    op.add_column("classes", sa.Column("live_game_id", sa.String()))
    op.add_column(
        "classes",
        sa.Column(
            "is_for_guests", sa.Boolean(), server_default=sa.false(), nullable=False
        ),
    )
    op.add_column("runs", sa.Column("live_game_id", sa.String()))
