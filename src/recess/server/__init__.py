"""The teacher's server. It needs the extra `class`."""
