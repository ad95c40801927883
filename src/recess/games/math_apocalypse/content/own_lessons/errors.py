"""The error for a setting in a teacher's lesson that cannot be used."""

from recess.engine.errors import BadInputError


class SettingError(BadInputError):
    """A setting cannot be used. Its key and its value let `files` find its line."""

    def __init__(self, key: str, reason: str, value: str = "") -> None:
        super().__init__(reason)
        self.key = key
        self.value = value
