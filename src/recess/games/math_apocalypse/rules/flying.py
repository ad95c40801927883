"""How birds enter the sky, cross it, and reach the tower."""

from collections.abc import Iterator

from recess.games.math_apocalypse.rules import events, progress, scrolls
from recess.games.math_apocalypse.rules.enemies import Bird, BirdKind
from recess.games.math_apocalypse.rules.events import Event
from recess.games.math_apocalypse.rules.state import RunState


def release_birds(run: RunState) -> Iterator[Event]:
    """Let in the birds that are due, and open the scrolls that are."""
    if run.outcome:
        return
    newcomers = [] if run.tick < run.pause_end_tick else _make_birds(run)
    run.birds += newcomers
    opened = scrolls.unroll_scrolls(run)
    for bird in newcomers:
        if bird.question.choices:
            run.entry = ""
        yield events.BirdAppeared(bird)
    yield from (events.ScrollUnrolled(bird) for bird in opened if bird not in newcomers)


def _make_birds(run: RunState) -> list[Bird]:
    birds = []
    for plan in run.spawner.release(run):
        run.last_bird_id += 1
        speed_percent = run.mode.speed_percent(run.stage)
        birds.append(Bird(run.last_bird_id, plan, run.tick, speed_percent))
    if birds and birds[0].kind in (BirdKind.TWIN, BirdKind.MAGPIE):
        first, second = birds
        first.partner = second
        second.partner = first
    return birds


def fly_birds(run: RunState) -> Iterator[Event]:
    for bird in run.birds:
        bird.speed = run.storm.speed_of(bird)
        bird.distance = max(0, bird.distance - bird.speed)
    # An arrival may end the game and scatter the rest, so look afresh each time.
    while arrived := [bird for bird in run.birds if not bird.distance]:
        yield from _arrive(run, arrived[0])


def _arrive(run: RunState, bird: Bird) -> Iterator[Event]:
    """Let a bird take a heart. A pair arrives together, and takes only one."""
    together = [bird, bird.partner] if bird.partner else [bird]
    # The view shows the thief's answer, so that must be one that was still needed.
    together.sort(key=lambda each: not each.needs_an_answer)
    for each in together:
        if each.needs_an_answer:
            yield run.attempts.unanswered(each, run.tick)
        run.remove(each)
        run.targeting.note_arrival(each, run.tick)
    run.last_arrival_tick = run.tick
    thief, *others = together
    yield events.BirdArrived(thief, took_heart=progress.has_heart_to_lose(run))
    yield from map(events.BirdFled, others)
    if bird.is_of_flock:
        yield from _scatter_flock(run)
    yield from progress.lose_heart(run)


def _scatter_flock(run: RunState) -> Iterator[Event]:
    """Send a flock off with its thief, so that one attack takes only one heart."""
    run.storm.flock_to_come = 0
    for bird in [bird for bird in run.birds if bird.is_of_flock]:
        run.remove(bird)
        if not bird.is_sealed:
            run.targeting.note_arrival(bird, run.tick)
        yield events.BirdFled(bird)
