"""Turns the sources in assets/ into what the arcade loads: sheets, sounds and fonts."""
