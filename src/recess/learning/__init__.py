"""What the teaching games share: questions, attempts, tests and a model of the pupil.

Rules run this code too, so it gives the same results on every platform.
"""
