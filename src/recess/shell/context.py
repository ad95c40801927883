"""What every screen of the shell can reach."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from recess import i18n
from recess.contract import Card, Game
from recess.core.schema import Json
from recess.i18n import _
from recess.shell.host import Host
from recess.stage.keymap import Keymap
from recess.stage.speaker import Speaker
from recess.storage.documents import GUEST, PlayerSettings, Profile, Result, by_date
from recess.storage.history import History
from recess.storage.saves import Saves
from recess.storage.store import Store
from recess.ui.scene import Scenes

if TYPE_CHECKING:
    from recess.session import Session

AVATARS = (
    *("fox", "owl", "frog", "cat", "panda", "robot"),
    *("dragon", "shark", "alien", "unicorn", "astronaut", "axolotl"),
)


class Context:
    in_class = False
    """The teacher's server then says who is playing."""

    def __init__(self, store: Store, host: Host, clock: Callable[[], float] = time.time) -> None:
        self.saves = Saves(store)
        self.histories: dict[tuple[str, str], History] = {}
        """By player and game."""
        self.host = host
        self.now = clock
        self.scenes = Scenes()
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
        return self.saves.profile(player) if player != GUEST and player.isalnum() else None

    def become(self, player: Profile) -> None:
        self.player, self.player_confirmed = player, True
        if player.id != GUEST:
            self.newcomers_settings = {}
        self._adopt(self.saves.player_settings(player.id))
        self.change_device(last_player=player.id)

    def drop_deleted_player(self) -> bool:
        """Goes back to not knowing who is playing if they have been deleted, and says whether it did."""
        if self.in_class or not self.saves.is_deleted(self.player.id):
            return False
        self.become(self.profile(GUEST))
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
        i18n.speak(i18n.best_of([settings.language, *self.host.languages]))

    def results(self, game: str | None = None) -> list[Result]:
        """The current player's rounds, oldest first."""
        return by_date(self.saves.results(self.player.id, game), self.now())

    def keymap(self, game: Game) -> Keymap:
        return Keymap(game.id, game.remappable, self.settings.keys)

    def shows(self, card: Card) -> bool:
        return not (card.is_scary and self.settings.younger)

    def keep_record(self, result: Result, session: "Session", assignment: str | None) -> None:
        """Only a class has a use for the record of a run that has ended."""

    def quit(self) -> None:
        self.running = False


def why_hidden(card: Card) -> str:
    return _("{game} is hidden while Younger player is on, in Settings.").format(game=_(card.title))


def name_of(player: Profile) -> str:
    return player.name or (_("Guest") if player.id == GUEST else _("Unnamed"))


def avatar_of(player: Profile) -> str:
    return f"shell/avatar-{player.avatar if player.avatar in AVATARS else 'guest'}"
