"""Reads and checks a level's text file. See docs/developers/safehouse-levels.md."""
