"""The `recess class` commands, which run and look after the teacher's server.

The server's libraries are an optional extra, so each command imports them when it runs.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from recess.cli import hosting_options
from recess.cli.options import MAX_PORT, AsJson
from recess.engine.errors import BadInputError

DEMO_PORT = 8427
"""The demo has an address of its own, so a browser keeps its work apart."""
MAX_DEMO_PUPILS = 300
MAX_DEMO_ASSIGNMENTS = 500

OnLan = Annotated[
    bool, typer.Option("--lan", help="Let other devices on the network join.")
]
Port = Annotated[int, typer.Option(min=0, max=MAX_PORT, help="0 takes any free one.")]
ServerPort = Annotated[
    int | None,
    typer.Option(min=0, max=MAX_PORT, help="8327 by default. 0 takes any free one."),
]
OpensBrowser = Annotated[
    bool, typer.Option("--open/--no-open", help="Open the teacher's pages.")
]
RuntimeFolder = Annotated[
    Path | None,
    typer.Option(
        help="A folder with Pyodide's files, to use instead of fetching them."
    ),
]
Encoding = Annotated[
    str | None,
    typer.Option(help="Such as mac_roman or cp850, if the accents come out wrong."),
]
StaffEmail = Annotated[
    str | None,
    typer.Argument(help="Whose, at a school. By default, its only administrator's."),
]
PupilCount = Annotated[
    int, typer.Option(min=1, max=MAX_DEMO_PUPILS, help="The size of the class.")
]
AssignmentCount = Annotated[
    int, typer.Option(min=1, max=MAX_DEMO_ASSIGNMENTS, help="The length of its term.")
]
IsLive = Annotated[
    bool, typer.Option("--live", help="Rehearse a raid with bots, in place of a term.")
]
BackupFile = Annotated[
    Path | None, typer.Argument(help="A backup. With none, the daily ones are listed.")
]
IsSure = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
BringsBackErased = Annotated[
    bool,
    typer.Option("--with-erased", help="Bring back pupils who have since been erased."),
]
TargetUrl = Annotated[str, typer.Argument(help="postgresql://USER@HOST/NAME")]

app = typer.Typer()


@app.callback(invoke_without_command=True)
def serve(
    context: typer.Context,
    lan: OnLan = False,
    port: ServerPort = None,
    opens_browser: OpensBrowser = True,
    public_url: hosting_options.PublicUrl = None,
    database: hosting_options.DatabaseUrl = None,
    trusted_proxy: hosting_options.TrustedProxies = None,
    cert: hosting_options.CertificateFile = None,
    key: hosting_options.KeyFile = None,
    listen: hosting_options.Addresses = None,
    oidc_issuer: hosting_options.OidcIssuer = None,
    oidc_client_id: hosting_options.OidcClientId = None,
    oidc_client_secret: hosting_options.OidcClientSecret = None,
) -> None:
    """Run a lesson from this machine, or host Recess for a school."""
    hosting_options.put_in_environment(
        port=port,
        public_url=public_url,
        database=database,
        trusted_proxy=trusted_proxy and ",".join(trusted_proxy),
        cert=cert,
        key=key,
        listen=listen and ",".join(listen),
        oidc_issuer=oidc_issuer,
        oidc_client_id=oidc_client_id,
        oidc_client_secret=oidc_client_secret,
    )
    if context.invoked_subcommand is not None:
        return
    from recess.cli.web import make_site

    with _needs_class_extra():
        from recess.server import application, hosting
        from recess.server.database.location import data_folder
        from recess.server.settings import read_settings

    settings = read_settings()
    if settings.is_hosted and lan:
        raise BadInputError(
            "--lan is for a laptop, and cannot go with --public-url. "
            "For a proxy on another machine, use --trusted-proxy."
        )
    if settings.is_hosted:
        hosting.serve(data_folder(), settings, make_site)
    else:
        on_ready = _open_in_browser if opens_browser else lambda _link: None
        application.serve(data_folder(), settings, lan, make_site, on_ready)


@app.command()
def demo(
    pupils: PupilCount = 24,
    assignments: AssignmentCount = 12,
    is_live: IsLive = False,
    port: Port = DEMO_PORT,
    opens_browser: OpensBrowser = True,
) -> None:
    """Look round the teacher's pages, with a made-up class and its term."""
    from recess.cli.web import make_site
    from recess.protocol.live import MAX_PLAYERS

    with _needs_class_extra():
        from recess.cli.demo import serving

    on_ready = _open_in_browser if opens_browser else lambda _link: None
    if not is_live:
        set_up = partial(serving.set_up_term, pupils, assignments)
    elif pupils <= MAX_PLAYERS:
        set_up = partial(serving.set_up_raid, pupils)
    else:
        raise BadInputError(f"A live game holds up to {MAX_PLAYERS} pupils.")
    serving.serve(set_up, port, make_site, on_ready)


@app.command()
def prepare(runtime: RuntimeFolder = None) -> None:
    """Fetch all that a lesson needs, so that it can run with no internet."""
    from recess.cli.web import make_site
    from recess.platforms.browser.site_builder import runtime as pyodide

    with _needs_class_extra():
        import recess.server.application  # noqa: F401
    if runtime:
        pyodide.cache_runtime(pyodide.find(runtime))
    make_site()
    print("Ready. `recess class --lan` now needs no internet.")


@app.command()
def roster(file: Path, encoding: Encoding = None, as_json: AsJson = False) -> None:
    """Show how a class list is read."""
    from recess.platforms.desktop.host import system_languages

    with _needs_class_extra():
        from recess.server.roster import MAX_BYTES, read_roster
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
        people = read_roster(data, system_languages(), encoding)
    except OSError as error:
        raise BadInputError(f"{file} cannot be read: {error.strerror}.") from None
    except BadInputError as error:
        raise BadInputError(f"{file}: {error}") from None
    if as_json:
        print(json.dumps([person._asdict() for person in people]))
        return
    for person in people:
        print("\t".join(field or "" for field in person).rstrip())


@app.command("import")
def import_school(
    file: Path,
    applies: Annotated[bool, typer.Option("--apply", help="Make the changes.")] = False,
    archives: Annotated[
        bool, typer.Option("--archive/--no-archive", help="Archive whoever it lacks.")
    ] = True,
) -> None:
    """Show what a school's OneRoster zip or sheet would change."""
    with _needs_class_extra():
        from recess.cli import school_lists
    school_lists.import_school(file, applies, archives)


@app.command()
def password(email: StaffEmail = None) -> None:
    """Set a new password for a teacher, and sign their browsers out."""
    with _needs_class_extra():
        from recess.cli import staff_commands
    staff_commands.set_password(email)


@app.command()
def link(email: StaffEmail = None) -> None:
    """Print a one-time link with which a member of a school's staff sets a password."""
    with _needs_class_extra():
        from recess.cli import staff_commands
    staff_commands.print_link(email)


@app.command()
def backup(file: Path) -> None:
    """Copy every class and all of its work to a new file."""
    with _needs_class_extra():
        from recess.cli import data_commands
    data_commands.back_up(file)


@app.command()
def restore(
    file: BackupFile = None,
    is_sure: IsSure = False,
    brings_back_erased: BringsBackErased = False,
) -> None:
    """Replace every class and all of its work with those of a backup."""
    with _needs_class_extra():
        from recess.cli import data_commands
    if file is None:
        data_commands.list_backups()
    else:
        data_commands.restore(file, is_sure, brings_back_erased)


@app.command()
def migrate_to(url: TargetUrl) -> None:
    """Copy this machine's classes to an empty PostgreSQL database."""
    with _needs_class_extra():
        from recess.cli import data_commands
    data_commands.migrate_to(url)


@contextmanager
def _needs_class_extra() -> Iterator[None]:
    """Turn a failed import into advice on installing the server's libraries."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise BadInputError(
            f"`recess class` needs {error.name}. "
            "Install Recess with its extra: pip install '.[class]'"
        ) from None


def _open_in_browser(link: str) -> None:
    """Open a link from a thread, since some browsers do not return until they close."""
    import threading
    import webbrowser

    threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
