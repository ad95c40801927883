"""What a teacher is told of a finished game. The room is never shown this."""

from enum import Enum
from typing import NamedTuple

from recess.games import catalogue
from recess.learning.questions import Question
from recess.live.players import Player
from recess.live.results import results_of
from recess.live.room import Room
from recess.protocol.live import Award, Place
from recess.server.database.connection import Session
from recess.server.models import HostedGame, Pupil
from recess.server.services.live import missed, rooms
from recess.server.services.people.names import name_order


class Evidence(Enum):
    """What a pupil's records say of the play that their device reported."""

    BORNE_OUT = "Checked"
    DOUBTED = "Does not match"
    AWAITED = "Has not come"
    UNCHECKED = "Could not be checked"
    NO_PLAY = "Nothing played"


class Row(NamedTuple):
    """One pupil's part in the game."""

    pupil: Pupil
    player: Player
    place: int | None
    evidence: Evidence

    @property
    def right_count(self) -> int:
        """This includes answers that came too quickly to be counted as hits."""
        return sum(each.right_count for each in self.player.rounds)


class Summary(NamedTuple):
    """A finished game. Pupils who have since been deleted are left out."""

    rows: list[Row]
    awards: list[tuple[Award, list[Pupil]]]
    team_places: list[Place]
    missed: list[tuple[Question, int]]
    """Each question that was missed most, with how many pupils missed it."""

    @property
    def right_count(self) -> int:
        return sum(row.right_count for row in self.rows)

    @property
    def miss_count(self) -> int:
        return sum(row.player.miss_count for row in self.rows)

    def with_evidence(self, name: str) -> list[Row]:
        return [row for row in self.rows if row.evidence is Evidence[name]]


def load(db: Session, hosted: HostedGame) -> Summary:
    room = rooms.room_of(hosted)
    # The projector waits for records. This shows whatever has come so far.
    room.is_settled = True
    results = results_of(room)
    pupils = {pupil.id: pupil for pupil in rooms.pupils_in(db, room)}
    place_of = {id: each.place for each in results.places for id in each.player_ids}
    rows = [
        Row(pupils[player.id], player, place_of.get(player.id), _evidence(player))
        for player in room.players
        if player.id in pupils
    ]
    rows.sort(key=lambda row: name_order(row.pupil))
    rows.sort(key=lambda row: row.place or len(room.players) + 1)
    awards = [
        (award, winners)
        for award in results.awards
        if (winners := [pupils[id] for id in award.player_ids if id in pupils])
    ]
    team_places = [each for each in results.places if each.team is not None]
    return Summary(rows, awards, team_places, _missed_most(db, hosted, room))


def _evidence(player: Player) -> Evidence:
    if player.is_doubted:
        return Evidence.DOUBTED
    if not player.is_checked:
        return Evidence.AWAITED
    checked = [each for each in player.rounds if each.check]
    if not checked:
        return Evidence.NO_PLAY
    is_borne_out = all(each.is_borne_out for each in checked)
    return Evidence.BORNE_OUT if is_borne_out else Evidence.UNCHECKED


def _missed_most(
    db: Session, hosted: HostedGame, room: Room
) -> list[tuple[Question, int]]:
    """Read the logs afresh, since some may have come after the results were left."""
    game = catalogue.load(room.game.game)
    return [
        (game.required_subject().question_from(each.question), each.pupil_count)
        for each in missed.most_missed(db, hosted, room)
    ]
