"""The SQLite file: its connection, migrations, backups and health."""
