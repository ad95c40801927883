"""The cookies of a pupil's device. Only the first of them signs anyone in."""

from fastapi import Request, Response

from recess.server.database.connection import Entry
from recess.server.state import PUPIL_COOKIE, remember

SEAT_COOKIE = "recess-seat"
"""The pupil's id. It tells the arcade whose folder it may open, and whose it must not erase."""
LEFT_COOKIE = "recess-left"
"""Set by the arcade when a pupil signs out while the server is out of reach."""
KEPT_SECONDS = 365 * 24 * 60 * 60
CLEAR_SEAT = {"Set-Cookie": f"{SEAT_COOKIE}=; Max-Age=0; Path=/"}


def has_left(request: Request) -> bool:
    return LEFT_COOKIE in request.cookies


def held_token(request: Request) -> str:
    return request.cookies.get(PUPIL_COOKIE, "")


def valid_token(request: Request) -> str:
    """The device's token, unless its pupil has left."""
    return "" if has_left(request) else held_token(request)


def show_seat(response: Response, pupil: Entry) -> Response:
    response.set_cookie(SEAT_COOKIE, pupil.id, KEPT_SECONDS, samesite="lax")
    return response


def give(response: Response, pupil: Entry, token: str) -> Response:
    response.delete_cookie(LEFT_COOKIE)
    return show_seat(remember(response, PUPIL_COOKIE, token, KEPT_SECONDS), pupil)


def clear(response: Response) -> Response:
    for cookie in (PUPIL_COOKIE, SEAT_COOKIE, LEFT_COOKIE):
        response.delete_cookie(cookie)
    return response
