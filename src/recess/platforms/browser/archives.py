"""Makes the code that a page has fetched on demand ready to be imported."""

import sys
from importlib import import_module
from pathlib import Path

from recess.games import catalogue
from recess.platforms.browser import PROJECTOR, TEXT_DECODER

TEXT_DECODER_PACKAGES = ("encodings", "recess.engine.serialization")
"""The hub's packages to which the text decoder's archive adds modules."""


def install(archive_id: str, code: bytes) -> None:
    """Add a zip, such as a game's, to the places that Python looks in."""
    archive = Path(f"/{archive_id}.zip")
    archive.write_bytes(code)
    if archive_id == TEXT_DECODER:
        sys.path.append(str(archive))
        for package in TEXT_DECODER_PACKAGES:
            folder = archive.joinpath(*package.split("."))
            import_module(package).__path__.append(str(folder))
    elif archive_id == PROJECTOR:
        import_module("recess.app").__path__.append(str(archive / "recess/app"))
    else:
        # Until now, the game's package has held only its card.
        import_module(catalogue.package(archive_id)).__path__.append(str(archive))
