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
    """Prints the rows that `--json` would, for a person."""
    first, *others = rows[0]
    table = Table(
        Column(first, no_wrap=True),
        *others,
        box=box.MINIMAL,
        pad_edge=False,
        padding=0,
        show_edge=False,
    )
    for row in rows:
        table.add_row(
            *(
                Text(", ".join(cell) if isinstance(cell, list) else str(cell))
                for cell in row.values()
            )
        )
    Console().print(table)
