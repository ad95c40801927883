"""Alembic runs this to migrate, on the connection that `upgrade` gives it."""

from alembic import context

context.configure(
    connection=context.config.attributes["connection"], transactional_ddl=True
)
context.run_migrations()
