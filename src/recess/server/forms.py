"""Reads a posted form, after checking that one of this server's pages sent it."""

from collections.abc import AsyncIterator
from typing import Annotated, NamedTuple

from fastapi import Depends, HTTPException, Request
from starlette.datastructures import FormData, UploadFile

from recess.server import auth, cookies, roster

MAX_FILES = 100


class UploadedFile(NamedTuple):
    """A file that came with a form."""

    name: str
    data: bytes


class Form:
    """The fields of a posted form. A field that is missing reads as an empty string."""

    def __init__(self, data: FormData) -> None:
        self._data = data

    def __getitem__(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def all(self, name: str) -> list[str]:
        """Return every value of a field, such as each ticked box of a group."""
        return [value for value in self._data.getlist(name) if isinstance(value, str)]

    def files(self, name: str) -> list[UploadedFile]:
        return [
            UploadedFile(upload.filename, upload.file.read())
            for upload in self._data.getlist(name)
            if isinstance(upload, UploadFile) and upload.filename
        ]


async def _posted_form(request: Request) -> AsyncIterator[Form]:
    """Read the form, and refuse it if it could have been forged by another site.

    Only a page of ours knows the token that the browser also holds as a cookie.
    """
    async with request.form(
        max_files=MAX_FILES, max_part_size=roster.MAX_BYTES
    ) as data:
        form = Form(data)
        token = cookies.read(request, cookies.FORM_COOKIE)
        if not (token and auth.secrets_match(form["token"], token)):
            raise HTTPException(
                403, "That form has expired. Go back, reload the page and try again."
            )
        yield form


PostedForm = Annotated[Form, Depends(_posted_form)]
"""Every route that a page posts to takes one, even unread, to check the token."""
