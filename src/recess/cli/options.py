"""The arguments and options that several commands take."""

from typing import Annotated

import typer

MAX_PORT = 65535
LESSON_HELP = "A name from `recess lessons`, facts like times-2-5-10, or a file."

GameId = Annotated[
    str, typer.Argument(metavar="GAME", help="A game's id, as in `recess list`.")
]
ModeId = Annotated[
    str | None, typer.Option(help="One of the game's modes. The first is the default.")
]
LessonName = Annotated[str | None, typer.Option(help=LESSON_HELP)]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
