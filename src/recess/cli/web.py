"""The work of `recess web`."""

import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from recess.engine.errors import BadInputError
from recess.platforms.browser.site_builder import build, library, runtime
from recess.platforms.browser.site_builder.server import Server


def make_site(
    runtime_folder: Path | None = None, precompile: bool = True
) -> build.Site:
    pyodide = runtime.find(runtime_folder)
    if precompile:
        try:
            return build.assemble(pyodide, library.compiled(pyodide))
        except BadInputError as error:
            print(
                f"{error} The site will work, but start more slowly.", file=sys.stderr
            )
    return build.assemble(pyodide, library.as_source(pyodide))


def publish(
    folder: Path | None, port: int | None, runtime_folder: Path | None, precompile: bool
) -> None:
    """Writes the site if there is a folder, and serves it if there is a port."""
    with ExitStack() as stack:
        server = (
            None if port is None else stack.enter_context(Server({}, port))
        )  # A busy port is refused at once.
        site = make_site(runtime_folder, precompile)
        if folder:
            build.write(site, folder)
            print(
                f"Wrote the site to {folder} ({sum(map(len, site.values())) / 1e6:.1f} MB)."
            )
        if server:
            server.site = site
            print(f"Recess is at {server.link} (Ctrl+C stops it)", flush=True)
            with suppress(KeyboardInterrupt):
                server.serve_forever()
