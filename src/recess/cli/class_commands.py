"""`recess class`. Its libraries are an extra, so each command imports them when it runs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from recess.cli.options import AsJson
from recess.engine.errors import BadInputError

DEFAULT_PORT = 8327
Runtime = Annotated[
    Path | None,
    typer.Option(
        help="A folder with Pyodide's files, to use instead of fetching them."
    ),
]

app = typer.Typer()


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise BadInputError(
            f"`recess class` needs {error.name}. Install Recess with its extra: pip install '.[class]'"
        ) from None


@app.callback(invoke_without_command=True)
def serve(
    context: typer.Context,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on the network join.")
    ] = False,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="0 takes any free one.")
    ] = DEFAULT_PORT,
    opens: Annotated[
        bool, typer.Option("--open/--no-open", help="Open the teacher's pages.")
    ] = True,
) -> None:
    """Run a lesson from this machine."""
    if context.invoked_subcommand is None:
        import threading
        import webbrowser

        from recess.cli.web import make_site

        with _needing_the_extra():
            from recess.server import application
            from recess.server.database.location import data_folder

        def opened(link: str) -> None:
            if opens:  # Some browsers do not return until they are closed.
                threading.Thread(
                    target=webbrowser.open, args=(link,), daemon=True
                ).start()

        application.serve(data_folder(), lan, port, make_site, opened)


@app.command()
def prepare(runtime: Runtime = None) -> None:
    """Fetch all that a lesson needs, so that it can run with no internet."""
    from recess.cli.web import make_site
    from recess.platforms.browser.site_builder import runtime as pyodide

    with _needing_the_extra():
        import recess.server.application  # noqa: F401
    if runtime:
        for name, data in pyodide.find(runtime).items():
            pyodide.keep(pyodide.cache_folder() / name, data)
    make_site()
    print("Ready. `recess class --lan` now needs no internet.")


@app.command()
def roster(
    file: Path,
    encoding: Annotated[
        str | None,
        typer.Option(help="Such as mac_roman or cp850, if the accents come out wrong."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show how a class list is read."""
    from recess.platforms.desktop.host import system_languages

    with _needing_the_extra():
        from recess.server.roster import MAX_BYTES, read_roster
    try:
        with file.open("rb") as stream:
            people = read_roster(
                stream.read(MAX_BYTES + 1), system_languages(), encoding
            )
    except OSError as error:
        raise BadInputError(f"{file} cannot be read: {error.strerror}.") from None
    except BadInputError as error:
        raise BadInputError(f"{file}: {error}") from None
    if as_json:
        print(json.dumps([each._asdict() for each in people]))
    else:
        print(
            "\n".join(
                "\t".join(field or "" for field in each).rstrip() for each in people
            )
        )


@app.command()
def password() -> None:
    """Set a new password for the teacher's pages, and sign every browser out."""
    with _needing_the_extra():
        from recess.server import auth
        from recess.server.database.connection import Database
        from recess.server.database.disk_health import DiskError
        from recess.server.database.location import data_folder
    hashed = auth.hash_password(
        typer.prompt("New password", hide_input=True, confirmation_prompt=True)
    )
    try:
        with Database(data_folder()).writing() as db:
            auth.set_password(db, hashed)
    except DiskError:
        raise BadInputError("The password was not changed.") from None
    print("The password is changed.")


@app.command()
def backup(file: Path) -> None:
    """Copy every class and all of its work to a new file."""
    with _needing_the_extra():
        from recess.server.database.backups import back_up
        from recess.server.database.connection import FILE_NAME
        from recess.server.database.location import data_folder
    database = data_folder() / FILE_NAME
    if not database.exists():
        raise BadInputError(f"There are no classes in {database.parent} to back up.")
    back_up(database, file)
    print(f"Wrote {file}. To restore it, see the teachers' guide.")
