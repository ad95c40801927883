"""Turns the sources in assets/ into the sheets, sounds and fonts that Recess loads."""
