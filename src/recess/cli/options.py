"""Arguments that several commands take."""

from typing import Annotated

import typer

GameId = Annotated[
    str, typer.Argument(metavar="GAME", help="A game's id, as in `recess list`.")
]
ModeId = Annotated[
    str | None, typer.Option(help="One of the game's modes. The first is the default.")
]
LessonName = Annotated[
    str | None,
    typer.Option(
        help="A name from `recess lessons`, facts like times-2-5-10, or a file."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
