"""How an answer is judged, and what a hit or a miss does."""

from collections.abc import Iterator

from recess.games.math_apocalypse.rules import events, progress
from recess.games.math_apocalypse.rules.choosing import (
    WRONG_CHOICE_PAUSE_TICKS,
    wrong_choice_points,
)
from recess.games.math_apocalypse.rules.enemies import Bird, BirdKind
from recess.games.math_apocalypse.rules.events import Event
from recess.games.math_apocalypse.rules.habits import AnswerTimes, Choice
from recess.games.math_apocalypse.rules.modes import Progression
from recess.games.math_apocalypse.rules.scoring import (
    REVEALED_POINTS,
    STREAK_TO_DOUBLE,
    bird_points,
)
from recess.games.math_apocalypse.rules.state import RunState
from recess.games.math_apocalypse.rules.targeting import READING_TICKS
from recess.learning.answers import Match
from recess.learning.entry import is_readable


def cast(run: RunState) -> Iterator[Event]:
    """Judge the entry. It hits whichever bird has that answer, picked or not."""
    given = run.entry.strip()
    birds = run.open_birds
    answers = [bird.question.answer for bird in birds]
    if answers and not is_readable(given, answers):
        yield events.EntryUnreadable()
        return
    run.entry = ""
    marks = [answer.mark(given) for answer in answers]
    late_answers = run.targeting.late_answers(run.typing_start_tick)
    is_late = any(each.mark(given) is not Match.WRONG for each in late_answers)
    if magpie := next((bird for bird in birds if bird.claims(given)), None):
        yield _copy_claim(run, magpie)
    elif Match.RIGHT in marks:
        yield from _answer_rightly(run, birds[marks.index(Match.RIGHT)], given)
    elif Match.NEAR in marks:
        yield events.SpellNearlyRight(birds[marks.index(Match.NEAR)], given)
        return
    elif not birds or is_late:
        yield events.SpellFizzled()
    else:
        yield from _miss(run, given)
    run.last_cast_tick = run.tick


def choose(run: RunState, bird: Bird, number: int) -> Iterator[Event]:
    """Judge a choice, unless it came too soon to have been meant for this bird."""
    choices = bird.question.choices
    is_read = run.tick >= bird.asked_tick + READING_TICKS
    if not (is_read and 1 <= number <= len(choices)):
        return
    given = choices[number - 1]
    run.typing_start_tick = run.tick
    if bird.question.answer.accepts(given):
        yield from _answer_rightly(run, bird, given)
    else:
        yield from _miss_choice(run, bird, given)
    run.last_cast_tick = run.tick


def _choice(run: RunState) -> Choice:
    times = AnswerTimes(run.last_cast_tick, run.typing_start_tick, run.tick)
    return run.targeting.choice(run.open_birds, times)


def _copy_claim(run: RunState, magpie: Bird) -> Event:
    """Record nothing, since the answer was on show. It tells nothing of the pupil."""
    magpie.is_copied = True
    magpie.lunge()
    run.targeting.picked_id = None
    return events.ClaimCopied(magpie, is_true=magpie.is_honest)


def _answer_rightly(run: RunState, bird: Bird, given: str) -> Iterator[Event]:
    """Credit an answer that was worked out, and hit its bird unless that must wait."""
    if not (run.is_revealed(bird) or bird.is_solved):
        yield from _credit(run, bird, given)
    if bird.is_out_of_turn:
        bird.is_solved = True
        bird.lunge()
        run.targeting.picked_id = None
        yield events.TwinOutOfTurn(bird, given)
    else:
        yield from _hit(run, bird)


def _credit(run: RunState, bird: Bird, given: str) -> Iterator[Event]:
    """Tell the pupil's record and pace of a right answer."""
    choice = _choice(run)
    yield from run.attempts.right(bird, given, choice, run.tick)
    ticks = bird.own_ticks(run.tick - max(bird.asked_tick, run.last_hit_tick))
    # The extra time that a hard question is allowed does not slow the pace.
    run.pace.count_answer(ticks * 100 // bird.question.time_percent)
    run.last_hit_tick = run.tick
    if bird.partner and not bird.partner.is_solved:
        bird.partner.shared_ticks = choice.thinking_ticks(bird.partner)


def _hit(run: RunState, bird: Bird) -> Iterator[Event]:
    question = bird.question
    partner = bird.partner
    is_copied = run.is_revealed(bird)
    run.last_hit_tick = run.tick
    run.hits_in_stage += 1
    run.targeting.note_answered(bird)
    if run.hearts:
        run.hearts.mend()

    is_downed = len(bird.questions) == 1
    if is_downed:
        points = _award_points(run, bird)
        run.remove(bird)
    else:
        points = 0
        bird.ask_next_question(run.tick)

    has_doubled = not is_copied and run.combo.count_right()
    streak = STREAK_TO_DOUBLE if has_doubled else run.combo.meter
    yield events.BirdHit(bird, question, is_downed, points, streak)
    if partner and partner.kind is BirdKind.MAGPIE:
        run.remove(partner)
        yield events.BirdFled(partner)
    if has_doubled:
        yield events.MultiplierDoubled(run.combo.multiplier)
    if run.king:
        phase = run.king.phase
        yield from run.king.take_hit(bird, run.tick)
        if run.hearts and run.king.phase > phase:
            run.hearts.begin_phase()


def _award_points(run: RunState, bird: Bird) -> int:
    """Score a downed bird, and return its points after the multiplier."""
    is_copied = run.is_revealed(bird)
    base_points = REVEALED_POINTS if is_copied else bird_points(bird, run.tick)
    points = base_points * run.combo.multiplier
    run.base_points += base_points
    run.score += points
    return points


def _miss(run: RunState, given: str) -> Iterator[Event]:
    has_halved = run.combo.count_wrong()
    yield events.SpellMissed(given, has_halved)
    if run.mode.reveals_answers:
        yield from _miss_with_help(run, given)
        return
    yield from run.attempts.wrong(given, _choice(run), run.tick)
    if run.king:
        yield from run.king.take_miss()
    if run.staff.count_wrong(run.tick):
        is_broken = progress.crack_heart(run)
        yield events.StaffOverheated(took_heart=is_broken)
        if is_broken:
            yield from progress.lose_heart(run)


def _miss_with_help(run: RunState, given: str) -> Iterator[Event]:
    """Settle a miss at once, since it may reveal an answer.

    While an answer is shown, a miss is only a slip in copying it.
    """
    if any(map(run.is_revealed, run.open_birds)):
        return
    yield run.attempts.wrong_at_once(given, _choice(run), run.tick)
    for bird in filter(run.is_revealed, run.open_birds):
        yield events.AnswerRevealed(bird.question)


def _miss_choice(run: RunState, bird: Bird, given: str) -> Iterator[Event]:
    """Show the right choice. There is no second try, or guessing would pay."""
    if run.is_revealed(bird):
        return
    yield from run.attempts.wrong_choice(bird, given, run.tick)
    if run.mode.reveals_answers:
        run.combo.count_wrong()
        yield events.ChoiceMissed(bird, given, lost_points=0, took_heart=False)
        yield events.AnswerRevealed(bird.question)
        return
    base_points = wrong_choice_points(bird.question)
    lost_points = min(run.score, base_points * run.combo.multiplier)
    run.score -= lost_points
    stage_start = min(run.base_points, run.mode.goal(run.stage - 1))
    run.base_points = max(stage_start, run.base_points - base_points)
    run.combo.count_wrong()
    run.remove(bird)
    run.pause_end_tick = run.tick + WRONG_CHOICE_PAUSE_TICKS
    is_struck = _punishes_a_guess(run, bird) and progress.has_heart_to_lose(run)
    if is_struck and bird.is_of_flock:
        run.storm.flock_to_come = 0
    is_broken = is_struck or progress.crack_heart(run)
    yield events.ChoiceMissed(bird, given, lost_points, took_heart=is_broken)
    if run.king:
        yield from run.king.take_miss(regained_health=base_points)
    if is_broken:
        yield from progress.lose_heart(run)


def _punishes_a_guess(run: RunState, bird: Bird) -> bool:
    """Whether a wrong choice costs a heart. Else any guess would be a way out.

    A raid's flock does too, since choices come singly and could never crowd the sky.
    """
    is_raid = run.mode.progression is Progression.RAID
    return bird.kind is BirdKind.CLOUD or (bird.is_of_flock and is_raid)
