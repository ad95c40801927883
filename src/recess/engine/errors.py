"""The errors that are shown to users, rather than treated as faults of ours."""

MAX_MESSAGE_LENGTH = 700


def abridge(message: str) -> str:
    """Cut the middle from a long message. Its cause is at one end or the other."""
    if len(message) <= MAX_MESSAGE_LENGTH:
        return message
    half = MAX_MESSAGE_LENGTH // 2
    return f"{message[: half - 1]}…{message[-half:]}"


class BadInputError(Exception):
    """Something that a user supplied cannot be used. The message names the cause."""

    def __str__(self) -> str:
        return abridge(super().__str__())


class NoDisplayError(BadInputError):
    """The desktop has no screen on which to open a window."""

    def __init__(self) -> None:
        super().__init__(
            "There is no display to open a window on. "
            "To play in a browser, run: recess web --serve"
        )


def check_range(name: str, value: int, low: int, high: int | None = None) -> None:
    """Raise BadInputError unless the value is from `low` to `high`, both included."""
    if value < low or (high is not None and value > high):
        allowed = f"{low} or more" if high is None else f"from {low} to {high}"
        raise BadInputError(f"{name} should be {allowed}")
