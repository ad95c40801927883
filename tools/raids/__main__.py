"""Measures how often classes of bots win a raid, and how evenly their bots count."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from recess.engine.simulation.rng import Rng
from recess.live.room import Room
from tools.raids.playing import Seat, Subject, play_raid

TRYING_BOTS = {"slow": 1, "novice": 3, "average": 4, "expert": 2}
"""How many of each are in ten pupils of a mixed class."""
HISTORY_PERCENTS = (75, 135)
"""No pupil's history gives their pace on the day exactly."""
PRETENDED_PACE_PERCENT = 300
COMPARED = {
    "expert": Seat("expert"),
    "average": Seat("average"),
    "novice": Seat("novice"),
    "slow": Seat("slow"),
    "random": Seat("random"),
    "random, with no history": Seat("random", None),
    "expert, pretending to be slow": Seat("expert", PRETENDED_PACE_PERCENT),
    "novice, pretending to be slow": Seat("novice", PRETENDED_PACE_PERCENT),
}


def mixed(size: int, seed: str) -> list[Seat]:
    rng = Rng(seed, "class")
    names, weights = zip(*TRYING_BOTS.items(), strict=True)
    return [
        Seat(rng.weighted_choice(names, weights), rng.between(*HISTORY_PERCENTS))
        for _ in range(size)
    ]


def half_trying(size: int, seed: str) -> list[Seat]:
    """Make a class in which half, rounded down, are idle or guessing."""
    rng = Rng(seed, "others")
    others = [Seat(rng.choice(("idle", "random"))) for _ in range(size // 2)]
    return others + mixed(size - len(others), seed)


def guests(size: int, seed: str) -> list[Seat]:
    return [Seat(seat.bot, None) for seat in mixed(size, seed)]


CLASSES: dict[str, Callable[[int, str], list[Seat]]] = {
    "mixed": mixed,
    "half-trying": half_trying,
    "guests": guests,
}


def _class_raid(
    subject: Subject, minutes: int, kind: str, size: int, seed: str
) -> Room:
    return play_raid(subject, CLASSES[kind](size, seed), minutes, seed)


def _describe(rooms: Sequence[Room]) -> str:
    raids = [room.raid for room in rooms if room.raid]
    won = fmean(not raid.health for raid in raids)
    time_used = fmean(room.played_ms / room.length_ms for room in rooms)
    shields = fmean(raid.shields_broken for raid in raids)
    rescues = fmean(raid.rescues for raid in raids)
    return (
        f"{won:.0%} won, {time_used:.0%} of the time used, "
        f"{shields:.1f} shields broken, {rescues:.1f} rescues"
    )


def _print_damage(rooms: Sequence[Room]) -> None:
    totals: dict[str, int] = defaultdict(int)
    for room in rooms:
        for name, player in zip(COMPARED, room.players, strict=True):
            totals[name] += player.tower.damage_ms
    for name, total in totals.items():
        print(f"{name}: {total / totals['expert']:.0%} of expert's damage")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="math-apocalypse")
    parser.add_argument("--lesson")
    parser.add_argument("--minutes", type=int, default=3)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--sizes", type=int, nargs="*", default=(5, 15, 35))
    parser.add_argument(
        "--classes", nargs="*", choices=CLASSES, default=("mixed", "half-trying")
    )
    given = parser.parse_args()
    subject = Subject(given.game, given.lesson)
    seeds = [str(number + 1) for number in range(given.seeds)]

    with ProcessPoolExecutor() as pool:
        compare = partial(play_raid, subject, list(COMPARED.values()), given.minutes)
        _print_damage(list(pool.map(compare, seeds)))
        for kind in given.classes:
            for size in given.sizes:
                play = partial(_class_raid, subject, given.minutes, kind, size)
                rooms = list(pool.map(play, seeds))
                print(f"{kind}, {size} bots: {_describe(rooms)}", flush=True)


if __name__ == "__main__":
    main()
