"""Shows what the birds carry: labels, cards and banners, and then their answers."""

from dataclasses import dataclass
from typing import NamedTuple

from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.easing import ease_out, linear, overshoot, stepped
from recess.engine.simulation.geometry import Point, Rect
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.content.problem import Carrier, Problem
from recess.games.math_apocalypse.rules.enemies import LANE_LENGTH, Bird, BirdKind
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.view import (
    banner_layout,
    banners,
    cards,
    choices,
    labels,
    pairs,
    scrolls,
    style,
)
from recess.games.math_apocalypse.view.banner_layout import BannerLayout
from recess.games.math_apocalypse.view.enemies import ENTRANCE_SECONDS, BirdsView

LABEL_DELAY_SECONDS = 0.18
LABEL_HOP_PIXELS = 18
LABEL_HOP_SECONDS = 0.25
NEXT_QUESTION_DELAY_SECONDS = 0.35
"""How long an owl shows a solved question before its next one."""
SOLVED_LABEL_WIDTH = 290
SOLVED_SECONDS = 1.0
FADE_SECONDS = 0.2

BLANK_SECONDS = 0.3
"""A card or a banner is blank while it slides in, since its marks would flicker."""
TIME_BAR_SIZE = (220, 16)
FUSE_SIZE = (130, 18)
FUSE_DROP = 44


@dataclass
class _Asked:
    """What the view remembers about one bird's current question."""

    shown_at: float
    last_solved: Problem | None = None
    wrong_choice: str | None = None
    was_sealed: bool = False
    """Whether it unrolls where it is, instead of coming in with its bird."""


class _Answered(NamedTuple):
    """A question that stays for a moment with its answer, after its bird has gone."""

    bird: Bird
    question: Problem
    given: str | None
    was_hit: bool
    ends_at: float


def banner_of(bird: Bird) -> BannerLayout:
    return banner_layout.lay_out(bird.question.translated, layout.hangs_on_right(bird))


def areas_of(bird: Bird, blend: float = 0) -> list[Rect]:
    """Return the most that a bird's question and its choices may cover."""
    if bird.carrier is Carrier.BANNER:
        parts = banner_of(bird)
        return [parts.cloth, *parts.choices]
    if bird.carrier is Carrier.CARD:
        return [layout.card_area(bird, blend)]
    at = layout.bird_position(bird, blend)
    label = layout.label_area(at, bird.carrier is Carrier.WIDE_LABEL)
    return [label, layout.claim_area(bird, at)] if bird.claim else [label]


class CarriedView:
    """Draws each question in the sky, on whatever its bird carries."""

    def __init__(self, rules: Rules, birds: BirdsView) -> None:
        self._rules = rules
        self._birds = birds
        self._asked: dict[int, _Asked] = {}
        self._answered: list[_Answered] = []
        self._time = 0.0
        self._blend = 0.0
        self._reduced_motion = False

    def add(self, bird: Bird) -> None:
        delay = LABEL_DELAY_SECONDS if bird.carrier.is_label else 0
        self._asked[bird.id] = _Asked(self._time + delay)
        if not bird.carrier.is_label:
            self._make_way_for(bird)
        self._answered = [
            each for each in self._answered if each.bird.carrier is not Carrier.BANNER
        ]

    def unroll(self, bird: Bird) -> None:
        self._asked[bird.id] = _Asked(self._time, was_sealed=True)

    def show_solved(self, bird: Bird, question: Problem) -> None:
        """Show a question with its answer, on the bird or where the bird was."""
        if bird in self._rules.birds:
            shown_at = self._time + NEXT_QUESTION_DELAY_SECONDS
            self._asked[bird.id] = _Asked(shown_at, last_solved=question)
        else:
            ends_at = self._time + SOLVED_SECONDS
            self._answered.append(_Answered(bird, question, None, True, ends_at))

    def show_missed(self, bird: Bird, given: str | None, seconds: float) -> None:
        """Show the answer on a card or a banner, and any wrong choice that was made."""
        if bird in self._rules.birds:
            self._asked[bird.id].wrong_choice = given
        else:
            ends_at = self._time + seconds
            self._answered.append(_Answered(bird, bird.question, given, False, ends_at))

    def make_way_for_ribbon(self) -> None:
        self._answered = [each for each in self._answered if each.bird.carrier.is_label]

    @property
    def seconds_to_read(self) -> float:
        """How much longer the answer to a missed card or banner will be shown."""
        ends = [each.ends_at for each in self._answered if not each.was_hit]
        return max(ends, default=self._time) - self._time

    @property
    def is_showing_choices(self) -> bool:
        return self._rules.choosing is not None or any(
            each.question.choices for each in self._answered
        )

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        self._time += seconds
        self._blend = blend
        self._reduced_motion = reduced_motion
        self._asked = {bird.id: self._asked[bird.id] for bird in self._rules.birds}
        self._answered = [each for each in self._answered if self._time < each.ends_at]

    def draw(self, canvas: Canvas, choice_cursor: int | None) -> None:
        self._draw_answered(canvas)
        for bird in self._rules.open_birds:
            if self._is_unrolling(bird):
                self._draw_unrolling(canvas, bird)
            elif bird.carrier is Carrier.BANNER:
                self._draw_banner(canvas, bird, choice_cursor)
            elif bird.carrier is Carrier.CARD:
                self._draw_card(canvas, bird)
            else:
                self._draw_label(canvas, bird)

    def _make_way_for(self, bird: Bird) -> None:
        """Take down the answers on the side of the sky that a bird is entering."""
        side = layout.is_on_right(layout.bird_position(bird))
        self._answered = [
            each
            for each in self._answered
            if layout.is_on_right(layout.bird_position(each.bird)) != side
        ]

    def _is_unrolling(self, bird: Bird) -> bool:
        asked = self._asked[bird.id]
        is_recent = self._time - asked.shown_at < scrolls.UNROLL_SECONDS
        return asked.was_sealed and is_recent and not self._reduced_motion

    def _draw_unrolling(self, canvas: Canvas, bird: Bird) -> None:
        age = self._time - self._asked[bird.id].shown_at
        sheet = areas_of(bird, self._blend)[0]
        if not bird.carrier.is_label:
            cards.draw_ropes(canvas, self._birds.drawn_position(bird), sheet)
            with canvas.clipped_to(scrolls.unrolled_part(sheet, age)):
                cards.draw_blank(canvas, sheet, style.PARCHMENT)
            scrolls.draw_roll(canvas, sheet, age)
            return
        centre = layout.label_centre(self._birds.position(bird), sheet.width)
        with (
            canvas.clipped_to(scrolls.unrolled_part(sheet, age)),
            canvas.moved(*centre),
        ):
            width = self._draw_bubble(canvas, bird).width
        scrolls.draw_roll(canvas, Rect.around(sheet.centre, width, sheet.height), age)

    def _draw_label(self, canvas: Canvas, bird: Bird) -> None:
        asked = self._asked[bird.id]
        age = self._time - asked.shown_at
        max_width = areas_of(bird, self._blend)[0].width
        bird_at = self._birds.position(bird)
        x, y = layout.label_centre(bird_at, max_width)
        if age >= 0 and not (asked.was_sealed or self._reduced_motion):
            y += LABEL_HOP_PIXELS * (1 - overshoot(age / LABEL_HOP_SECONDS))
        with canvas.moved(x, y):
            if bird.is_solved:
                labels.draw_solved(canvas, bird.question.translated, max_width)
            elif age >= 0:
                self._draw_bubble(canvas, bird)
            elif asked.last_solved:
                labels.draw_solved(canvas, asked.last_solved.translated, max_width)
        if age < 0:
            return
        if bird.claim:
            area = layout.claim_area(bird, bird_at)
            verdict = bird.is_honest if bird.is_copied else None
            is_on_right = layout.is_on_right(bird_at)
            pairs.draw_claim(canvas, bird.claim.shown, area, is_on_right, verdict)
        if bird.kind is BirdKind.CLOUD:
            fuse = Rect.around((bird_at[0], bird_at[1] + FUSE_DROP), *FUSE_SIZE)
            self._draw_time_bar(canvas, bird, fuse)

    def _draw_bubble(self, canvas: Canvas, bird: Bird) -> Rect:
        is_dangerous = self._birds.is_dangerous(bird)
        fill = style.GOLD if self._birds.is_marked(bird) else style.CREAM
        edge = style.RED if is_dangerous else style.INK
        bubble = labels.draw_question(canvas, bird.question.translated, fill, edge)
        if bird.kind is BirdKind.BLUE:
            labels.draw_pips(canvas, bubble, questions_left=len(bird.questions))
        if is_dangerous:
            labels.draw_alarm(canvas, bubble)
        return bubble

    def _draw_card(self, canvas: Canvas, bird: Bird) -> None:
        area = layout.card_area(bird, self._blend)
        area = area.moved(self._tow_offset(bird, area.centre), 0)
        fill = style.GOLD if bird is self._rules.target else style.PARCHMENT
        cards.draw_ropes(canvas, self._birds.drawn_position(bird), area)
        if self._is_blank(bird):
            cards.draw_blank(canvas, area, fill)
        else:
            cards.draw_card(canvas, bird.question.translated, area, fill)
        self._draw_time_left(canvas, bird, area)

    def _draw_banner(self, canvas: Canvas, bird: Bird, cursor: int | None) -> None:
        question = bird.question.translated
        parts = banner_of(bird)
        is_blank = self._is_blank(bird)
        with canvas.moved(self._tow_offset(bird, parts.cloth.centre)):
            if is_blank:
                banners.draw_blank(canvas, parts)
            else:
                banners.draw_banner(canvas, question, parts)
            self._draw_fledglings(canvas, parts, parts.cloth)
            self._draw_time_left(canvas, bird, parts.cloth)
        if not parts.choices:
            return
        marks: tuple[choices.Mark, ...] = ()
        if self._rules.is_revealed(bird):
            marks = choices.marks_of(bird.question, self._asked[bird.id].wrong_choice)
        with canvas.moved(self._tow_offset(bird, parts.choices[-1].centre)):
            if cursor is not None:
                choices.draw_cursor(canvas, parts.choices[cursor])
            choices.draw_choices(
                canvas, question, parts, marks, keeps_numbers=True, is_blank=is_blank
            )
            self._draw_fledglings(canvas, parts, choices.ladder_top(parts))

    def _draw_fledglings(
        self, canvas: Canvas, parts: BannerLayout, load: Rect, is_startled: bool = False
    ) -> None:
        if not parts.is_spread:
            time = 0 if self._reduced_motion else self._time
            banners.draw_fledglings(canvas, load, time, is_startled)

    def _is_blank(self, bird: Bird) -> bool:
        age = self._time - self._asked[bird.id].shown_at
        return age < BLANK_SECONDS and not self._reduced_motion

    def _tow_offset(self, bird: Bird, at: Point) -> float:
        """Return how far something still is from its place, as it is towed in."""
        if self._reduced_motion or self._asked[bird.id].was_sealed:
            return 0
        age = self._time - self._asked[bird.id].shown_at
        distance = layout.TOW_PIXELS * (1 - ease_out(age / ENTRANCE_SECONDS))
        return distance if layout.is_on_right(at) else -distance

    def _draw_time_left(self, canvas: Canvas, bird: Bird, area: Rect) -> None:
        """Draw a bar under a large question, whose reader is not watching its bird."""
        if not bird.speed:
            return
        track = Rect.around((area.centre[0], area.bottom), *TIME_BAR_SIZE)
        self._draw_time_bar(canvas, bird, track)
        if self._birds.is_dangerous(bird):
            labels.draw_alarm(canvas, area)

    def _draw_time_bar(self, canvas: Canvas, bird: Bird, track: Rect) -> None:
        is_dangerous = self._birds.is_dangerous(bird)
        length = round((track.width - track.height) * bird.distance / LANE_LENGTH)
        left = track._replace(width=track.height + length).inset(3)
        canvas.box(track, style.INK, FULLY_ROUND)
        canvas.box(left, style.ROSE if is_dangerous else style.GOLD, FULLY_ROUND)

    def _draw_answered(self, canvas: Canvas) -> None:
        """Draw them newest first, leaving out any that would overlap another."""
        if not self._answered:
            return
        birds = self._rules.open_birds
        covered = [area for bird in birds for area in areas_of(bird, self._blend)]
        for answered in reversed(self._answered):
            bird = answered.bird
            question = answered.question.translated
            area = areas_of(bird)[0]
            centre = layout.label_centre(layout.bird_position(bird), SOLVED_LABEL_WIDTH)
            if bird.carrier.is_label:
                x = centre[0] - SOLVED_LABEL_WIDTH / 2
                area = area._replace(x=x, width=SOLVED_LABEL_WIDTH)
            if any(map(area.overlaps, covered)):
                continue
            covered.append(area)
            opacity = linear((answered.ends_at - self._time) / FADE_SECONDS)
            with canvas.moved(alpha=stepped(opacity, steps=6)):
                if bird.carrier is Carrier.BANNER:
                    self._draw_answered_banner(canvas, answered)
                elif bird.carrier is Carrier.CARD:
                    cards.draw_solved(canvas, question, area)
                else:
                    with canvas.moved(*centre):
                        labels.draw_solved(canvas, question, SOLVED_LABEL_WIDTH)

    def _draw_answered_banner(self, canvas: Canvas, answered: _Answered) -> None:
        question = answered.question.translated
        parts = banner_of(answered.bird)
        banners.draw_banner(canvas, question, parts)
        self._draw_fledglings(canvas, parts, parts.cloth, answered.was_hit)
        if parts.choices:
            marks = choices.marks_of(answered.question, answered.given)
            choices.draw_choices(canvas, question, parts, marks)
            top = choices.ladder_top(parts)
            self._draw_fledglings(canvas, parts, top, answered.was_hit)
        else:
            banners.draw_answer_tag(canvas, question, parts.cloth)
