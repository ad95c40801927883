"""`python -m tools.lint_rules` keeps out of the rules whatever differs between Pythons.

A line that is known to be safe, such as a sum of integers, says why in a comment: `# exact: whole numbers`.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "src" / "recess"
PATTERNS = (
    *("core/*.py", "learning/*.py", "session.py"),
    *("games/*/rules/**/*.py", "games/*/rules.py", "games/*/content/**/*.py"),
)
EXACT_MATH = ("ceil", "comb", "floor", "fsum", "gcd", "inf", "isfinite", "isqrt", "lcm", "sqrt", "trunc")
BANNED_CALLS = {
    "hash": "hash() changes from run to run",
    "pow": "float powers differ between platforms",
    "sum": "a float sum() differs between Python versions; use math.fsum",
    "set": "a set's order is not fixed",
    "frozenset": "a set's order is not fixed",
}


def _fault(node: ast.AST) -> str | None:
    match node:
        case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()):
            return BANNED_CALLS["pow"]
        case ast.Set() | ast.SetComp():
            return BANNED_CALLS["set"]
        case ast.Call(func=ast.Name(name)):
            return BANNED_CALLS.get(name)
        case ast.Attribute(value=ast.Name("math"), attr=name) if name not in EXACT_MATH:
            return f"math.{name} differs between platforms; use a table"
        case ast.ImportFrom(module="math", names=names) if any(each.name not in EXACT_MATH for each in names):
            return "most of math differs between platforms; use a table"
    return None


def faults(source: str) -> Iterator[tuple[int, str]]:
    lines = source.splitlines()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.expr | ast.stmt) and (fault := _fault(node)):  # noqa: SIM102
            if "# exact:" not in lines[node.lineno - 1]:
                yield node.lineno, fault


def main() -> int:
    paths = sorted(path for pattern in PATTERNS for path in PACKAGE.glob(pattern))
    found = [f"{path}:{line}: {fault}" for path in paths for line, fault in faults(path.read_text("utf-8"))]
    print("\n".join(found) or f"{len(paths)} files of rules give the same bits everywhere.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
