"""Reads a text file, however an editor has saved it."""

import json
import re


def decode_text(data: bytes) -> str:
    """With plain spaces and line ends."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return (
        re.sub(r"\r\n?", "\n", text)
        .replace("\N{NO-BREAK SPACE}", " ")
        .encode(errors="replace")
        .decode()
    )
