"""What the game teaches: expressions, how they are worked out, and its tests."""
