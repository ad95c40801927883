"""Academic Onslaught in real Chromium."""

from recess.games.academic_onslaught.view.menu import NO_BUTTON
from tests.support.academic_onslaught import GAME, enrolled


def test_homework_is_caught_by_touch_alone(device):
    first = next(drop for drop in enrolled().plan.drops if drop.is_wanted)
    tab = device(
        viewport={"width": 1024, "height": 768}, has_touch=True, is_mobile=True
    )
    tab.open(f"?game={GAME}&seed=1")
    tab.hears("Do you want instructions?")
    tab.tap(NO_BUTTON.centre)
    tab.hears("GPA 2.50", "focus")
    tab.swipe([(700, 400), (first.x, 400)])
    tab.hears("GPA 2.55", "focus")
