"""Serves the arcade's site, and the pages' own styles and pictures. None is private."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from recess.engine import assets
from recess.games import catalogue
from recess.platforms.browser.site_builder.server import file_response
from recess.server.state import CurrentServer

STATIC_FOLDER = Path(__file__).parents[1] / "static"
BORROWED_ART = (
    "shell/art/*.webp",
    "shell/art/*.png",
    "fonts/*.ttf",
    f"{catalogue.lesson_game_id()}/art/*.webp",
    f"{catalogue.lesson_game_id()}/art/*.jpg",
    "live/art/*.webp",
    "live/art/*.jpg",
    "raid/art/*.webp",
    "raid/art/*.jpg",
)
"""The arcade's baked files that the server's own pages use."""
CACHE_SECONDS = 600

router = APIRouter()


def _list_page_files() -> dict[str, Path]:
    files = {f"static/{path.name}": path for path in STATIC_FOLDER.iterdir()}
    for pattern in BORROWED_ART:
        for path in assets.BAKED.glob(pattern):
            files[f"art/{path.relative_to(assets.BAKED).as_posix()}"] = path
    return files


_PAGE_FILES = _list_page_files()
"""Only these are ever read from the disk, so no address can lead to another file."""


@router.get("/play/{name:path}")
def send_arcade_file(request: Request, server: CurrentServer, name: str) -> Response:
    name = name or "index.html"
    return _send(request, name, server.site.get(name))


@router.get("/offline-start.js")
def send_offline_start(request: Request, server: CurrentServer) -> Response:
    """Send the service worker for a school's own address, with no last slash too."""
    name = "static/offline-start.js"
    response = _send(request, name, _PAGE_FILES[name].read_bytes())
    response.headers["Service-Worker-Allowed"] = server.settings.root or "/"
    return response


@router.get("/static/{name}")
@router.get("/art/{name:path}")
def send_page_file(request: Request) -> Response:
    name = request.url.path.removeprefix("/")
    path = _PAGE_FILES.get(name)
    response = _send(request, name, path.read_bytes() if path else None)
    response.headers["Cache-Control"] = f"max-age={CACHE_SECONDS}"
    return response


def _send(request: Request, name: str, body: bytes | None) -> Response:
    if body is None:
        raise HTTPException(404, "There is no such page.")
    body, headers = file_response(
        name, body, request.headers.get("accept-encoding", "")
    )
    return Response(body, headers=headers)
