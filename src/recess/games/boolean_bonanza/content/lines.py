"""The lines of blocks that have a value, and the ones for which precedence decides it."""

from functools import cache

from recess.games.boolean_bonanza.content import logic
from recess.games.boolean_bonanza.content.logic import AND, NOT, OR, TRUE, VALUES


@cache
def legal_lines(length: int) -> dict[str, bool]:
    """Each well-formed line of this many blocks, with its value."""
    found = [*VALUES] if length == 1 else []
    if length > 1:
        found += [NOT + rest for rest in legal_lines(length - 1)]
        found += [
            first + join + rest
            for first in VALUES
            for join in (AND, OR)
            for rest in legal_lines(length - 2)
        ]
    return {line: bool(logic.value(line)) for line in found}


def reversed_value(line: str) -> bool:
    """What a legal line would be if OR came first, then AND, and NOT last, taking in all that follows it."""
    head, negated, tail = line.partition(NOT)
    if negated:
        line = head + (logic.FALSE if reversed_value(tail) else TRUE)
    return all(TRUE in alternatives for alternatives in line.split(AND))


def turns_on_precedence(line: str) -> bool:
    return legal_lines(len(line))[line] != reversed_value(line)
