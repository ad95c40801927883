"""The rules, which turn commands into events one tick at a time."""
