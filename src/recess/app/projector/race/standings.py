"""Who is named on the track, and in which lane. Everyone else rides in the pack."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.app.widgets.teams import TEAMS
from recess.engine.i18n import _
from recess.protocol.live import ProjectorUpdate

MAX_LEADERS = 5
MEDAL_PLACES = 3
CLOSE_SHARE = 0.75
"""The track shows no less than the scores from this share of the best, up to it."""


class Leader(NamedTuple):
    """A pupil or a team that has a lane, and a plate with its name."""

    id: str
    name: str
    score: int
    place: int
    """Equal scores share a place."""
    lane: int
    ahead: float
    """From 0, just clear of the pack, to 1 at the very front."""
    team: int | None = None


def lane_count(state: ProjectorUpdate) -> int:
    """Name no more than half of a class, unless every one of them wins a medal."""
    count = len(state.players)
    if state.game.team_count:
        return state.game.team_count
    if count <= MEDAL_PLACES:
        return max(1, count)
    return min(MAX_LEADERS, (count + 1) // 2)


def leaders_of(state: ProjectorUpdate, before: Sequence[Leader] = ()) -> list[Leader]:
    """Return the leaders, best first. Those who led `before` keep their lanes."""
    if state.game.team_count:
        return _teams(state.team_scores)
    lanes = lane_count(state)
    order = {leader.id: index for index, leader in enumerate(before)}
    ranked = sorted(
        state.players, key=lambda each: (-each.score, order.get(each.id, lanes))
    )
    named = [player for player in ranked[:lanes] if player.score > 0]
    scores = [player.score for player in ranked[: lanes + 1]]
    ids = [player.id for player in named]
    kept = {
        each.id: each.lane for each in before if each.id in ids and each.lane < lanes
    }
    middle_first = sorted(range(lanes), key=lambda lane: abs(2 * lane + 1 - lanes))
    free = (lane for lane in middle_first if lane not in kept.values())
    return [
        Leader(
            player.id,
            player.name,
            player.score,
            place=scores.index(player.score) + 1,
            lane=kept[player.id] if player.id in kept else next(free),
            ahead=_ahead(player.score, scores),
        )
        for player in named
    ]


def _teams(scores: Sequence[int]) -> list[Leader]:
    ranked = sorted(scores, reverse=True)
    teams = [
        Leader(
            f"team {team}",
            _(TEAMS[team].name),
            score,
            place=ranked.index(score) + 1,
            lane=team,
            ahead=_ahead(score, ranked),
            team=team,
        )
        for team, score in enumerate(scores)
    ]
    return sorted(teams, key=lambda each: each.place)


def _ahead(score: int, ranked: Sequence[int]) -> float:
    """Place a score among its rivals', whether they are in tens or in millions."""
    best = ranked[0]
    least = min(ranked[-1], best * CLOSE_SHARE)
    return (score - least) / (best - least) if best else 0.5


def sole_leader(leaders: Sequence[Leader]) -> Leader | None:
    """Return whoever is in front, unless they share first place."""
    first = [each for each in leaders if each.place == 1 and each.score]
    return first[0] if len(first) == 1 else None


def overtakers(before: Sequence[Leader], now: Sequence[Leader]) -> list[Leader]:
    """Return the leaders who have gained a place, or have come out of the pack."""
    places = {each.id: each.place for each in before}
    return [each for each in now if each.place < places.get(each.id, MAX_LEADERS + 1)]
