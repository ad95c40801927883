"""What the results say, and their replay of the False lines."""

from collections.abc import Sequence

from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.i18n import N_, _, ngettext
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import Outcome
from recess.game_api.view import NextMode, Summary
from recess.games.boolean_bonanza.content.logic import spell
from recess.games.boolean_bonanza.content.questions import Poser
from recess.games.boolean_bonanza.layout import PIXEL
from recess.games.boolean_bonanza.rules.game_rules import CAMPAIGN, Rules, mode_id
from recess.games.boolean_bonanza.rules.levels import SIZES, Medal
from recess.games.boolean_bonanza.view import chips, style
from recess.games.boolean_bonanza.view.hud import MEDAL_GOALS, medal_art
from recess.games.boolean_bonanza.view.style import art

HEADLINES = (
    N_("Time is up!"),
    N_("Bronze medal!"),
    N_("Silver medal!"),
    N_("Gold medal!"),
)
POSES = ("rest-0", "cheer-0", "wow-0", "trophy")
REPLAY_STEP_SECONDS = 1.7
REPLAY_LABEL_WIDTH = 150
REPLAY_MIDDLE = 346
REPLAY_REASON_LEFT = 530


def summarise(game: Rules) -> Summary:
    level = game.round.level
    medal = game.round.medal
    if game.mode == CAMPAIGN:
        won = len(list(filter(None, game.medals)))
        headline = ngettext("{count} round won!", "{count} rounds won!", won).format(
            count=won
        )
        missed = _("Round {number} needed {points} points.").format(
            number=game.number, points=level.medals[0]
        )
        lost = game.outcome is Outcome.LOST
        picture = art("bit-trophy" if won else "bit-rest-0")
        return Summary(
            headline if won else _("Until next time"),
            missed if lost else "",
            picture,
            lost and not won,
            draw_mistakes=replay,
        )
    if game.outcome is None:
        return Summary(
            _("Until next time"), "", art("bit-idle-0"), draw_mistakes=replay
        )
    size = level.size + 1
    onward = (
        NextMode(
            _("Next: {size}×{size}").format(size=size), mode_id(size, not level.flat)
        )
        if size in SIZES
        else None
    )
    if level.flat:
        return Summary(
            _("Well practised!"),
            _("Now try it against the clock."),
            art("bit-cheer-0"),
            next_mode=onward,
            draw_mistakes=replay,
        )
    goal = (
        _("There is no better medal.")
        if medal is Medal.GOLD
        else _(MEDAL_GOALS[medal]).format(points=level.medals[medal] - game.score)
    )
    if (
        not medal
    ):  # A bigger board is no help to a player who has missed bronze on this one.
        onward = NextMode(_("Untimed"), mode_id(level.size, timed=False))
    picture = art(f"bit-{POSES[medal]}")
    prize = medal_art(medal) if medal else ""
    return Summary(_(HEADLINES[medal]), goal, picture, not medal, onward, replay, prize)


def replay(
    canvas: Canvas, strip: Rect, mistakes: Sequence[Poser], seconds: float
) -> None:
    """Each line shrinks a step at a time, rests at False, and gives way to the next."""
    frames = [
        (number, line, step)
        for number, line in enumerate((each.expression for each in mistakes), 1)
        for step in (*chips.steps_of(line), None)
    ]
    number, line, step = frames[int(seconds / REPLAY_STEP_SECONDS) % len(frames)]
    steps = chips.steps_of(line)
    blocks = step.before if step else steps[-1].after
    canvas.box(strip, style.INK, 16)
    top = strip.centre[1] - chips.HEIGHT / 2
    words = style.SMALL._replace(size=20)
    with canvas.without_narration():
        place = _("Replay {number} of {count}").format(
            number=number, count=len(mistakes)
        )
        canvas.text(
            place, strip.inset(16, 2)._replace(width=REPLAY_LABEL_WIDTH), words, LEFT
        )
        if step:
            part = chips.part_of(blocks, (strip.x + REPLAY_MIDDLE, top), step)
            canvas.box(part.inset(-PIXEL), style.GOLD, PIXEL)
        else:
            canvas.sprite(
                art("icon-false"), (strip.x + REPLAY_MIDDLE + 52, strip.centre[1])
            )
        chips.draw_chips(canvas, blocks, (strip.x + REPLAY_MIDDLE, top))
        reason = step.reason if step else f"{spell(line)} = {spell(blocks)}"
        canvas.text(reason, strip.trimmed(REPLAY_REASON_LEFT, 2, 12, 2), style.WORDS)
