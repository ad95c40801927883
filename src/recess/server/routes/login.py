"""The teacher's sign-in, and the checks that guard every one of the teacher's pages."""

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from recess.engine.errors import BadInputError
from recess.server import auth, cookies
from recess.server.cookies import TEACHER_COOKIE
from recess.server.forms import Form, PostedForm
from recess.server.network.clients import client_address, is_encrypted, is_local
from recess.server.rate_limit import TooManyGuessesError
from recess.server.responses import redirect, render_page
from recess.server.state import CurrentServer, ServerState

TEACHER_ENTRANCE = "/for-teachers"
"""On another machine, this page prepares the teacher for the browser's warning."""


class NotEncryptedError(Exception):
    """Another machine asked for a teacher's page over plain HTTP."""

    def __init__(self, https_port: int) -> None:
        self.https_port = https_port


async def _require_private_connection(request: Request, server: CurrentServer) -> None:
    if server.https and not (is_local(request) or is_encrypted(request)):
        raise NotEncryptedError(server.https.port)


def _require_teacher(request: Request, server: CurrentServer) -> None:
    with server.database.reading() as db:
        if not auth.is_signed_in(db, cookies.read(request, TEACHER_COOKIE)):
            raise HTTPException(401)
    # Each of the teacher's pages shows any disk fault, so see whether it has gone.
    server.database.health.recheck()


def teacher_router(prefix: str = "") -> APIRouter:
    """Return a router under `/teacher`, whose routes answer only the teacher."""
    checks = [Depends(_require_private_connection), Depends(_require_teacher)]
    return APIRouter(prefix=f"/teacher{prefix}", dependencies=checks)


router = APIRouter(dependencies=[Depends(_require_private_connection)])


@router.get(TEACHER_ENTRANCE)
def enter_as_teacher() -> Response:
    """Go to the teacher's pages. Only a connection that is private gets this far."""
    return redirect("/teacher")


@router.get("/teacher/devices", dependencies=[Depends(_require_teacher)])
def show_another_device(request: Request, server: CurrentServer) -> Response:
    if not server.https:
        raise HTTPException(
            404,
            "Only this machine can reach Recess. For others, run recess class --lan.",
        )
    return render_page(request, "another-device")


@router.get("/sign-in")
def show_sign_in(request: Request, server: CurrentServer) -> Response:
    is_first_run = _password_hash(request, server) is None
    return render_page(request, "sign-in", is_first_run=is_first_run, error="")


@router.post("/sign-in")
def sign_in(request: Request, server: CurrentServer, form: PostedForm) -> Response:
    if password_hash := _password_hash(request, server):
        return _check_password(request, server, form, password_hash)
    return _choose_first_password(request, server, form)


@router.post("/sign-out")
def sign_out(request: Request, server: CurrentServer, form: PostedForm) -> Response:
    with server.database.writing() as db:
        auth.sign_out(db, cookies.read(request, TEACHER_COOKIE))
    cookie_name = cookies.name_on_connection(request, TEACHER_COOKIE)
    return cookies.set_private(redirect("/sign-in"), cookie_name, "", max_age_seconds=0)


def _password_hash(request: Request, server: ServerState) -> str | None:
    """Return the stored hash. While there is none, other machines are refused."""
    with server.database.reading() as db:
        password_hash = auth.stored_password_hash(db)
    if password_hash is None and not is_local(request):
        raise HTTPException(
            403, "The first password must be set on the machine that runs Recess."
        )
    return password_hash


def _choose_first_password(
    request: Request, server: ServerState, form: Form
) -> Response:
    try:
        if form["password"] != form["again"]:
            raise BadInputError("The two passwords differ.")
        password_hash = auth.hash_password(form["password"])
    except BadInputError as error:
        return render_page(request, "sign-in", 400, is_first_run=True, error=str(error))
    with server.database.writing() as db:
        token = auth.sign_in_with_first_password(db, password_hash)
    return _finish_sign_in(request, token)


def _check_password(
    request: Request, server: ServerState, form: Form, password_hash: str
) -> Response:
    def refuse(status: int, error: str) -> Response:
        return render_page(request, "sign-in", status, is_first_run=False, error=error)

    address = client_address(request)
    try:
        server.password_guesses.count_guess(address)
    except TooManyGuessesError as error:
        return refuse(429, str(error))
    if not auth.is_right_password(form["password"], password_hash):
        return refuse(403, "That is not the password.")
    server.password_guesses.reset(address)
    with server.database.writing() as db:
        token = auth.sign_in_if_unchanged(db, password_hash)
    return _finish_sign_in(request, token)


def _finish_sign_in(request: Request, token: str | None) -> Response:
    """Give the browser its cookie. With no token, the password has just changed."""
    if token is None:
        return redirect("/sign-in")
    cookie_name = cookies.name_on_connection(request, TEACHER_COOKIE)
    return cookies.set_private(redirect("/teacher"), cookie_name, token)
