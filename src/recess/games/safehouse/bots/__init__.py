"""Players with a human's limits."""
