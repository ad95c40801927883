from recess.engine.i18n import _
from recess.game_api.view import NextMode, Summary, SummaryFact
from recess.games.academic_onslaught.content.terms import DEGREE
from recess.games.academic_onslaught.rules.game_rules import Rules, Stage
from recess.games.academic_onslaught.rules.transcript import cumulative
from recess.games.academic_onslaught.view.hud import semester_name
from recess.games.academic_onslaught.view.papers import verdict
from recess.games.academic_onslaught.view.style import art, gpa


def summarise(college: Rules) -> Summary:
    slacks = college.slacks
    facts = (
        SummaryFact(
            art("icon-gpa"),
            gpa(cumulative(college.lines)),
            _("Nap point average") if slacks else _("Cumulative GPA"),
        ),
        SummaryFact(
            art("icon-paper"),
            str(sum(line.earned for line in college.lines)),
            _("Credits"),
        ),
        SummaryFact(art("icon-streak"), str(college.best_streak), _("Longest streak")),
    )
    reached = _("You got as far as {semester}.").format(
        semester=semester_name(max(1, college.semester))
    )
    if college.has_graduated:
        if college.semester == DEGREE:
            reached = _("You lasted all eight semesters.")
        onward = None if slacks else NextMode(_("Slack or Die"), "slack-or-die")
        return Summary(
            verdict(college)[0],
            reached,
            art("sloth" if slacks else "diploma"),
            next_mode=onward,
            facts=facts,
        )
    is_out = college.stage is Stage.OUT
    headline = (
        _("Taking a gap year")
        if not is_out
        else _("Dean's List")
        if slacks
        else _("Ineligible To Re-register")
    )
    return Summary(
        headline,
        reached,
        art("rosette" if slacks else "letter"),
        offers_slower=is_out,
        facts=facts,
    )
