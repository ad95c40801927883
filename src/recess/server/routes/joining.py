"""A pupil gives the class's code, picks their name, and shows that it is theirs."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from recess.server.database.connection import Entry
from recess.server.routes import pupil_cookies
from recess.server.services import admission, enrolment
from recess.server.services.admission import Device
from recess.server.state import (
    FORM_COOKIE,
    Posted,
    ServerState,
    TheSchool,
    address_of,
    go,
    page,
)
from recess.storage.documents import AVATARS

router = APIRouter()


def _device(request: Request) -> Device:
    return Device(request.cookies.get(FORM_COOKIE, ""), address_of(request))


def _class(
    request: Request, school: ServerState, db: Connection, code: str
) -> Entry | None:
    school.code_guesses.begin(address_of(request))
    if group := enrolment.find_code(db, code):
        school.code_guesses.forgive(address_of(request))
    return group


def _sign_out(request: Request, school: ServerState, then: str) -> Response:
    with school.database.writing() as db:
        admission.sign_out(db, _device(request), pupil_cookies.held_token(request))
    return pupil_cookies.clear(go(then))


@router.get("/")
def front() -> Response:
    return go("/join")


@router.get("/join")
def join(request: Request, school: TheSchool, code: str = "") -> Response:
    if pupil_cookies.has_left(request):
        return _sign_out(request, school, then=f"/join?{request.url.query}")
    with school.database.reading() as db:
        me = admission.signed_in(db, pupil_cookies.valid_token(request))
        if code and (group := _class(request, school, db, code)):
            return page(
                request,
                "names",
                group=group,
                pupils=enrolment.pupils_of(db, group.id),
                me=me,
            )
    return page(request, "join", 404 if code else 200, code=code[:12], me=me)


def _welcome(pupil: Entry, token: str) -> Response:
    return pupil_cookies.give(go("/welcome"), pupil, token)


def _admit(request: Request, db: Connection, pupil: Entry, shows_pin: bool) -> Response:
    admission.sign_out(db, _device(request), pupil_cookies.held_token(request))
    return _welcome(pupil, admission.sign_in(db, pupil, _device(request), shows_pin))


@router.post("/join")
def pick(request: Request, school: TheSchool, form: Posted) -> Response:
    device = _device(request)
    with school.database.writing() as db:
        group = _class(request, school, db, form["code"])
        pupils = enrolment.pupils_of(db, group.id) if group else []
        pupil = next((each for each in pupils if each.id == form["pupil"]), None)
        if not (group and pupil):
            raise HTTPException(
                404,
                "That name is not in this class. Go back, and enter the code again.",
            )

        me = admission.signed_in(db, pupil_cookies.valid_token(request))
        if me and me.id == pupil.id:
            return _welcome(pupil, pupil_cookies.valid_token(request))
        if not pupil_cookies.has_left(request) and (
            token := admission.present_token(pupil, device)
        ):
            return _welcome(pupil, token)

        asked = admission.ask_to_be_let_in(db, pupil, device)
        if admission.is_let_in(db, asked):
            return _admit(request, db, pupil, shows_pin=True)

        length = len(pupil.pin.split())
        pictures = [form[f"picture-{place}"] for place in range(length)]
        is_guess = (
            pupil.is_used and any(pictures) and admission.may_guess(db, pupil, device)
        )
        if is_guess and admission.try_pin(db, pupil, device, pictures):
            return _admit(request, db, pupil, shows_pin=False)

        is_out_of_tries = not admission.may_guess(db, pupil, device)
    return page(
        request,
        "pin",
        429 if is_out_of_tries and not is_guess else 403,
        group=group,
        pupil=pupil,
        avatars=AVATARS,
        length=length,
        was_wrong=is_guess,
        is_out_of_tries=is_out_of_tries,
        number=asked.number,
    )


@router.get("/join/status")
def status(request: Request, school: TheSchool, pupil: str) -> Response:
    """Tells the PIN page whether its request still stands, and whether it has been let in."""
    with school.database.reading() as db:
        asked = admission.request_of(db, _device(request))
        if asked is None or asked.pupil != pupil:
            return JSONResponse("lapsed")
        return JSONResponse("let in" if admission.is_let_in(db, asked) else "waiting")


@router.post("/join/back")
def back_to_names(request: Request, school: TheSchool, form: Posted) -> Response:
    with school.database.writing() as db:
        admission.withdraw_request(db, _device(request))
        group = _class(request, school, db, form["code"])
    return go(f"/join?code={group.code}" if group else "/join")


@router.get("/welcome")
def welcome(request: Request, school: TheSchool) -> Response:
    with school.database.reading() as db:
        me = admission.signed_in(db, pupil_cookies.valid_token(request))
    return page(request, "welcome", me=me) if me else go("/join")


@router.get("/leave")
def ask_to_leave(request: Request, school: TheSchool) -> Response:
    with school.database.reading() as db:
        me = admission.signed_in(db, pupil_cookies.valid_token(request))
    return page(request, "leave", me=me) if me else go("/join")


@router.post("/leave")
def leave(request: Request, school: TheSchool, form: Posted) -> Response:
    return _sign_out(request, school, then="/join")
