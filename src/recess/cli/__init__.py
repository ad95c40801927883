"""The `recess` command."""

import sys
from io import TextIOWrapper

from recess.core.errors import BadInputError

BAD_INPUT = 2


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # A pipe on Windows cannot carry every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if len(sys.argv) == 1:  # The commonest case does not wait for the argument parser to load.
            from recess.cli.launch import launch

            launch()
        else:
            from recess.cli.commands import run

            run()
    except BadInputError as error:
        print(f"recess: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(130)
