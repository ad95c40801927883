"""The arcade as a pupil meets it in a class. Only a page that the teacher's server opened imports this."""
