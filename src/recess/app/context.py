"""What every screen of the shell can reach."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from recess.app.host import Host
from recess.engine import i18n
from recess.engine.audio.speaker import Speaker
from recess.engine.i18n import _
from recess.engine.input.keymap import Keymap
from recess.engine.serialization.codec import Json
from recess.engine.ui.scene import SceneStack
from recess.game_api.card import Card
from recess.game_api.game import AnyGame
from recess.storage.documents import GUEST, Profile, Result, by_date
from recess.storage.learner_history import LearnerHistory
from recess.storage.saves import Saves
from recess.storage.settings import PlayerSettings
from recess.storage.store import Store

if TYPE_CHECKING:
    from recess.engine.simulation.session import Session

from recess.storage.documents import AVATARS


class Context:
    in_class = False
    """The teacher's server then says who is playing."""

    def __init__(
        self, store: Store, host: Host, clock: Callable[[], float] = time.time
    ) -> None:
        self.saves = Saves(store)
        self.histories: dict[tuple[str, str], LearnerHistory] = {}
        """By player and game."""
        self.host = host
        self.now = clock
        self.scenes = SceneStack()
        self.speaker = Speaker()
        self.running = True
        self.device = self.saves.device_settings()
        self.player = self._stored(self.device.last_player) or self.profile(GUEST)
        self._adopt(self.saves.player_settings(self.player.id))
        self.on_pad = False
        """A gamepad was the last device to be used."""
        self.guest_was_asked_age = False
        self.player_confirmed = False
        """Computers are shared, so the last player is only a guess until someone says who they are."""
        self.newcomers_settings: dict[str, Json] = {}
        """What has just been chosen as the guest. A player who is made next starts with it."""

    @property
    def knows_whose_settings(self) -> bool:
        """Whether settings may be changed without asking who is playing. With no players, it is the guest."""
        return self.player_confirmed or not self.saves.profiles()

    def profile(self, player: str) -> Profile:
        return self._stored(player) or Profile(player, "", "")

    def _stored(self, player: str) -> Profile | None:
        return (
            self.saves.profile(player) if player != GUEST and player.isalnum() else None
        )

    def switch_player(self, player: Profile) -> None:
        self.player = player
        self.player_confirmed = True
        if player.id != GUEST:
            self.newcomers_settings = {}
        self._adopt(self.saves.player_settings(player.id))
        self.change_device(last_player=player.id)

    def drop_deleted_player(self) -> bool:
        """Goes back to not knowing who is playing if they have been deleted, and says whether it did."""
        if self.in_class or not self.saves.is_deleted(self.player.id):
            return False
        self.switch_player(self.profile(GUEST))
        self.player_confirmed = False
        return True

    def change_device(self, **changes: Json) -> None:
        self.device = self.saves.device_settings(**changes)

    def change_settings(self, **changes: Json) -> None:
        self._adopt(self.saves.player_settings(self.player.id, **changes))
        if self.player.id == GUEST:
            self.newcomers_settings |= changes

    def _adopt(self, settings: PlayerSettings) -> None:
        self.settings = settings
        i18n.set_language(i18n.best_language([settings.language, *self.host.languages]))

    def results(self, game: str | None = None) -> list[Result]:
        """The current player's rounds, oldest first."""
        return by_date(self.saves.results(self.player.id, game), self.now())

    def keymap(self, game: AnyGame) -> Keymap:
        return Keymap(game.id, game.remappable, self.settings.keys)

    def shows(self, card: Card) -> bool:
        return not (card.is_scary and self.settings.younger)

    def keep_record(
        self, result: Result, session: "Session", assignment: str | None
    ) -> None:
        """Only a class has a use for the record of a run that has ended."""

    def quit(self) -> None:
        self.running = False


def why_hidden(card: Card) -> str:
    return _("{game} is hidden while Younger player is on, in Settings.").format(
        game=_(card.title)
    )


def name_of(player: Profile) -> str:
    return player.name or (_("Guest") if player.id == GUEST else _("Unnamed"))


def avatar_of(player: Profile) -> str:
    return f"shell/avatar-{player.avatar if player.avatar in AVATARS else 'guest'}"
