"""What the whole room sees of a live game. A browser fetches it only on demand."""
