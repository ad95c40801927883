"""The levels, and what the game teaches: expressions, their working and its tests."""
