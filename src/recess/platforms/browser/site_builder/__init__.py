"""Builds and serves the static site, whose own files are in `../site`."""
