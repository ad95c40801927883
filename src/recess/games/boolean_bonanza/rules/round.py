"""One board against one clock."""

from collections.abc import Iterator, Sequence

from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.games.boolean_bonanza.content.logic import TRUE, WORDS
from recess.games.boolean_bonanza.content.questions import line_made
from recess.games.boolean_bonanza.rules import commands as do
from recess.games.boolean_bonanza.rules import events as ev
from recess.games.boolean_bonanza.rules.board import (
    EMPTY,
    Line,
    Shift,
    lines_that_are,
    newly_false,
    read,
    shifted,
)
from recess.games.boolean_bonanza.rules.commands import SPAN, Command
from recess.games.boolean_bonanza.rules.dealer import deal, refill
from recess.games.boolean_bonanza.rules.hand import NUDGE_WAIT, Hand
from recess.games.boolean_bonanza.rules.levels import Drill, Level, Medal
from recess.games.boolean_bonanza.rules.score import Score
from recess.games.boolean_bonanza.rules.search import route
from recess.learning.attempts import Attempted, ThinkingTimeSpent, Verdict

HINT_RECHARGE = seconds(45)
"""Against the clock, unless a line is cleared unaided first. Otherwise hints alone would win medals."""

Events = Iterator[ev.Event]


class Round:
    def __init__(self, level: Level, chance: Rng, uses_keys: bool = False) -> None:
        drill = level.drill or Drill("")
        self.level = level
        self.chance = chance
        self.board = drill.board or deal(level.size, chance)
        self.hand = Hand(level.size, uses_keys)
        self.score = Score(level.flat, drill.points, drill.combo)
        self.ticks_left = None if level.seconds is None else seconds(level.seconds)
        self.guide = drill.moves
        """The shifts that the player is being shown."""
        self.hint_in = 0
        self.thinking_ticks = 0
        """Since the last line was made."""
        self._scripted = bool(drill.moves)
        self._hinted = self._has_cleared = False

    @property
    def medal(self) -> Medal:
        return self.level.medal(self.score.points)

    @property
    def is_over(self) -> bool:
        if self._scripted:
            return not self.guide
        if self.level.drill and self.ticks_left is None:
            return self._has_cleared
        return self.ticks_left == 0 or (
            self.level.goal is not None and self.score.points >= self.level.goal
        )

    def step(self, commands: Sequence[Command]) -> list[ev.Event]:
        self.thinking_ticks += 1
        self.hint_in = max(0, self.hint_in - 1)
        events = [
            event
            for command in commands
            if not self.is_over
            for event in self._obey(command)
        ]
        if self.hand.lets_go_in == 1 and self._is_on_the_way():
            self.hand.lets_go_in = NUDGE_WAIT
        if self.hand.tire() or (self.ticks_left == 1 and self.hand.lets_go_in):
            events += self._let_go()
        if self.ticks_left:
            self.ticks_left -= 1
        if self.is_over:
            self.guide = ()
            events += [
                *self._move_hand(do.Cancel()),
                ThinkingTimeSpent(self.thinking_ticks),
            ]
        return events

    def _is_on_the_way(self) -> bool:
        """The tutorial waits for the rest of a shift's taps, however slowly they come."""
        wanted = (
            self.guide[0].shortest(self.level.size)
            if self._scripted and self.guide
            else 0
        )
        return (
            wanted > 1
            and self.hand.line == self.guide[0].line
            and 0 < self.hand.cells_moved < wanted
        )

    def _obey(self, command: Command) -> Events:
        if self.hand.must_let_go(command):
            yield from self._let_go()
            if isinstance(command, do.Confirm) or self.is_over:
                return
        yield from (
            self._hint() if isinstance(command, do.Hint) else self._move_hand(command)
        )

    def _move_hand(self, command: Command) -> Events:
        hand = self.hand
        line = hand.line
        grabbing = hand.grabbing
        cells = hand.cells_moved
        cursor = dict(hand.cursor)
        hand.obey(command)
        if line and not hand.line:
            yield ev.LetGo(line, 0)
        elif hand.cells_moved != cells:
            yield ev.CellPassed()
        elif (hand.line or hand.grabbing) and not (line or grabbing):
            yield ev.Grabbed()
        elif hand.cursor != cursor:
            yield ev.CursorMoved()

    def _let_go(self) -> Events:
        line = self.hand.line
        moved = self.hand.cells_moved * SPAN // self.level.size
        shift = self.hand.let_go()
        if shift and self._scripted and shift != self.guide[0]:
            shift = None
            moved = 0
            yield ev.ShiftRefused()
        if line:
            yield ev.LetGo(line, moved)
        if shift:
            combo = self.score.combo
            medal = self.medal
            yield from self._judge(shift)
            if self.score.combo < combo:
                yield ev.ComboLost()
            if self.medal is not medal:
                yield ev.MedalChanged(medal, self.medal)

    def _judge(self, shift: Shift) -> Events:
        before = self.board
        self.board = shifted(self.board, shift)
        hinted_at = bool(self.guide)
        followed = self.guide[:1] == (shift,)
        self.guide, self._hinted = (
            self.guide[1:] if followed else (),
            self._hinted and followed,
        )
        if true := lines_that_are(True, self.board):
            yield from self._clear(true, hinted_at)
            return
        if false := newly_false(before, self.board):
            statements = tuple(
                ev.Statement(line, read(self.board, line)) for line in false
            )
            yield from self._report(Verdict.WRONG, statements)
            yield ev.FalseMade(statements, self.score.pay())
        else:
            self.score.set_up()
        if not route(self.board):
            yield self._reshuffle()

    def _clear(self, lines: Sequence[Line], hinted_at: bool) -> Events:
        board = self.board
        score = self.score
        made = {line: read(board, line) for line in lines}
        statements = tuple(
            ev.Statement(
                line,
                each,
                score.worth(each, self._hinted),
                score.doubles(each, self._hinted),
            )
            for line, each in made.items()
        )
        cells = list(
            dict.fromkeys(
                cell for line in lines for cell in line.cells(self.level.size)
            )
        )
        self.board, drops, knocked = refill(board, cells, self.chance)
        cleared = ev.LinesCleared(
            board, statements, score.combo, score.bonus(len(lines)), drops, knocked
        )
        score.gain(cleared.points)
        yield from self._report(Verdict.RIGHT, statements)
        yield cleared
        self.hint_in *= hinted_at
        self._hinted = False
        self._has_cleared = True
        self.guide = ()
        if EMPTY in self.board:
            yield self._reshuffle()

    def _reshuffle(self) -> ev.Reshuffled:
        """It is free, so it also gives back the set-up shift."""
        event = ev.Reshuffled(self.board)
        self.board = deal(self.level.size, self.chance)
        self.score.setups = 0
        self._hinted = False
        return event

    def _report(self, verdict: Verdict, statements: Sequence[ev.Statement]) -> Events:
        """Making a line is claiming that it is True. One that was hinted at says nothing of the player."""
        ticks = self.thinking_ticks // len(statements)
        self.thinking_ticks = 0
        for each in () if self.level.drill else statements:
            yield Attempted(
                verdict, line_made(each.blocks), WORDS[TRUE], ticks, retry=self._hinted
            )

    def _hint(self) -> Events:
        if self.hint_in or self.guide:
            yield ev.HintRefused()
            return
        self.guide = route(self.board)
        self._hinted = True
        self.hint_in = 0 if self.ticks_left is None else HINT_RECHARGE
        yield ev.HintGiven()
        if self.score.combo > 1:
            self.score.combo = 1
            yield ev.ComboLost()
