"""The projector stays under WCAG 2.3.1's limit where most karts move at once. `recess
dev flashes live` watches more."""

from recess.cli.dev.flashes.meter import LIMIT_PERCENT
from recess.cli.dev.flashes.projector import LiveRun, measure_live_run

LARGEST_SCREEN = (1920, 1080)


def test_the_start_of_a_full_race_does_not_flash():
    run = LiveRun("race-start", pupil_count=60, seconds=1.5)
    assert 0 < measure_live_run(run, [LARGEST_SCREEN]) <= LIMIT_PERCENT
