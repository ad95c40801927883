"""What a game declares, so that the arcade can run it."""
