"""Academic Onslaught in the real window."""

from recess.games.academic_onslaught.view import hud, style
from recess.storage.folder_store import FolderStore
from tests.support.academic_onslaught import GAME, enrolled
from tests.support.needs import eventually
from tests.support.player import Player
from tests.support.xvfb import Display

SEED = "15"
"""Its first homework falls at the far right, and nothing blocks its second."""


def test_homework_is_caught_with_a_real_key_and_then_the_real_mouse(tmp_path):
    first, second, *_ = [
        drop for drop in enrolled(seed=SEED).plan.drops if drop.is_wanted
    ]
    assert first.x > 1130 > second.x + 100
    store = FolderStore(tmp_path / "home")
    Player(store).context.change_settings(speed=50)
    store.flush()
    with Display(tmp_path / "home") as display:
        display.open("play", GAME, "--seed", SEED)
        left, top = display.point((0, 0))

        def meter():
            tube = hud.METER_TUBE.moved(left, top)
            column = display.picture().crop(
                (tube.x + 15, tube.y, tube.x + 16, tube.bottom)
            )
            return sum(
                n
                for n, colour in column.getcolors()
                if colour[:3] == tuple(style.BLUE.to_bytes(3))
            )

        display.keys("Right", "Return")
        display.x("keydown", "Right")
        start = eventually(meter, "the meter")
        eventually(lambda: meter() > start + 2, "the first catch")
        display.x("keyup", "Right", "mousemove", left + second.x, top + 400)
        eventually(lambda: meter() > start + 7, "the second catch")
