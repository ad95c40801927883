"""How a run moves on and ends: its stages, and the loss of hearts."""

from collections.abc import Iterator

from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.content.lesson import STAGE_COUNT
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.events import Event
from recess.games.math_apocalypse.rules.king import King
from recess.games.math_apocalypse.rules.modes import Progression
from recess.games.math_apocalypse.rules.sprint import SPRINT_TICKS, sprint_stage
from recess.games.math_apocalypse.rules.state import STAGE_PAUSE_TICKS, RunState

LOST_HEART_PAUSE_TICKS = seconds(3)


def check(run: RunState) -> Iterator[Event]:
    """Begin the next stage, or end the run, if either is due."""
    if run.outcome:
        return
    match run.mode.progression:
        case Progression.RAID:
            pass
        case _ if run.king:
            if not run.king.health:
                yield from _end(run, Outcome.WON)
        case Progression.SCRIPT:
            if run.stage_progress == 1:
                yield from _end(run, Outcome.WON)
        case Progression.CLOCK:
            if run.tick >= SPRINT_TICKS:
                yield from _end(run, Outcome.FINISHED)
            elif sprint_stage(run.tick) > run.stage:
                yield from _begin_next_stage(run)
        case progression if run.base_points >= run.mode.goal(run.stage):
            if progression is Progression.FIVE_STAGES and run.stage == STAGE_COUNT:
                yield from _end(run, Outcome.WON)
            else:
                yield from _begin_next_stage(run)


def has_heart_to_lose(run: RunState) -> bool:
    is_spared = run.is_down or run.tick < run.grace_end_tick
    return run.hearts is not None and not is_spared


def crack_heart(run: RunState) -> bool:
    """Crack a heart, if the player has any, and return whether that broke it."""
    return run.hearts is not None and has_heart_to_lose(run) and run.hearts.crack()


def lose_heart(run: RunState) -> Iterator[Event]:
    """Take a heart, if the player has any. Losing the last ends any run but a raid."""
    if run.hearts is None or not has_heart_to_lose(run):
        return
    run.hearts.lose_one()
    if run.mode.progression is Progression.RAID:
        if not run.hearts.left:
            yield events.WentDown()
        return
    run.pause_end_tick = max(run.pause_end_tick, run.tick + LOST_HEART_PAUSE_TICKS)
    if not run.hearts.left:
        yield from _end(run, Outcome.LOST)


def _begin_next_stage(run: RunState) -> Iterator[Event]:
    run.stage += 1
    run.hits_in_stage = 0
    if run.mode.pauses_between_stages:
        run.pause_end_tick = run.tick + STAGE_PAUSE_TICKS
        yield from _scatter_birds(run)
    if run.hearts:
        run.hearts.begin_stage()
    yield events.StageBegan(run.stage)
    if run.mode.has_king and run.stage == STAGE_COUNT:
        run.king = King(run.seed, run.pause_end_tick)
        yield events.KingArrived()


def _end(run: RunState, outcome: Outcome) -> Iterator[Event]:
    run.outcome = outcome
    run.entry = ""
    run.storm.clear()
    if run.king:
        run.king.announced = None
    yield from _scatter_birds(run)
    yield events.GameEnded(outcome)


def _scatter_birds(run: RunState) -> Iterator[Event]:
    yield from run.attempts.settle(run.tick)
    for bird in list(run.birds):
        run.remove(bird)
        yield events.BirdFled(bird)
