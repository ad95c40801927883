"""The commands that work a problem step by step, with the games' own solvers."""

import json
from typing import Annotated

import typer

from recess.cli.options import AsJson

app = typer.Typer(help="Work a problem step by step.")

CONTEXT = 36
"""Letters shown on each side of an error."""


def _pointing_at(text: str, column: int) -> str:
    plain = "".join(letter if letter.isprintable() else " " for letter in text)
    start = max(0, column - 1 - CONTEXT)
    return f"{plain[start : column + CONTEXT]}\n{'^':>{column - start}}"


@app.command(context_settings={"ignore_unknown_options": True})
def logic(
    words: Annotated[
        list[str],
        typer.Argument(metavar="TEXT", help='Such as "NOT (T and F) or false".'),
    ],
    as_json: AsJson = False,
) -> None:
    """Evaluate True, False, NOT, AND, OR and brackets."""
    from recess.games.boolean_bonanza.content.logic import spell
    from recess.games.boolean_bonanza.content.reading import work_out

    text = " ".join(words)
    result, steps, slip = work_out(text)
    if slip:
        message = f"Error at column {slip.column}: {slip.reason}"
        error = {"result": result, "steps": [message], "column": slip.column}
        print(
            json.dumps(error)
            if as_json
            else f"{_pointing_at(text, slip.column)}\n{message}"
        )
    elif as_json:
        forms = [*(step.before for step in steps), result[0].upper()]
        print(json.dumps({"result": result, "steps": list(map(spell, forms))}))
    else:
        for step in steps:
            print(
                f"{spell(step.before)}\n    {spell(step.part)} = {spell(step.result)}. {step.reason}"
            )
        print(result.title())


@app.command(context_settings={"ignore_unknown_options": True})
def circuit(
    words: Annotated[
        list[str], typer.Argument(metavar="TEXT", help='Ohms, such as "1 + (6 | 13)".')
    ],
    volts: Annotated[
        float | None, typer.Option(metavar="V", help="A battery's voltage.")
    ] = None,
    watts: Annotated[
        float | None, typer.Option(metavar="W", help="A generator's power.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Solve loads in series (+) and in parallel (|), on a battery or a generator."""
    from recess.games.electro_defense.content.notation import read, solve
    from recess.games.electro_defense.content.working import steps

    wiring = read(" ".join(words))
    solution = solve(wiring, volts, watts)
    if as_json:
        print(
            json.dumps(
                {
                    **solution.total._asdict(),
                    "loads": [load._asdict() for load in solution.loads],
                }
            )
        )
    else:
        print("\n".join(steps(wiring, solution, on_generator=volts is None)))
