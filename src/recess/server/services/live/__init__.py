"""Live games: raids and races that a whole room plays together."""
