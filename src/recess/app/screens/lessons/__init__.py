"""The screens of a game that teaches: its map, a teacher's own lessons, tests, and mastery."""
