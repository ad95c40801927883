"""The raid on the projector: the Storm King above a tower for every pupil."""
