"""The board, its refills and its score. Nothing here draws, sounds or reads a clock."""
