"""`python -m tools.monkey --frames N --seed S` exits with 1 after any exception, or any growth in memory."""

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
    print(
        f"{monkey.frames:,} frames, {monkey.paintings:,} painted, in {time.process_time():.0f} s of CPU."
    )
    print(
        "Reached:",
        ", ".join(
            f"{kind.__name__} {frames}" for kind, frames in monkey.reached.most_common()
        ),
    )
    print(
        "Not reached:",
        ", ".join(sorted(kind.__name__ for kind in monkey.unreached)) or "none",
    )
    print(
        f"In the second half, Python's heap changed by {monkey.heap_growth / 1000:+,.0f} kB,",
        end=" ",
    )
    print("and the process's peak went from {:.0f} to {:.0f} MB.".format(*monkey.peaks))
    print(*monkey.faults.values(), f"Faults: {len(monkey.faults)}", sep="\n")
    return 1 if monkey.faults else 0


if __name__ == "__main__":
    sys.exit(main())
