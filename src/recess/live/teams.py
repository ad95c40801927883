"""Makes a race's teams as even as their pupils' earlier scores allow."""

from collections.abc import Mapping, Sequence
from statistics import median

from recess.live.players import Player

LATE_SECONDS = 20
"""A pupil who begins after so much of a race is a latecomer."""


def deal(players: Sequence[Player], team_count: int) -> None:
    """Put everyone in a team, from the strongest down. Sizes differ by one at most."""
    for player in players:
        player.team = None
    usual = _usual_score(players)
    for player in sorted(players, key=lambda each: -_strength(each, usual)):
        add(player, players, team_count)


def add(player: Player, players: Sequence[Player], team_count: int) -> None:
    """Put one pupil in the weakest of the smallest teams."""
    usual = _usual_score(players)

    def size_and_strength(team: int) -> tuple[int, float]:
        members = members_of(team, players)
        return len(members), sum(_strength(each, usual) for each in members)

    player.team = min(range(team_count), key=size_and_strength)


def members_of(team: int, players: Sequence[Player]) -> list[Player]:
    return [player for player in players if player.team == team]


def score_of(members: Sequence[Player], scores: Mapping[str, int]) -> int:
    """Return a team's score, from those of its members who are in `scores`.

    It is a mean, so that a smaller team loses nothing. Latecomers can only raise it.
    """
    counted = [each for each in members if each.id in scores]
    on_time = [each for each in counted if _was_on_time(each)]
    return max(
        _mean([scores[each.id] for each in group]) for group in (counted, on_time)
    )


def _was_on_time(player: Player) -> bool:
    return player.first_played_s is not None and player.first_played_s <= LATE_SECONDS


def _mean(scores: Sequence[int]) -> int:
    return sum(scores) // len(scores) if scores else 0


def _usual_score(players: Sequence[Player]) -> float:
    known = [each.best_score for each in players if each.best_score is not None]
    return median(known) if known else 0


def _strength(player: Player, usual: float) -> float:
    return usual if player.best_score is None else player.best_score
