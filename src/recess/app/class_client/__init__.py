"""The arcade as a pupil meets it in a class, and its connection to the server.

Only a page that the teacher's server has opened imports this package.
"""
