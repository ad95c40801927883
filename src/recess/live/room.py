"""A room is one live game: who has joined, its clock, and what has happened.

The server loads it, calls `advance` with the time, changes it, and stores it again.
"""

from dataclasses import dataclass

from recess.engine.errors import BadInputError
from recess.engine.serialization.formats import Format
from recess.game_api.raid_commands import Attack
from recess.live import teams
from recess.live.players import CheckedRound, History, Player
from recess.live.raid import Raid
from recess.live.towers import MAX_PACE_MS, MIN_PACE_MS
from recess.protocol.live import (
    MAX_PLAYERS,
    RIGHT,
    WRONG,
    Clock,
    LiveGame,
    LiveKind,
    LiveReport,
    MissedQuestion,
    Phase,
)

COUNTDOWN_MS = 5000
RESUMING_MS = 3000
LONGEST_STEP_MS = 3000
"""After a longer silence the server was down, and a raid does not lose that time."""
RECORD_WAIT_MS = 12_000
"""The results wait for records until none has been checked for this long."""


@dataclass
class Room:
    """The whole state of a live game."""

    game: LiveGame
    advanced_at_ms: int
    """The server's time at the last `advance`."""
    raid: Raid | None = None
    phase: Phase = Phase.LOBBY
    players: tuple[Player, ...] = ()
    room_ms: int = 0
    """The room's own time, which runs in every phase, but only while a server does."""
    countdown_ms: int = 0
    played_ms: int = 0
    is_paused: bool = False
    was_ended_early: bool = False
    waits_until_ms: int = 0
    is_settled: bool = False
    """Whether the wait for records is over."""
    missed: tuple[MissedQuestion, ...] = ()
    """The questions that were missed most. The server keeps this up to date."""

    @staticmethod
    def open(game: LiveGame, now_ms: int, attacks: tuple[Attack, ...] = ()) -> "Room":
        """Open a lobby. `attacks` are those that can reach a raid's game."""
        room = Room(game, now_ms)
        if game.kind is LiveKind.RAID:
            room.raid = Raid(game.seed, room.length_ms, attacks)
        return room

    @property
    def length_ms(self) -> int:
        return self.game.minutes * 60_000

    @property
    def clock(self) -> Clock:
        left_ms = self.length_ms - self.played_ms
        return Clock(self.countdown_ms, left_ms, self.is_paused)

    @property
    def members(self) -> list[Player]:
        """Everyone who has joined and has not been removed."""
        return [player for player in self.players if not player.is_removed]

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players if player.is_present(self.room_ms)]

    def player(self, pupil_id: str) -> Player | None:
        return next((each for each in self.players if each.id == pupil_id), None)

    def advance(self, now_ms: int) -> None:
        """Bring the room up to the server's time."""
        # Two servers' clocks may differ a little, and a clock may be put back.
        if -LONGEST_STEP_MS < now_ms - self.advanced_at_ms <= 0:
            return
        elapsed_ms = max(0, now_ms - self.advanced_at_ms)
        step_ms = min(elapsed_ms, LONGEST_STEP_MS)
        self.advanced_at_ms = now_ms
        self.room_ms += step_ms
        if self.phase is Phase.PLAYING and not self.is_paused:
            # In a race, each pupil's own clock has run on without the server.
            self._play(step_ms if self.raid else elapsed_ms)
        self._settle_if_due()

    def join(self, pupil_id: str, history: History) -> None:
        """Add a pupil who is new to the game. Their pace is fixed from now on."""
        if self.player(pupil_id) or self.phase is Phase.RESULTS:
            return
        self._check_has_room()
        pace_ms = min(max(MIN_PACE_MS, history.pace_ms), MAX_PACE_MS)
        player = Player(pupil_id, pace_ms, history.best_score, seen_ms=self.room_ms)
        self.players += (player,)
        self._find_team(player)

    def take_report(self, report: LiveReport) -> None:
        """Take a pupil's news. Nothing comes of it unless they have joined."""
        player = self.player(report.pupil)
        if player is None or player.is_removed:
            return
        player.note_report(self.room_ms)
        if self.phase is Phase.LOBBY:
            return
        if player.first_played_s is None and self.phase is Phase.PLAYING:
            player.first_played_s = self.played_ms // 1000
        for played in report.rounds:
            for mark in player.take_new_marks(played):
                if self.phase is Phase.PLAYING:
                    self._count(player, mark)
        if self.raid and self.phase is Phase.PLAYING:
            self._follow_hearts(player, report)
            self._play(0)

    def start(self) -> None:
        """Begin the countdown."""
        if self.phase is not Phase.LOBBY:
            return
        if not self.present:
            raise BadInputError("Nobody has joined yet.")
        self.phase = Phase.PLAYING
        self.countdown_ms = COUNTDOWN_MS
        # Anyone who looked in and left would weaken a team. They can still join late.
        gone = [each for each in self.members if not each.is_present(self.room_ms)]
        self.players = tuple(each for each in self.players if each not in gone)
        if self.game.team_count:
            teams.deal(self.members, self.game.team_count)

    def set_paused(self, is_paused: bool) -> None:
        """Pause the game, or carry on after a short countdown."""
        if self.phase is Phase.PLAYING and is_paused != self.is_paused:
            self.is_paused = is_paused
            self.countdown_ms = max(self.countdown_ms, RESUMING_MS)

    def end(self) -> None:
        """End the game before its time."""
        if self.phase is not Phase.RESULTS:
            self.was_ended_early = True
            self._finish()

    def set_removed(self, pupil_id: str, is_removed: bool) -> None:
        """Take a pupil out of the game, or let them back in."""
        player = self.player(pupil_id)
        if player and player.is_removed != is_removed:
            if not is_removed:
                self._check_has_room()
            player.is_removed = is_removed
            player.team = None
            self._find_team(player)

    def note_check(self, pupil_id: str, round_id: str, check: CheckedRound) -> None:
        """Take the result of checking the record of one round."""
        player = self.player(pupil_id)
        if player and (played := player.round(round_id)):
            played.check = check
            self.waits_until_ms = self.room_ms + RECORD_WAIT_MS
            self._settle_if_due()

    def _check_has_room(self) -> None:
        if len(self.members) >= MAX_PLAYERS:
            raise BadInputError(f"This game is full, with {MAX_PLAYERS} players.")

    def _find_team(self, player: Player) -> None:
        """Deal the teams afresh in the lobby. Later, nobody else is moved."""
        if not self.game.team_count:
            return
        if self.phase is Phase.LOBBY:
            teams.deal(self.members, self.game.team_count)
        elif not player.is_removed:
            teams.add(player, self.members, self.game.team_count)

    def _play(self, elapsed_ms: int) -> None:
        before = self.clock
        after = before.after(elapsed_ms)
        self.countdown_ms = after.countdown_ms
        played_ms = before.left_ms - after.left_ms
        self.played_ms += played_ms
        if self.raid:
            for player in self.members if played_ms else ():
                player.tower.charge(player.pace_ms, played_ms)
            self.raid.advance(self.played_ms, self.present)
        if self.played_ms == self.length_ms or (self.raid and not self.raid.health):
            self._finish()

    def _count(self, player: Player, mark: str) -> None:
        if mark != RIGHT:
            player.count_miss()
            if mark == WRONG:
                player.tower.spill()
        elif player.count_hit(self.played_ms) and self.raid:
            self.raid.hit(player, self.present)

    def _follow_hearts(self, player: Player, report: LiveReport) -> None:
        """Note who is down, unless their report left before news of their rescue."""
        tower = player.tower
        if report.rescues_heard != tower.times_rescued:
            return
        if not report.is_down:
            tower.down_since_ms = None
            tower.hits_while_down = 0
        elif tower.down_since_ms is None:
            tower.down_since_ms = self.played_ms

    def _finish(self) -> None:
        self.phase = Phase.RESULTS
        self.is_paused = False
        self.countdown_ms = 0
        self.waits_until_ms = self.room_ms + RECORD_WAIT_MS
        self._settle_if_due()

    def _settle_if_due(self) -> None:
        if self.phase is Phase.RESULTS and not self.is_settled:
            has_all = all(player.is_checked for player in self.members)
            self.is_settled = has_all or self.room_ms >= self.waits_until_ms


ROOM = Format("recess.live-room", Room)
