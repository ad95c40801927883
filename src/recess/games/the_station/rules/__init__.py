"""What happens, a tick at a time."""
