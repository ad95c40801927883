"""Scenes, widgets, and one model of focus for keys, pointer and touch."""
