"""A pupil's screens in a live game can be read and used, and do not flash."""

import re
from dataclasses import replace
from itertools import combinations

import pytest

from recess.cli.dev.flashes.screens import MeteredScreen
from recess.engine import i18n
from recess.engine.errors import BadInputError
from recess.engine.graphics.display_list import Sprite
from recess.engine.input.events import Key
from recess.engine.ui import theme
from recess.game_api.balance import BotRun
from recess.game_api.capabilities import Raiding
from recess.game_api.raid_commands import Attack
from recess.games import catalogue
from recess.platforms.headless import FRAME_SECONDS, start_bot
from recess.protocol.live import (
    PUPIL_UPDATE,
    AttackStatus,
    Award,
    Clock,
    LiveGame,
    LiveKind,
    Merit,
    Phase,
    PlayerStatus,
    PupilUpdate,
    RaidStatus,
    ShieldStatus,
)
from tests.support.fake_class import ADA, Pupil, Server
from tests.support.player import GAME
from tests.support.pseudo_locale import PseudoLocale
from tests.support.sums import extent, texts
from tests.support.text_visibility import SIZES, damaged_texts

pytestmark = pytest.mark.pixels

LONG_NAME = "Maximiliana Featherstone"
ME = PlayerStatus(ADA.id, LONG_NAME, "fox", hits=128)
RAID = PupilUpdate(
    LiveGame("live1", LiveKind.RAID, GAME, "raid", "otter", 10),
    Phase.PLAYING,
    Clock(left_ms=600_000),
    player_count=35,
    me=ME,
    raid=RaidStatus(health=640, stage=2, shields_broken=1),
)
RACE = replace(
    RAID,
    game=replace(RAID.game, kind=LiveKind.RACE, mode="adventure"),
    raid=None,
    place=28,
)
TEAM_RACE = replace(RACE, game=replace(RACE.game, team_count=4), me=replace(ME, team=3))
AWARDS = tuple(Award(merit, (ADA.id,), 100) for merit in Merit)
SHIELD = ShieldStatus(lit=12, needed=21, left_ms=9000)
RAIDING_GAMES = [game for game in catalogue.games() if game.has(Raiding)]


def raid(game=GAME, **changes):
    live_game = replace(RAID.game, game=game)
    return replace(RAID, game=live_game, raid=replace(RAID.raid, **changes))


def ended(update, **changes):
    return replace(update, phase=Phase.RESULTS, is_settled=True, **changes)


UPDATES = {
    **{
        f"{game.id} lobby": replace(raid(game.id), phase=Phase.LOBBY)
        for game in RAIDING_GAMES
    },
    **{f"{game.id} shield": raid(game.id, shield=SHIELD) for game in RAIDING_GAMES},
    "team lobby": replace(TEAM_RACE, phase=Phase.LOBBY),
    "countdown": replace(TEAM_RACE, clock=Clock(3000, 600_000)),
    "teacher's pause": replace(RAID, clock=Clock(3000, 600_000, is_paused=True)),
    "calm": RAID,
    "warning": raid(attack=AttackStatus(1, Attack.LIGHTNING, 3000)),
    "dazed": raid(dazed_ms=5000),
    "team race": TEAM_RACE,
    "won": ended(raid(health=0, is_won=True), awards=AWARDS[:1], rescues_made=3),
    "every award": ended(raid(is_won=False), awards=AWARDS, rescues_made=12),
    "ended early": ended(RAID, rescues_made=1),
    "podium": ended(RACE, place=2, verified_score=123_456),
    "low place": ended(RACE, verified_score=40),
    "no place": ended(RACE, place=None),
    "removed": replace(RAID, me=None, is_removed=True),
    "too late": ended(RAID, me=None),
}


class LiveServer(Server):
    """A fake server whose live game stays as a test has set it."""

    def __init__(self, update):
        super().__init__(live_game=update.game.id)
        self._update = update
        self.reports = []

    def send_report(self, path, body, timeout_seconds, then):
        self.reports.append(then)

    def listen(self, path, on_message):
        self.push = lambda update: on_message(PUPIL_UPDATE.dump(update))

    def answer_report(self):
        self.reports.pop()(200, PUPIL_UPDATE.dump(self._update))


def staged(update):
    pupil = Pupil(LiveServer(update))
    pupil.server.answer_report()
    # An ending's confetti has fallen by then.
    pupil.wait(2)
    return pupil


def rescued():
    pupil = staged(raid("boolean-bonanza"))
    pupil.server.push(replace(raid("boolean-bonanza"), rescues=1, rescuer=LONG_NAME))
    pupil.wait(0.1)
    return pupil


def paused():
    pupil = staged(RAID)
    pupil.press("Escape")
    pupil.wait(0.5)
    return pupil


def between_rounds():
    pupil = staged(TEAM_RACE)
    pupil.scene.end()
    pupil.wait(1.5)
    return pupil


OTHER_SCENES = {"rescued": rescued, "paused": paused, "go again": between_rounds}
SCENES = [*UPDATES, *OTHER_SCENES]


def scene(name):
    return staged(UPDATES[name]) if name in UPDATES else OTHER_SCENES[name]()


def check_text(pupil):
    canvas = pupil.arcade.draw()
    assert canvas.clipped_texts == []
    for first, second in combinations(texts(canvas), 2):
        assert not extent(first).overlaps(extent(second)), (first.text, second.text)


@pytest.mark.parametrize("name", SCENES)
def test_text_is_whole_in_each_language_and_controls_can_be_used(name):
    pupil = scene(name)
    check_text(pupil)
    assert damaged_texts(pupil.arcade.draw().ops, SIZES[0]) == []
    if hasattr(pupil.scene, "menu"):
        widgets = pupil.scene.menu.widgets
        assert set(pupil.routes()) == set(widgets)
        assert pupil.scene.menu.widgets[0].label != "Not me"
        for widget in widgets:
            assert min(widget.rect.width, widget.rect.height) >= theme.MIN_TOUCH_SIZE
    pupil.context.change_settings(language="es", larger_text=True)
    pupil.scene.on_shown()
    check_text(pupil)
    i18n.set_catalogue(PseudoLocale())
    pupil.scene.on_shown()
    check_text(pupil)


@pytest.mark.parametrize(
    "changes",
    [
        lambda pupil, is_on: [Key("Escape"), Key("Escape", down=False)],
        lambda pupil, is_on: pupil.server.push(
            UPDATES["teacher's pause"] if is_on else RAID
        ),
    ],
    ids=["own pause", "teacher's pause"],
)
def test_pausing_again_and_again_does_not_flash(changes):
    pupil = staged(RAID)
    screen = MeteredScreen((640, 360))
    for frame in range(80):
        inputs = None if frame % 8 else changes(pupil, frame % 16 == 0)
        screen.show(pupil.arcade.frame(FRAME_SECONDS, inputs or []).ops)
    assert screen.take_reading() <= 25


@pytest.mark.parametrize("game", RAIDING_GAMES, ids=lambda game: game.id)
def test_no_link_starts_a_raid_and_its_rounds_are_in_a_players_progress(player, game):
    with pytest.raises(BadInputError, match="Only a teacher"):
        player.arcade.play(game.id, "raid")
    play = start_bot(player.arcade, game, BotRun("raid", "expert"), "1")
    player.wait_until(lambda: play.recorder.attempts)
    player.arcade.scenes.pop(play)
    player.click("Progress")
    player.click("Log")
    assert "Raid" in player.visible_text()


@pytest.mark.parametrize(
    ("game", "mode"), [(GAME, "sprint"), ("boolean-bonanza", "3x3")]
)
def test_a_rounds_clock_promises_no_more_time_than_the_race_has(game, mode):
    late = replace(RACE.game, game=game, mode=mode)
    pupil = staged(replace(RACE, game=late, clock=Clock(left_ms=42_000)))
    shown = " ".join(op.text for op in texts(pupil.arcade.draw()))
    assert re.findall(r"\d:\d\d", shown) == ["0:42", "0:42"]


def sprites_named(pupil, name):
    sprites = (op for op in pupil.arcade.draw().ops if isinstance(op, Sprite))
    return [op for op in sprites if op.name == f"{GAME}/{name}"]


@pytest.mark.parametrize("shields_broken", [1, 2], ids=["it ran out", "it broke"])
def test_the_king_in_a_pupils_sky_has_the_raids_shield(shields_broken):
    pupil = staged(RAID)
    assert not sprites_named(pupil, "shield")
    pupil.server.push(raid(shield=SHIELD))
    pupil.wait(1)
    assert sprites_named(pupil, "shield")
    assert len(sprites_named(pupil, "shield-crack")) == 2
    pupil.server.push(raid(shields_broken=shields_broken))
    pupil.wait(0.1)
    assert not sprites_named(pupil, "shield")


@pytest.mark.parametrize(
    ("playing", "name", "surprise"),
    [(RAID, "won", "Most improved"), (RACE, "podium", "#2")],
)
def test_a_pupils_card_does_not_spoil_the_projectors_ending(playing, name, surprise):
    pupil = staged(playing)
    pupil.server.push(UPDATES[name])
    pupil.wait(4)
    check_text(pupil)
    assert "Look at the projector!" in pupil.visible_text()
    assert not re.search("Victory|podium", pupil.visible_text())
    pupil.wait(5)
    assert surprise not in pupil.visible_text()
    pupil.wait(6)
    assert surprise in pupil.visible_text()
    assert re.search("Victory|podium", pupil.visible_text())
    assert surprise in staged(UPDATES[name]).visible_text()
