"""The pupil's side of a class, against a server that is only a list of what it was sent."""

from dataclasses import replace

import pytest

from recess.app.class_client.arcade import ClassArcade
from recess.app.host import MemoryHost
from recess.engine.errors import BadInputError
from recess.engine.input.events import FileOpened
from recess.engine.simulation.record import RECORD
from recess.engine.simulation.replay import verify
from recess.games import catalogue
from recess.protocol.messages import (
    ACCOUNT,
    DOCUMENT_PAGE,
    DOCUMENTS_WANTED,
    SYNC_REQUEST,
    SYNC_RESPONSE,
    Account,
    Assignment,
    AssignmentStep,
    DocumentPage,
    RunUpload,
    SyncResponse,
    WorkIndex,
)
from recess.storage import exports, outbox
from recess.storage.documents import (
    ATTEMPTS,
    CHECKPOINT,
    PROFILE,
    RESULT,
    Checkpoint,
    Profile,
)
from recess.storage.saves import Saves
from recess.storage.settings import PLAYER_SETTINGS
from recess.storage.store import MemoryStore
from tests.support.device import PlayerInClass
from tests.support.player import GAME

ADA = Profile("ada1", "Ada", "fox")
BEN = Profile("ben2", "Ben", "owl")
MODE = catalogue.load(GAME).modes[0].id
PLAY = Assignment("a1", GAME, MODE, None, 2, "seven", before=False, after=False)
TESTED = replace(PLAY, before=True, after=True)
PLACE = Checkpoint("safehouse", "story", "seed", 0, 1, {"day": 1})


class Server:
    """Also the courier. It answers only when it is told to."""

    def __init__(self, assignment=None, pupil=ADA, **orders):
        self.pupil = pupil
        self.saves = Saves(MemoryStore())
        self.parcels = []
        self.runs = []
        self.orders = replace(
            SyncResponse("Class 4", pupil.id, assignment, 0, 0, (), False, False),
            **orders,
        )
        self.status = 200
        self.refuses = lambda parcel: False
        self.request = self.gone_to = None

    def order(self, **changes):
        self.orders = replace(self.orders, **changes)

    def ask(self, path, body, timeout_seconds, then):
        assert self.request is None
        self.request = (path, body, then)

    def seat(self):
        return self.pupil.id

    def go(self, path):
        self.gone_to = path

    def account(self):
        saves = self.saves
        id = self.pupil.id
        index = WorkIndex(
            tuple(result.id for result in saves.results(id)),
            {log.id: len(log.attempts) for log in saves.attempt_logs(id)},
            tuple(run.id for run in self.runs),
        )
        settings = (
            PLAYER_SETTINGS.encode(saves.player_settings(id))
            if saves.has_settings(id)
            else None
        )
        places = tuple(map(CHECKPOINT.encode, saves.checkpoints(id)))
        return Account(
            PROFILE.encode(self.pupil), "key", settings, places, index, server_start=""
        )

    def answer(self):
        (path, body, then) = self.request
        self.request = None
        if self.status != 200:
            return then(self.status, b"")
        if path.endswith("/account"):
            return then(200, ACCOUNT.dump(self.account()))
        if path.endswith("/documents"):
            names = (
                f"players/{self.pupil.id}/{name}.json"
                for name in DOCUMENTS_WANTED.load(body).names
            )
            texts = tuple(
                self.saves.documents.store.read(name).decode() for name in names
            )
            return then(200, DOCUMENT_PAGE.dump(DocumentPage(texts)))
        if path.endswith("/left/sync"):
            return then(401, b"")
        parcel = SYNC_REQUEST.load(body)
        if parcel.pupil != self.pupil.id or self.refuses(parcel):
            return then(
                400 if parcel.pupil == self.pupil.id else 403, b'{"error": "no"}'
            )
        self.parcels.append(parcel)
        self.runs += parcel.runs
        for result in parcel.results:
            self.saves.save_result(RESULT.decode(result))
        for log in parcel.attempts:
            self.saves.save_attempts(ATTEMPTS.decode(log))
        for place in parcel.checkpoints:
            self.saves.save_checkpoint(parcel.pupil, CHECKPOINT.decode(place))
        if parcel.settings:
            self.saves.player_settings(
                parcel.pupil, **PLAYER_SETTINGS.decode(parcel.settings).by_name()
            )
        return then(200, SYNC_RESPONSE.dump(self.orders))


class Pupil(PlayerInClass):
    def __init__(self, server, store=None):
        self.server = server
        self.store = store or MemoryStore()
        self.now = 1_800_000_000
        server.request = None
        self.arcade = ClassArcade(self.store, MemoryHost(), server, lambda: self.now)
        self.context = self.arcade.context
        self.sync()

    def send_parcel(self, seconds=3):
        self.now += seconds
        self.arcade.link.pulse()

    def sync(self, seconds=3):
        self.send_parcel(seconds)
        for _ in range(50):
            if self.server.request is None:
                return self.send()
            self.server.answer()
        raise AssertionError("It never stops asking")

    def ordered(self, **changes):
        self.server.order(**changes)
        self.sync()


def test_a_pupil_is_led_through_both_tests_and_the_play_between_them():
    pupil = Pupil(server := Server(TESTED))
    assert pupil.arcade.narrate() == (
        "Class 4. Hello, Ada! Math Apocalypse. Before test, next. Play for 2 minutes. After test.",
        "Start the before test",
    )
    pupil.sync()
    assert server.parcels[-1].step is AssignmentStep.WAITING
    pupil.press("Enter")
    pupil.sync()
    assert server.parcels[-1].step is AssignmentStep.BEFORE
    pupil.sit(21)
    pupil.start_round()
    pupil.answer()
    pupil.ordered(seconds_played=119)
    pupil.wait(1.1)
    pupil.press("Enter")
    assert (
        "Before test, done. Play for 2 minutes, done. After test, next." in pupil.hears
    )
    pupil.wait(1.5)
    pupil.press("Enter")
    pupil.sit(21)
    pupil.sync()
    assert pupil.hears == "Class 4. All done, Ada! Wait for your teacher."
    assert (server.parcels[-1].step, server.parcels[-1].seconds_played) == (
        AssignmentStep.DONE,
        120,
    )
    logs = {log.mode: log for log in server.saves.attempt_logs(ADA.id)}
    assert (logs["after"].seed, logs["after"].before_test) == ("a1", logs["before"].id)
    (run,) = server.runs
    (result,) = server.saves.results(ADA.id)
    assert (run.id, run.assignment, result.seed, result.tally.right) == (
        result.id,
        "a1",
        "seven",
        1,
    )
    assert verify(catalogue.load(GAME).ruleset, RECORD.decode(run.record)) is None


def test_a_wiped_device_carries_on_a_half_finished_test_and_sends_nothing_back():
    first = Pupil(server := Server(TESTED))
    first.press("Enter")
    first.sit(3)
    first.sync()
    second = Pupil(server)
    assert not server.parcels[-1].attempts
    second.click("Carry on with the test")
    assert "Question 4 of 21" in second.hears


def test_the_clock_stands_still_in_the_tutorial_and_in_a_pause():
    pupil = Pupil(server := Server(PLAY))
    pupil.press("Enter", "Enter")
    pupil.wait(3)
    pupil.press("Escape")
    pupil.click("Skip the tutorial")
    pupil.wait(2)
    pupil.press("Escape")
    pupil.wait(5)
    pupil.sync()
    assert server.parcels[-1].seconds_played == 2
    assert "1:58 left" in pupil.hears
    assert [run.assignment for run in server.runs] == [None]


def test_the_last_minute_is_announced_briefly():
    pupil = Pupil(Server(PLAY, seconds_played=59))
    pupil.start_round()
    heard = []
    for _ in range(3):
        heard.append(
            "One minute left" in pupil.hears and "One minute left" in pupil.reads()
        )
        pupil.wait(2.5)
    assert heard == [False, True, False]


def test_more_time_reopens_play_until_the_after_test_has_begun():
    pupil = Pupil(Server(replace(PLAY, after=True), seconds_played=120))
    pupil.ordered(extra_minutes=1)
    assert pupil.labels[0] == "Keep playing"
    pupil.ordered(seconds_played=180)
    pupil.press("Enter")
    pupil.sit(1)
    pupil.click("Finish later")
    pupil.ordered(extra_minutes=5)
    assert pupil.labels[0] == "Carry on with the test"


def test_results_lead_only_to_the_same_assignment_or_back():
    pupil = Pupil(Server(PLAY))
    pupil.start_round()
    pupil.score_and_quit()
    assert pupil.labels == ["Play again", "Back"]
    pupil.click("Play again")
    assert (pupil.scene.recorder.assignment, pupil.scene.session.setup.seed) == (
        "a1",
        "seven",
    )


def test_work_done_out_of_reach_survives_a_reload_and_arrives_once_a_run_at_a_time():
    pupil = Pupil(server := Server(PLAY))
    server.status = 0
    for _ in range(2):
        pupil.start_round()
        pupil.score_and_quit()
        pupil.click("Back")
    pupil = Pupil(server, pupil.store)
    assert "Not connected" not in pupil.hears
    pupil.sync(15)
    assert "Not connected" in pupil.hears
    pupil.click("Save my work as a file")
    assert (
        len(SYNC_REQUEST.load(pupil.context.host.files["recess-work-Ada.json"]).runs)
        == 2
    )
    server.status = 200
    pupil.sync()
    assert "Not connected" not in pupil.hears
    pupil.sync()
    assert [len(parcel.runs) for parcel in server.parcels if parcel.runs] == [1, 1]
    assert sum(len(parcel.results) for parcel in server.parcels) == 2


def test_a_change_made_while_a_parcel_is_on_its_way_is_sent_next():
    pupil = Pupil(server := Server())
    pupil.context.change_settings(speed=80)
    pupil.send_parcel()
    pupil.context.change_settings(speed=60)
    server.answer()
    pupil.sync()
    assert server.saves.player_settings(ADA.id).speed == 60


def test_a_refused_item_is_kept_aside_and_the_rest_arrive():
    pupil = Pupil(server := Server(PLAY))
    server.refuses = lambda parcel: bool(parcel.attempts)
    pupil.start_round()
    pupil.score_and_quit()
    pupil.sync()
    assert len(server.runs) == len(server.saves.results(ADA.id)) == 1
    assert (pupil.context.outbox.waiting(), len(pupil.context.outbox.refused())) == (
        [],
        1,
    )


def test_work_is_not_blamed_when_even_an_empty_parcel_is_refused():
    pupil = Pupil(server := Server())
    server.refuses = lambda parcel: True
    pupil.context.change_settings(speed=80)
    pupil.sync()
    pupil.sync()
    assert pupil.context.outbox.waiting() == ["settings.json"]


def test_a_parcel_stays_under_the_limit(monkeypatch):
    monkeypatch.setattr(outbox, "LARGEST_ITEM_BYTES", 100)
    monkeypatch.setattr(outbox, "USUAL_PARCEL_BYTES", 100)
    box = outbox.Outbox(MemoryStore())
    for name, size in (
        ("results.a.json", 200),
        ("results.b.json", 60),
        ("results.c.json", 60),
    ):
        box.add(name, b"1" * size)
    box.add_run(RunUpload("c", None, {}))
    assert (list(box.take(box.waiting())), box.refused()) == (
        ["results.b.json"],
        ["results.a.json"],
    )


def test_a_saved_game_that_ended_out_of_reach_does_not_come_back():
    pupil = Pupil(server := Server())
    pupil.context.saves.save_checkpoint(ADA.id, PLACE)
    pupil.sync()
    assert server.saves.checkpoints(ADA.id) == [PLACE]
    pupil.context.saves.save_checkpoint(ADA.id, replace(PLACE, state=None))
    assert (
        Pupil(server, pupil.store).context.saves.checkpoints(ADA.id)
        == server.saves.checkpoints(ADA.id)
        == []
    )


@pytest.mark.parametrize("status", [401, 403])
def test_a_lost_name_keeps_its_work_from_the_next_pupil_until_it_joins_again(status):
    pupil = Pupil(server := Server())
    pupil.context.change_settings(speed=80)
    server.status = status
    pupil.sync()
    pupil.press("Enter")
    assert ("Pick your name again" in pupil.hears, server.gone_to) == (True, "../join")
    assert "Hello, Ben!" in Pupil(other := Server(pupil=BEN), pupil.store).hears
    assert not any(parcel.settings for parcel in other.parcels)
    server.status = 200
    Pupil(server, pupil.store)
    assert server.saves.player_settings(ADA.id).speed == 80


def test_not_me_sends_the_work_before_it_leaves():
    pupil = Pupil(server := Server(PLAY))
    pupil.context.change_settings(speed=80)
    pupil.click("Not me")
    assert server.gone_to is None
    server.answer()
    assert (server.gone_to, server.saves.player_settings(ADA.id).speed) == (
        "../leave",
        80,
    )


def test_stopping_the_class_pauses_the_round_and_sends_its_work():
    pupil = Pupil(server := Server(PLAY))
    pupil.start_round()
    pupil.answer()
    pupil.ordered(stopped=True)
    pupil.wait(2)
    pupil.press("Enter", "Escape")
    assert pupil.hears == "Class 4. Eyes on your teacher. Your work is kept."
    pupil.ordered(stopped=False)
    assert (pupil.labels[0], len(server.runs)) == ("Resume", 1)
    assert (
        verify(catalogue.load(GAME).ruleset, RECORD.decode(server.runs[0].record))
        is None
    )


def test_free_play_has_only_the_open_games_and_no_way_to_change_player():
    pupil = Pupil(Server(open_games=("boolean-bonanza",)))
    assert pupil.labels[:3] == ["Boolean Bonanza", "Ada", "Settings"]
    with pytest.raises(BadInputError):
        pupil.arcade.play(GAME)
    pupil.send(FileOpened("ben.json", exports.export(Saves(MemoryStore()), BEN)))
    pupil.click("OK", "Boolean Bonanza")
    assert pupil.context.player == ADA
    assert "Take turns" not in pupil.labels


@pytest.mark.parametrize(
    ("change", "screen"),
    [({"assignment": PLAY}, "Agenda"), ({"open_games": ("safehouse",)}, "FreePlay")],
)
def test_a_new_assignment_or_a_closed_game_interrupts_free_play(change, screen):
    pupil = Pupil(server := Server(open_games=(GAME,)))
    pupil.arcade.play(GAME)
    pupil.answer()
    pupil.ordered(**change)
    pupil.sync()
    assert (pupil.screen, [run.assignment for run in server.runs]) == (screen, [None])


def test_younger_is_forced_without_being_stored():
    pupil = Pupil(Server(open_games=catalogue.GAME_IDS, younger=True))
    pupil.context.change_settings(younger=False, speed=80)
    assert pupil.context.settings.younger
    assert not pupil.context.saves.player_settings(ADA.id).younger
    hidden = len(pupil.labels)
    pupil.ordered(younger=False)
    assert len(pupil.labels) > hidden


@pytest.mark.parametrize("game_id", catalogue.GAME_IDS)
def test_any_game_can_be_assigned_and_never_saves_a_place(game_id):
    mode = catalogue.load(game_id).modes[0].id
    pupil = Pupil(Server(replace(PLAY, game=game_id, mode=mode, seed=None)))
    pupil.start_round()
    assert pupil.screen == "Round"
    assert pupil.context.saves.checkpoints(ADA.id) == []
