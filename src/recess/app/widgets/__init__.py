"""Drawn parts that several screens share."""
