"""`python -m tools.monkey --frames N --seed S` exits with 1 on any fault or leak."""

import argparse
import sys
import time

from tools.monkey.run import Monkey


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("--frames", type=int, default=50_000)
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    if options.frames < 1:
        parser.error("--frames should be 1 or more")
    monkey = Monkey(options.seed)
    monkey.run(options.frames)
    report(monkey)
    return 1 if monkey.faults else 0


def report(monkey: Monkey) -> None:
    frames = f"{monkey.frames:,} frames, {monkey.paintings:,} painted"
    print(f"{frames}, in {time.process_time():.0f} s of CPU.")
    counts = monkey.reached.most_common()
    print("Reached:", ", ".join(f"{kind.__name__} {count}" for kind, count in counts))
    unreached = sorted(kind.__name__ for kind in monkey.unreached)
    print("Not reached:", ", ".join(unreached) or "none")
    first_peak, last_peak = monkey.peaks
    print(
        "In the second half, Python's heap changed by",
        f"{monkey.heap_growth / 1000:+,.0f} kB,",
        f"and the process's peak went from {first_peak:.0f} to {last_peak:.0f} MB.",
    )
    print(*monkey.faults.values(), f"Faults: {len(monkey.faults)}", sep="\n")


if __name__ == "__main__":
    sys.exit(main())
