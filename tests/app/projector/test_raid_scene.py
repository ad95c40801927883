"""The raid on the projector: what the room is shown, and what it never is."""

from dataclasses import replace
from itertools import combinations, cycle

import pytest

from recess.app.projector.raid import speech
from recess.app.projector.raid.formation import FORMATIONS, formation_for
from recess.app.projector.raid.names import draw_plates, labels_for
from recess.app.projector.raid.scene import JOINING_AREA, RaidScene
from recess.app.projector.raid.towers import MAX_BACKLOG
from recess.app.services.flash_limiter import FlashLimiter
from recess.cli.dev.flashes.meter import LIMIT_PERCENT
from recess.cli.dev.flashes.screens import MeteredScreen
from recess.engine import i18n
from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN, Sprite, SpriteBatch, Text
from recess.engine.graphics.text import MIN_TEXT_SIZE
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.scene import Scene
from recess.game_api.raid_commands import Attack
from recess.platforms.headless import FRAME_SECONDS
from recess.protocol.live import (
    MAX_PLAYERS,
    AttackStatus,
    Clock,
    LiveGame,
    LiveKind,
    Phase,
    PlayerStatus,
    ProjectorUpdate,
    RaidStatus,
    ShieldStatus,
)
from tests.support.projector import Watcher, scripted_state

GAME = LiveGame("raid", LiveKind.RAID, "math-apocalypse", "raid", seed="1", minutes=3)


class Room:
    """A scene, and the state that it is sent. A test changes a little at a time."""

    def __init__(
        self, count=5, phase=Phase.PLAYING, reduced_motion=False, hits=0, **raid
    ):
        self.speaker = Speaker()
        self.scene = RaidScene(self.speaker, reduced_motion)
        self.phase = phase
        self.clock = Clock(left_ms=100_000)
        self.raid = RaidStatus(**raid)
        self.players = []
        self.join(count, hits)

    def join(self, count, hits=0):
        for number in range(len(self.players), len(self.players) + count):
            self.players.append(
                PlayerStatus(str(number), f"P{number}", "fox", hits=hits)
            )
        self.send()

    def send(self, **changes):
        self.raid = replace(self.raid, **changes)
        players = tuple(self.players)
        update = ProjectorUpdate(GAME, self.phase, self.clock, players, raid=self.raid)
        self.scene.follow(update)

    def hit(self, numbers, times=1):
        for number in numbers:
            player = self.players[number]
            self.players[number] = replace(player, hits=player.hits + times)
        self.send()

    def end(self, **changes):
        self.phase = Phase.RESULTS
        self.send(**changes)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.scene.update(0.1)

    def draw(self):
        canvas = Canvas()
        self.scene.draw(canvas)
        return canvas

    @property
    def texts(self):
        return self.draw().drawn_texts

    def sprites(self, name):
        found = []
        for op in self.draw().ops:
            if isinstance(op, SpriteBatch):
                found += map(op.sprite, op.items)
            elif isinstance(op, Sprite):
                found.append(op)
        return [each for each in found if each.name == f"raid/{name}"]

    def name_places(self):
        names = {player.name for player in self.players}
        texts = (op for op in self.draw().ops if isinstance(op, Text))
        return {op.text: op.x + op.width / 2 for op in texts if op.text in names}


@pytest.fixture(params=["en", "es"])
def language(request):
    i18n.set_language(request.param)
    yield
    i18n.set_language(i18n.ENGLISH)


def test_a_hit_leaves_its_own_tower_in_the_frame_that_it_arrives():
    room = Room()
    room.hit([3])
    (fireball,) = room.sprites("fireball")
    places = room.name_places()
    assert min(places, key=lambda name: abs(places[name] - fireball.x)) == "P3"
    room.wait(0.8)
    assert not room.sprites("fireball")
    assert room.sprites("blast-0")


def test_a_returning_pupil_throws_only_a_few_of_their_hits():
    room = Room()
    room.hit([0], times=40)
    room.wait(0.5)
    assert len(room.sprites("fireball")) == MAX_BACKLOG


def test_a_reload_shows_the_state_at_once_and_throws_nothing():
    room = Room(hits=30, stage=3, rescues=4, shield=ShieldStatus(2, 3, 9000))
    assert room.sprites("sky-3")[0].alpha == 1
    assert room.sprites("head-3")
    assert room.sprites("shield")
    assert {"2 of 3", "1:40"} <= set(room.texts)
    assert not room.sprites("fireball")
    assert not room.speaker.drain()


def test_the_picture_does_not_tell_how_many_hits_anyone_has():
    assert Room(hits=0).draw().ops == Room(hits=50).draw().ops


def test_a_whole_class_firing_together_makes_one_sound():
    room = Room(35)
    room.hit(range(35))
    assert len(room.speaker.played) == 1
    assert len(room.sprites("fireball")) == 35


def test_towers_stay_near_their_places_as_late_pupils_arrive():
    room = Room(1)
    for _ in range(MAX_PLAYERS - 1):
        before = room.name_places()
        spacing = formation_for(len(before)).spacing
        is_full = len(before) == len(formation_for(len(before)).seats)
        room.join(1)
        room.scene.update(2)
        after = room.name_places()
        assert len(after) == len(before) + 1
        moved = max(abs(after[name] - x) for name, x in before.items())
        assert moved <= (1.5 * spacing if is_full else 0.01)


def test_removing_a_pupil_moves_nobody_else():
    room = Room(15)
    before = room.name_places()
    del before[room.players.pop(2).name]
    room.send()
    room.wait(1)
    assert room.name_places() == before


@pytest.mark.parametrize("formation", FORMATIONS)
def test_names_are_legible_and_never_overlap(formation):
    names = cycle(["W" * 24, "Al", "Nguyễn Văn Minh", "Жанна", "Jo", "Maximiliano", ""])
    seated = list(zip(names, formation.seats, strict=False))
    labels = labels_for(seated, formation)
    canvas = Canvas()
    plates = [(label, at, 0) for label, (_, at) in zip(labels, seated, strict=True)]
    draw_plates(canvas, plates, formation.name_size)
    boxes = [Rect(*op[:4]) for op in canvas.ops if not isinstance(op, Text)]
    assert min(label.size for label in labels) >= MIN_TEXT_SIZE
    assert all(box.x >= 0 and box.right <= SCREEN.right for box in boxes)
    assert not any(box.overlaps(JOINING_AREA) for box in boxes)
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


def test_namesakes_can_be_told_apart_when_names_are_cut():
    formation = FORMATIONS[-1]
    names = ["Sofía García Luna", "Sofía Gómez", "Sofía Ruiz", "Mateo Fernández"]
    seated = list(zip(names, formation.seats, strict=False))
    texts = [label.text for label in labels_for(seated, formation)]
    assert texts == ["Sofía Ga", "Sofía Gó", "Sofía R", "Mateo"]


def test_a_warning_counts_down_but_not_in_a_pause():
    room = Room()
    room.send(attack=AttackStatus(1, Attack.FLOCK, 4000))
    room.wait(1.5)
    assert {"A flock is coming!", "3"} <= set(room.texts)
    room.clock = Clock(3000, 98_500, is_paused=True)
    room.send(attack=AttackStatus(1, Attack.FLOCK, 2500))
    room.wait(10)
    assert not room.sprites("minion-0")
    room.clock = Clock(0, 98_500)
    room.send()
    room.wait(3)
    assert room.sprites("minion-0")


@pytest.mark.parametrize(("broken", "sound"), [(1, "raid/shatter"), (0, "raid/laugh")])
def test_the_shield_holds_fireballs_until_it_breaks_or_fades(broken, sound):
    room = Room(stage=2, shield=ShieldStatus(0, 3, 20_000))
    room.hit([0, 1])
    room.wait(1)
    assert len(room.sprites("fireball-held")) == 2
    room.send(shield=None, shields_broken=broken)
    assert sound in [each.name for each in room.speaker.played]
    assert len(room.sprites("fireball-held")) == 2 * broken


def test_rescuers_are_named_in_turn():
    room = Room()
    room.send(rescues=1, last_rescuer="P1")
    room.send(rescues=2, last_rescuer="P4")
    room.wait(1)
    assert "P1 rescued a friend!" in room.texts
    room.wait(1.5)
    assert "P4 rescued a friend!" in room.texts


@pytest.mark.parametrize(
    ("is_won", "health", "words"),
    [
        (True, 0, "You beat the Storm King with 1:40 to spare!"),
        (False, 1, "He escaped with only 1% left!"),
        (False, 600, "You took 40% of his health."),
        (None, 1000, "The raid is over for now."),
    ],
)
def test_an_ending_plays_once_and_a_reload_goes_to_its_end(is_won, health, words):
    room = Room()
    room.end(is_won=is_won, health=health)
    room.wait(3)
    room.send()
    assert not room.scene.has_ended
    room.wait(6.1)
    reloaded = Room(phase=Phase.RESULTS, is_won=is_won, health=health)
    for each in (room, reloaded):
        assert each.scene.has_ended
        assert words in each.texts
    reloaded.wait(9)
    assert not reloaded.speaker.drain()


def test_no_message_is_cut_short(language):
    rooms = [Room(attack=AttackStatus(1, attack, 4000)) for attack in Attack]
    rooms += [Room(dazed_ms=9000), Room(shield=ShieldStatus(35, 36, 20_000))]
    for is_won, health in ((True, 0), (False, 100), (False, 900), (None, 500)):
        rooms.append(Room(phase=Phase.RESULTS, is_won=is_won, health=health))
    for stage in (2, 3):
        rooms.append(Room())
        rooms[-1].send(stage=stage, rescues=1, last_rescuer="Maximiliano Wolkenstein")
    for room in rooms:
        room.wait(0.5)
        assert room.draw().clipped_texts == []
    canvas = Canvas()
    for lines in (speech.TEASES, *speech.TAUNTS_BY_STAGE, *speech.THREATS.values()):
        for line in lines:
            speech.draw_bubble(canvas, line, speech.BUBBLE)
    assert canvas.clipped_texts == []


def test_with_reduced_motion_the_king_and_the_towers_keep_still():
    room = Room(reduced_motion=True, stage=2)
    parts = ("head-2", "pinion", "hat-0", "drift-2")
    before = [room.sprites(part) for part in parts]
    room.hit(range(5))
    room.wait(0.9)
    assert all(before)
    assert [room.sprites(part) for part in parts] == before


def test_the_flash_limiter_never_holds_up_a_fireball():
    room = Room(35)
    limiter = FlashLimiter()
    slide = Scene()
    slide.needs_every_frame = True
    for frame in range(240):
        room.send(health=900 - frame // 5, rescues=frame // 60, last_rescuer="P1")
        room.scene.update(FRAME_SECONDS)
        limiter.update(FRAME_SECONDS)
        limiter.limit(room.draw().ops, slide)
        assert not limiter.is_waiting


def test_sixty_pupils_who_each_fire_every_second_do_not_flash():
    room = Room(MAX_PLAYERS, stage=3, shield=ShieldStatus(30, 36, 9000))
    screen = MeteredScreen((1366, 768))
    for frame in range(130):
        room.hit([frame * 7 % MAX_PLAYERS])
        if frame == 50:
            room.send(shield=None, shields_broken=1, dazed_ms=9000)
        room.scene.update(FRAME_SECONDS)
        screen.show(room.draw().ops)
    assert 0 < screen.take_reading() <= LIMIT_PERCENT


def test_a_few_towers_stand_round_the_middle():
    room = Room(1)
    for _ in range(5):
        places = room.name_places().values()
        assert sum(places) / len(places) == pytest.approx(SCREEN.centre[0], abs=12)
        room.join(1)
        room.wait(2)


def test_nothing_tickles_the_king_until_he_is_hit():
    def said_in_a_minute():
        said = []
        for _ in range(30):
            room.wait(2)
            said += room.texts
        return said

    room = Room()
    assert "Ha! That tickles!" not in said_in_a_minute()
    room.send(health=990)
    assert "Ha! That tickles!" in said_in_a_minute()


@pytest.mark.parametrize(
    ("choices", "lesson"),
    [
        ({}, "Each at your own level"),
        ({"lesson": "times-7"}, "7"),
        ({"lesson": "file", "has_lesson_file": True}, "Your teacher’s questions"),
    ],
)
def test_the_lobby_says_what_is_about_to_be_played(choices, lesson):
    lobby = scripted_state(Phase.LOBBY, 2, kind=LiveKind.RAID)
    canvas = Watcher(replace(lobby, game=replace(GAME, **choices))).draw()
    *_others, idea, game, shown_lesson = canvas.drawn_texts
    assert idea == "Every right answer is a fireball!"
    assert game == "Math Apocalypse · 3 minutes"
    assert lesson in shown_lesson
    assert canvas.clipped_texts == []


def test_a_surname_is_dropped_before_a_name_is_shrunk():
    formation = next(each for each in FORMATIONS if len(each.seats) >= 12)
    seated = [("Juniper Grove-Marsh", seat) for seat in formation.seats]
    assert set(labels_for(seated, formation)) == {("Juniper", formation.name_size)}
