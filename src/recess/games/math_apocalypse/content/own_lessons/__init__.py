"""Lessons that a teacher makes: a choice of exact facts, or a lesson file."""
