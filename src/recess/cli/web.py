"""Builds, writes and serves the static site, for `recess web`."""

import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from recess.engine.errors import BadInputError
from recess.platforms.browser.site_builder import build, library, runtime
from recess.platforms.browser.site_builder.server import SiteServer

MEGABYTE = 1_000_000


def make_site(
    runtime_folder: Path | None = None, precompile: bool = True
) -> build.Site:
    """Build the site in memory, from source if its Python cannot be precompiled."""
    pyodide = runtime.find(runtime_folder)
    if precompile:
        try:
            return build.assemble(pyodide, library.compiled(pyodide))
        except BadInputError as error:
            warning = f"{error} The site will work, but start more slowly."
            print(warning, file=sys.stderr)
    return build.assemble(pyodide, library.as_source(pyodide))


def publish(
    folder: Path | None, port: int | None, runtime_folder: Path | None, precompile: bool
) -> None:
    """Write the site if there is a folder, and serve it if there is a port."""
    with ExitStack() as stack:
        # The port is taken first, so that a busy one is refused before the slow build.
        server = None
        if port is not None:
            server = stack.enter_context(SiteServer({}, port))
        site = make_site(runtime_folder, precompile)
        if folder:
            build.write(site, folder)
            megabytes = sum(map(len, site.values())) / MEGABYTE
            print(f"Wrote the site to {folder} ({megabytes:.1f} MB).")
        if server:
            server.site = site
            print(f"Recess is at {server.link} (Ctrl+C stops it)", flush=True)
            with suppress(KeyboardInterrupt):
                server.serve_forever()
