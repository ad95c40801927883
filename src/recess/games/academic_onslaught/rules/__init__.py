"""The rules, which turn commands into events one tick at a time.

Lengths are logical pixels, times are ticks, and a GPA is in hundredths.
"""
