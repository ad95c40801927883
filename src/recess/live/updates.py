"""What the projector and each pupil are told of a room."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from recess.live import teams
from recess.live.players import Player
from recess.live.results import places_of, results_of, scores_so_far
from recess.live.room import Room
from recess.protocol.live import (
    Phase,
    Place,
    PlayerStatus,
    ProjectorUpdate,
    PupilUpdate,
    RaidStatus,
    Results,
)


class Person(NamedTuple):
    """How a pupil appears to the room."""

    name: str
    avatar: str


class Updates:
    """The messages for one state of a room, which must not change meanwhile.

    `people` is by pupil id. A player who has been deleted is not in it.
    """

    def __init__(
        self, room: Room, people: Mapping[str, Person], revision: int = 0
    ) -> None:
        self._revision = revision
        self._room = room
        self._people = people
        self._members = [each for each in room.members if each.id in people]

    def for_projector(self) -> ProjectorUpdate:
        room = self._room
        removed = (
            each for each in room.players if each.is_removed and each.id in self._people
        )
        return ProjectorUpdate(
            game=room.game,
            phase=room.phase,
            clock=room.clock,
            players=tuple(map(self._status_of, self._members)),
            team_scores=tuple(map(self._team_score, range(room.game.team_count))),
            raid=self._raid,
            results=self._results,
            removed=tuple(map(self._status_of, removed)),
        )

    def for_pupil(self, pupil_id: str) -> PupilUpdate:
        room = self._room
        player = room.player(pupil_id)
        shared = (room.game, room.phase, room.clock, len(self._members))
        if player is None or player.is_removed or pupil_id not in self._people:
            return PupilUpdate(
                *shared, is_removed=player is not None, revision=self._revision
            )
        awards = self._results.awards if self._results else ()
        places = (each.place for each in self._places if pupil_id in each.player_ids)
        return PupilUpdate(
            *shared,
            me=self._status_of(player),
            raid=self._raid,
            rescues=player.tower.times_rescued,
            rescuer=self._name_of(player.tower.rescuer_id),
            rescues_made=player.tower.rescues_made,
            place=next(places, None),
            is_settled=room.is_settled,
            awards=tuple(each for each in awards if pupil_id in each.player_ids),
            verified_score=None if room.raid else player.verified_score,
            revision=self._revision,
        )

    def _name_of(self, pupil_id: str) -> str:
        person = self._people.get(pupil_id)
        return person.name if person else ""

    def _status_of(self, player: Player) -> PlayerStatus:
        room = self._room
        raid = room.raid
        person = self._people[player.id]
        return PlayerStatus(
            id=player.id,
            name=person.name,
            avatar=person.avatar,
            is_present=room.phase is Phase.RESULTS or player.is_present(room.room_ms),
            team=player.team,
            hits=player.hits if room.raid else 0,
            is_lit=bool(room.phase is Phase.PLAYING and raid and raid.is_lit(player)),
            score=0 if room.raid else player.score,
        )

    def _team_score(self, team: int) -> int:
        members = teams.members_of(team, self._members)
        return teams.score_of(members, scores_so_far(self._room))

    @cached_property
    def _results(self) -> Results | None:
        return results_of(self._room) if self._room.phase is Phase.RESULTS else None

    @cached_property
    def _places(self) -> tuple[Place, ...]:
        if self._results:
            return self._results.places
        if self._room.raid or self._room.phase is Phase.LOBBY:
            return ()
        return places_of(self._room, scores_so_far(self._room))

    @cached_property
    def _raid(self) -> RaidStatus | None:
        room = self._room
        raid = room.raid
        if raid is None:
            return None
        is_over = room.phase is Phase.RESULTS
        return RaidStatus(
            health=raid.health,
            stage=raid.stage,
            attack=None if is_over else raid.attack_status(),
            shield=None if is_over else raid.shield_status(room.present),
            shields_broken=raid.shields_broken,
            dazed_ms=0 if is_over else max(0, raid.dazed_until_ms - raid.now_ms),
            rescues=raid.rescues,
            last_rescuer=self._name_of(raid.last_rescuer_id),
            is_won=not raid.health if is_over and not room.was_ended_early else None,
        )
