"""The words of the teacher's controls, which are HTML round the projector's picture."""

from recess.engine.i18n import _


def control_words() -> dict[str, str]:
    """Return each element's text in the current language, by its id."""
    return {
        "progress": _("Loading"),
        "reason": _("Recess could not load. Check the connection."),
        "retry": _("Try again"),
        "controls": _("The teacher's controls"),
        "start-word": _("Start"),
        "waiting": _("Waiting for the first player"),
        "cancel-word": _("Close the lobby"),
        "pause-word": _("Pause"),
        "resume-word": _("Carry on"),
        "end-word": _("End"),
        "players-word": _("Players"),
        "back-word": _("Back"),
        "next-word": _("Next"),
        "coming": _("One moment"),
        "again-word": _("Play again"),
        "finish-word": _("Finish"),
        "sound-word": _("Sound"),
        "fullscreen-word": _("Fullscreen"),
        "lost": _("The connection is lost. Trying again…"),
        "unsent": _("That did not reach the server. Try again."),
        "gone": _("This game has been closed, or you have been signed out."),
        "leave": _("Leave"),
        "end-question": _("End the game now?"),
        "end-note": _("Everyone goes to the results. Their answers are kept."),
        "keep-playing": _("Keep playing"),
        "end-now": _("End the game"),
        "players-heading": _("Players"),
        "players-done": _("Done"),
        "nobody": _("Nobody has joined yet."),
        "absentees-heading": _("Not here yet"),
        "in-test-word": _("In a test. Will join when it is done."),
        "remove-word": _("Remove"),
        "readmit-word": _("Let back in"),
        "away-word": _("Not connected"),
    }
