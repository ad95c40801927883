LONGEST_MESSAGE = 700


def abridge(message: str) -> str:
    """A message may quote what was given, at any length. The cause is at one end or the other."""
    half = LONGEST_MESSAGE // 2
    return (
        message
        if len(message) <= LONGEST_MESSAGE
        else f"{message[: half - 1]}…{message[-half:]}"
    )


class BadInputError(Exception):
    """Something that a user supplied cannot be used. The message names the cause, in a line or two."""

    def __str__(self) -> str:
        return abridge(super().__str__())


class NoDisplayError(BadInputError):
    def __init__(self) -> None:
        super().__init__(
            "There is no display to open a window on. To play in a browser, run: recess web --serve"
        )


def check_range(name: str, value: int, low: int, high: int | None = None) -> None:
    if value < low or (high is not None and value > high):
        allowed = f"{low} or more" if high is None else f"from {low} to {high}"
        raise BadInputError(f"{name} should be {allowed}")
