class BadInputError(Exception):
    """Something that a user supplied cannot be used. The message names the cause, in a line or two."""
