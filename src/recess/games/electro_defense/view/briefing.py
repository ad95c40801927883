"""The next wave's line-up and Professor Amp's bubble, which keep off the ground that the player needs."""

from collections.abc import Iterable, Sequence

from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.graphics.text import width_of
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.games.electro_defense.layout import FIELD, LEGEND, TILE, middle_of
from recess.games.electro_defense.rules.enemies import BREEDS, Junk
from recess.games.electro_defense.rules.field import Cell
from recess.games.electro_defense.rules.towers import footprint
from recess.games.electro_defense.view.coach import Advice
from recess.games.electro_defense.view.desk import Desk
from recess.games.electro_defense.view.hud import ALARM, TOWER_CARDS
from recess.games.electro_defense.view.style import art

MARGIN = 6
LINE_UP_HEIGHT = 56
SPEECH_HEIGHT = 100
PROFESSOR_WIDTH = 92
SPEECH_LINES = 3
SPEECH = theme.SUMS._replace(size=22)
ROUTE = 1
TOWER = 20
AIM = 500
NOTE = 10_000
"""How much it matters to hide each."""

Needs = list[tuple[Rect, int]]


class Perch:
    """Where a note lies. It stays there until another place hides less."""

    def __init__(self) -> None:
        self.rect = Rect(0, 0, 0, 0)
        self._index = 0
        self._asked: object = None

    def settle(self, places: Sequence[Rect], needs: Needs) -> Rect:
        if self._asked != (places, needs):
            hidden = [
                sum(weight for rect, weight in needs if place.overlaps(rect))
                for place in places
            ]
            if hidden[self._index] > min(hidden):
                self._index = hidden.index(min(hidden))
            self._asked, self.rect = (places, needs), places[self._index]
        return self.rect


class Briefing:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.line_up = Perch()
        self.speech = Perch()

    def draw(
        self,
        canvas: Canvas,
        advice: Advice,
        route: Iterable[tuple[Cell, Cell]],
        cursor: Cell | None,
    ) -> None:
        desk = self._desk
        coming = self._desk.game.wave
        aims = footprint(desk.tool, desk.ghost) if desk.tool and desk.ghost else []
        needs = [
            *_ground((cell for cell, _onward in route), ROUTE),
            *_ground((*desk.estate.occupant, *desk.estate.map.gates), TOWER),
            *_ground((*aims, *filter(None, (cursor, advice.cell))), AIM),
        ]
        strip = ALARM
        if desk.notice_seconds <= 0:
            strip = self.line_up.settle(
                _line_up_places(len(coming.counts) + bool(coming.surges)), needs
            )
            canvas.cached_layer(
                _draw_line_up, strip, tuple(coming.counts.items()), coming.surges
            )
        if desk.selected:
            needs.append((TOWER_CARDS, NOTE))
        if advice.words:
            place = self.speech.settle(
                _speech_places(canvas.with_key_names(advice.words)),
                [*needs, (strip, NOTE)],
            )
            canvas.cached_layer(_draw_speech, place, advice.words)


def _ground(cells: Iterable[Cell], weight: int) -> Needs:
    return [
        (Rect.around(middle_of(cell), TILE - 8, TILE - 8), weight) for cell in cells
    ]


def _places(width: float, height: float, tops: Sequence[float]) -> list[Rect]:
    """At each height: at the left, in the middle, and clear of the outlets on the right."""
    spare = FIELD.width - width - 2 * MARGIN - TILE
    return [
        Rect(MARGIN + round(spare * share), y, width, height)
        for share in (0, 0.5, 1)
        for y in tops
    ]


def _line_up_places(entries: int) -> list[Rect]:
    return _places(96 + 104 * entries, LINE_UP_HEIGHT, [FIELD.y + MARGIN])


def _draw_line_up(
    canvas: Canvas, strip: Rect, counts: tuple[tuple[Junk, int], ...], surges: int
) -> None:
    entries = [
        (art(f"{junk}-0"), 0.42 if BREEDS[junk].boss else 0.75, count)
        for junk, count in counts
    ]
    if surges:
        entries.append((art("storm-cloud"), 0.6, surges))
    canvas.box(strip, theme.PAPER, 20, theme.INK, 3)
    with canvas.without_narration():
        canvas.text(_("Next"), strip.inset(8)._replace(width=80), SPEECH)
        for place, (sprite, scale, count) in enumerate(entries):
            x = strip.x + 116 + 104 * place
            canvas.sprite(sprite, (x, strip.centre[1]), scale)
            canvas.text(f"×{count}", Rect(x + 24, strip.y + 12, 58, 32), SPEECH, LEFT)


def _speech_places(words: str) -> list[Rect]:
    """No wider than the words need."""
    width = PROFESSOR_WIDTH + max(
        280, round(width_of(words, SPEECH.face, SPEECH.size) / SPEECH_LINES) + 90
    )
    top = FIELD.y + MARGIN
    tops = LEGEND.y - SPEECH_HEIGHT - 2, top, top + LINE_UP_HEIGHT + MARGIN
    return _places(width, SPEECH_HEIGHT, tops)


def _draw_speech(canvas: Canvas, place: Rect, words: str) -> None:
    canvas.box(place, theme.PAPER, 22, theme.INK, 3.5)
    portrait = place.inset(6)._replace(width=PROFESSOR_WIDTH - 6)
    canvas.box(portrait, theme.LILAC, 17)
    canvas.sprite(art("amp-talk"), portrait.centre, 0.46)
    canvas.text(words, place.trimmed(PROFESSOR_WIDTH + 10, 6, 14, 6), SPEECH)
