"""Turns an exception from any route into a page, or into JSON for a pupil's device."""

from collections.abc import Callable

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from sqlalchemy.orm.exc import ObjectDeletedError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from recess.engine.errors import BadInputError
from recess.server.database.disk_health import DiskError, diagnose_file_error
from recess.server.rate_limit import TooManyGuessesError
from recess.server.responses import redirect, render_page
from recess.server.routes import login
from recess.server.services.live.broadcasts import NoSuchGameError


def _is_from_arcade(request: Request) -> bool:
    return request.url.path.startswith("/api/")


def _refuse(request: Request, error: Exception) -> Response:
    """Say what was wrong with a request. A browser that needs to sign in is sent to."""
    if isinstance(error, HTTPException):
        status = error.status_code
        message = error.detail
        headers = error.headers
    else:
        status = 429 if isinstance(error, TooManyGuessesError) else 400
        message = str(error)
        headers = None
    if _is_from_arcade(request):
        # The message may quote input that holds half of a surrogate pair.
        message = message.encode(errors="replace").decode()
        return JSONResponse({"error": message}, status, headers)
    if status == 401:
        return redirect("/sign-in")
    was_posted = request.method != "GET"
    return render_page(request, "error", status, message=message, was_posted=was_posted)


def _refuse_address(request: Request, _error: Exception) -> Response:
    """Answer an address that lacks a part, which FastAPI would do with raw JSON."""
    return _refuse(request, HTTPException(400, "That address is not complete."))


def _ignore_disconnection(_request: Request, _error: Exception) -> Response:
    """End a request whose sender left part-way, which is no fault of the server's."""
    return Response(status_code=400)


def _report_deletion(request: Request, _error: Exception) -> Response:
    """Answer a request whose subject was deleted meanwhile, as by a double click."""
    return _refuse(request, HTTPException(404, "That has just been deleted."))


def _report_missing_game(request: Request, _error: Exception) -> Response:
    return _refuse(request, HTTPException(404, "There is no such live game."))


def _report_disk_fault(request: Request, error: Exception) -> Response:
    """Answer 503, which tells a pupil's device to keep its work and send it again."""
    # A plain OSError comes from the temporary file of an upload or a workbook.
    fault = error.fault if isinstance(error, DiskError) else diagnose_file_error(error)
    if fault is None:
        raise error
    if _is_from_arcade(request):
        return JSONResponse({"error": fault.summary}, 503)
    return render_page(
        request,
        "disk-error",
        503,
        disk_fault=fault,
        is_for_teacher=request.url.path.startswith(("/teacher", "/sign-")),
        was_posted=request.method == "POST",
    )


def _lead_to_https(request: Request, error: Exception) -> Response:
    """Send a browser to the same page over HTTPS. A form is refused unread."""
    assert isinstance(error, login.NotEncryptedError)
    https_url = request.url.replace(scheme="https", port=error.https_port)
    was_posted = request.method != "GET"
    if not was_posted and request.url.path != login.TEACHER_ENTRANCE:
        return redirect(str(https_url))
    return render_page(
        request,
        "use-https",
        403 if was_posted else 200,
        link=https_url.replace(path="/teacher", query=""),
        was_posted=was_posted,
    )


HANDLERS: dict[type[Exception], Callable[[Request, Exception], Response]] = {
    BadInputError: _refuse,
    HTTPException: _refuse,
    RequestValidationError: _refuse_address,
    ClientDisconnect: _ignore_disconnection,
    ObjectDeletedError: _report_deletion,
    NoSuchGameError: _report_missing_game,
    DiskError: _report_disk_fault,
    OSError: _report_disk_fault,
    login.NotEncryptedError: _lead_to_https,
}
