"""What falls, and in what patterns."""
