from itertools import pairwise

from recess.engine.graphics.effects import Effects


def test_constant_blasts_swing_the_scene_at_most_three_times_a_second():
    effects = Effects("1")
    places = []
    for _frame in range(300):
        effects.shake(12)
        effects.update(1 / 60)
        places.append(effects.offset[0])
    ways = [after > before for before, after in pairwise(places) if after != before]
    assert 5 <= sum(one != next_one for one, next_one in pairwise(ways)) <= 2 * 3 * 5
