"""A pupil's side of a live game.

`channel.py` talks to the server, and `director.py` chooses the screen.
"""
