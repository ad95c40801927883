"""The commands for players and teachers. Each imports what it needs when it runs."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from recess import __version__
from recess.cli import class_commands, explain
from recess.cli.dev import commands
from recess.cli.options import AsJson, GameId, LessonName, ModeId
from recess.engine.errors import BadInputError

DEFAULT_PORT = 8326
"""Fixed, because a browser keeps each port's progress apart."""
USUAL_QUESTIONS = 20
MOST_QUESTIONS = 10_000

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.add_typer(class_commands.app, name="class")
app.add_typer(commands.app, name="dev")
app.add_typer(explain.app, name="explain")


def run() -> None:
    try:
        status = app(prog_name="recess", standalone_mode=False)
    except typer.TyperException as error:
        raise BadInputError(f"{error.format_message()} (See recess --help.)") from None
    except typer.Abort:
        raise KeyboardInterrupt from None
    sys.exit(status)


@app.callback(invoke_without_command=True)
def hub(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.")
    ] = False,
) -> None:
    """Recess, a free arcade. With no command, it opens the hub."""
    if version:
        print(f"recess {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from recess.cli.launch import launch

        launch()


@app.command()
def play(
    game: GameId,
    mode: ModeId = None,
    seed: Annotated[
        str | None, typer.Option(help="Any text. In a sprint, one seed is one round.")
    ] = None,
    lesson: LessonName = None,
) -> None:
    """Go straight to a game, as the last player, or as a guest."""
    from recess.cli.launch import launch
    from recess.cli.lessons import keep_lesson

    launch(
        lambda arcade: arcade.play(game, mode, seed, keep_lesson(arcade, game, lesson))
    )


@app.command()
def worksheet(
    lesson: Annotated[
        str,
        typer.Argument(
            metavar="LESSON",
            help="A name from `recess lessons`, facts like times-2-5-10, or a file.",
        ),
    ],
    count: Annotated[
        int | None, typer.Option(min=1, max=MOST_QUESTIONS, help="20 if not given.")
    ] = None,
    seed: Annotated[
        str, typer.Option(help="Any text. Another seed gives another sheet.")
    ] = "1",
    test: Annotated[
        Literal["before", "after"] | None,
        typer.Option(help="One of the lesson's two parallel tests."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print a lesson's questions, with an answer key."""
    from recess.cli import lessons
    from recess.games import catalogue
    from recess.learning.assessments import Sitting

    if test and count:
        raise BadInputError(
            "A test has a fixed length, so --test cannot go with --count."
        )
    found = lessons.find_lesson(catalogue.load(catalogue.lesson_game_id()), lesson)
    print(
        lessons.worksheet(
            found,
            count or USUAL_QUESTIONS,
            seed,
            Sitting(test) if test else None,
            as_json,
        )
    )


@app.command("lessons")
def list_lessons(as_json: AsJson = False) -> None:
    """List the built-in lessons."""
    from recess.cli.tables import print_rows
    from recess.games import catalogue

    rows = [
        {
            "id": each.id,
            "game": game.id,
            "grade": each.grade,
            "title": each.title,
            "standards": each.standards,
        }
        for game in catalogue.games()
        for each in (game.course.lessons if game.course else ())
    ]
    print_rows(rows, as_json)


@app.command()
def web(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[FOLDER]", help="Where to write the site.")
    ] = None,
    serve: Annotated[
        bool, typer.Option("--serve", help="Serve it to this machine.")
    ] = False,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="0 takes any that is free.")
    ] = DEFAULT_PORT,
    runtime: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Pyodide's files, if you have them."),
    ] = None,
    precompile: Annotated[
        bool, typer.Option(help="Use Node.js, if it is there, for a quicker start.")
    ] = True,
) -> None:
    """Make the arcade as a static site, for any browser."""
    from recess.cli.web import publish

    if folder is None and not serve:
        raise BadInputError("Give a FOLDER to write the site to, or --serve.")
    publish(folder, port if serve else None, runtime, precompile)


@app.command("list")
def list_games(as_json: AsJson = False) -> None:
    """List the games, with their modes and bots."""
    from recess.cli.tables import print_rows
    from recess.games import catalogue

    rows = [
        {
            "id": game.id,
            "title": game.card.title,
            "modes": [mode.id for mode in game.modes],
            "bots": list(catalogue.load_bots(game.id).players),
        }
        for game in catalogue.games()
    ]
    print_rows(rows, as_json)
