"""The messages that pass between a pupil's arcade and the teacher's server."""
