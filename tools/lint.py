"""`python -m tools.lint` runs every static check, and exits with 1 if any fails."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
SCRIPTS = Path(sys.executable).parent
LINT_JAVASCRIPT = (
    shutil.which("npx") or "npx",
    "--yes",
    "oxlint@1.100.0",
    f"--config={ROOT / '.oxlintrc.json'}",
    "--deny-warnings",
    "--no-error-on-unmatched-pattern",
)
CHECKS: dict[str, tuple[str | Path, ...]] = {
    "ruff": (SCRIPTS / "ruff", "check"),
    "formatting": (SCRIPTS / "ruff", "format", "--check"),
    "layers": (SCRIPTS / "lint-imports",),
    "exact arithmetic": (sys.executable, "-m", "tools.lint_rules"),
    "JavaScript": LINT_JAVASCRIPT,
    "types": (SCRIPTS / "mypy",),
}


def passes(name: str, command: tuple[str | Path, ...]) -> bool:
    print(f"== {name}", flush=True)
    try:
        return subprocess.call(command, cwd=ROOT) == 0
    except FileNotFoundError:
        print(f"This check needs {command[0]}, which is not installed.")
        return False


def main() -> int:
    failed = [name for name, command in CHECKS.items() if not passes(name, command)]
    print(f"Failed: {', '.join(failed)}." if failed else "Every check passes.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
