"""The page on which a school's pupil signs in, with their own code and picture PIN."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Request, Response

from recess.server import codes, cookies
from recess.server.forms import CHECK_FORM_TOKEN, posted
from recess.server.rate_limit import TooManyGuessesError
from recess.server.responses import redirect
from recess.server.routes.people.joining import (
    JoinForm,
    find_class,
    guest_page,
    join_attempt,
    personal_code_page,
)
from recess.server.services.people import (
    admission,
    cards,
    classes,
    joining,
    personal_codes,
)
from recess.server.state import WAIT_TO_SIGN_IN, CurrentServer, Db

WRONG_LENGTH = (
    f"Your code has {codes.PERSONAL_CODE_LENGTH} letters and numbers. "
    "It is on your login card."
)
WRONG = "That code and those pictures do not go together. Look at your card again."
IN_NO_CLASS = "You are not in a class just now. Ask your teacher."

router = APIRouter(prefix="/join/own-code", dependencies=[CHECK_FORM_TOKEN])


@router.get("")
def go_to_join() -> Response:
    """Lead on from the address that the browser shows after a wrong try."""
    return redirect("/join")


@router.post("", dependencies=[WAIT_TO_SIGN_IN])
def use_personal_code(
    request: Request,
    server: CurrentServer,
    db: Db,
    form: Annotated[JoinForm, posted(JoinForm)],
) -> Response:
    if not server.settings.is_hosted:
        raise HTTPException(404, "There is no such page.")

    def refuse(status: int, fault: str) -> Response:
        return personal_code_page(request, db, status, form.code, fault)

    length = len(codes.as_stored(form.code))
    is_game_code = length == classes.CODE_LENGTH
    if is_game_code and (guest_class := find_class(request, server, db, form.code)):
        return guest_page(request, db, guest_class)
    if length != codes.PERSONAL_CODE_LENGTH:
        return refuse(400, WRONG_LENGTH)
    attempt = join_attempt(request)
    try:
        pupil = personal_codes.find_pupil(db, form.code, form.pictures, attempt.device)
    except TooManyGuessesError as error:
        return refuse(429, str(error))
    if pupil is None:
        return refuse(403, WRONG)

    with db.writing(part=admission.SIGN_INS):
        place = cards.best_place(db, pupil)
        if place is None:
            return refuse(403, IN_NO_CLASS)
        admitted = joining.use_card(db, place, attempt)
    return cookies.set_pupil_cookies(redirect("/welcome"), pupil.id, admitted.token)
