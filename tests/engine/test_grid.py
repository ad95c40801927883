from hypothesis import given, settings
from hypothesis import strategies as st

from recess.engine.simulation.grid import (
    cell_of,
    find_path,
    has_line_of_sight,
    walkable_steps,
)

cells = st.tuples(st.integers(0, 5), st.integers(0, 5))
points = st.tuples(st.integers(0, 59), st.integers(0, 59)).map(
    lambda at: (at[0] / 10 + 0.013, at[1] / 10 + 0.071)
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(points, points, st.sets(cells, max_size=6))
def test_a_line_is_blocked_by_any_cell_that_it_passes_through_and_alike_from_both_ends(
    start, end, walls
):
    walls -= {cell_of(start), cell_of(end)}
    passed = {
        cell_of([a + (b - a) * step / 200 for a, b in zip(start, end, strict=True)])
        for step in range(201)
    }
    clear = has_line_of_sight(start, end, walls.__contains__)
    assert clear == has_line_of_sight(end, start, walls.__contains__)
    assert not (clear and passed & walls)
    assert has_line_of_sight(start, end, lambda cell: False)


def test_a_line_through_a_corner_needs_one_open_side():
    assert has_line_of_sight((0.5, 0.5), (1.5, 1.5), {(1, 0)}.__contains__)
    assert not has_line_of_sight((0.5, 0.5), (1.5, 1.5), {(1, 0), (0, 1)}.__contains__)


def test_a_way_goes_diagonally_but_never_across_a_corner():
    free = {(x, y) for x in range(3) for y in range(3)}

    def way():
        return find_path(
            (0, 0), (2, 2), lambda cell: walkable_steps(cell, free.__contains__)
        )

    assert way() == [(1, 1), (2, 2)]
    free -= {(1, 0), (2, 1)}
    assert way() == [(0, 1), (1, 2), (2, 2)]
    free -= {(0, 1)}
    assert way() is None
