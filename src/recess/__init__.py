"""Recess, an arcade of six games.

Every module is internal. The public surface is the command line, the site's parameters,
the documented routes and the file formats.
"""

__version__ = "0.1.0"
