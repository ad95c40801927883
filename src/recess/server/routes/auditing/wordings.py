"""What the audit log says of each route that posts or downloads, by its function.

A plain sentence is logged when its route answers without an error, and has either
committed a change in the request's `Db` or sent a file. These gaps fill themselves:

    {class}, {pupil}    from `class_id` and `pupil_id` in the address
    {work}              from `assignment_id`, `unit_id` or `work_id` in the address
    {staff}             from `teacher_id` in the address, or the form's field `teacher`
    {other_class}       from the form's field `to`
    {typed_email}       the form's field `email`, and so on, but never a pupil's details

A route fills any other with `recording.mention`.
"""

from recess.server.routes.auditing.kinds import (
    Always,
    Either,
    IfFilled,
    LeftOut,
    OneOf,
    Wording,
)

ONLY_A_PREVIEW = LeftOut("It shows what would happen, and saves nothing.")
NO_PUPILS_DATA = LeftOut("The file holds nothing about any pupil.")

_SCHOOL: dict[str, Wording | LeftOut] = {
    "account.change_password": "Changed their own password",
    "school.staff.invite": Either(
        "is_administrator",
        yes="Invited {typed_email} as an administrator",
        no="Invited {typed_email} as a teacher",
    ),
    "school.staff.renew_link": "Made a link that sets the password of {staff}",
    "school.staff.change_member": Either(
        "is_administrator",
        yes="Saved {staff} as an administrator, with the email {typed_email}",
        no="Saved {staff} as a teacher, with the email {typed_email}",
    ),
    "school.staff.remove": "Removed {staff} from the staff",
    "school.class_teachers.add_teacher": Either(
        "is_cover",
        yes="Let {staff} cover {class} until {typed_until}",
        no="Made {staff} a teacher of {class}",
    ),
    "school.class_teachers.remove_teacher": "Took {staff} off {class}",
    "school.lists.preview": ONLY_A_PREVIEW,
    "school.lists.apply": "Imported the school's list: {summary}",
    "school.lists.invite_newcomers": "Made links for {count} imported teachers",
    "school.audit.download_log": "Downloaded the audit log",
}

_BACKUPS: dict[str, Wording | LeftOut] = {
    "people.backups.download": "Downloaded a backup of the whole school",
    "people.backups.check_upload": ONLY_A_PREVIEW,
    "people.backups.check_kept_copy": ONLY_A_PREVIEW,
    "people.backups.retry": LeftOut("It only does what is done every hour."),
    "school.data.search": LeftOut("It only lists pupils, and what is typed is a name."),
    "school.data.export_pupil": "Downloaded all that is stored about {pupil}",
    "school.data.erase_pupil": "Erased a pupil, with all their work",
    "school.data.set_retention": "Chose to keep leavers for {period}",
    "people.backups.restore": Always("Restored the whole school from a backup"),
    "people.backups.cancel": LeftOut("It only drops an upload that was never used."),
}

_CLASSES: dict[str, Wording | LeftOut] = {
    "people.roster.preview": ONLY_A_PREVIEW,
    "people.roster.enrol": "Saved a list of pupils for {saved_class}",
    "people.classes.rename": "Renamed the class {class} to {typed_name}",
    "people.classes.renew_code": "Gave {class} a new class code",
    "people.classes.roll_over": "Rolled {class} on to next year, as {typed_name}",
    "people.classes.archive": "Archived the class {class}",
    "people.classes.restore": "Restored the class {class}",
    "people.classes.delete": "Deleted the class {class} and its work",
}

_PUPILS: dict[str, Wording | LeftOut] = {
    "people.cards.show_cards": Always("Opened login cards of {class}"),
    "people.editing.change_details": "Changed the details of {pupil} in {class}",
    "people.editing.renew_pin": "Gave {pupil} in {class} a new PIN",
    "people.editing.move": Either(
        "stays",
        yes="Added {pupil} of {class} to {other_class}",
        no="Moved {pupil} from {class} to {other_class}",
    ),
    "people.editing.archive": "Archived {pupil} in {class}",
    "people.editing.restore": "Restored {pupil} to {class}",
    "people.editing.delete": "Deleted {pupil} from {class}, with their work",
    "people.merging.merge": "Merged another record into {pupil} in {class}",
    "people.pupils.set_hints": "Changed the hints that tell namesakes apart in {class}",
    "people.pupils.import_work": "Imported pupils' saved work into {class}",
}

_TEACHING: dict[str, Wording | LeftOut] = {
    "teaching.board.set_options": "Changed the free-play options of {class}",
    "teaching.board.set_joining": Either(
        "open", yes="Opened joining for {class}", no="Closed joining for {class}"
    ),
    "teaching.board.set_stopped": Either(
        "stopped", yes="Stopped the games in {class}", no="Let {class} play again"
    ),
    "teaching.board.gather_pupils": "Brought the devices of {class} to its lesson",
    "teaching.board.let_in": "Let a device sign in as {pupil} in {class}",
    "teaching.assign.assign": "Set {work} for {class}",
    "teaching.assign.edit": "Edited {work} in {class}",
    "teaching.units.assign": "Set {work} for {class}",
    "teaching.units.edit": "Edited {work} in {class}",
    "teaching.work.set_now": Either(
        "now",
        yes="Started {work} as the lesson in {class}",
        no="Ended {work} as the lesson in {class}",
    ),
    "teaching.work.close": "Closed {work} in {class}",
    "teaching.work.reopen": "Reopened {work} in {class}",
    "teaching.work.move_everyone_on": "Moved everyone in {class} on in {work}",
    "teaching.work.give_to_more": "Gave {work} to more pupils of {class}",
    "teaching.work.copy": "Copied {work} from {class} to {other_class}",
    "teaching.work.delete": "Deleted an assignment or unit of {class}",
    "teaching.assignments.decide_for_pupil": OneOf(
        "decision",
        {
            "excuse": "Excused {pupil} in {class} from {work}",
            "expect": "Stopped excusing {pupil} in {class} from {work}",
            "move-on": "Moved {pupil} in {class} on in {work}",
            "move-back": "Moved {pupil} in {class} back in {work}",
            "reopen": "Reopened {work} for {pupil} in {class}",
            "close": "Closed {work} for {pupil} in {class}",
        },
    ),
    "teaching.assignments.move_everyone_back": "Moved {class} back in {work}",
    "teaching.assignments.set_extra_time": (
        "Changed the extra time of {pupil} in {class} for {work}"
    ),
    "teaching.groups.add": "Added a group to {class}",
    "teaching.groups.change": "Changed a group of {class}",
    "teaching.groups.delete": "Deleted a group of {class}",
    "misconceptions.pages.set_practice": "Set practice on a misconception in {class}",
    "misconceptions.pages.take_back_practice": (
        "Took back practice on a misconception in {class}"
    ),
    "reports.pupils.give_or_cancel_resit": IfFilled(
        "cancel",
        filled="Took back a resit of {work} from {pupil} in {class}",
        empty="Gave {pupil} in {class} a resit of {work}",
    ),
}

_QUESTIONS: dict[str, Wording | LeftOut] = {
    "teaching.lesson_files.upload": "Uploaded a lesson file",
    "teaching.lesson_files.remove": "Removed a lesson file",
    "teaching.lesson_files.restore": "Restored a lesson file",
    "questions.own_sets.start_set": "Started a question set",
    "questions.own_sets.rename": "Renamed a question set",
    "questions.own_sets.remove": "Removed a question set",
    "questions.own_sets.restore": "Restored a question set",
    "questions.own_sets.export": NO_PUPILS_DATA,
    "questions.importing.import_new_set": "Imported a new question set",
    "questions.importing.import_into_set": "Imported questions into a set",
    "questions.importing.undo_import": "Undid an import of questions",
    "questions.editor.add_question": "Added a question to a set",
    "questions.editor.preview_question": ONLY_A_PREVIEW,
    "questions.editor.change_question": "Changed a question in a set",
    "questions.editor.move_question": "Moved a question in a set",
    "questions.editor.remove_question": "Removed a question from a set",
    "questions.editor.restore_question": "Restored a question to a set",
}

_REPORTS: dict[str, Wording | LeftOut] = {
    "reports.canvas.fill_gradebook": "Downloaded marks of {class} in {work} for Canvas",
    "reports.results.download_csv": "Downloaded the results of {class} in {work}",
    "reports.results.download_xlsx": "Downloaded the results of {class} in {work}",
    "reports.pupils.show_pupil_report": "Downloaded the report on {pupil} in {class}",
    "reports.term.show_gradebook": "Downloaded the gradebook of {class}",
    "reports.term.show_standards": "Downloaded the standards report of {class}",
    "reports.term.show_growth": "Downloaded the growth report of {class}",
    "reports.term.show_facts": "Downloaded the facts report of {class}",
    "reports.term.show_parents_reports": Always(
        "Opened the reports for parents of {class}"
    ),
    "reports.term.show_parents_report": Always(
        "Opened the report for the parents of {pupil} in {class}"
    ),
}

_LIVE: dict[str, Wording | LeftOut] = {
    "live.lobbies.open_lobby": "Opened a live game for {class}",
    "live.lobbies.open_guests_lobby": "Opened a live game for guests",
    "live.past_games.delete": "Deleted a live game of {class}",
    "live.controls.play_again": "Opened a live game for {class}",
    "live.controls.start": "Started a live game in {class}",
    "live.controls.pause": "Paused a live game in {class}",
    "live.controls.resume": "Carried on with a live game in {class}",
    "live.controls.end": "Ended a live game in {class}",
    "live.controls.remove": "Removed {pupil} from a live game in {class}",
    "live.controls.readmit": "Let {pupil} back into a live game in {class}",
    "live.controls.close": "Closed a live game in {class}",
}

WORDINGS = (
    _SCHOOL | _BACKUPS | _CLASSES | _PUPILS | _TEACHING | _QUESTIONS | _REPORTS | _LIVE
)
