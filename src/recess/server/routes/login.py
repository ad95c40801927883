"""The teacher's way in, and the checks that every teacher's page makes."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from sqlalchemy import select

from recess.engine.errors import BadInputError
from recess.server import auth
from recess.server.database.connection import Entry
from recess.server.models import classes, pupils
from recess.server.state import (
    TEACHER_COOKIE,
    Posted,
    TheSchool,
    address_of,
    cookie_name,
    go,
    is_encrypted,
    is_local,
    page,
    remember,
)

EXPLANATION = "/for-teachers"
"""From another machine, this page prepares the teacher for the browser's warning."""


class NotEncryptedError(Exception):
    """Another machine asked for a teacher's page over plain HTTP."""

    def __init__(self, https_port: int) -> None:
        self.https_port = https_port


async def _check_connection(request: Request, school: TheSchool) -> None:
    if school.https and not (is_local(request) or is_encrypted(request)):
        raise NotEncryptedError(school.https.port)


def lead_to_https(request: Request, error: Exception) -> Response:
    """Send a browser to the same page over HTTPS. A form is refused unread."""
    assert isinstance(error, NotEncryptedError)
    encrypted = request.url.replace(scheme="https", port=error.https_port)
    was_posted = request.method != "GET"
    if was_posted or request.url.path == EXPLANATION:
        link = encrypted.replace(path="/teacher", query="")
        return page(
            request,
            "secure",
            403 if was_posted else 200,
            link=link,
            was_posted=was_posted,
        )
    return go(str(encrypted))


router = APIRouter(dependencies=[Depends(_check_connection)])


def _token(request: Request) -> str:
    return request.cookies.get(cookie_name(request, TEACHER_COOKIE), "")


def _check_teacher(request: Request, school: TheSchool) -> None:
    with school.database.reading() as db:
        if not auth.is_signed_in(db, _token(request)):
            raise HTTPException(401)
    school.database.health.recheck()


def teachers_router(prefix: str = "") -> APIRouter:
    checks = [Depends(_check_connection), Depends(_check_teacher)]
    return APIRouter(prefix=f"/teacher{prefix}", dependencies=checks)


def _class(class_id: str, school: TheSchool) -> Entry:
    with school.database.reading() as db:
        if group := db.execute(select(classes).where(classes.c.id == class_id)).first():
            return group
    raise HTTPException(404, "There is no such class.")


def _pupil(class_id: str, pupil_id: str, school: TheSchool) -> Entry:
    with school.database.reading() as db:
        if pupil := db.execute(
            select(pupils).where(pupils.c.id == pupil_id, pupils.c.class_id == class_id)
        ).first():
            return pupil
    raise HTTPException(404, "There is no such pupil.")


TheClass = Annotated[Entry, Depends(_class)]
ThePupil = Annotated[Entry, Depends(_pupil)]


def _first_run(request: Request, stored: str | None) -> bool:
    if stored is None and not is_local(request):
        raise HTTPException(
            403, "The first password must be set on the machine that runs Recess."
        )
    return stored is None


@router.get(EXPLANATION)
def enter() -> Response:
    """Only a connection that is already private gets this far."""
    return go("/teacher")


@router.get("/teacher/devices", dependencies=[Depends(_check_teacher)])
def devices(request: Request, school: TheSchool) -> Response:
    if not school.https:
        raise HTTPException(
            404,
            "Only this machine can reach Recess. For others, run recess class --lan.",
        )
    return page(request, "devices")


@router.get("/sign-in")
def ask(request: Request, school: TheSchool) -> Response:
    with school.database.reading() as db:
        return page(
            request,
            "sign-in",
            is_new=_first_run(request, auth.stored_password(db)),
            fault="",
        )


@router.post("/sign-in")
def sign_in(request: Request, school: TheSchool, form: Posted) -> Response:
    with school.database.reading() as db:
        stored = auth.stored_password(db)
    is_new = _first_run(request, stored)
    password = form["password"]
    chosen = None
    try:
        if stored:
            school.password_guesses.begin(address_of(request))
            if not auth.is_password(password, stored):
                return page(
                    request,
                    "sign-in",
                    403,
                    is_new=False,
                    fault="That is not the password.",
                )
            school.password_guesses.forget(address_of(request))
        elif password != form["again"]:
            raise BadInputError("The two passwords differ.")
        else:
            chosen = auth.hash_password(password)
    except BadInputError as error:
        return page(
            request, "sign-in", 400 if is_new else 429, is_new=is_new, fault=str(error)
        )
    with school.database.writing() as db:
        if auth.stored_password(db) != stored:
            return go("/sign-in")
        if chosen:
            auth.set_password(db, chosen)
        return remember(
            go("/teacher"), cookie_name(request, TEACHER_COOKIE), auth.sign_in(db)
        )


@router.post("/sign-out")
def sign_out(request: Request, school: TheSchool, form: Posted) -> Response:
    with school.database.writing() as db:
        auth.sign_out(db, _token(request))
    return remember(go("/sign-in"), cookie_name(request, TEACHER_COOKIE), "", 0)
