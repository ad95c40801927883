"""What a screen reader is told."""

from recess.engine.frame import Narration
from recess.engine.i18n import _
from recess.games.the_station.content.story import BRIEFING, LOGS
from recess.games.the_station.controls import Controls, Device, LogBrowser, code_labels
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.game_rules import Phase, Rules
from recess.games.the_station.view import code_panel, hud, logs, world_labels
from recess.games.the_station.view.captions import Captions
from recess.games.the_station.view.coach import Coach


def narrate(
    rules: Rules, controls: Controls, coach: Coach, captions: Captions
) -> Narration:
    """Describe any moment of a run before its epilogue."""
    if rules.phase is Phase.BRIEFING:
        return Narration(_(BRIEFING[rules.briefing_line]))
    if rules.phase is Phase.CAUGHT:
        caught = _("Caught")
        return Narration(f"{caught}. {coach.catch_advice}")
    if rules.open_log_id:
        return Narration(_read_log(rules.open_log_id))
    if rules.phase is Phase.BROWSING:
        return _narrate_log_browser(controls.log_browser)
    floor = rules.floor
    sentences = [
        f"{hud.floor_name(floor)}.",
        f"{hud.objective(floor).text}.",
        coach.advice(floor, controls.device).text,
        *captions.sentences(),
    ]
    scene = " ".join(filter(None, sentences))
    return Narration(scene, _describe_action(floor, controls.device))


def _read_log(log_id: str) -> str:
    log = LOGS[log_id]
    return f"{_(log.heading)}. {_(log.text)}"


def _narrate_log_browser(browser: LogBrowser) -> Narration:
    log_ids = browser.log_ids
    page = _read_log(log_ids[browser.page]) if log_ids else logs.no_logs_text()
    close, restart = logs.button_labels(browser)
    return Narration(page, restart if browser.is_restart_focused else close)


def _describe_action(floor: Floor, device: Device) -> str:
    """Say what is left to type, or else what the act button would do."""
    if entry := floor.code_entry:
        remaining = code_labels(entry.door.code[entry.typed :], device)
        return f"{code_panel.instruction(entry, device)}: {' '.join(remaining)}"
    cell = floor.usable_cell()
    return world_labels.action_label(floor, cell) if cell else ""
