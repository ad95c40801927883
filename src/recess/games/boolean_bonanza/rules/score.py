"""With flat points, dragging at random beats thinking. So there is a combo, and a False line costs."""

from dataclasses import dataclass

from recess.games.boolean_bonanza.content.lines import turns_on_precedence

LINE_POINTS = 10
EXTRA_LINE_BONUS = 10
HIGHEST_COMBO = 5
PENALTY = 30
FREE_SETUPS = 1


@dataclass
class Score:
    flat: bool
    """For untimed play: no combo, doubling, bonus or penalty."""
    points: int = 0
    combo: int = 1
    """What the next scoring shift will be multiplied by."""
    setups: int = 0
    """Shifts since a line was last cleared."""

    def doubles(self, line: str, hinted: bool) -> bool:
        return not (self.flat or hinted) and turns_on_precedence(line)

    def worth(self, line: str, hinted: bool) -> int:
        return LINE_POINTS * self.combo * (2 if self.doubles(line, hinted) else 1)

    def bonus(self, lines: int) -> int:
        return 0 if self.flat else EXTRA_LINE_BONUS * self.combo * (lines - 1)

    def gain(self, points: int) -> None:
        self.points = self.points + points
        self.setups = 0
        self.combo = 1 if self.flat else min(HIGHEST_COMBO, self.combo + 1)

    def set_up(self) -> None:
        self.setups += 1
        if self.setups > FREE_SETUPS:
            self.combo = 1

    def pay(self) -> int:
        """Returns what a False line has cost."""
        cost = 0 if self.flat else min(PENALTY, self.points)
        self.points = self.points - cost
        self.combo = 1
        return cost
