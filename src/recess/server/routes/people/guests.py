"""The pages on which a child with no place on a class list joins a live game."""

from typing import Annotated

from fastapi import APIRouter, Request, Response

from recess.engine.errors import BadInputError
from recess.server import cookies
from recess.server.forms import CHECK_FORM_TOKEN, posted
from recess.server.responses import redirect
from recess.server.routes.people.joining import (
    JoinForm,
    find_class,
    game_code_page,
    join_attempt,
)
from recess.server.services.live import guests
from recess.server.services.people import admission
from recess.server.state import WAIT_TO_SIGN_IN, CurrentServer, Db

ARCADE = "/play/?class=1"

router = APIRouter(prefix="/join/guest", dependencies=[CHECK_FORM_TOKEN])


@router.get("")
def ask_for_code(request: Request, db: Db) -> Response:
    return game_code_page(request, db)


@router.post("", dependencies=[WAIT_TO_SIGN_IN])
def join_as_guest(
    request: Request,
    server: CurrentServer,
    db: Db,
    form: Annotated[JoinForm, posted(JoinForm)],
) -> Response:
    """Give the device a nickname, and send it to the arcade."""
    if not form.code.strip():
        return redirect("/join/guest")
    school_class = find_class(request, server, db, form.code)
    if not (school_class and school_class.is_for_guests):
        return game_code_page(request, db, 404, form.code)
    try:
        with db.writing(part=admission.SIGN_INS):
            guest, token = guests.admit(db, school_class, join_attempt(request))
    except BadInputError as error:
        return game_code_page(request, db, 403, form.code, str(error))
    return cookies.set_pupil_cookies(redirect(ARCADE), guest.id, token)
