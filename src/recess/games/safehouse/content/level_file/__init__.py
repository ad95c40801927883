"""Reads and checks a level's text file. docs/developers/safehouse-levels.md gives the format."""
