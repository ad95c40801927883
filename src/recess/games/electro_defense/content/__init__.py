"""What the game teaches: circuits, how they are solved, and its puzzles and tests."""
