from itertools import product

import pytest

from recess.engine.graphics.effects import Effects

FRAME_LENGTHS = (1 / 60, 1 / 30, 0.05, 0.1)


class Sprites(list):
    def sprite(self, name, *_look):
        self.append(name)


@pytest.mark.parametrize("seconds", [0.3, 0.35])
def test_one_that_ends_exactly_on_an_uneven_frame_never_turns_past_its_last_page(
    seconds,
):
    drawn = Sprites()
    for first, second, *later in product(FRAME_LENGTHS, repeat=6):
        effects = Effects("1")
        effects.update(first + second)
        effects.flipbook("poof", 6, (0, 0), seconds)
        for length in later:
            effects.update(length)
            effects.draw(drawn)
    assert set(drawn) == {f"poof-{page}" for page in range(6)}
