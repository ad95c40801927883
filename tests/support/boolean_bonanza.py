"""A round of Boolean Bonanza on a board that a test draws."""

from recess.engine.simulation.rules import Setup
from recess.games.boolean_bonanza import layout
from recess.games.boolean_bonanza.rules.board import Axis
from recess.games.boolean_bonanza.rules.commands import SPAN, Drag, Release
from recess.games.boolean_bonanza.rules.game_rules import Phase, Rules

GAME = "boolean-bonanza"
TOKENS = {"T": "T", "F": "F", "AND": "&", "OR": "|", "NOT": "!"}


def blocks(picture):
    return "".join(TOKENS[word] for word in picture.split())


class Table:
    def __init__(self, picture=None, mode=None, points=0, combo=1, seed="1"):
        size = picture and len(picture.strip().splitlines())
        self.game = Rules(Setup(GAME, mode or f"{size}x{size}", seed))
        self.events = []
        self.start()
        if picture:
            self.lay(picture)
        self.score.points = points
        self.score.combo = combo

    @property
    def round(self):
        return self.game.round

    @property
    def score(self):
        return self.round.score

    def start(self):
        while self.game.phase is Phase.COUNTDOWN:
            self.do()

    def lay(self, picture):
        self.round.board = blocks(picture)

    def do(self, *commands):
        events = self.game.step(commands)
        self.events += events
        return events

    def run(self, ticks):
        for _ in range(ticks):
            self.do()

    def shift(self, axis, number, cells):
        return self.do(
            Drag(axis, number, cells * SPAN // self.round.level.size), Release()
        )

    def right(self, row, cells=1):
        return self.shift(Axis.ROW, row, cells)

    def down(self, column, cells=1):
        return self.shift(Axis.COLUMN, column, cells)

    def play(self, shifts):
        for shift in shifts:
            self.shift(*shift.line, shift.distance)

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def drag_path(shift, size):
    """Points for a finger to pass through, on the screen."""
    cells = shift.shortest(size)
    start = layout.cells(size)[shift.line.cells(size)[0 if cells > 0 else -1]]
    reach = cells * layout.BOARD.width / size
    return [
        start.moved(*layout.along(shift.line.axis, reach * step / 4)).centre
        for step in range(5)
    ]
