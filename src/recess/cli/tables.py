"""Prints a command's rows, as a table or as JSON."""

import json
from collections.abc import Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text


def print_rows(rows: Sequence[Mapping[str, object]], as_json: bool) -> None:
    if as_json:
        print(json.dumps(rows))
    else:
        print_table(rows)


def print_table(rows: Sequence[Mapping[str, object]]) -> None:
    """Print rows for a person to read, with the first row's keys as headings."""
    first_heading, *other_headings = rows[0]
    table = Table(
        Column(first_heading, no_wrap=True),
        *other_headings,
        box=box.MINIMAL,
        pad_edge=False,
        padding=0,
        show_edge=False,
    )
    for row in rows:
        table.add_row(*map(_cell_text, row.values()))
    Console().print(table)


def _cell_text(value: object) -> Text:
    """Return a value as plain text, in which rich will not look for markup."""
    if isinstance(value, list):
        return Text(", ".join(value))
    return Text(str(value))
