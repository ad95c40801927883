"""Reads and checks a level's text file. docs/safehouse-levels.md gives the format."""
