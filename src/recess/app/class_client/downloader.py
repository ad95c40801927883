"""Learns who is signed in, and downloads whatever of their work this device lacks."""

from functools import partial

from recess.app.class_client.context import ClassContext
from recess.app.class_client.requests import (
    ACCOUNT_PATH,
    DOCUMENTS_PATH,
    Request,
    Timer,
    parse_response,
)
from recess.engine.errors import BadInputError
from recess.protocol.messages import (
    ACCOUNT,
    DOCUMENT_PAGE,
    DOCUMENTS_WANTED,
    MAX_DOCUMENTS_WANTED,
    SYNC_SECONDS,
    DocumentsWanted,
)
from recess.storage import reconciling
from recess.storage.documents import PROFILE

COMPLETE_PERCENT = 100


class Downloader:
    """Asks for the pupil's account, and then for the missing documents page by page."""

    def __init__(self, context: ClassContext) -> None:
        self.server_start: str | None = None
        """The server's start when the folder was last compared with its index."""
        self.found_another_pupil = False
        """Whether someone else has signed in on this device since the page opened."""
        self._context = context
        self._retry_timer = Timer(context.now, SYNC_SECONDS)
        self._missing_names: list[str] = []
        self._total_missing = 0

    @property
    def is_downloading(self) -> bool:
        return bool(self._missing_names)

    @property
    def percent_done(self) -> int:
        total = max(1, self._total_missing)
        return COMPLETE_PERCENT - COMPLETE_PERCENT * len(self._missing_names) // total

    def account_request(self, may_change_pupil: bool) -> Request | None:
        if not self._retry_timer.is_due:
            return None
        self._retry_timer.restart()
        handle = partial(self._handle_account, may_change_pupil)
        return Request(ACCOUNT_PATH, body=None, handle_response=handle)

    def _handle_account(self, may_change_pupil: bool, status: int, data: bytes) -> bool:
        context = self._context
        account = parse_response(ACCOUNT, status, data)
        if not account:
            return False
        try:
            profile = PROFILE.decode(account.profile)
            is_another_pupil = context.has_pupil and profile.id != context.player.id
            if is_another_pupil and not may_change_pupil:
                self.found_another_pupil = True
                return False
            context.apply_account(profile, account)
        except BadInputError:
            return False
        self._missing_names = reconciling.reconcile(context.folder, account.index)
        self._total_missing = len(self._missing_names)
        self.server_start = account.server_start
        self._retry_timer.make_due()
        return True

    def page_request(self) -> Request | None:
        if not (self._missing_names and self._retry_timer.is_due):
            return None
        self._retry_timer.restart()
        names = tuple(self._missing_names[:MAX_DOCUMENTS_WANTED])
        body = DOCUMENTS_WANTED.dump(DocumentsWanted(self._context.player.id, names))
        return Request(DOCUMENTS_PATH, body, self._handle_page)

    def _handle_page(self, status: int, data: bytes) -> bool:
        page = parse_response(DOCUMENT_PAGE, status, data)
        if not (page and page.texts):
            return False
        for name, text in zip(self._missing_names, page.texts, strict=False):
            if text is not None:
                reconciling.keep_fetched(self._context.folder, name, text.encode())
        del self._missing_names[: len(page.texts)]
        self._context.assignment_progress.reload_tests()
        self._retry_timer.make_due()
        return True
