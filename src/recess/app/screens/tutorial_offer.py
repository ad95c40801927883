"""The dialog that offers a game's tutorial to someone who has never played it."""

from collections.abc import Callable

from recess.app.context import Context, avatar_of
from recess.app.screens.base import cancel_choice, show_question
from recess.engine.i18n import _


def offer_tutorial(
    context: Context,
    note: str,
    play_tutorial: Callable[[], object],
    just_play: Callable[[], object],
) -> None:
    show_question(
        context,
        heading=_("First time here?"),
        picture=avatar_of(context.player),
        lines=[note],
        choices=[
            cancel_choice(_("Back")),
            (_("Tutorial"), "shell/icon-idea", play_tutorial),
            (_("Just play"), "shell/icon-play", just_play),
        ],
        focus=1,
    )
