"""The pages on which a pupil gives the class's code, picks their name, and leaves."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from recess.server import cookies
from recess.server.forms import Form, PostedForm
from recess.server.models import Pupil, SchoolClass
from recess.server.network.clients import client_address
from recess.server.responses import redirect, render_page
from recess.server.services import admission, enrolment, join_requests, joining, pins
from recess.server.services.admission import PupilDevice
from recess.server.state import CurrentServer, ServerState
from recess.storage.documents import AVATARS

MAX_TYPED_CODE_LENGTH = 12

router = APIRouter()


@router.get("/")
def go_to_join() -> Response:
    return redirect("/join")


@router.get("/join")
def show_join(request: Request, server: CurrentServer, code: str = "") -> Response:
    """Ask for a class's code or, given a right one, list that class's names."""
    if cookies.has_signed_out_offline(request):
        return _sign_out(request, server, next_page=f"/join?{request.url.query}")
    with server.database.reading() as db:
        signed_in = _signed_in_pupil(request, db)
        school_class = _find_class(request, server, db, code) if code else None
        if school_class:
            return render_page(
                request,
                "pick-name",
                school_class=school_class,
                pupils=enrolment.pupils_of(db, school_class.id),
                signed_in=signed_in,
            )
    return render_page(
        request,
        "enter-code",
        404 if code else 200,
        code=code[:MAX_TYPED_CODE_LENGTH],
        signed_in=signed_in,
    )


@router.post("/join")
def pick_name(request: Request, server: CurrentServer, form: PostedForm) -> Response:
    """Sign the device in under a name, or show the page that asks for its PIN."""
    with server.database.writing() as db:
        school_class = _find_class(request, server, db, form["code"])
        pupil = enrolment.find_pupil(db, form["pupil"])
        if not (school_class and pupil and pupil.class_id == school_class.id):
            raise HTTPException(
                404,
                "That name is not in this class. Go back, and enter the code again.",
            )
        outcome = joining.pick_name(db, pupil, _join_attempt(request, form, pupil))

    if isinstance(outcome, joining.Admitted):
        return cookies.set_pupil_cookies(redirect("/welcome"), pupil.id, outcome.token)
    was_turned_away = outcome.is_out_of_tries and not outcome.was_wrong_pin
    return render_page(
        request,
        "enter-pin",
        429 if was_turned_away else 403,
        school_class=school_class,
        pupil=pupil,
        outcome=outcome,
        pin_length=pins.length_of(pupil),
        avatars=AVATARS,
    )


@router.get("/join/status")
def report_request_status(
    request: Request, server: CurrentServer, pupil: str
) -> Response:
    """Tell the PIN page whether its request still stands, or has been granted."""
    with server.database.reading() as db:
        return JSONResponse(join_requests.status(db, _device(request), pupil_id=pupil))


@router.post("/join/back")
def go_back_to_names(
    request: Request, server: CurrentServer, form: PostedForm
) -> Response:
    with server.database.writing() as db:
        join_requests.withdraw(db, _device(request))
        school_class = _find_class(request, server, db, form["code"])
    return redirect(f"/join?code={school_class.code}" if school_class else "/join")


@router.get("/welcome")
def show_welcome(request: Request, server: CurrentServer) -> Response:
    return _page_for_signed_in_pupil(request, server, "welcome")


@router.get("/leave")
def confirm_leave(request: Request, server: CurrentServer) -> Response:
    return _page_for_signed_in_pupil(request, server, "confirm-leave")


@router.post("/leave")
def leave(request: Request, server: CurrentServer, form: PostedForm) -> Response:
    return _sign_out(request, server, next_page="/join")


def _device(request: Request) -> PupilDevice:
    secret = request.cookies.get(cookies.FORM_COOKIE, "")
    return PupilDevice(secret, client_address(request))


def _join_attempt(request: Request, form: Form, pupil: Pupil) -> joining.JoinAttempt:
    return joining.JoinAttempt(
        device=_device(request),
        held_token=cookies.held_pupil_token(request),
        has_signed_out=cookies.has_signed_out_offline(request),
        pictures=[form[f"picture-{place}"] for place in range(pins.length_of(pupil))],
    )


def _find_class(
    request: Request, server: ServerState, db: Connection, code: str
) -> SchoolClass | None:
    """Find a class by its code, and count a wrong code against the sender's address."""
    address = client_address(request)
    server.class_code_guesses.count_guess(address)
    school_class = enrolment.find_class_by_code(db, code)
    if school_class:
        server.class_code_guesses.take_back_guess(address)
    return school_class


def _signed_in_pupil(request: Request, db: Connection) -> Pupil | None:
    return admission.signed_in_pupil(db, cookies.valid_pupil_token(request))


def _page_for_signed_in_pupil(
    request: Request, server: ServerState, template: str
) -> Response:
    with server.database.reading() as db:
        pupil = _signed_in_pupil(request, db)
    return render_page(request, template, pupil=pupil) if pupil else redirect("/join")


def _sign_out(request: Request, server: ServerState, next_page: str) -> Response:
    with server.database.writing() as db:
        admission.sign_out(db, _device(request), cookies.held_pupil_token(request))
    return cookies.clear_pupil_cookies(redirect(next_page))
