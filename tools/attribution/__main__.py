"""`python -m tools.attribution` prints how many wrong answers are named, and rightly.

The rules' weights were tuned on half of the whole-number lessons, which `--tuning`
plays. Without it, the rest are played, on other seeds.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import mean

from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.math_apocalypse.content.lesson_catalogue import LESSONS
from tools.attribution.lessons import TRIAL_LESSONS, TUNING_LESSONS
from tools.attribution.measure import (
    KINDS,
    Miss,
    measure,
    percent_named,
    percent_rightly,
)

ROUNDS = {"adventure": 4, "raid": 4, "sprint": 16}
"""The rounds of each lesson. A sprint is short, so it takes more to see as much."""


def _summary(misses: Sequence[Miss]) -> str:
    return (
        f"{percent_named(misses):5.1f}% of {len(misses):5} named, "
        f"{percent_rightly(misses):5.1f}% of them rightly"
    )


def _grouped(
    misses: Sequence[Miss], key: Callable[[Miss], str]
) -> dict[str, list[Miss]]:
    groups = defaultdict(list)
    for miss in misses:
        groups[key(miss)].append(miss)
    return dict(sorted(groups.items()))


def _print_details(misses: Sequence[Miss]) -> None:
    by_grade = _grouped(misses, lambda miss: f"grade {LESSONS[miss.lesson].grade}")
    by_order = _grouped(misses, lambda miss: f"order: {miss.character.order}")
    by_pace = _grouped(
        misses, lambda miss: f"{miss.character.profile.seconds_per_answer} s an answer"
    )
    by_lesson = _grouped(misses, lambda miss: miss.lesson)
    least_named = min(by_lesson, key=lambda name: percent_named(by_lesson[name]))
    least_right = min(by_lesson, key=lambda name: percent_rightly(by_lesson[name]))
    worst = {f"worst: {name}": by_lesson[name] for name in (least_named, least_right)}
    for name, group in (by_grade | by_order | by_pace | worst).items():
        print(f"  {name:<28}{_summary(group)}")
    waits = [miss.ticks_held / TICKS_PER_SECOND for miss in misses]
    print(
        f"  {100 * waits.count(0) / len(waits):.0f}% were settled at once. "
        f"The mean wait was {mean(waits):.1f} s, and the longest {max(waits):.1f} s."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kind", choices=KINDS, action="append")
    parser.add_argument("--mode", choices=ROUNDS, action="append")
    parser.add_argument("--rounds", type=int, help="rounds of each lesson")
    parser.add_argument("--tuning", action="store_true")
    options = parser.parse_args()
    if options.rounds is not None and options.rounds < 1:
        parser.error("--rounds must be 1 or more")
    lessons = TUNING_LESSONS if options.tuning else TRIAL_LESSONS
    prefix = "tuning" if options.tuning else "fresh"
    for kind in options.kind or KINDS:
        for mode in options.mode or ROUNDS:
            seeds = [f"{prefix}{n}" for n in range(options.rounds or ROUNDS[mode])]
            misses = measure(mode, kind, lessons, seeds)
            print(f"{f'{mode}, {kind}':<30}{_summary(misses)}", flush=True)
            if kind == "ignores-mark":
                _print_details(misses)


if __name__ == "__main__":
    main()
