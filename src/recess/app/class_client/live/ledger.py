"""A pupil's rounds in a live game, kept in their folder so that a reload loses none."""

import re
from dataclasses import dataclass

from recess.engine.serialization.formats import Format
from recess.protocol.live import MAX_ROUNDS, RIGHT, RoundReport
from recess.storage.document_store import DocumentStore

FILE_NAME = "live.json"


@dataclass(frozen=True)
class StoredRounds:
    """The rounds of the latest live game that the pupil played on this device."""

    game_id: str
    rounds: tuple[RoundReport, ...]


STORED_ROUNDS = Format("recess.live-rounds", StoredRounds)


class Ledger:
    """What has happened in each round, and how much of it the server has heard.

    After a reload it is all sent again, which does no harm.
    """

    def __init__(self, documents: DocumentStore, game_id: str) -> None:
        self._documents = documents
        self._game_id = game_id
        self._rounds = self._load()
        self._acknowledged: dict[str, RoundReport] = {}

    def _load(self) -> dict[str, RoundReport]:
        stored = self._documents.load(FILE_NAME, STORED_ROUNDS)
        if stored is None or stored.game_id != self._game_id:
            return {}
        return {each.id: each for each in stored.rounds}

    def note(self, report: RoundReport) -> None:
        """Bring a round up to date. One in which nothing has happened is left out."""
        if report.marks or report.score or report.id in self._rounds:
            self._rounds[report.id] = report

    def save(self) -> None:
        """Store the rounds, beside any that another tab has stored."""
        if self._rounds:
            rounds = tuple((self._load() | self._rounds).values())
            stored = StoredRounds(self._game_id, rounds)
            self._documents.save(FILE_NAME, STORED_ROUNDS, stored)

    @property
    def unacknowledged(self) -> tuple[RoundReport, ...]:
        known = self._acknowledged
        news = [each for each in self._rounds.values() if known.get(each.id) != each]
        return tuple(news[:MAX_ROUNDS])

    def acknowledge(self, reports: tuple[RoundReport, ...]) -> None:
        self._acknowledged |= {each.id: each for each in reports}

    @property
    def round_ids(self) -> list[str]:
        return list(self._rounds)

    @property
    def right_count(self) -> int:
        return sum(each.marks.count(RIGHT) for each in self._rounds.values())

    @property
    def longest_streak(self) -> int:
        marks = "".join(each.marks for each in self._rounds.values())
        return max(map(len, re.findall(f"{RIGHT}+", marks)), default=0)

    @property
    def best_score(self) -> int:
        return max((each.score for each in self._rounds.values()), default=0)
