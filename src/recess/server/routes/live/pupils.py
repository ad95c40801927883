"""The routes by which a pupil's arcade reports to a live game, and listens to it."""

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from recess.live.players import History
from recess.protocol.live import (
    LIVE_REPORT,
    MAX_REPORT_BYTES,
    PUPIL_UPDATE,
    LiveGame,
    LiveReport,
    Phase,
)
from recess.server import cookies
from recess.server.database.connection import Session
from recess.server.models import Pupil
from recess.server.responses import JSON
from recess.server.routes.arcade_requests import (
    PostedBody,
    require_own_work,
    require_pupil,
    unpacked,
)
from recess.server.routes.live.event_stream import open_stream
from recess.server.services.live import audiences, paces
from recess.server.services.live.broadcasts import NoSuchGameError
from recess.server.services.live.reports import Arrival
from recess.server.state import CurrentServer, ServerState

router = APIRouter(prefix="/api/live/{game_id}")


@router.post("/report")
async def receive_report(
    request: Request, server: CurrentServer, game_id: str, body: PostedBody
) -> Response:
    """Take a pupil's news, and answer with the game's state. It waits for no sync."""
    report = await run_in_threadpool(_read_report, request, server, game_id, body)
    broadcast = server.broadcasts.of(game_id)
    room = (broadcast.latest or await broadcast.current()).room
    history = None
    if room.player(report.pupil) is None and room.phase is not Phase.RESULTS:
        history = await run_in_threadpool(_history_of, request, server, room.game)
    snapshot = await broadcast.take(Arrival(report, history))
    update = snapshot.for_pupil(report.pupil)
    return Response(PUPIL_UPDATE.dump(update), media_type=JSON)


@router.get("/events")
async def send_events(
    request: Request, server: CurrentServer, game_id: str
) -> Response:
    pupil_id = await run_in_threadpool(_find_listener, request, server, game_id)
    token = cookies.valid_pupil_token(request)
    audience = audiences.PupilAudience(pupil_id, token, game_id)
    return await open_stream(server, game_id, audience)


def _require_player(request: Request, db: Session, game_id: str) -> Pupil:
    pupil = require_pupil(request, db)
    if not audiences.is_open_to(db, pupil, game_id):
        raise NoSuchGameError
    return pupil


def _read_report(
    request: Request, server: ServerState, game_id: str, body: bytes
) -> LiveReport:
    with server.database.session() as db:
        pupil = _require_player(request, db, game_id)
    report = LIVE_REPORT.load(unpacked(request, body, MAX_REPORT_BYTES))
    require_own_work(pupil, report.pupil)
    return report


def _history_of(request: Request, server: ServerState, game: LiveGame) -> History:
    with server.database.session() as db:
        return paces.history_of(db, require_pupil(request, db), game)


def _find_listener(request: Request, server: ServerState, game_id: str) -> str:
    with server.database.session() as db:
        return _require_player(request, db, game_id).id
