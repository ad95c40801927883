"""Where each kart belongs: on the starting grid, in a lane, or in the pack."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from recess.app.projector.race.standings import Leader, lane_count
from recess.engine.simulation.geometry import Point, Rect, lerp
from recess.protocol.live import MAX_PLAYERS, PlayerStatus, ProjectorUpdate

KART_WIDTH = 164
KART_HEIGHT = 102
"""These two are at a scale of 1, with the driver."""
SCALE_STEPS = 25
"""Scales are rounded to so many in 1, so that the painters can cache each size."""

GRID = Rect(14, 354, 1176, 338)
GRID_NAME_HEIGHT = 16
"""A name overlaps the wheels above it, and takes only so much more room."""
GRID_ROW_HEIGHT = KART_HEIGHT + 14
"""This keeps a name nearer to its own kart than to the head below."""
MIN_GRID_CELL_WIDTH = 90
MAX_GRID_SCALE = 1.2
GRID_SIZES = (4, 8, 15, 24, 36, 48, MAX_PLAYERS)
"""The grid grows in steps, so that a newcomer seldom moves anyone else."""
TEAM_HEADING_HEIGHT = 48
TEAM_GAP = 12

ROAD = Rect(0, 286, 1280, 412)
PACK = Rect(14, 316, 450, 378)
LONE_PACK = Rect(220, 316, 840, 378)
"""The pack has the middle of the road until somebody scores."""
MAX_PACK_SCALE = 0.76
PACK_TURN_MS = 20_000
"""Each row of the pack sends its last kart to its front this often."""
ROW_LAG = 0.38
"""The share of that time between one row's turn and the next row's."""
CLOSE_ROWS = 0.66
"""Karts that ride together overlap, and each row takes this share of their height."""

MAX_LEADER_SCALE = 1.3
LEADER_OVERLAP = 1.12
FRONT_X = 1250
PLATE_WIDTH = 270
PLATE_GAP = 18
PLATE_HEIGHT_ON_KART = 42
LARGE_PLATE_SCALE = 1.25
LARGE_PLATES_FROM = 130
"""Lanes of this height have larger plates."""
MAX_TEAM_WIDTH = 560


class Spot(NamedTuple):
    """Where a kart's wheels touch the road, and how large it is."""

    x: float
    y: float
    scale: float
    part: Hashable
    """Names its lane, its pack or its place on the grid. A lane's name is a number."""

    @property
    def is_in_lane(self) -> bool:
        return isinstance(self.part, int)


class Formation(NamedTuple):
    """The place of everything on the road."""

    karts: dict[str, Spot]
    """These are by player."""
    team_plates: dict[str, Point]
    """The middle of the front edge of each team's plate."""
    plate_scale: float = 1
    vacancies: tuple[Spot, ...] = ()
    """The places on the grid that nobody has yet."""
    name_width: float = 0
    """The room for a name on the grid."""


def _rounded(scale: float) -> float:
    return math.floor(scale * SCALE_STEPS) / SCALE_STEPS


def _members(state: ProjectorUpdate, team: int) -> list[PlayerStatus]:
    return [player for player in state.players if player.team == team]


def team_blocks(team_count: int) -> list[Rect]:
    """Return each team's part of the starting grid, with its heading."""
    return GRID.columns(team_count, TEAM_GAP)


def on_the_grid(state: ProjectorUpdate) -> Formation:
    """Line up everyone who is here, with room for their names."""
    blocks = [(GRID, list(state.players))]
    if team_count := state.game.team_count:
        blocks = [
            (block.trimmed(top=TEAM_HEADING_HEIGHT, bottom=6), _members(state, team))
            for team, block in enumerate(team_blocks(team_count))
        ]
    blocks = [
        (area, [each for each in players if each.is_present])
        for area, players in blocks
    ]
    most = max(len(players) for _area, players in blocks)
    sizes = (math.ceil(size / len(blocks)) for size in GRID_SIZES)
    size = next((size for size in sizes if size >= most), most)
    columns, rows, scale = _best_grid(blocks[0][0], size)
    height = KART_HEIGHT * scale + GRID_NAME_HEIGHT
    karts: dict[str, Spot] = {}
    vacancies: list[Spot] = []
    for area, players in blocks:
        spots = [
            Spot(x, y + height / 2 - GRID_NAME_HEIGHT, scale, part=(x, y, scale))
            for x, y in (cell.centre for cell in area.grid(columns, rows))
        ]
        karts.update(zip((player.id for player in players), spots, strict=False))
        vacancies += spots[len(players) :]
    name_width = blocks[0][0].width / columns
    return Formation(karts, {}, vacancies=tuple(vacancies), name_width=name_width)


def _best_grid(area: Rect, count: int) -> tuple[int, int, float]:
    """Return the columns, rows and scale that make the karts largest."""
    choices = []
    for columns in range(1, min(count, int(area.width // MIN_GRID_CELL_WIDTH)) + 1):
        rows = math.ceil(count / columns)
        by_width = area.width / columns / (KART_WIDTH + 10)
        by_height = (area.height / rows - GRID_NAME_HEIGHT) / GRID_ROW_HEIGHT
        scale = _rounded(min(MAX_GRID_SCALE, by_width, by_height))
        choices.append((math.ceil(count / rows), rows, scale))
    return max(choices, key=lambda choice: (choice[2], -choice[1]))


def on_the_road(
    state: ProjectorUpdate, leaders: Sequence[Leader], is_still: bool = False
) -> Formation:
    """Put the leaders in their lanes by score. No place in a pack depends on one.

    In a pack that is still, nobody changes places.
    """
    lanes = ROAD.rows(lane_count(state))
    is_roomy = lanes[0].height >= LARGE_PLATES_FROM
    formation = Formation({}, {}, LARGE_PLATE_SCALE if is_roomy else 1)
    turns = 0 if is_still else state.clock.left_ms / PACK_TURN_MS
    if not state.game.team_count:
        area = PACK if leaders else LONE_PACK
        formation.karts.update(_pack(state.players, area, len(state.players), turns))
    for leader in leaders:
        lane = lanes[leader.lane]
        if leader.team is None:
            _place_pupil(formation, leader, lane.trimmed(left=PACK.right))
        else:
            _place_team(formation, leader, lane, state, turns)
    return formation


def _place_pupil(formation: Formation, leader: Leader, lane: Rect) -> None:
    """Put a kart in its lane, with its plate in tow."""
    scale = _rounded(min(MAX_LEADER_SCALE, LEADER_OVERLAP * lane.height / KART_HEIGHT))
    width = KART_WIDTH * scale
    towed = PLATE_WIDTH * formation.plate_scale + 2 * PLATE_GAP
    tail = lerp(lane.x + towed, FRONT_X - width, leader.ahead)
    middle = lane.centre[1]
    y = min(lane.bottom - 4, middle + KART_HEIGHT * scale / 2)
    formation.karts[leader.id] = Spot(tail + width / 2, y, scale, leader.lane)


def plate_behind(spot: Spot) -> Point:
    """Return the middle of the front edge of the plate that a kart tows."""
    tail = spot.x - KART_WIDTH * spot.scale / 2
    return tail - PLATE_GAP, spot.y - PLATE_HEIGHT_ON_KART * spot.scale


def _place_team(
    formation: Formation,
    leader: Leader,
    lane: Rect,
    state: ProjectorUpdate,
    turns: float,
) -> None:
    """Put a team's plate in front of it, so that its size cannot seem to be a lead."""
    teams = [_members(state, team) for team in range(state.game.team_count)]
    most = max(1, *map(len, teams))
    room = Rect(0, lane.y + 16, MAX_TEAM_WIDTH, lane.height - 22)
    columns, _rows, scale = _best_pack(room, most)
    width = min(MAX_TEAM_WIDTH, (columns + 0.5) * KART_WIDTH * scale)
    length = width + PLATE_WIDTH * formation.plate_scale + PLATE_GAP
    front = lerp(length + PLATE_GAP, FRONT_X, leader.ahead)
    area = room._replace(x=front - length, width=width)
    turns += leader.lane / len(teams)
    formation.karts.update(_pack(teams[leader.lane], area, most, turns))
    formation.team_plates[leader.id] = (front, lane.centre[1])


def _best_pack(area: Rect, count: int) -> tuple[int, int, float]:
    choices = []
    for rows in range(1, count + 1):
        columns = math.ceil(count / rows)
        by_width = area.width / (columns + 0.5) / KART_WIDTH * LEADER_OVERLAP
        by_height = area.height / rows / (KART_HEIGHT * CLOSE_ROWS)
        scale = _rounded(min(MAX_PACK_SCALE, by_width, by_height))
        choices.append((columns, rows, scale))
    return max(choices, key=lambda choice: choice[2])


def _pack(
    players: Sequence[PlayerStatus], area: Rect, size: int, turns: float
) -> dict[str, Spot]:
    """Fill staggered rows, in which everyone takes a turn at the front."""
    columns, rows, scale = _best_pack(area, max(1, size))
    step_x = min(area.width / (columns + 0.5), KART_WIDTH * scale * LEADER_OVERLAP)
    step_y = min(area.height / rows, KART_HEIGHT * scale)
    front = area.centre[0] + step_x * (columns - 0.5) / 2
    top = area.centre[1] - step_y * (rows / 2 - 1)
    part = area.y, area.width, rows, scale
    spots = {}
    for index, player in enumerate(players):
        column, row = divmod(index, rows)
        row_length = len(range(row, len(players), rows))
        column = (column - int(turns + row * ROW_LAG)) % row_length
        x = front - step_x * (column + row % 2 / 2)
        spots[player.id] = Spot(x, top + row * step_y, scale, part)
    return spots
