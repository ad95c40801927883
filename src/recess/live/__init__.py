"""The shared state of a live game, and its rules. Start at `room.py`.

Only the server runs these. They know nothing of databases or clocks, so a class of bots
can play a raid in a moment.
"""
