"""The built-in lessons, a module for each grade, in the order of the map."""
