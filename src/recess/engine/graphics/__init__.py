"""The canvas that views draw on, and the display list that it produces."""
