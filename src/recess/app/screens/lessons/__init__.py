"""The screens of a game that teaches: its lessons, its tests and a player's skills."""
