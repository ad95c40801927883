"""The work behind `recess dev flashes`: a meter, and the things that it measures."""
