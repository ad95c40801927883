"""The pages on which a pupil gives the class's code, picks their name, and leaves."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from recess.server import cookies
from recess.server.database.connection import Session
from recess.server.forms import CHECK_FORM_TOKEN, Form, posted
from recess.server.models import Pupil, SchoolClass
from recess.server.network.clients import client_address
from recess.server.rate_limit import GuessLimiter, network_of
from recess.server.responses import redirect, render_page
from recess.server.services.live import guests
from recess.server.services.people import (
    admission,
    classes,
    enrolment,
    join_requests,
    joining,
    pins,
)
from recess.server.services.people.admission import PupilDevice
from recess.server.state import WAIT_TO_SIGN_IN, CurrentServer, Db, ServerState
from recess.storage.documents import AVATARS

CLASS_CODE_GUESSES = GuessLimiter(
    kind="class code", max_wrong=300, within_seconds=300, advice="Wait a few minutes."
)

MAX_TYPED_CODE_LENGTH = 12
NO_SUCH_GAME = "No live game has that code. Look at it again."

router = APIRouter(dependencies=[CHECK_FORM_TOKEN])


class JoinForm(Form):
    """A picked name, with the pictures of its PIN once they have been asked for."""

    code: str = ""
    pupil: str = ""
    first_picture: str = Field("", alias="picture-0")
    second_picture: str = Field("", alias="picture-1")
    third_picture: str = Field("", alias="picture-2")
    fourth_picture: str = Field("", alias="picture-3")

    @property
    def pictures(self) -> list[str]:
        return [
            self.first_picture,
            self.second_picture,
            self.third_picture,
            self.fourth_picture,
        ]


@router.get("/")
def go_to_join() -> Response:
    return redirect("/join")


@router.get("/join")
def show_join(
    request: Request, server: CurrentServer, db: Db, code: str = ""
) -> Response:
    """Ask for a class's code or, given a right one, list that class's names.

    A school's server, which strangers can reach, asks for the pupil's own code instead.
    On either, the code of a guests' game leads into that game.
    """
    if cookies.has_signed_out_offline(request):
        return _sign_out(request, db, next_page=f"/join?{request.url.query}")
    school_class = find_class(request, server, db, code) if code else None
    if school_class and school_class.is_for_guests:
        return guest_page(request, db, school_class)
    if server.settings.is_hosted:
        return personal_code_page(request, db)
    signed_in = signed_in_pupil(request, db)
    if school_class and not school_class.archived_at:
        return render_page(
            request,
            "joining/pick-name",
            school_class=school_class,
            pupils=enrolment.pupils_of(db, school_class.id),
            signed_in=signed_in,
        )
    return render_page(
        request,
        "joining/enter-code",
        404 if code else 200,
        code=code[:MAX_TYPED_CODE_LENGTH],
        has_finished=school_class is not None,
        signed_in=signed_in,
    )


def personal_code_page(
    request: Request, db: Session, status: int = 200, code: str = "", fault: str = ""
) -> Response:
    return render_page(
        request,
        "joining/own-code",
        status,
        code=code[:MAX_TYPED_CODE_LENGTH],
        fault=fault,
        signed_in=signed_in_pupil(request, db),
        pin_length=pins.PIN_LENGTH,
        avatars=AVATARS,
    )


def guest_page(request: Request, db: Session, school_class: SchoolClass) -> Response:
    """Lead into a guests' game. A class's pupil is asked before being signed out."""
    if not school_class.live_game_id:
        return game_code_page(request, db, 404, school_class.code, guests.FINISHED)
    pupil = signed_in_pupil(request, db)
    if pupil and pupil.joined_class_id == school_class.id:
        return redirect("/welcome")
    if pupil and guests.is_guest(db, pupil):
        pupil = None
    return render_page(request, "joining/guest", code=school_class.code, pupil=pupil)


def game_code_page(
    request: Request, db: Session, status: int = 200, code: str = "", fault: str = ""
) -> Response:
    return render_page(
        request,
        "joining/game-code",
        status,
        code=code[:MAX_TYPED_CODE_LENGTH],
        fault=fault or (NO_SUCH_GAME if code else ""),
        signed_in=signed_in_pupil(request, db),
    )


@router.post("/join")
def pick_name(
    request: Request,
    server: CurrentServer,
    db: Db,
    form: Annotated[JoinForm, posted(JoinForm)],
) -> Response:
    """Sign the device in under a name, or show the page that asks for its PIN."""
    school_class = find_class(request, server, db, form.code)
    has_names = school_class is not None and not school_class.is_for_guests
    class_id = school_class.id if school_class and has_names else ""
    with db.writing():
        place = enrolment.find_current(db, class_id, form.pupil)
        if place is None or place.school_class.archived_at:
            raise HTTPException(
                404,
                "That name is not in this class. Go back, and enter the code again.",
            )
        pupil = place.pupil
        attempt = join_attempt(request, form.pictures[: pins.length_of(pupil)])
        outcome = joining.pick_name(db, place, attempt)

    if isinstance(outcome, joining.Admitted):
        return cookies.set_pupil_cookies(redirect("/welcome"), pupil.id, outcome.token)
    was_turned_away = outcome.is_out_of_tries and not outcome.was_wrong_pin
    return render_page(
        request,
        "joining/enter-pin",
        429 if was_turned_away else 403,
        school_class=school_class,
        pupil=pupil,
        outcome=outcome,
        pin_length=pins.length_of(pupil),
        avatars=AVATARS,
    )


@router.get("/join/status")
def report_request_status(request: Request, db: Db, pupil: str) -> Response:
    """Tell the PIN page whether its request still stands, or has been granted."""
    return JSONResponse(join_requests.status(db, _device(request), pupil_id=pupil))


@router.post("/join/back")
def go_back_to_names(
    request: Request,
    server: CurrentServer,
    db: Db,
    form: Annotated[JoinForm, posted(JoinForm)],
) -> Response:
    with db.writing():
        join_requests.withdraw(db, _device(request))
    school_class = find_class(request, server, db, form.code)
    return redirect(f"/join?code={school_class.code}" if school_class else "/join")


@router.get("/welcome", dependencies=[WAIT_TO_SIGN_IN])
def show_welcome(request: Request, db: Db) -> Response:
    return _page_for_signed_in_pupil(request, db, "joining/welcome")


@router.get("/leave")
def confirm_leave(request: Request, db: Db) -> Response:
    return _page_for_signed_in_pupil(request, db, "joining/confirm-leave")


@router.post("/leave")
def leave(request: Request, db: Db) -> Response:
    pupil = signed_in_pupil(request, db)
    if pupil is None or not guests.is_guest(db, pupil):
        return _sign_out(request, db, next_page="/join")
    with db.writing():
        guests.leave_lobby(db, pupil)
    return _sign_out(request, db, next_page="/join/guest")


def _device(request: Request) -> PupilDevice:
    secret = cookies.read(request, cookies.FORM_COOKIE)
    return PupilDevice(secret, client_address(request))


def join_attempt(request: Request, pictures: Sequence[str] = ()) -> joining.JoinAttempt:
    return joining.JoinAttempt(
        device=_device(request),
        held_token=cookies.held_pupil_token(request),
        has_signed_out=cookies.has_signed_out_offline(request),
        pictures=pictures,
        is_hosted=request.app.state.server.settings.is_hosted,
    )


def find_class(
    request: Request, server: ServerState, db: Session, code: str
) -> SchoolClass | None:
    """Find a class by its code, and count a wrong code against the sender's address.

    On a school's server, a code leads only to a class of guests.
    """
    address = client_address(request)
    if server.settings.is_hosted:
        address = network_of(address)
    CLASS_CODE_GUESSES.count_guess(db, address)
    school_class = classes.find_by_code(db, code)
    if school_class and server.settings.is_hosted and not school_class.is_for_guests:
        return None
    if school_class:
        CLASS_CODE_GUESSES.take_back_guess(db, address)
    return school_class


def signed_in_pupil(request: Request, db: Session) -> Pupil | None:
    return admission.signed_in_pupil(db, cookies.valid_pupil_token(request))


def _page_for_signed_in_pupil(request: Request, db: Session, template: str) -> Response:
    pupil = signed_in_pupil(request, db)
    if pupil is None:
        return redirect("/join")
    is_guest = guests.is_guest(db, pupil)
    return render_page(request, template, pupil=pupil, is_guest=is_guest)


def _sign_out(request: Request, db: Session, next_page: str) -> Response:
    with db.writing():
        admission.sign_out(db, _device(request), cookies.held_pupil_token(request))
    return cookies.clear_pupil_cookies(redirect(next_page))
