"""The games stay under WCAG 2.3.1's limit in their quickest moments. `recess dev
flashes` watches more."""

import json

import pytest

from recess.cli.dev.flashes.games import Run, measure_run
from recess.game_api.balance import BotRun
from tests.support.command import recess

LARGEST_SCREEN = (1920, 1080)
"""There a field of view covers least of the game, so the same motion fills most of
it."""
MOMENTS = {
    "the head darting among hazards": (
        Run("academic-onslaught", BotRun("degree", "expert"), "3", character=2),
        [164.6, 178.2],
    ),
    "a wall of hazards": (
        Run("academic-onslaught", BotRun("degree", "expert"), "3", character=2),
        [188.6],
    ),
    "the final and its grade": (
        Run("academic-onslaught", BotRun("degree", "expert"), "3", character=2),
        [167.0, 169.9],
    ),
    "an all-nighter ending": (
        Run("academic-onslaught", BotRun("degree", "expert"), "201"),
        [189.9],
    ),
    "the final hunting a slacker": (
        Run("academic-onslaught", BotRun("slack-or-die", "novice"), "102", character=2),
        [124.1],
    ),
    "a slacker hit in an all-nighter": (
        Run(
            "academic-onslaught",
            BotRun("slack-or-die", "novice"),
            "203",
            high_contrast=True,
            character=3,
        ),
        [163.1],
    ),
    "the final looming over a slacker who runs": (
        Run(
            "academic-onslaught",
            BotRun("slack-or-die", "novice"),
            "205",
            high_contrast=True,
            character=3,
        ),
        [171.0],
    ),
    "the head on black": (
        Run(
            "academic-onslaught",
            BotRun("degree", "expert"),
            "3",
            high_contrast=True,
            character=1,
        ),
        [115.6],
    ),
    "running past furniture and doors": (
        Run("the-station", BotRun("story", "expert"), "1"),
        [20.7, 66.0],
    ),
    "running in high contrast": (
        Run("the-station", BotRun("story", "expert"), "1", high_contrast=True),
        [26.2],
    ),
    "a flashlight sweeping to and fro": (
        Run("the-station", BotRun("nightmare", "novice"), "102", character=2),
        [114.4, 251.2],
    ),
    "two runners at a door": (
        Run(
            "the-station",
            BotRun("story", "scout"),
            "106",
            high_contrast=True,
            character=1,
        ),
        [174.4],
    ),
    "a limper behind a door": (
        Run(
            "the-station",
            BotRun("story", "scout"),
            "105",
            high_contrast=True,
            character=1,
        ),
        [110.1],
    ),
    "running through a door into the light": (
        Run("the-station", BotRun("nightmare", "novice"), "106", character=2),
        [208.4],
    ),
    "a long code scrolling past": (
        Run("the-station", BotRun("story", "expert"), "206"),
        [275.1],
    ),
    "the last life": (
        Run("the-station", BotRun("nightmare", "novice"), "104", character=2),
        [143.2, 145.2],
    ),
    "a scare after a chase": (
        Run("the-station", BotRun("story", "expert"), "105"),
        [226.9],
    ),
    "the scare": (Run("the-station", BotRun("story", "scout"), "2"), [126.3]),
    "a boss being hit, and a pier": (
        Run("safehouse", BotRun("campaign", "expert"), "1"),
        [121.2, 350.9],
    ),
    "the camera panning over a boss": (
        Run("safehouse", BotRun("campaign", "expert"), "103"),
        [457.1],
    ),
    "shadows with rims": (
        Run("safehouse", BotRun("campaign", "expert"), "102", high_contrast=True),
        [308.0],
    ),
    "a boss's shadows under a lamp": (
        Run("safehouse", BotRun("campaign", "sprinter"), "21"),
        [91.0, 97.3],
    ),
    "a boss's shadows in high contrast": (
        Run("safehouse", BotRun("campaign", "sprinter"), "21", high_contrast=True),
        [97.3, 113.0],
    ),
    "a sky full of birds": (
        Run("math-apocalypse", BotRun("endless", "expert"), "1", high_contrast=True),
        [213.5],
    ),
    "a raid's gale, lightning, rescue and new sky": (
        Run("math-apocalypse", BotRun("raid", "random"), "1", high_contrast=True),
        [14.3, 32.3, 33.8, 68.2],
    ),
    "blocks shattering": (
        Run("boolean-bonanza", BotRun("3x3", "novice"), "1", high_contrast=True),
        [8.3, 42.7],
    ),
    "a crowd being zapped, and a swarm": (
        Run("electro-defense", BotRun("endless", "expert"), "1", high_contrast=True),
        [365.3, 394.9],
    ),
}
"""Each is a run, and the seconds into it at which it comes closest to flashing."""


@pytest.mark.parametrize("moment", MOMENTS)
def test_the_quickest_moments_do_not_flash(moment):
    run, times = MOMENTS[moment]
    stretches = [(time - 1.3, time + 0.4) for time in times]
    assert measure_run(run, [LARGEST_SCREEN], stretches) <= 25


def test_a_fast_forwarded_crowd_does_not_flash(monkeypatch):
    monkeypatch.setattr(
        "recess.games.electro_defense.rules.game_rules.Rules.steps_per_tick", 3
    )
    run = Run("electro-defense", BotRun("endless", "expert"), "1")
    assert measure_run(run, [LARGEST_SCREEN], [(157, 158.7), (196.4, 198.1)]) <= 25


def test_the_command_measures_a_game_and_its_menus():
    run = recess("dev", "flashes", "boolean-bonanza", "--size", "640x360", "--json")
    shares = {row["subject"]: row["share"] for row in json.loads(run.stdout)}
    assert list(shares) == ["boolean-bonanza", "menus"]
    assert 0 < shares["boolean-bonanza"] <= 25
    assert run.returncode == 0


def test_the_command_names_the_games_when_given_another():
    run = recess("dev", "flashes", "pong")
    assert run.returncode == 2
    assert "safehouse" in run.stderr
