"""The arcade's site, and the pages' own style and pictures. None of it is private."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from recess.engine import assets
from recess.platforms.browser.site_builder.server import reply
from recess.server.state import TheSchool

router = APIRouter()
STATIC = Path(__file__).parents[1] / "static"
_OWN = {
    **{f"static/{path.name}": path for path in STATIC.iterdir()},
    **{
        f"art/{path.relative_to(assets.BAKED).as_posix()}": path
        for pattern in ("shell/art/*.webp", "shell/art/*.png", "fonts/*.ttf")
        for path in assets.BAKED.glob(pattern)
    },
}


def _send(request: Request, name: str, body: bytes | None) -> Response:
    if body is None:
        raise HTTPException(404, "There is no such page.")
    body, headers = reply(name, body, request.headers.get("accept-encoding", ""))
    return Response(body, headers=headers)


@router.get("/play/{name:path}")
def arcade(request: Request, school: TheSchool, name: str) -> Response:
    return _send(request, name or "index.html", school.site.get(name or "index.html"))


@router.get("/static/{name}")
@router.get("/art/{name:path}")
def own(request: Request) -> Response:
    name = request.url.path[1:]
    response = _send(request, name, _OWN[name].read_bytes() if name in _OWN else None)
    response.headers["Cache-Control"] = "max-age=600"
    return response
