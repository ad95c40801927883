"""Has whole classes of bots fight the Storm King. Run `python -m tools.raids`."""
