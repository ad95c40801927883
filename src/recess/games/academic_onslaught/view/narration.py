"""What a screen reader is told."""

from recess.engine.frame import Narration
from recess.engine.i18n import _
from recess.games.academic_onslaught.rules.game_rules import Phase, Rules
from recess.games.academic_onslaught.rules.transcript import cumulative_gpa
from recess.games.academic_onslaught.view import banners, grade_note, wording
from recess.games.academic_onslaught.view.instructions import instruction_lines
from recess.games.academic_onslaught.view.menu import EnrolmentMenu
from recess.games.academic_onslaught.view.transcript import verdict


def narrate(
    rules: Rules, menu: EnrolmentMenu, how_to_move: str, announcement: str
) -> Narration:
    if rules.is_showing_transcript:
        stamp, sentence = verdict(rules)
        gpa = wording.format_gpa(cumulative_gpa(rules.transcript))
        total = _("Cumulative GPA: {gpa}.").format(gpa=gpa)
        return Narration(f"{stamp}. {sentence} {total}", menu.spoken_focus)
    banner = " ".join(banners.banner_text(rules, how_to_move))
    if rules.phase is Phase.ARRIVING:
        if not menu.shows_instructions:
            return Narration(banner, menu.spoken_focus)
        lines = [" ".join(line) for line in instruction_lines(rules.mode)]
        return Narration(" ".join(lines), menu.spoken_focus)
    if rules.phase is Phase.GRADING and not rules.mode.is_tutorial:
        letter = rules.transcript[-1].grade.letter
        return Narration(f"{banner} {letter} {grade_note.remark(rules)}")
    news = banners.final_warning(rules) or announcement
    reading = wording.format_meter(rules.meter, rules.mode)
    meter = f"{wording.meter_name(rules.mode)} {reading}"
    return Narration(f"{banner} {news}".strip(), meter)
