"""Converts between Python values and the files that hold them."""
