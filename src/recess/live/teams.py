"""Makes a race's teams as even as their pupils' earlier scores allow."""

from collections.abc import Sequence
from statistics import median

from recess.live.players import Player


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


def mean_score(scores: Sequence[int]) -> int:
    """Return a team's score. It is a mean, so that a smaller team loses nothing."""
    return sum(scores) // len(scores) if scores else 0


def _usual_score(players: Sequence[Player]) -> float:
    known = [each.best_score for each in players if each.best_score is not None]
    return median(known) if known else 0


def _strength(player: Player, usual: float) -> float:
    return usual if player.best_score is None else player.best_score
