"""`python -m tools.lint_rules` keeps whatever differs between Pythons out of the rules.

A statement that is known to be safe, such as a sum of integers, says why in a comment:
`# exact: whole numbers`.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "src" / "recess"
PATTERNS = (
    "engine/simulation/*.py",
    "engine/serialization/*.py",
    "learning/*.py",
    "games/*/rules/**/*.py",
    "games/*/content/**/*.py",
)
EXACT_MATH = (
    "ceil",
    "comb",
    "floor",
    "fsum",
    "gcd",
    "inf",
    "isfinite",
    "isqrt",
    "lcm",
    "sqrt",
    "trunc",
)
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
        case ast.ImportFrom(module="math", names=names) if any(
            each.name not in EXACT_MATH for each in names
        ):
            return "most of math differs between platforms; use a table"
    return None


def _excused_lines(source: str, tree: ast.AST) -> set[int]:
    """Return each line marked `# exact:`, and the rest of its simple statement."""
    marked = {
        number
        for number, line in enumerate(source.splitlines(), 1)
        if "# exact:" in line
    }
    excused = set(marked)
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Return):
            span = range(node.lineno, (node.end_lineno or node.lineno) + 1)
            if marked.intersection(span):
                excused.update(span)
    return excused


def faults(source: str) -> Iterator[tuple[int, str]]:
    tree = ast.parse(source)
    excused = _excused_lines(source, tree)
    for node in ast.walk(tree):
        if not isinstance(node, ast.expr | ast.stmt) or node.lineno in excused:
            continue
        if fault := _fault(node):
            yield node.lineno, fault


def main() -> int:
    paths = sorted(path for pattern in PATTERNS for path in PACKAGE.glob(pattern))
    found = [
        f"{path}:{line}: {fault}"
        for path in paths
        for line, fault in faults(path.read_text("utf-8"))
    ]
    verdict = f"{len(paths)} files of rules give the same bits everywhere."
    print("\n".join(found) or verdict)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
