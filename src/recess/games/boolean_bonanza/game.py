"""Boolean Bonanza, as the arcade sees it."""

from functools import partial

from recess.engine.i18n import N_
from recess.game_api.capabilities import ShowsPlayerName, TurnTaking
from recess.game_api.game import Game
from recess.game_api.modes import Mode, Welcome
from recess.game_api.teaching import Subject, TallyLabels
from recess.game_api.view import SoundCaptions
from recess.games.boolean_bonanza.card import CARD
from recess.games.boolean_bonanza.content import exam, questions
from recess.games.boolean_bonanza.controls import BINDINGS, REMAPPABLE
from recess.games.boolean_bonanza.rules import levels
from recess.games.boolean_bonanza.rules.game_rules import (
    CAMPAIGN,
    RULESET,
    Rules,
    mode_id,
)
from recess.games.boolean_bonanza.view.game_view import GameView
from recess.games.boolean_bonanza.view.hud import medal_art
from recess.games.boolean_bonanza.view.style import art
from recess.games.boolean_bonanza.view.summary import summarise
from recess.games.boolean_bonanza.view.tips import TIPS
from recess.learning.assessments import Assessment

BOARDS = {
    3: (N_("3×3"), N_("3×3 untimed"), N_("One operator.")),
    4: (N_("4×4"), N_("4×4 untimed"), N_("Meet NOT.")),
    5: (N_("5×5"), N_("5×5 untimed"), N_("Two operators.")),
    6: (N_("6×6"), N_("6×6 untimed"), N_("Order matters.")),
}


def _award(size: int, score: int) -> str | None:
    return (
        medal_art(medal, "-small")
        if (medal := levels.timed(size).medal(score))
        else None
    )


def _board_mode(size: int) -> Mode:
    title, untimed_title, blurb = BOARDS[size]
    untimed = Mode(mode_id(size, timed=False), untimed_title, blurb, "shell/icon-leaf")
    return Mode(
        mode_id(size),
        title,
        blurb,
        art(f"icon-board-{size}"),
        untimed=untimed,
        medal=partial(_award, size),
    )


_TIMED = [_board_mode(size) for size in levels.SIZES]

GAME = Game[Rules](
    card=CARD,
    ruleset=RULESET,
    modes=(
        *_TIMED,
        Mode(
            CAMPAIGN, N_("Campaign"), N_("Bigger boards, less time."), "shell/icon-flag"
        ),
        *(mode.untimed for mode in _TIMED if mode.untimed),
    ),
    tips=TIPS,
    bindings=BINDINGS,
    view=GameView,
    summary=summarise,
    subject=Subject(
        questions.SKILLS,
        questions.describe,
        questions.explain,
        Assessment("logic", N_("True, False or Error?"), exam.forms),
        TallyLabels(
            right=N_("{count} True"),
            missed=N_("and {wrong} False"),
            accuracy=N_("Were True"),
            pace=N_("A line"),
            right_title=N_("True lines"),
            pace_title=N_("Seconds a line"),
        ),
        tallies_all_time=True,
    ),
    welcome=Welcome.TUTORIAL_OFFERED,
    remappable=REMAPPABLE,
    captions=SoundCaptions(
        texts={
            art("tick"): N_("The clock ticks"),
            art("time-up"): N_("The buzzer sounds"),
            art("medal"): N_("A medal clangs"),
            art("lapse"): N_("The combo fizzles"),
            "shell/deny": N_("Not allowed"),
        },
        top_left=(900, 512),
    ),
    daily_mode=CAMPAIGN,
    capabilities=(
        TurnTaking(),
        ShowsPlayerName(),
    ),
)
