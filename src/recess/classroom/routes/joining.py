"""A pupil gives the class's code and picks their name."""

import hmac

from fastapi import APIRouter, HTTPException, Request, Response
from sqlalchemy import Connection

from recess.classroom import register
from recess.classroom.database import Entry
from recess.classroom.school import PUPIL_COOKIE, Posted, School, TheSchool, address_of, go, page, remember
from recess.shell.context import AVATARS

router = APIRouter()
HELD_SECONDS = 365 * 24 * 60 * 60


def _class(request: Request, school: School, db: Connection, code: str) -> Entry | None:
    school.code_guesses.begin(address_of(request))
    if group := register.find_code(db, code):
        school.code_guesses.forgive(address_of(request))
    return group


@router.get("/")
def front() -> Response:
    return go("/join")


@router.get("/join")
def join(request: Request, school: TheSchool, code: str = "") -> Response:
    with school.database.reading() as db:
        me = register.holder(db, request.cookies.get(PUPIL_COOKIE, ""))
        if code and (group := _class(request, school, db, code)):
            return page(request, "names", group=group, pupils=register.pupils_of(db, group.id), me=me)
    return page(request, "join", 404 if code else 200, code=code[:12], me=me)


@router.post("/join")
def pick(request: Request, school: TheSchool, form: Posted) -> Response:
    with school.database.writing() as db:
        group = _class(request, school, db, form["code"])
        pupil = (
            next((each for each in register.pupils_of(db, group.id) if each.id == form["pupil"]), None)
            if group
            else None
        )
        if not (group and pupil):
            raise HTTPException(404, "That name is not in this class. Go back, and enter the code again.")
        me = register.holder(db, request.cookies.get(PUPIL_COOKIE, ""))
        if pupil.token_hash and not (me and me.id == pupil.id):
            given = " ".join(form[f"picture-{place}"] for place in range(register.PIN_LENGTH)).strip()
            if given:
                school.pin_guesses.begin(pupil.id)
            if not hmac.compare_digest(given.encode(errors="replace"), pupil.pin.encode()):
                values = {"group": group, "pupil": pupil, "avatars": AVATARS, "length": register.PIN_LENGTH}
                return page(request, "pin", 403, **values, was_wrong=bool(given))
            school.pin_guesses.forget(pupil.id)
        if me and me.id != pupil.id:
            register.free(db, [me.id])
        return remember(go("/welcome"), PUPIL_COOKIE, register.hold(db, pupil.id), HELD_SECONDS)


@router.get("/welcome")
def welcome(request: Request, school: TheSchool) -> Response:
    with school.database.reading() as db:
        me = register.holder(db, request.cookies.get(PUPIL_COOKIE, ""))
    return page(request, "welcome", me=me) if me else go("/join")


@router.get("/leave")
def ask_to_leave(request: Request, school: TheSchool) -> Response:
    with school.database.reading() as db:
        me = register.holder(db, request.cookies.get(PUPIL_COOKIE, ""))
    return page(request, "leave", me=me) if me else go("/join")


@router.post("/leave")
def leave(request: Request, school: TheSchool, form: Posted) -> Response:
    with school.database.writing() as db:
        if me := register.holder(db, request.cookies.get(PUPIL_COOKIE, "")):
            register.free(db, [me.id])
    return remember(go("/join"), PUPIL_COOKIE, "", 0)
