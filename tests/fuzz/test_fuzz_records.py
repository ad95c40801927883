"""Every game's records and saved games: reading them, and then running them."""

import json
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cache
from types import NoneType
from typing import get_args, get_origin, get_type_hints

import pytest
from hypothesis import strategies as st

from recess.app.arcade import Arcade
from recess.app.screens.play import load_saved_game
from recess.engine.errors import BadInputError
from recess.engine.input.events import FocusLost
from recess.engine.simulation.record import RECORD, RecordedCommand
from recess.engine.simulation.replay import verify
from recess.engine.simulation.session import Session
from recess.games import catalogue
from recess.platforms.headless import VerifyStatus, advance_undrawn, verify_file
from recess.storage.documents import CHECKPOINT
from recess.storage.store import MemoryStore
from tests.fuzz.harness import FIXTURES, check_refusal, fuzz, show
from tests.fuzz.mutations import NUMBERS, TEXTS, edited_json, json_files

TICKS = 240
GAMES = pytest.mark.parametrize("game", catalogue.games(), ids=lambda game: game.id)
CHECKPOINTS = sorted(FIXTURES.glob("*/checkpoints/players/guest/checkpoints/*.json"))


@cache
def short_records(game_id):
    """One for each mode. Within so few ticks there is no hash to stop a spoilt one
    early."""
    game = catalogue.load(game_id)
    records = []
    for mode in (*game.modes, game.tutorial):
        session = Session(game.ruleset, game.setup(mode.id, "1"))
        bot = catalogue.load_bots(game.id).start("expert", session.setup)
        while session.ticks < TICKS and session.rules.outcome is None:
            session.step(bot(session.rules))
        records.append(session.record())
    return records


@GAMES
def test_a_record_is_refused_or_runs_again(game):
    def read(data):
        report = verify_file(data)
        if report.status is VerifyStatus.REFUSED:
            raise BadInputError(report.message)
        return report

    records = [RECORD.dump(record) for record in short_records(game.id)]
    fuzz(
        json_files(records),
        read,
        lambda report: check_refusal(report.message),
        examples=50,
    )


@pytest.mark.parametrize(
    "claim", ["\ud800", "a\nb", "9" * 5000], ids=["surrogate", "lines", "long"]
)
def test_a_false_claim_is_quoted_in_one_printable_line(claim):
    record = short_records("academic-onslaught")[0]
    report = verify_file(
        RECORD.dump(replace(record, result=replace(record.result, hash=claim)))
    )
    assert report.status is VerifyStatus.DIFFERENT
    check_refusal(report.message)


def stored(kind):
    """JSON of the right type for a field, so that it is the rules which must cope."""
    arguments = get_args(kind)
    if NoneType in arguments:
        return st.none() | stored(arguments[0])
    if get_origin(kind) is tuple:
        return st.lists(stored(arguments[0]), max_size=5)
    if is_dataclass(kind):
        hints = get_type_hints(kind)
        return st.fixed_dictionaries(
            {field.name: stored(hints[field.name]) for field in fields(kind)}
        )
    if issubclass(kind, Enum):
        return st.sampled_from([member.value for member in kind])
    return {bool: st.booleans(), int: st.integers(0, 5) | NUMBERS, str: TEXTS}[kind]


@GAMES
def test_any_commands_in_a_record_are_refused_or_give_the_same_run_twice(game):
    orders = st.one_of(
        st.builds(
            RecordedCommand, st.integers(1, TICKS), st.just(kind.__name__), stored(kind)
        )
        for kind in game.ruleset.commands
    )

    def play(given):
        record, extra = given
        script = {}
        for order in (*record.commands, *extra):
            script.setdefault(order.tick, []).append(
                order.decode(game.ruleset.commands)
            )
        session = Session(game.ruleset, record.setup)
        while session.ticks < TICKS and session.rules.outcome is None:
            session.step(script.get(session.ticks + 1, ()))
        return session.record()

    def run_again(record):
        assert verify(game.ruleset, RECORD.load(RECORD.dump(record))) is None

    runs = st.tuples(
        st.sampled_from(short_records(game.id)),
        st.lists(orders, min_size=1, max_size=8),
    )
    fuzz(runs, play, run_again, examples=25, must_refuse=False)


@pytest.mark.parametrize("file", CHECKPOINTS, ids=lambda file: file.stem)
def test_a_saved_game_is_set_aside_or_can_be_played_and_left(file):
    saved = CHECKPOINT.load(file.read_bytes())
    game = catalogue.load(saved.game)
    name = f"players/guest/checkpoints/{file.name}"

    def carry_on(data):
        store = MemoryStore()
        store.write(name, data)
        arcade = Arcade(store)
        if play := load_saved_game(arcade.context, game, game.mode(saved.mode)):
            return arcade, play
        assert data in store.files.values()
        Session(
            game.ruleset,
            game.setup(saved.mode, "1", checkpoint=CHECKPOINT.load(data).state),
        )
        raise BadInputError("it holds no saved game")

    def play_on(opened):
        arcade, play = opened
        arcade.scenes.push(play)
        play.autopilot = catalogue.load_bots(game.id).start(
            "expert", play.session.setup
        )
        for _ in range(3):
            advance_undrawn(arcade, 0.5)
            show(arcade)
        assert game.summary(play.session.rules).headline
        arcade.advance(0, [FocusLost()])
        arcade.close()

    whole = json.loads(file.read_bytes())
    states = edited_json([json.dumps(saved.state)]).map(
        lambda state: whole | {"state": json.loads(state)}
    )
    files = states.map(lambda document: json.dumps(document).encode()) | json_files(
        [file.read_bytes()]
    )
    fuzz(files, carry_on, play_on, examples=50)
