"""The shell's context, under a teacher's orders."""

from collections.abc import Callable
from dataclasses import replace

from recess.app.class_client.assignment_progress import AssignmentProgress
from recess.app.context import Context
from recess.app.host import Host
from recess.engine.serialization.codec import Json
from recess.engine.simulation.record import RECORD
from recess.engine.simulation.session import Session
from recess.game_api.card import Card
from recess.protocol.messages import Account, AssignmentStep, RunUpload, SyncResponse
from recess.storage import documents as docs
from recess.storage import exports, pupil_folders, reconciling
from recess.storage.documents import GUEST, Checkpoint, Profile, Result
from recess.storage.outbox import Outbox, QueuingFolder, item_name
from recess.storage.pupil_folders import PupilFolder
from recess.storage.saves import Saves
from recess.storage.settings import PLAYER_SETTINGS
from recess.storage.store import Store


class ClassContext(Context):
    """It sees only the folder of the pupil who is signed in."""

    in_class = True

    def __init__(
        self, store: Store, host: Host, clock: Callable[[], float], seat: str
    ) -> None:
        """`seat` is the pupil's id, or nothing until the server has said who they are."""
        pupil_folders.upgrade(store)
        super().__init__(PupilFolder(store, GUEST), host, clock)
        self.device_store = store
        self.server_start: str | None = None
        """As the server's latest answer gave it."""
        self.player_confirmed = True
        self._open_folder(seat if seat.isalnum() else GUEST)

    def _open_folder(self, pupil: str) -> None:
        self.folder = PupilFolder(self.device_store, pupil)
        """What is written straight to it is not sent to the server."""
        self.saves = Saves(QueuingFolder(self.device_store, pupil))
        self.histories.clear()
        self.outbox = Outbox(self.folder)
        self.player = self.profile(pupil)
        self.standing = AssignmentProgress(self.saves, pupil)
        self.change_settings()

    @property
    def has_pupil(self) -> bool:
        return self.player.id != GUEST

    def take_account(self, profile: Profile, account: Account) -> None:
        """Becomes the pupil whose account it is. A bad one raises BadInputError, and changes nothing."""
        exports.check_id(profile.id)
        settings = account.settings and PLAYER_SETTINGS.decode(account.settings)
        checkpoints = [docs.CHECKPOINT.decode(each) for each in account.checkpoints]
        if profile.id != self.player.id:
            self._open_folder(profile.id)
        unqueued = Saves(self.folder)
        unqueued.save_profile(profile)
        if not settings:
            reconciling.queue(self.folder, ["settings"])
        elif (
            "settings.json" not in self.outbox.waiting()
        ):  # An unsent change is newer than the server's.
            unqueued.player_settings(profile.id, **settings.by_name())
        self._exchange_checkpoints(unqueued, checkpoints)
        self.player = profile
        self.server_start = account.server_start
        self.standing.keep_key(account.delivery_key)
        self.change_settings()

    def _exchange_checkpoints(
        self, unqueued: Saves, from_server: list[Checkpoint]
    ) -> None:
        """Of two saved games in one mode, the later stands."""
        pupil = self.folder.pupil
        theirs = {reconciling.checkpoint_name(each): each for each in from_server}
        ours = {
            reconciling.checkpoint_name(each): each
            for each in unqueued.checkpoints(pupil)
        }
        unsent = self.outbox.waiting()
        for name, saved in theirs.items():
            is_behind = name in ours and saved.at < ours[name].at
            if not is_behind and item_name(f"{name}.json") not in unsent:
                unqueued.save_checkpoint(pupil, saved)
                ours.pop(name, None)
        reconciling.queue(self.folder, ours)

    def obey(self, orders: SyncResponse) -> None:
        self.server_start = orders.server_start
        self.standing.obey(orders)
        self.change_settings()

    def change_settings(self, **changes: Json) -> None:
        forced = self.standing.orders and self.standing.orders.younger
        if forced:
            changes.pop("younger", None)
        super().change_settings(**changes)
        if forced:
            self.settings = replace(self.settings, younger=True)

    def shows(self, card: Card) -> bool:
        orders = self.standing.orders
        is_open = orders is not None and card.id in orders.open_games
        return (
            is_open and self.standing.due is AssignmentStep.DONE and super().shows(card)
        )

    def keep_record(
        self, result: Result, session: Session, assignment: str | None
    ) -> None:
        try:
            record = session.record()
        except (
            Exception
        ) as error:  # The round is being closed after a fault, and its state is broken.
            record = session.crash_record(repr(error))
        self.outbox.add_run(RunUpload(result.id, assignment, RECORD.encode(record)))
