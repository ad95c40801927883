"""Puts a test's marks in a Canvas gradebook.

Canvas's own word, student, is used for a row of its gradebook. A pupil is one of ours.
"""
