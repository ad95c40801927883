"""Safehouse: a top-down survival shooter."""
