"""The Station in the real window."""

from io import BytesIO

from PIL import Image, ImageChops, ImageStat

from recess.cli.dev.shots import photograph
from recess.engine.input.events import Key
from tests.support.needs import eventually
from tests.support.player import Player
from tests.support.the_station import GAME
from tests.support.xvfb import Display

BESIDE_THE_PLAYER = (690, 250, 810, 420)


def test_a_door_is_opened_unlocked_and_shut_by_real_keys(tmp_path):
    """A twin without a screen does the same, and gives the picture to wait for."""
    twin = Player()
    twin.arcade.play(GAME, "tutorial", "1")
    code = twin.rules.floor.tile_map.doors[8, 3].code
    with Display(tmp_path / "home") as display:
        display.open("play", GAME, "--mode", "tutorial", "--seed", "1")
        left, top = display.point(BESIDE_THE_PLAYER[:2])
        right, bottom = display.point(BESIDE_THE_PLAYER[2:])

        def on_display():
            return display.picture().crop((left, top, right, bottom))

        def difference(one, other):
            return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3

        def wait_for_twin(what):
            twin.wait(4)
            picture = Image.open(BytesIO(photograph(twin.arcade, (1280, 720))))
            wanted = picture.convert("RGB").crop(BESIDE_THE_PLAYER)
            eventually(lambda: difference(wanted, on_display()) < 3, what)
            return wanted

        def walk_up_to_a_door():
            display.x("keydown", "Right")
            twin.send(Key("ArrowRight"))
            wait_for_twin("the player at a shut door")
            display.x("keyup", "Right")
            twin.send(Key("ArrowRight", down=False))

        def act(text=""):
            display.keys("space")
            twin.press("Space")
            if text:
                wait_for_twin("the console")
                display.keys(*text.lower())
                twin.type(text)
            return wait_for_twin("the door")

        walk_up_to_a_door()
        act()
        walk_up_to_a_door()
        opened = act(code)
        shut = act(f"{code[0]}F{code[1:]}")
        assert twin.rules.floor.tile_map.doors[8, 3].is_shut
        assert difference(opened, shut) > 12
