"""Reads which languages a browser says that its user prefers."""

from fastapi import Request


def browser_languages(request: Request) -> list[str]:
    """Return the tags in Accept-Language, which browsers send favourite first."""
    entries = request.headers.get("accept-language", "").split(",")
    return [entry.partition(";")[0].strip() for entry in entries]
