"""The field, its circuits and its waves, and the lab. Nothing here draws, sounds or reads a clock."""
