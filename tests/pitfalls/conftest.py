"""Faults that players of similar games have reported.

Each is tested in every game that it concerns.
"""

import pytest

from recess.games import catalogue


@pytest.fixture(params=catalogue.GAME_IDS)
def game(request):
    return catalogue.load(request.param)
