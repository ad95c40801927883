"""Learns who is signed in, and fetches whatever of their work this device lacks, a page at a time."""

from functools import partial

from recess.app.class_client.context import ClassContext
from recess.app.class_client.requests import (
    ACCOUNT_PATH,
    DOCUMENTS_PATH,
    Request,
    Timer,
    read_answer,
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
from recess.storage import documents as docs
from recess.storage import reconciling


class Fetcher:
    def __init__(self, context: ClassContext) -> None:
        self._context = context
        self._retry = Timer(context.now, SYNC_SECONDS)
        self.server_start: str | None = None
        """As it was when the folder was last compared with the server's index."""
        self.is_another_pupils = False
        """Someone else has signed in on this device since the page was opened."""
        self._lacking: list[str] = []
        self._lacked_at_first = 0

    @property
    def is_fetching(self) -> bool:
        return bool(self._lacking)

    @property
    def percent_fetched(self) -> int:
        return 100 - 100 * len(self._lacking) // max(1, self._lacked_at_first)

    def account_request(self, may_change_pupil: bool) -> Request | None:
        if not self._retry.is_due:
            return None
        self._retry.start()
        return Request(
            ACCOUNT_PATH, None, partial(self._take_account, may_change_pupil)
        )

    def _take_account(self, may_change_pupil: bool, status: int, data: bytes) -> bool:
        context = self._context
        if not (account := read_answer(ACCOUNT, status, data)):
            return False
        try:
            profile = docs.PROFILE.decode(account.profile)
            if (
                profile.id != context.player.id
                and context.has_pupil
                and not may_change_pupil
            ):
                self.is_another_pupils = True
                return False
            context.take_account(profile, account)
        except BadInputError:
            return False
        self._lacking = reconciling.reconcile(context.folder, account.index)
        self._lacked_at_first = len(self._lacking)
        self.server_start = account.server_start
        self._retry.skip()
        return True

    def page_request(self) -> Request | None:
        if not (self._lacking and self._retry.is_due):
            return None
        self._retry.start()
        wanted = DocumentsWanted(
            self._context.player.id, tuple(self._lacking[:MAX_DOCUMENTS_WANTED])
        )
        return Request(DOCUMENTS_PATH, DOCUMENTS_WANTED.dump(wanted), self._take_page)

    def _take_page(self, status: int, data: bytes) -> bool:
        page = read_answer(DOCUMENT_PAGE, status, data)
        if not (page and page.texts):
            return False
        for name, text in zip(self._lacking, page.texts, strict=False):
            if text is not None:
                reconciling.keep_fetched(self._context.folder, name, text.encode())
        del self._lacking[: len(page.texts)]
        self._context.standing.find_tests()
        self._retry.skip()
        return True
