"""Times the hardest stretch of a game, which a whole run's figures would hide."""
