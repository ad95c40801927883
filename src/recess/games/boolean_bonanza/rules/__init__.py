"""The board, its dealer and its score. Nothing here draws, sounds or reads a clock."""
