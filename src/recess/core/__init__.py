"""Pieces that rules are made of. Standard library only, and the same bits on every platform."""
