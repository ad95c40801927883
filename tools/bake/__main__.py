"""`python -m tools.bake [JOB...]` bakes what has changed, or jobs like `shell/art`."""

import sys

from tools.bake.jobs import bake

if __name__ == "__main__":
    try:
        bake(only=sys.argv[1:])
    except ValueError as error:
        sys.exit(f"The bake failed: {error}")
