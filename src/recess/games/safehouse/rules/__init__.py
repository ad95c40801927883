"""The rules. Lengths are in tiles, and angles in whole degrees clockwise from the right."""
