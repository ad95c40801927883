"""Chooses which of a live game's screens a pupil sees."""

from collections.abc import Callable

from recess.app.class_client.connection import ServerConnection
from recess.app.class_client.live import notices
from recess.app.class_client.live.channel import LiveChannel, Refusal
from recess.app.class_client.live.endings import EndingScreen
from recess.app.class_client.live.lobby import LobbyScreen
from recess.app.class_client.live.material import Material
from recess.app.class_client.live.recall import misses_in
from recess.app.class_client.live.rounds import LiveRound, RaceRound, RaidRound
from recess.app.class_client.live.summary import GoAgainScreen
from recess.engine.errors import BadInputError
from recess.engine.ui.scene import Scene
from recess.game_api.capabilities import Raiding
from recess.game_api.game import AnyGame
from recess.learning.attempts import Attempted, mistakes
from recess.protocol.live import LiveKind, Phase, PupilUpdate

_Notice = Callable[[ServerConnection], Scene]


class LiveDirector:
    """Keeps the scene at the bottom of the stack in step with a live game."""

    def __init__(self, connection: ServerConnection, channel: LiveChannel) -> None:
        self.channel = channel
        self._connection = connection
        self._scenes = connection.context.scenes
        self._material: Material | None = None
        self._attempted: dict[str, list[Attempted]] = {}
        """What was asked in each round that has ended on this page, by its id."""

    @property
    def _shown(self) -> Scene:
        return self._scenes.stack[0]

    def follow(self) -> None:
        """Change the screen if the game has moved on. This is called on each frame."""
        self.channel.note_seen()
        update = self.channel.update
        if update is None:
            self._show_notice(_notice_of(self.channel.refusal))
        elif update.is_removed:
            self._show_notice(notices.RemovedNotice)
        elif update.me is None:
            is_over = update.phase is Phase.RESULTS
            self._show_notice(_notice_of(Refusal.GONE if is_over else None))
        else:
            self._follow_as_player(update)

    def _show_notice(self, notice: _Notice) -> None:
        if type(self._shown) is not notice:
            self._show(notice(self._connection))

    def _show(self, scene: Scene) -> None:
        self._end_round()
        self._scenes.replace(self._shown, scene)

    def _end_round(self) -> None:
        """Close the round on the screen, if any, and keep its questions for review."""
        shown = self._shown
        if isinstance(shown, LiveRound):
            shown.end()
            self._attempted[shown.recorder.id] = shown.recorder.attempted

    def _mistakes(self, game: AnyGame) -> list[Attempted]:
        """Return what the pupil missed in the whole game, even before a reload."""
        attempted: list[Attempted] = []
        for round_id in self.channel.ledger.round_ids:
            stored = misses_in(self._connection.context, game, round_id)
            attempted += self._attempted.get(round_id, stored)
        return mistakes(attempted)

    def _follow_as_player(self, update: PupilUpdate) -> None:
        connection = self._connection
        if self._material is None:
            fetcher = connection.lesson_fetcher
            self._material = Material(connection.context, fetcher, update.game)
        material = self._material
        game = material.game
        if game is None:
            self._show_notice(notices.JoiningGameNotice)
            return
        common = connection, self.channel, game, update
        shown = self._shown
        if update.phase is not Phase.LOBBY and not self.channel.is_playing:
            if not isinstance(shown, EndingScreen):
                self._end_round()
                is_news = isinstance(shown, LiveRound | GoAgainScreen)
                self._show(EndingScreen(*common, self._mistakes(game), is_news))
        elif update.phase is Phase.LOBBY or not material.has_lesson:
            if not isinstance(shown, LobbyScreen):
                self._show(LobbyScreen(*common))
        elif isinstance(shown, RaceRound) and shown.is_finished:
            score = shown.session.rules.score
            self._show(GoAgainScreen(*common, score, self._start_round))
        elif not _may_stay_during_play(shown):
            self._start_round()

    def _start_round(self) -> None:
        update = self.channel.update
        material = self._material
        if not (update and material and material.game):
            return
        self._end_round()
        try:
            self._show(self._new_round(update, material, material.game))
        except BadInputError as error:
            self._show(notices.CannotPlayNotice(self._connection, str(error)))

    def _new_round(
        self, update: PupilUpdate, material: Material, game: AnyGame
    ) -> LiveRound:
        common = self._connection, self.channel, game
        lesson = material.lesson(game)
        live_game = update.game
        if live_game.kind is LiveKind.RACE:
            return RaceRound(*common, game.mode(live_game.mode), live_game.seed, lesson)
        raiding = game.capability(Raiding)
        if raiding is None:
            raise BadInputError(f"{game.id} has no raid.")
        return RaidRound(*common, raiding, lesson, update)


def _notice_of(refusal: Refusal | None) -> _Notice:
    if refusal is None:
        return notices.JoiningGameNotice
    return notices.FullNotice if refusal is Refusal.FULL else notices.TooLateNotice


def _may_stay_during_play(scene: Scene) -> bool:
    if isinstance(scene, LiveRound):
        return not scene.is_finished
    return isinstance(scene, GoAgainScreen | notices.CannotPlayNotice)
