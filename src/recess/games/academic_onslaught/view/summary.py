"""How a run ended, for the results screen."""

from recess.engine.i18n import _
from recess.game_api.view import NextMode, Summary, SummaryFact
from recess.games.academic_onslaught.content.levels import DEGREE_SEMESTERS
from recess.games.academic_onslaught.rules.game_rules import Phase, Rules
from recess.games.academic_onslaught.rules.transcript import cumulative_gpa
from recess.games.academic_onslaught.view import wording
from recess.games.academic_onslaught.view.style import art
from recess.games.academic_onslaught.view.transcript import verdict


def summarise(rules: Rules) -> Summary:
    is_slacker = rules.mode.is_slacker
    if rules.has_graduated:
        harder = NextMode(_("Slack or Die"), "slack-or-die")
        return Summary(
            headline=verdict(rules).stamp,
            detail=_how_far(rules),
            picture=art("sloth" if is_slacker else "diploma"),
            next_mode=None if is_slacker else harder,
            facts=_facts(rules),
        )
    is_out = rules.phase is Phase.OUT
    failure = _("Dean's List") if is_slacker else _("Ineligible To Re-register")
    return Summary(
        headline=failure if is_out else _("Taking a gap year"),
        detail=_how_far(rules),
        picture=art("rosette" if is_slacker else "letter"),
        offers_slower=is_out,
        facts=_facts(rules),
    )


def _how_far(rules: Rules) -> str:
    if rules.has_graduated and rules.semester == DEGREE_SEMESTERS:
        return _("You lasted all eight semesters.")
    semester = wording.semester_name(max(1, rules.semester))
    return _("You got as far as {semester}.").format(semester=semester)


def _facts(rules: Rules) -> tuple[SummaryFact, ...]:
    gpa = wording.format_gpa(cumulative_gpa(rules.transcript))
    credits = sum(record.earned for record in rules.transcript)
    return (
        SummaryFact(art("icon-gpa"), gpa, wording.average_name(rules.mode)),
        SummaryFact(art("icon-paper"), str(credits), _("Credits")),
        SummaryFact(art("icon-streak"), str(rules.best_streak), _("Longest streak")),
    )
