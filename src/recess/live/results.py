"""The awards and final places of a live game. Both rest on verified records."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from statistics import median

from recess.live import teams
from recess.live.players import Player
from recess.live.room import Room
from recess.protocol.live import Award, Merit, Place, Results

MIN_GAPS_TO_IMPROVE = 6
REST_FACTOR = 3
"""A gap of over so many times a pupil's usual one is a rest, which earns no award."""
MIN_ANSWERS_FOR_AIM = 8
MIN_AIM_PERCENT = 75
MIN_STREAK = 3


def results_of(room: Room) -> Results:
    members = room.members
    checked = sum(player.is_checked for player in members)
    if not room.is_settled:
        return Results(checked, len(members))
    return Results(
        checked,
        len(members),
        is_settled=True,
        awards=_awards(room) if room.raid else (),
        places=() if room.raid else places_of(room, _final_scores(room)),
        missed=room.missed,
    )


def _final_scores(room: Room) -> dict[str, int]:
    """Return the scores that count, by their pupils' ids.

    In a team, playing nothing or sending only a false record counts as 0, or else a
    weak pupil would help most by sitting out. A missing record is left out.
    """
    scores = {}
    for player in room.members:
        if player.verified_score is not None:
            scores[player.id] = player.verified_score
        elif room.game.team_count and not player.score:
            scores[player.id] = 0
    return scores


def scores_so_far(room: Room) -> dict[str, int]:
    return {player.id: player.score for player in room.members}


def places_of(room: Room, scores: Mapping[str, int]) -> tuple[Place, ...]:
    """Rank the pupils or their teams. A pupil with no score has no part in it."""
    groups: list[tuple[int | None, list[Player]]]
    if room.game.team_count:
        numbers = range(room.game.team_count)
        groups = [(team, teams.members_of(team, room.members)) for team in numbers]
    else:
        groups = [(None, [player]) for player in room.members]

    entries = []
    for team, members in groups:
        ids = tuple(player.id for player in members)
        if any(id in scores for id in ids):
            entries.append((teams.score_of(members, scores), ids, team))
    entries.sort(key=lambda entry: -entry[0])
    ranked = [score for score, _ids, _team in entries]
    return tuple(
        Place(ranked.index(score) + 1, ids, score, team) for score, ids, team in entries
    )


def _awards(room: Room) -> tuple[Award, ...]:
    """Give each merit to whoever did best. A tie favours those with no award yet."""
    figures: dict[Merit, Callable[[Player], int]] = {
        Merit.MOST_IMPROVED: _improvement,
        Merit.LONGEST_STREAK: _streak,
        Merit.MOST_RESCUES: lambda each: each.tower.rescues_made,
        Merit.SHIELD_BREAKER: lambda each: each.tower.shield_hits,
        Merit.SHARPEST_AIM: _aim,
    }
    trusted = [player for player in room.members if player.is_trusted]
    awards: list[Award] = []
    for merit, figure_of in figures.items():
        by_id = {player.id: figure_of(player) for player in trusted}
        best = max(by_id.values(), default=0)
        if best > 0:
            winners = [id for id, figure in by_id.items() if figure == best]
            awards.append(Award(merit, _newcomers(winners, awards), best))
    return tuple(awards)


def _newcomers(winners: Sequence[str], awards: Sequence[Award]) -> tuple[str, ...]:
    honoured = {id for award in awards for id in award.player_ids}
    return tuple(id for id in winners if id not in honoured) or tuple(winners)


def _improvement(player: Player) -> int:
    """Compare the times between a pupil's earlier hits with those between the later."""
    gaps = [later - earlier for earlier, later in pairwise(player.hit_times_s)]
    if len(gaps) < MIN_GAPS_TO_IMPROVE:
        return 0
    longest_worked = REST_FACTOR * median(gaps)
    worked = [gap for gap in gaps if gap <= longest_worked]
    half = len(worked) // 2
    earlier_s, later_s = sum(worked[:half]), sum(worked[-half:])
    return 100 * earlier_s // later_s - 100 if later_s else 0


def _streak(player: Player) -> int:
    return player.best_streak if player.best_streak >= MIN_STREAK else 0


def _aim(player: Player) -> int:
    answers = player.hits + player.miss_count
    percent = 100 * player.hits // max(1, answers)
    is_sharp = answers >= MIN_ANSWERS_FOR_AIM and percent >= MIN_AIM_PERCENT
    return percent if is_sharp else 0
