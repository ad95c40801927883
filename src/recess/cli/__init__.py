"""The `recess` command."""

import sys
from io import TextIOWrapper

from recess.engine.errors import BadInputError, NoDisplayError

BAD_INPUT = 2


def _run(serve_without_display: bool) -> None:
    if (
        len(sys.argv) == 1
    ):  # The commonest case does not wait for the argument parser to load.
        from recess.cli.launch import launch

        try:
            launch()
        except NoDisplayError:
            if not serve_without_display:
                raise
            print(
                "There is no display here, so Recess will be served to a browser.",
                file=sys.stderr,
            )
            sys.argv += ["web", "--serve"]
        else:
            return
    from recess.cli.commands import run

    run()


def main(serve_without_display: bool = False) -> None:
    if isinstance(
        sys.stdout, TextIOWrapper
    ):  # On Windows a pipe's own encoding has no minus sign.
        sys.stdout.reconfigure(
            encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace"
        )
    try:
        _run(serve_without_display)
    except BadInputError as error:
        print(f"recess: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(130)
