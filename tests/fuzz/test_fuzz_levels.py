"""Safehouse's levels and The Station's plans."""

import pkgutil

import pytest
from hypothesis import strategies as st

from recess.engine.errors import BadInputError
from recess.games.safehouse import levels
from recess.games.safehouse.content.enemies import SHADOW_KINDS
from recess.games.safehouse.content.level_file.lines import HEADINGS
from recess.games.safehouse.content.level_file.reader import read_level
from recess.games.safehouse.content.tiles import ALL_MARKS
from recess.games.safehouse.rules.inventory import Inventory
from recess.games.safehouse.rules.world import World
from recess.games.the_station.content.floor_plan import FloorPlan
from recess.games.the_station.content.levels import DRILL, FLOORS
from recess.games.the_station.rules import level_checks
from recess.games.the_station.rules.flashlight import Flashlight
from recess.games.the_station.rules.floor import Floor
from tests.fuzz.harness import fuzz
from tests.fuzz.mutations import as_files, edited_text, redrawn_map

LEVELS = [pkgutil.get_data(levels.__name__, file).decode() for file in levels.FILES]
PLANS = [DRILL.text, FLOORS[0].text]
PLAN_MARKS = sorted({mark for plan in FLOORS for mark in plan.tiles.values()})


def stand_in(place):
    """Play a few ticks of a level or a floor, without doing anything."""
    for _ in range(20):
        place.step([])


@pytest.mark.parametrize(
    "texts",
    [
        edited_text(LEVELS, [*SHADOW_KINDS, *HEADINGS, "then"]),
        redrawn_map(LEVELS, ALL_MARKS, r"\s*\S{32,}"),
    ],
    ids=["edited", "redrawn"],
)
def test_a_safehouse_level_is_refused_by_its_line_or_can_be_played(texts):
    def read(data):
        try:
            return read_level("mine.txt", data)
        except BadInputError as refusal:
            beginnings = ("mine.txt, line ", "mine.txt is over the limit")
            if not str(refusal).startswith(beginnings):
                pytest.fail(f"It names no line: {refusal}")
            raise

    fuzz(
        as_files(texts),
        read,
        lambda level: stand_in(World(level, "1", Inventory())),
        examples=50,
    )


def test_a_station_plan_is_faulted_or_can_be_played():
    def read(text):
        plan = FloorPlan(3, 3, 15, text)
        if faults := level_checks.find_faults(plan):
            raise BadInputError(faults[0])
        return plan

    def play(plan):
        stand_in(Floor(plan, "1", 0, Flashlight()))

    texts = st.one_of(
        redrawn_map(PLANS, PLAN_MARKS, r"\s*\S+"), edited_text(PLANS, PLAN_MARKS)
    )
    fuzz(texts, read, play, examples=40)
