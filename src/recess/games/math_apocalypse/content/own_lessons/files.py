"""Makes a lesson of a teacher's file, which is either TuxMath's kind or TOML."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from recess.engine.errors import BadInputError
from recess.engine.i18n import _
from recess.engine.serialization import codec
from recess.games.math_apocalypse.content.lesson import Lesson
from recess.games.math_apocalypse.content.own_lessons import exact_facts, tuxmath
from recess.games.math_apocalypse.content.own_lessons.exact_facts import SettingError

LONGEST_TITLE = 48
LONGEST_LINE = 3000
LONGEST_TOML = 20_000
_TOML_ONLY = re.compile(
    rf"^[ \t]*({'|'.join(exact_facts.SIGNS)}|facts)[ \t]*=",
    re.IGNORECASE | re.MULTILINE,
)
_PLAIN_QUOTES = str.maketrans("“”„‘’", '"""\'\'')  # noqa: RUF001


def _at(line: int, reason: object) -> BadInputError:
    return BadInputError(_("line {line}: {reason}").format(line=line, reason=reason))


def _plain(line: str) -> str:
    """Capitals are what a word processor, or a tablet, makes of what was typed."""
    return re.sub(
        r"^\w+(?=\s*=)|(?<==) ?(?i:true|false)\b", lambda found: found[0].lower(), line
    )


def _toml(lines: Sequence[str]) -> dict[str, codec.Json]:
    import tomllib

    kept, size = (
        ["" if line.lstrip().startswith("#") else line.strip() for line in lines],
        0,
    )
    for number, line in enumerate(
        kept, 1
    ):  # The parser's time grows faster than its input.
        size += len(line)
        if len(line) > LONGEST_LINE or size > LONGEST_TOML:
            reason = _(
                "a lesson that is not TuxMath’s has at most {line} characters a line and {all} in all"
            )
            raise _at(
                number, reason.format(line=f"{LONGEST_LINE:,}", all=f"{LONGEST_TOML:,}")
            )
    text = "\n".join(_plain(line) if line else "" for line in kept)
    with suppress(ValueError, RecursionError):
        return tomllib.loads(text)
    try:
        return tomllib.loads(text.translate(_PLAIN_QUOTES))
    except (ValueError, RecursionError) as error:
        found = re.search(r"line (\d+)", str(error))
        reason = _(
            "it is neither a TuxMath lesson nor TOML like times = [2, 5, 10] ({reason})"
        )
        raise _at(
            int(found[1]) if found else len(text.rstrip().split("\n")),
            reason.format(reason=re.sub(r" \(at .*", "", str(error))[:80]),
        ) from None


def _line_of(error: SettingError, lines: Sequence[str]) -> int:
    """The last to set the key, since that is the one that stands, or the one with the value at fault."""
    setting = re.compile(
        rf"[\s\[\"']*{re.escape(error.key[:80]).replace('_', '[_ ]')}\b", re.IGNORECASE
    )
    start = max(
        (index for index, line in enumerate(lines) if setting.match(line)), default=0
    )
    value = re.compile(rf"(?<![\w.]){re.escape(error.value)}(?![\w.])")
    return 1 + next(
        (index for index in range(start, len(lines)) if value.search(lines[index])),
        start,
    )


def read_lesson(name: str, text: str, bounds_dividends: bool = True) -> Lesson:
    """`name` is the file's, which serves as a title where it has none. The id comes from its text."""
    lines = text.split("\n")
    untitled = name.rpartition(".")[0] or name
    try:
        if not _TOML_ONLY.search(text) and tuxmath.recognises(lines):
            lesson = tuxmath.read(lines, untitled, bounds_dividends)
        elif settings := _toml(lines):
            lesson = exact_facts.from_settings(settings, untitled)
        else:
            raise _at(1, _("it is not a lesson, since it has no settings"))
    except SettingError as error:
        raise _at(_line_of(error, lines), error) from None
    title = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", lesson.name).split()) or "?"
    if len(title) > LONGEST_TITLE:
        title = title[: LONGEST_TITLE - 1] + "…"
    return replace(
        lesson, id=f"file-{sha256(text.encode()).hexdigest()[:12]}", name=title
    )


def reopen_lesson(name: str, text: str) -> Lesson:
    """Reads a lesson that is already on the device, which may have been let in with no bound on dividends.

    If that bound leaves it no question, `max_answer` bounds only its quotients."""
    try:
        return read_lesson(name, text)
    except BadInputError:
        return read_lesson(name, text, bounds_dividends=False)
