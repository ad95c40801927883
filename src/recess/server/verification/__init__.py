"""Checks pupils' scores by replaying their records."""
