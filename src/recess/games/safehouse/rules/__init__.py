"""Safehouse's rules.

Lengths are in tiles, and angles are in whole degrees, clockwise from the right. A
direction is a vector of length 1.
"""
