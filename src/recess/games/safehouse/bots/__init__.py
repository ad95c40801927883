"""The bots that play this game, for tests and for balancing it."""
