"""Children who join a live game by its code, with no class list."""

import re
from dataclasses import replace

import pytest
from sqlalchemy import select

from recess.protocol.messages import ACCOUNT
from recess.server import auth, jobs
from recess.server.models import HostedGame, Pupil
from recess.server.routes.people import joining
from recess.server.services.live import guests, nicknames, rooms
from recess.server.services.school.lists import known
from recess.storage.documents import AVATARS, MAX_NAME_LENGTH
from tests.support import live
from tests.support.backups import days_from_now, download, upload
from tests.support.classroom import PUPILS_ADDRESS, PupilBrowser, page_text
from tests.support.route_table import ACCESS
from tests.support.teaching import ANA


class Party:
    """A lobby for guests."""

    def __init__(self, room):
        self.room = room
        with room.database.writing() as db:
            school_class = guests.new_guest_class(db, auth.only_teacher(db))
        self.class_id = school_class.id
        self.code = school_class.code
        self.game = live.open_game(room, self.class_id)

    def join(self, browser=None):
        """Enter the code on a device, and give the device."""
        browser = browser or PupilBrowser(self.room.app, PUPILS_ADDRESS)
        browser.page = browser.submit("/join/guest", code=self.code.lower())
        browser.id = browser.cookies.get("recess-seat")
        return browser

    def name_of(self, guest):
        return live.report(guest, self.game).me.name


@pytest.fixture(params=["room", "school"], ids=["laptop", "school"])
def party(request, backend):
    return Party(request.getfixturevalue(request.param))


def test_a_guest_types_only_the_code_and_goes_to_the_arcade(party):
    browser = PupilBrowser(party.room.app)
    before = party.room.dump()
    page = browser.get(f"/join?code={party.code}")
    assert "guest.js" in page.text
    assert party.room.dump() == before

    guest = party.join(browser)
    assert guest.page.url.path.endswith("/play/")
    me = live.report(guest, party.game).me
    assert me.name.lower().endswith(f" {me.avatar}")
    told = guest.sync_response()
    assert (told.live_game, told.open_games, told.is_guest) == (party.game.id, (), True)
    assert ACCOUNT.load(guest.get("/api/account").content).pin_check is None


@pytest.mark.sqlite_only
def test_a_device_keeps_its_guest_until_someone_says_not_me(party):
    guest = party.join()
    name = party.name_of(guest)
    assert f"Hello, {name}" in page_text(guest.get(f"/join?code={party.code}"))
    assert party.name_of(party.join(guest)) == name
    # The first answer to a double tap may never arrive.
    guest.cookies.delete("recess-pupil")
    assert party.name_of(party.join(guest)) == name

    assert "The code on the big screen" in guest.submit("/leave").text
    assert party.name_of(party.join(guest)) != name
    players = live.stored_room(party.room, party.game).players
    assert [player.id for player in players] == [guest.id]


@pytest.mark.sqlite_only
def test_a_pupil_who_is_signed_in_is_asked_first_and_loses_nothing(party):
    ana = party.room.join(ANA)
    ana.send_logs(ana.practice_log([56]))
    answers = [row for row in party.room.dump() if row.startswith("answers")]
    page = ana.get(f"/join?code={party.code}")
    assert f"Stay as {ANA}" in page_text(page)
    assert "guest.js" not in page.text
    assert ana.sync_response().pupil == ana.id

    assert party.name_of(party.join(ana)) != ANA
    assert set(answers) < set(party.room.dump())


@pytest.mark.sqlite_only
def test_a_guests_name_cannot_be_picked_and_a_classs_code_makes_no_guest(party):
    guest = party.join()
    other = PupilBrowser(party.room.app)
    assert other.submit("/join", code=party.code, pupil=guest.id).status_code == 404
    refusal = other.submit("/join/guest", code=party.room.code)
    assert (refusal.status_code, "No live game" in refusal.text) == (404, True)


@pytest.mark.sqlite_only
def test_a_games_code_works_in_the_box_for_a_login_cards(school):
    party = Party(school)
    page = PupilBrowser(school.app).submit("/join/own-code", code=party.code)
    assert "Join the game" in page.text


@pytest.mark.sqlite_only
def test_guesses_at_a_games_code_are_limited(party, monkeypatch):
    limiter = replace(joining.CLASS_CODE_GUESSES, max_wrong=2)
    monkeypatch.setattr(joining, "CLASS_CODE_GUESSES", limiter)
    guesser = PupilBrowser(party.room.app, PUPILS_ADDRESS)
    guesser.submit("/join/guest", code="AAAAA")
    guesser.get("/join?code=BBBBB")
    assert party.join(guesser).page.status_code == 429


@pytest.mark.sqlite_only
def test_guests_are_limited_and_a_removed_one_cannot_come_back(room, monkeypatch):
    monkeypatch.setattr(guests, "MAX_GUESTS", 4)
    monkeypatch.setattr(guests, "MAX_GUESTS_PER_DEVICE", 2)
    party = Party(room)

    def after_leaving(guest):
        guest.submit("/leave")
        return party.join(guest)

    fickle = after_leaving(after_leaving(party.join()))
    assert "has had 2 nicknames" in fickle.page.text
    removed = party.join()
    party.name_of(removed)
    with live.changing(room, party.game) as lobby:
        lobby.set_removed(removed.id, True)
    assert "out of the game" in after_leaving(removed).page.text
    assert party.join().id
    assert "is full" in party.join().page.text

    with room.database.writing() as db:
        rooms.close(db.get_one(HostedGame, party.game.id))
    assert "has finished" in party.join().page.text
    assert "has finished" in removed.get(f"/join?code={party.code}").text


@pytest.mark.sqlite_only
def test_guests_are_on_no_page_but_those_of_live_games(party):
    room = party.room
    guest = party.join()
    name = party.name_of(guest)
    with room.database.session() as db:
        teacher_id = auth.only_teacher(db).id
        assert not re.search(f"{party.class_id}|{guest.id}", repr(known.read(db)))
    ids = {"pupil_id": guest.id, "teacher_id": teacher_id}

    def pages(class_id):
        for route in ACCESS:
            method, path = route.split()
            path = path.replace("{class_id}", class_id)
            path = re.sub(r"{(\w+)}", lambda gap: ids.get(gap[1], "1"), path)
            if method == "GET" and path.startswith("/teacher") and "/live" not in path:
                yield path, room.teacher.get(path)

    for path, page in pages(room.class_id):
        outside_live = page.text.replace(f"{party.class_id}/live", "")
        assert not re.search(f"{name}|{party.class_id}", outside_live), path
    for path, page in pages(party.class_id):
        assert party.class_id not in path or page.status_code == 404, path
    found = room.teacher.submit("/teacher/school/data", typed=name)
    assert guest.id not in found.text
    assert "Guests" not in upload(room, download(room)).response.text


def test_forgotten_guests_are_deleted_with_all_that_they_did(room):
    before = room.dump()
    party = Party(room)
    guest = party.join()
    party.name_of(guest)
    with days_from_now(guests.KEPT_DAYS - 1):
        jobs.DELETE_FORGOTTEN_GUESTS.run(room._server)
    assert party.name_of(guest)

    with days_from_now(guests.KEPT_DAYS):
        jobs.DELETE_FORGOTTEN_GUESTS.run(room._server)
    assert [row for row in room.dump() if not row.startswith("erasures")] == before
    assert live.post_report(guest, party.game).status_code == 401


def test_deleting_the_game_deletes_its_guests(party):
    guest = party.join()
    party.name_of(guest)
    path = f"/teacher/classes/{party.class_id}/live/{party.game.id}"
    assert live.first_event(party.room.teacher, f"{path}/events").players
    party.room.teacher.submit(f"{path}/delete")
    with party.room.database.session() as db:
        assert db.scalar(select(Pupil).filter_by(id=guest.id)) is None
        assert guests.classes_of(db, auth.only_teacher(db)) == []


def test_nicknames_are_unique_and_share_no_word_until_they_must():
    names = []
    for _guest in range(guests.MAX_GUESTS):
        names.append(nicknames.unused(names).name)
    adjectives, pictures = zip(*map(str.split, names), strict=True)
    assert len(set(names)) == guests.MAX_GUESTS
    assert max(map(len, names)) <= MAX_NAME_LENGTH
    assert len(set(pictures[: len(AVATARS)])) == len(AVATARS)
    assert set(adjectives[: len(nicknames.ADJECTIVES)]) == set(nicknames.ADJECTIVES)
