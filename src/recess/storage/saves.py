"""Where each document lives. Every run has files of its own, so two windows never write the same one."""

from dataclasses import replace
from typing import TypeVar

from recess.engine.serialization import codec
from recess.engine.serialization.codec import Json
from recess.engine.serialization.formats import Format
from recess.learning.attempts import Attempt
from recess.storage import documents as docs
from recess.storage.cache import Cache
from recess.storage.document_store import DocumentStore, ProblemKind
from recess.storage.documents import (
    GUEST,
    AttemptLog,
    Checkpoint,
    OwnLesson,
    Profile,
    Result,
)
from recess.storage.result_index import ResultIndex
from recess.storage.settings import (
    DEVICE_SETTINGS,
    PLAYER_SETTINGS,
    DeviceSettings,
    PlayerSettings,
)
from recess.storage.store import Store

S = TypeVar("S", DeviceSettings, PlayerSettings)

TOP_PLACES = 10
SUBFOLDERS = ("results", "attempts", "checkpoints")


def _checkpoint_name(player: str, game: str, mode: str) -> str:
    return f"players/{player}/checkpoints/{game}.{mode}.json"


def _deletion_name(player: str) -> str:
    """The file that tells other windows that a player has been deleted."""
    return f"deleted/{player}"


class Saves:
    def __init__(self, store: Store) -> None:
        self.documents = DocumentStore(store)
        self._store = store
        self.cache = Cache(store)
        self._ledgers: dict[str, ResultIndex] = {}
        self._last_attempts: tuple[tuple[Attempt, ...], list[bytes]] = (), []

    def device_settings(self, **changes: Json) -> DeviceSettings:
        return self._settings("settings.json", DEVICE_SETTINGS, changes)

    def player_settings(self, player: str, **changes: Json) -> PlayerSettings:
        if changes and not self._may_save(player):
            return PlayerSettings().changed(**changes)
        return self._settings(
            f"players/{player}/settings.json", PLAYER_SETTINGS, changes
        )

    def has_settings(self, player: str) -> bool:
        return "settings.json" in self._store.names(f"players/{player}")

    def _settings(self, name: str, format: Format[S], changes: dict[str, Json]) -> S:
        """Reads afresh before each change, so as to keep what another window has changed."""
        stored = self.documents.load(name, format) or format.kind()
        changed = stored.changed(**changes)
        if changed != stored:
            self.documents.save(name, format, changed)
        return changed

    def profiles(self) -> list[Profile]:
        found = (self.profile(player) for player in self._players() if player != GUEST)
        return sorted(
            filter(None, found),
            key=lambda profile: (profile.name.casefold(), profile.id),
        )

    def profile(self, player: str) -> Profile | None:
        """A player whose profile was damaged comes back without a name, and with all their progress."""
        if self.is_deleted(player):
            return None
        name = f"players/{player}/profile.json"
        if profile := self.documents.load(name, docs.PROFILE):
            return replace(profile, id=player)
        if not self.documents.is_left_alone(name) and self._files(player):
            return Profile(player, name="", avatar="")
        return None

    def save_profile(self, profile: Profile) -> None:
        """Saves a profile. If its player was deleted, as one who is imported may be, they exist again."""
        if self.is_deleted(profile.id):
            self._store.write(_deletion_name(profile.id), None)
        name = f"players/{profile.id}/profile.json"
        self.documents.load(name, docs.PROFILE)
        self.documents.save(name, docs.PROFILE, profile)

    def delete_profile(self, player: str) -> None:
        """Removes all that is a player's. A window in which they are still playing saves no more of it."""
        if player != GUEST:
            self._store.write(_deletion_name(player), b"deleted")
        self._remove_files(player)

    def is_deleted(self, player: str) -> bool:
        try:
            return self._store.read(_deletion_name(player)) is not None
        except OSError:
            return False

    def _may_save(self, player: str) -> bool:
        """Whether a player still exists. If not, whoever is playing as them is told."""
        if is_deleted := self.is_deleted(player):
            self.documents.report(ProblemKind.DELETED, player)
        return not is_deleted

    def _players(self) -> list[str]:
        """Lists their ids, and clears away whatever another window wrote just as a player was deleted."""
        players = self._store.names("players")
        deleted = set(self._store.names("deleted"))
        for player in deleted.intersection(players):
            self._remove_files(player)
        return [player for player in players if player not in deleted]

    def _remove_files(self, player: str) -> None:
        for name in self._files(player):
            self._store.write(name, None)
        self._store.write(f"players/{player}", None)
        self.cache.forget(player)
        self._ledgers.pop(player, None)

    def _files(self, player: str) -> list[str]:
        home = f"players/{player}"
        loose = [
            f"{home}/{name}"
            for name in self._store.names(home)
            if name not in SUBFOLDERS
        ]
        return loose + [
            f"{home}/{sub}/{name}"
            for sub in SUBFOLDERS
            for name in self._store.names(f"{home}/{sub}")
        ]

    def save_attempts(self, log: AttemptLog) -> None:
        """A log is saved after each answer, so what it shares with the last is not encoded again."""
        if not self._may_save(log.player):
            return
        known, encoded = self._last_attempts
        encoded = encoded if log.attempts[: len(known)] == known else []
        encoded += map(codec.dump, log.attempts[len(encoded) :])
        self._last_attempts = log.attempts, encoded
        before, _empty, after = docs.ATTEMPTS.dump(replace(log, attempts=())).partition(
            b'"attempts":[]'
        )
        data = b'%s"attempts":[%s]%s' % (before, b",".join(encoded), after)
        self.documents.write(f"players/{log.player}/attempts/{log.id}.json", data)

    def attempt_log(self, player: str, run: str) -> AttemptLog | None:
        return self.documents.load(
            f"players/{player}/attempts/{run}.json", docs.ATTEMPTS
        )

    def attempt_log_size(self, player: str, run: str) -> int:
        """A log only grows, so this is a quick way to see a change. It is 0 for one that cannot be read."""
        try:
            return len(self._store.read(f"players/{player}/attempts/{run}.json") or b"")
        except OSError:
            return 0

    def attempt_runs(self, player: str) -> list[str]:
        return self._stems(f"players/{player}/attempts")

    def attempt_logs(self, player: str) -> list[AttemptLog]:
        return [
            log
            for run in self.attempt_runs(player)
            if (log := self.attempt_log(player, run))
        ]

    def _stems(self, folder: str) -> list[str]:
        return [
            name.removesuffix(".json")
            for name in self._store.names(folder)
            if name.endswith(".json")
        ]

    def checkpoints(self, player: str) -> list[Checkpoint]:
        folder = f"players/{player}/checkpoints"
        found = {
            name: self.documents.load(f"{folder}/{name}.json", docs.CHECKPOINT)
            for name in self._stems(folder)
        }
        # A synced folder may hold a second copy under another name.
        return [
            saved
            for name, saved in found.items()
            if saved and name == f"{saved.game}.{saved.mode}"
        ]

    def checkpoint(self, player: str, game: str, mode: str) -> Checkpoint | None:
        """One that says it is of another game or mode is damaged."""
        name = _checkpoint_name(player, game, mode)
        saved = self.documents.load(name, docs.CHECKPOINT)
        if saved and (saved.game, saved.mode) != (game, mode):
            self.documents.set_aside(name)
            return None
        return saved

    def save_checkpoint(self, player: str, checkpoint: Checkpoint) -> None:
        """One with no state removes it. The same game, taken further in another window, stands."""
        if not self._may_save(player):
            return
        name = _checkpoint_name(player, checkpoint.game, checkpoint.mode)
        readable = self.checkpoint(player, checkpoint.game, checkpoint.mode)
        same_game = readable is not None and readable.seed == checkpoint.seed
        if checkpoint.state is None:
            if same_game and not self.documents.is_left_alone(name):
                self._store.write(name, None)
        elif not (readable and same_game and readable.stage > checkpoint.stage):
            self.documents.save(name, docs.CHECKPOINT, checkpoint)

    def set_checkpoint_aside(self, player: str, checkpoint: Checkpoint) -> None:
        self.documents.set_aside(
            _checkpoint_name(player, checkpoint.game, checkpoint.mode)
        )

    def games_with_own_lessons(self) -> list[str]:
        return self._store.names("lessons")

    def own_lessons(self, game: str) -> list[OwnLesson]:
        return list(dict.fromkeys(self.own_lessons_by_id(game).values()))

    def own_lessons_by_id(self, game: str) -> dict[str, OwnLesson]:
        folder = f"lessons/{game}"
        found = {
            id: self.documents.load(f"{folder}/{id}.json", docs.OWN_LESSON)
            for id in self._stems(folder)
        }
        return {id: lesson for id, lesson in found.items() if lesson}

    def own_lesson(self, game: str, id: str) -> OwnLesson | None:
        """The id may be anything that a link held, so it is looked for and never used as a path."""
        known = id in self._stems(f"lessons/{game}")
        return (
            self.documents.load(f"lessons/{game}/{id}.json", docs.OWN_LESSON)
            if known
            else None
        )

    def save_own_lesson(self, game: str, id: str, lesson: OwnLesson | None) -> None:
        """None removes it."""
        if lesson is None:
            self._store.write(f"lessons/{game}/{id}.json", None)
        elif self.own_lesson(game, id) != lesson:
            self.documents.save(f"lessons/{game}/{id}.json", docs.OWN_LESSON, lesson)

    def save_result(self, result: Result) -> None:
        if self._may_save(result.player):
            self._ledger(result.player).add(result)

    def results(
        self, player: str, game: str | None = None, mode: str | None = None
    ) -> list[Result]:
        """Oldest first."""
        runs = self._ledger(player).all()
        return [
            run for run in runs if game in (None, run.game) and mode in (None, run.mode)
        ]

    def _ledger(self, player: str) -> ResultIndex:
        if player not in self._ledgers:
            self._ledgers[player] = ResultIndex(self.documents, self.cache, player)
        return self._ledgers[player]

    def top_ten(self, game: str, mode: str, once_a_seed: bool = False) -> list[Result]:
        """Among everyone on this device. The earlier of two equal scores ranks higher.

        A saved game leaves a result each time that it is played, and `once_a_seed` ranks only its best.
        """
        # A guest's run that has been given a name is kept by both, and ranks under the name.
        players = sorted(self._players(), key=lambda player: player != GUEST)
        runs = {
            run.id: run
            for player in players
            for run in self.results(player, game, mode)
        }
        ranked = sorted(
            (run for run in runs.values() if run.score > 0),
            key=lambda run: (-run.score, run.id),
        )
        if once_a_seed:
            best = {(run.player, run.seed): run for run in reversed(ranked)}
            ranked = [run for run in ranked if best[run.player, run.seed] is run]
        return ranked[:TOP_PLACES]
