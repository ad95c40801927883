"""Through the arcade, with a device's inputs."""

import pytest

from recess.engine import assets, i18n
from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import LARGER_TEXT, Canvas
from recess.engine.input.events import FocusLost, Key, Pointer, PointerPhase, Typed
from recess.engine.simulation.grid import cell_centre
from recess.engine.simulation.rules import Outcome
from recess.game_api.balance import BotRun
from recess.games import catalogue
from recess.games.the_station import layout
from recess.games.the_station.bots.observation import observe
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.levels import DRILL, FLOORS
from recess.games.the_station.content.story import BRIEFING, EPILOGUE, LOGS
from recess.games.the_station.controls import Device
from recess.games.the_station.game import GAME as STATION
from recess.games.the_station.rules import commands
from recess.games.the_station.rules.events import EventKind
from recess.games.the_station.rules.game_rules import Phase
from recess.games.the_station.view import hud, logs, tile_sprites, wall_map
from recess.games.the_station.view.coach import Coach
from recess.games.the_station.view.reactions import SOUNDS
from recess.games.the_station.view.soundscape import Soundscape
from recess.platforms.headless import start_bot
from tests.support.pseudo_locale import PseudoLocale
from tests.support.the_station import (
    BY_AN_OPEN_DOOR,
    FOREVER,
    GAME,
    Scene,
    at_console,
    begun,
    stand_at,
)


def heard(player):
    return [
        cue.file.rpartition("/")[2].rpartition("-")[0]
        for cue in player.context.speaker.drain()
    ]


def test_the_chief_explains_and_is_taken_by_zombies(player):
    player.arcade.play(GAME)
    for line in BRIEFING:
        assert line in player.visible_text()
        player.tap((640, 300))
    player.wait(1.5)
    assert "chief-taken" in player.sprites()
    assert any(name.startswith("runner") for name in player.sprites())
    assert "chief-scream" in heard(player)
    player.wait(3)
    assert [name for name in player.sprites() if name.startswith("chief")] == [
        "chief-cap"
    ]


@pytest.mark.parametrize("key", ["ArrowLeft", "KeyA"])
def test_a_key_walks_for_as_long_as_it_is_held(aboard, key):
    aboard.send(Key(key))
    aboard.wait(0.15)
    aboard.send(Key(key, down=False))
    aboard.wait(1)
    assert aboard.rules.floor.player.at == pytest.approx((5, 3.5))


def test_a_key_that_is_let_go_elsewhere_does_not_stick(aboard):
    aboard.send(Key("ArrowLeft"))
    aboard.send(FocusLost())
    assert aboard.screen == "PauseScreen"
    at = aboard.rules.floor.player.at
    aboard.press("Escape")
    aboard.wait(1)
    assert (aboard.screen, aboard.rules.floor.player.at) == ("PlayScreen", at)


def test_a_code_shows_as_the_player_nears_its_door(aboard):
    floor = aboard.rules.floor
    code = " ".join(floor.tile_map.doors[15, 7].code)
    for x, shown in ((12.5, False), (13.5, True)):
        floor.player.at = x, 7.5
        aboard.wait(0.1)
        assert (code in aboard.visible_text()) == shown


def test_a_code_takes_every_letter_and_digit_so_wasd_and_f_do_nothing_else(
    aboard,
):
    floor = aboard.rules.floor
    floor.flashlight.found = True
    door = at_console(aboard)
    door.code = "WA7"
    for key, text in (
        ("KeyF", "f"),
        ("KeyW", "w"),
        ("KeyS", "s"),
        ("KeyA", "A"),
        ("Numpad7", "7"),
    ):
        aboard.send(Key(key), Typed(text))
    aboard.wait(0.5)
    assert door.is_shut is True
    assert floor.flashlight.on is False
    assert floor.player.at == BY_AN_OPEN_DOOR


@pytest.mark.parametrize("key", ["Escape", "ArrowLeft"])
def test_only_an_arrow_or_escape_cancels_entry(aboard, key):
    at_console(aboard)
    aboard.press("Space", "Enter", "Backspace")
    aboard.send(Key("ArrowRight", repeat=True))
    assert aboard.rules.floor.code_entry
    aboard.press(key)
    assert (aboard.rules.floor.code_entry, aboard.screen) == (None, "PlayScreen")
    aboard.press("Escape")
    assert aboard.screen == "PauseScreen"


def test_a_letter_counts_in_the_same_frame_as_space_and_on_a_cyrillic_layout(aboard):
    floor = aboard.rules.floor
    floor.player.at = BY_AN_OPEN_DOOR
    floor.tile_map.doors[15, 7].code = "AK7"
    aboard.send(Key("Space"), Typed(" "), Key("KeyA"), Typed("a"))
    aboard.send(Key("KeyK"), Typed("л"))
    assert (floor.code_entry.typed, floor.heading) == (2, (0, 0))


def test_typing_the_code_at_a_console_without_space_works_too(aboard):
    floor = aboard.rules.floor
    floor.player.at = BY_AN_OPEN_DOOR
    floor.tile_map.doors[15, 7].code = "K9M"
    aboard.type("k9m")
    assert floor.tile_map.doors[15, 7].is_shut


def test_the_advice_after_a_catch_fits_its_cause_and_waits_to_be_read(aboard):
    at_console(aboard)
    aboard.rules.floor.zombies[0].at = aboard.rules.floor.player.at
    aboard.wait(20)
    assert "still typing" in aboard.visible_text()
    aboard.tap((640, 300))
    assert aboard.rules.phase is Phase.PLAYING


def test_the_assist_setting_takes_effect_from_the_pause(aboard):
    aboard.press("Escape")
    aboard.click("Settings", "Controls", "More typing time")
    aboard.press("Escape", "Escape")
    at_console(aboard)
    assert aboard.rules.floor.pace == 10


def test_one_finger_walks_while_another_acts_and_taps_the_code(aboard):
    floor = aboard.rules.floor
    floor.player.at = (13.5, 7.5)
    floor.flashlight.found = True
    aboard.send(
        Pointer(PointerPhase.DOWN, (200, 500), 1),
        Pointer(PointerPhase.MOVE, (260, 505), 1),
    )
    aboard.wait(0.7)
    aboard.tap(layout.FLASHLIGHT_BUTTON.centre)
    aboard.tap(layout.ACT_BUTTON.centre)
    aboard.send(Pointer(PointerPhase.UP, (260, 505), 1))
    door = floor.code_entry.door
    for symbol in door.code:
        aboard.tap(layout.CODE_PAD_KEYS[symbol].centre)
    assert door.is_shut is True
    assert floor.flashlight.on is True
    assert floor.player.at[0] > door.at[0]
    assert not layout.CODE_PAD_CANCEL.overlaps(layout.ACT_BUTTON)
    assert min(min(rect[2:]) for rect in layout.CODE_PAD_KEYS.values()) >= 56


def test_door_damage_shows_and_stays(aboard):
    door = at_console(aboard)
    aboard.type(door.code)
    for thirds in (1, 2, 3):
        door.damage = thirds * door.strength // 3 - 1
        aboard.wait(0.5)
        assert f"door-side-hurt-{thirds}" in aboard.sprites()


def test_a_zombie_out_of_the_light_is_neither_drawn_nor_known_to_a_bot_but_is_captioned(
    aboard,
):
    floor = aboard.rules.floor
    floor.player.at = (16.5, 7.5)
    zombie = floor.zombies[0]
    zombie.at = (19.5, 7.5)
    zombie.wait_left = FOREVER
    aboard.wait_until(
        lambda: "Groaning: right." in aboard.arcade.narrate().scene, seconds=6
    )
    assert not any(name.startswith("runner") for name in aboard.sprites())
    assert observe(aboard.rules).zombies == []
    assert not set(observe(aboard.rules).tiles.values()) & set(map_symbols.ZOMBIES)


def test_a_sound_is_panned_and_faded_by_where_it_is():
    speaker = Speaker()
    corridor = Scene(f"{'#' * 41}\n#{'.' * 19}@{'.' * 19}#\n{'#' * 41}")
    soundscape = Soundscape(corridor.floor, speaker)
    cues = []
    for column in (17, 22, 28, 39):
        soundscape.play(SOUNDS[EventKind.ROARED], cell_centre((column, 1)))
        cues += speaker.drain()
    left, near, far = cues
    assert left.pan < 0 < near.pan < far.pan
    assert near.volume > left.volume > far.volume > 0


def test_the_music_and_heartbeat_follow_the_danger(aboard):
    aboard.context.speaker.drain()
    aboard.wait(3)
    assert aboard.arcade.scenes.music == "the-station/drone"
    assert "heartbeat" not in heard(aboard)
    floor = aboard.rules.floor
    floor.player.at = (17.5, 7.5)
    floor.zombies[0].at = (19.5, 7.5)
    aboard.wait(1.4)
    assert aboard.arcade.scenes.music == "the-station/chase"
    assert {"heartbeat", "roar"} <= set(heard(aboard))


@pytest.mark.parametrize(
    ("bot", "wanted"),
    [
        ("doorless", "roar snarl scream"),
        ("expert", "step click grunt door-open door-close elevator hum claw"),
    ],
)
def test_all_ten_sounds_of_the_design_are_heard_in_play(player, bot, wanted):
    play = start_bot(player.arcade, STATION, BotRun("story", bot), "1")
    missing = set(wanted.split())
    while missing and player.scene is play:
        player.rules.floor.flashlight.found = bot == "expert"
        player.wait(0.5)
        missing -= set(heard(player))
    assert missing == set()


@pytest.mark.parametrize(
    ("has_read_one", "told"), [(False, [False, True, False]), (True, [False] * 3)]
)
def test_a_wanderer_is_told_once_about_the_wall_maps(aboard, has_read_one, told):
    coach = Coach()
    floor = aboard.rules.floor
    heard = []
    if has_read_one:
        coach.on_event(EventKind.MAP_OPENED, floor, Device.TOUCH)
    for tiles in (39, 41, 90):
        coach.update(6, tiles, floor)
        heard.append(coach.advice(floor, Device.TOUCH).text.startswith("Lost?"))
    assert heard == told


def test_a_pause_hides_the_zombies_and_the_map(aboard):
    stand_at(aboard.rules, map_symbols.WALL_MAP)
    aboard.press("Space")
    assert "Generator" in aboard.visible_text()
    aboard.send(FocusLost())
    assert "Generator" not in aboard.visible_text()


def test_the_ending_gives_time_deaths_and_logs_and_each_floor_is_saved_as_it_is_left(
    aboard,
):
    def leave(*things):
        for mark in (map_symbols.GENERATOR, *things, aboard.rules.floor.plan.exit):
            if aboard.rules.floor.reading:
                aboard.press("Escape")
            stand_at(aboard.rules, mark)
            aboard.press("Space")

    for number, terminals in ((2, "12"), (1, "")):
        leave(*terminals)
        aboard.press("Escape")
        aboard.click("Quit", f"Carry on from floor {number}")
        assert aboard.rules.phase == Phase.PLAYING
        assert aboard.rules.floor.plan.number == number
    leave("4")
    aboard.wait(2.7)
    assert EPILOGUE[0] in aboard.arcade.narrate().scene
    aboard.press("Escape")
    aboard.wait(3)
    for words in ("You escaped", "Time", "0 Times caught", f"3/{len(LOGS)} Logs found"):
        assert words in aboard.visible_text()


@pytest.mark.parametrize("plan", [*FLOORS, DRILL], ids=lambda plan: plan.number)
def test_every_tile_has_its_art(plan):
    for cell in plan.tiles:
        for powered in (False, True):
            pieces = tile_sprites.ground(plan, cell)
            pieces += tile_sprites.lamplight(plan, cell, powered)
            pieces += tile_sprites.wall(plan, cell, powered)
            pieces += [piece for _, piece in tile_sprites.furniture(plan, cell)]
            pieces += [piece for _, piece in tile_sprites.wall_lip(plan, cell)]
            assert all(assets.sprite_info(name) for name, *_ in pieces)


@pytest.mark.parametrize("strained", [False, True])
def test_every_log_and_map_fits_its_screen(strained):
    if strained:
        i18n.set_catalogue(PseudoLocale())
    canvas = Canvas(LARGER_TEXT if strained else 1)
    hint = hud.continue_hint(Device.TOUCH)
    for log_id in LOGS:
        logs.draw_log(canvas, log_id, 1, len(LOGS), hint)
    for plan in FLOORS:
        map_cell = plan.find(map_symbols.WALL_MAP)[0]
        wall_map.draw_wall_map(canvas, plan, map_cell, hint, is_spotted=True)
    assert canvas.clipped_texts == []


def test_a_bot_gives_up_at_its_fourth_death_on_a_floor_but_a_player_never_has_to():
    for bot, deaths, outcome in (("expert", 4, Outcome.LOST), (None, 6, None)):
        rules = begun()
        act = (
            catalogue.load_bots(STATION.id).start(bot, STATION.setup("story", "1"))
            if bot
            else lambda rules: [commands.Act()]
        )
        while rules.save_state.deaths < 6 and not rules.outcome:
            rules.floor.zombies[0].at = rules.floor.player.at
            rules.step(act(rules))
        assert (rules.save_state.deaths, rules.outcome) == (deaths, outcome)
