"""An assignment's round keeps its place through a stop, a quit, a reload and a change of device."""

import pytest

from recess.engine.serialization.codec import encode
from recess.engine.simulation.record import RECORD
from recess.engine.simulation.session import Session
from recess.games import catalogue
from recess.games.electro_defense.rules.lab import POINTS, Notebook
from recess.protocol.messages import RunUpload
from tests.support.classroom import table_rows
from tests.support.device import Device

ANA = "Ana Díaz"
SCORE = "Best verified score"
FIRST_PUZZLE = "Lights out!"
FOURTH_PUZZLE = "Watt’s cooking?"


def solve(device, puzzles):
    """The expert bot plays until so many have been answered."""
    play = device.scene
    play.autopilot = catalogue.load_bots(play.game.id).start(
        "expert", play.session.setup
    )
    device.wait_until(
        lambda: len(device.rules.results) == puzzles and not device.rules.thrown
    )
    play.autopilot = None


@pytest.fixture
def lab(room):
    room.assign(
        game="electro-defense", mode="lab", minutes="30", seed="", before="", after=""
    )
    device = Device(room)
    device.pin = device.join(ANA)
    device.start_round()
    solve(device, 3)
    device.score = str(device.rules.score)
    assert device.rules.score > 0
    return device


def test_stop_everyone_keeps_a_lab_pupil_at_their_puzzle_and_counts_their_score_so_far(
    room, lab
):
    room.press("Stop everyone")
    lab.sync(2)
    assert "Eyes on your teacher" in lab.hears
    room.verify_records()
    assert room.marks(ANA)[SCORE] == lab.score
    room.press("Let everyone play")
    lab.sync()
    lab.wait(2)
    lab.start_round()
    assert FOURTH_PUZZLE in lab.hears


@pytest.mark.parametrize("game_id", catalogue.GAME_IDS)
def test_stop_everyone_holds_any_game_where_it_is(room, game_id):
    room.assign(
        game=game_id, mode=catalogue.load(game_id).modes[0].id, before="", after=""
    )
    device = Device(room)
    device.join(ANA)
    device.start_round()
    device.wait(2)
    session = device.scene.session
    room.press("Stop everyone")
    device.sync()
    ticks = session.ticks
    device.press("Enter", "Escape", "Escape")
    device.wait(2)
    room.press("Let everyone play")
    device.sync()
    assert session.ticks == ticks
    device.press("Enter")
    assert device.scene.session is session


def test_stop_everyone_keeps_a_pupil_at_their_question(room):
    device = Device(room)
    device.join(ANA)
    device.press("Enter")
    device.sit(3)
    for label in ("Stop everyone", "Let everyone play"):
        room.press(label)
        device.sync()
    assert "Question 4 of 20" in device.hears


@pytest.mark.parametrize(
    "interruption", ["quit", "reload", "killed page", "dead device"]
)
def test_a_lab_is_carried_on_and_its_whole_score_is_verified(room, lab, interruption):
    if interruption == "quit":
        lab.press("Escape")
        lab.click("Quit")
        lab.wait(2)
        lab.click("Carry on from puzzle 4")
    else:
        if interruption == "reload":
            lab.arcade.close()
        if interruption == "dead device":
            lab.sync()
            pin = lab.pin
            lab = Device(room)
            lab.join(ANA, pin)
        else:
            lab.load()
        lab.start_round()
    assert FOURTH_PUZZLE in lab.hears
    solve(lab, 6)
    score = lab.rules.score
    assert score > 3 * POINTS
    lab.arcade.close()
    room.verify_records()
    assert room.marks(ANA)[SCORE] == str(score)
    assert lab.context.saves.checkpoints(lab.browser.id) == []


def test_a_round_that_scored_nothing_still_vouches_for_the_one_that_carries_it_on(room):
    room.assign(
        game="electro-defense", mode="campaign", minutes="30", before="", after=""
    )
    device = Device(room)
    device.join(ANA)
    for is_far_enough in (
        lambda: device.context.standing.checkpoint,
        lambda: device.rules.score,
    ):
        device.start_round()
        device.scene.autopilot = catalogue.load_bots(device.scene.game.id).start(
            "expert", device.scene.session.setup
        )
        device.wait_until(is_far_enough)
        score = device.rules.score
        device.arcade.close()
        device.load()
    room.verify_records()
    assert room.marks(ANA)[SCORE] == str(score)


def test_a_round_that_ends_is_judged_once_however_many_checkpoints_it_sent(room, lab):
    for puzzles in (4, 5, 6):
        solve(lab, puzzles)
        lab.sync()
    assert not room.worker.check_next()
    lab.arcade.close()
    assert [room.worker.check_next() for _ in range(2)] == [True, False]


def test_the_next_assignment_starts_from_the_beginning(room, lab):
    room.assign(game="electro-defense", mode="lab", seed="", before="", after="")
    lab.sync()
    lab.wait(2)
    lab.start_round()
    assert FIRST_PUZZLE in lab.hears


def test_a_round_from_a_checkpoint_that_no_round_reached_gives_no_score(room, lab):
    game = catalogue.load("electro-defense")
    forged = encode(Notebook((True,) * 15))
    session = Session(
        game.ruleset, game.setup("lab", lab.scene.session.setup.seed, checkpoint=forged)
    )
    lab.arcade.close()
    pupil = lab.browser
    pupil.assignment = pupil.sync_response().assignment
    pupil.sync(
        pupil.sync_request(
            runs=(
                RunUpload(
                    "forged", pupil.assignment.id, RECORD.encode(session.record())
                ),
            )
        )
    )
    room.verify_records()
    assert room.marks(ANA)[SCORE] == lab.score
    assert table_rows(room.teacher_page("/results"), "doubtful")[1][1:3] == [
        "Unverified",
        str(15 * POINTS),
    ]
