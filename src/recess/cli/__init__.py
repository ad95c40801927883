"""The `recess` command. `main` is its entry point."""

import sys
from io import TextIOWrapper

from recess.engine.errors import BadInputError, NoDisplayError

EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130


def main(serve_without_display: bool = False) -> None:
    """Run the command in `sys.argv`, and turn bad input into a message and a status.

    With `serve_without_display`, a bare `recess` that finds no display serves the
    arcade to a browser instead.
    """
    _make_stdout_safe()
    try:
        _run(serve_without_display)
    except BadInputError as error:
        print(f"recess: {error}", file=sys.stderr)
        sys.exit(EXIT_BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)


def _make_stdout_safe() -> None:
    """Write UTF-8 to a pipe or a file, whose encoding on Windows has no minus sign."""
    if isinstance(sys.stdout, TextIOWrapper):
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")


def _run(serve_without_display: bool) -> None:
    # The commonest case has no arguments, so it does not wait for their parser to load.
    if len(sys.argv) == 1:
        from recess.cli.launch import launch

        try:
            launch()
            return
        except NoDisplayError:
            if not serve_without_display:
                raise
        notice = "There is no display here, so Recess will be served to a browser."
        print(notice, file=sys.stderr)
        sys.argv += ["web", "--serve"]

    from recess.cli.commands import run

    run()
