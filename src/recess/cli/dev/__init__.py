"""The work behind `recess dev`."""
