"""Makes a lesson of a teacher's file, which is either TuxMath's kind or TOML."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from recess.core import schema
from recess.core.errors import BadInputError
from recess.games.math_apocalypse.content import facts, tuxmath
from recess.games.math_apocalypse.content.facts import SettingError
from recess.games.math_apocalypse.content.lesson import Lesson
from recess.i18n import _

LONGEST_TITLE = 48
_PLAIN_QUOTES = str.maketrans("“”„‘’", '"""\'\'')  # noqa: RUF001


def _at(line: int, reason: object) -> BadInputError:
    return BadInputError(_("line {line}: {reason}").format(line=line, reason=reason))


def _toml(lines: Sequence[str]) -> dict[str, schema.Json]:
    import tomllib

    # Capitals and curly quotes are what a word processor, or a tablet, makes of what was typed.
    text = "\n".join(
        re.sub(r"^\s*\w+(?=\s*=)|(?<==)\s*(?i:true|false)\b", lambda m: m[0].lower(), line) for line in lines
    )
    with suppress(ValueError, RecursionError):
        return tomllib.loads(text)
    try:
        return tomllib.loads(text.translate(_PLAIN_QUOTES))
    except (ValueError, RecursionError) as error:
        found = re.search(r"line (\d+)", str(error))
        reason = re.sub(r" \(at .*", "", str(error))[:80]
        line = int(found[1]) if found else len(text.rstrip().split("\n"))
        raise _at(
            line, _("it is neither a TuxMath lesson nor TOML ({reason})").format(reason=reason)
        ) from None


def _line_of(error: SettingError, lines: Sequence[str]) -> int:
    """The last to set the key, since that is the one that stands, or the one with the value at fault."""
    setting = re.compile(rf"[\s\[\"']*{re.escape(error.key)}\b", re.IGNORECASE)
    start = max((index for index, line in enumerate(lines) if setting.match(line)), default=0)
    return 1 + next((index for index in range(start, len(lines)) if error.value in lines[index]), start)


def read_lesson(name: str, text: str) -> Lesson:
    """`name` is the file's, which serves as a title where it has none. The id comes from what it holds."""
    lines, untitled = text.split("\n"), name.rpartition(".")[0] or name
    try:
        if tuxmath.recognises(lines):
            lesson = tuxmath.read(lines, untitled)
        elif settings := _toml(lines):
            lesson = facts.from_settings(settings, untitled)
        else:
            raise _at(1, _("it is not a lesson, since it has no settings"))
    except SettingError as error:
        raise _at(_line_of(error, lines), error) from None
    title = " ".join("".join(c if c.isprintable() else " " for c in lesson.name).split()) or "?"
    if len(title) > LONGEST_TITLE:
        title = title[: LONGEST_TITLE - 1] + "…"
    digest = sha256(schema.dump(schema.encode(lesson.stages))).hexdigest()
    return replace(lesson, id=f"file-{digest[:12]}", name=title)
