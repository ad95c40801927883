"""What Safehouse declares: its enemies, items and tiles, and the form of a level."""
