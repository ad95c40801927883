"""A room that plays a live game in browsers: the projector, the pupils and the data."""

import json
import time

import httpx2
from playwright.sync_api import expect
from sqlalchemy import select
from sqlalchemy.orm import undefer

from recess.app.arcade import MAX_FRAME_SECONDS
from recess.cli.dev.chromium import python_in_page, wait_until_ready
from recess.games.math_apocalypse.bots.solvers.whole_numbers import work_out
from recess.live.players import MIN_HIT_GAP_MS
from recess.protocol.live import MAX_MARKS, PROJECTOR_UPDATE, UNANSWERED
from recess.server.cookies import PUPIL_ID_COOKIE
from recess.server.models import Answer, Log, Run
from tests.support import live
from tests.support.needs import eventually
from tests.support.tab import QUESTION

THINKING_SECONDS = 1.5 * MIN_HIT_GAP_MS / 1000
"""The server would not count the hits of a pupil who was quicker than a human."""
LEDGER = "page.arcade.connection.live.ledger"
KEEP_UPDATES = """async () => {
    const script = document.querySelector("script[src$='/projector.js']");
    const { feed } = await (await import(script.src)).started;
    feed.addEventListener("update", ({ detail }) => (window.latest = detail));
    await new Promise((resolve) => feed.addEventListener("update", resolve));
}"""
KEEP_WORDS = """addEventListener("DOMContentLoaded", () => {
    window.heard = [];
    const scene = document.getElementById("scene");
    const watcher = new MutationObserver(() => heard.push(scene.textContent));
    if (scene) watcher.observe(scene, { childList: true });
})"""
"""Notes all that a page says, so that a slow test misses no passing news."""


class ProjectorTab:
    """The teacher's tab, once it shows a live game."""

    def __init__(self, tab):
        self.tab = tab
        self.page = tab.page
        self._watch()

    def _watch(self):
        wait_until_ready(self.page)
        self.page.evaluate(KEEP_UPDATES)

    def reload(self):
        self.page.reload()
        self._watch()

    @property
    def latest(self):
        """The last update that reached the page."""
        update = self.page.evaluate("window.latest")
        return PROJECTOR_UPDATE.load(json.dumps(update).encode())

    def status_of(self, pupil):
        return next(each for each in self.latest.players if each.name == pupil.name)

    def press(self, label):
        self.page.get_by_role("button", name=label).click()

    def body_has(self, name, value):
        expect(self.page.locator("body")).to_have_attribute(f"data-{name}", value)


class PupilTab:
    """A pupil who answers what their screen reads out, and remembers what they type."""

    def __init__(self, tab, name):
        self.tab = tab.draw_every(MAX_FRAME_SECONDS)
        self.page = tab.page
        self.name = name
        self.typed = []
        self._last_answered = None
        self._ready_at = 0
        self.page.add_init_script(KEEP_WORDS)

    def questions(self):
        parts = self.tab.said("focus").split("; ")
        questions = [part.removeprefix("Thundercloud: ") for part in parts]
        return list(filter(QUESTION.search, questions))

    def answer_if_asked(self):
        """Answer the newest question, unless the last answer has yet to land."""
        questions = self.questions() if time.monotonic() >= self._ready_at else []
        if questions and self._last_answered not in questions:
            self._last_answered = questions[-1]
            self.cast(str(work_out(questions[-1])))

    def cast(self, digits):
        self.tab.press(*digits, "Enter")
        self.typed.append(digits)
        self._ready_at = time.monotonic() + THINKING_SECONDS

    def has_heard(self, words):
        return any(words in text for text in self.page.evaluate("heard"))

    def right_count(self):
        """Return how many right answers their device has counted in this game."""
        return python_in_page(self.page, f"{LEDGER}.right_count")

    def best_score(self):
        return python_in_page(self.page, f"{LEDGER}.best_score")

    def drop(self):
        self.page.context.set_offline(True)
        # Chromium would let a stream that is already open go on.
        self.page.evaluate("window.stop()")

    def come_back(self):
        self.page.context.set_offline(False)

    def claim_score(self, game, played, score):
        """Report a score for their open round, as an altered arcade would."""
        cookies = {each["name"]: each["value"] for each in self.page.context.cookies()}
        options = {"base_url": self.tab.link, "cookies": cookies, "trust_env": False}
        with httpx2.Client(**options) as client:
            client.id = cookies[PUPIL_ID_COOKIE]
            # The server then takes the arcade's own, shorter, reports for old ones.
            live.report(client, game, UNANSWERED * MAX_MARKS, score, played.id)


def play_until(pupils, is_done, what):
    """Have some pupils answer whatever comes, until something is true."""

    def take_turns():
        if is_done():
            return True
        for pupil in pupils:
            pupil.answer_if_asked()
        return False

    eventually(take_turns, what, seconds=90)
    for pupil in pupils:
        pupil.tab.settle()


def answer_more(pupils, count):
    """Have each of some pupils give at least so many more answers."""
    goals = {pupil: len(pupil.typed) + count for pupil in pupils}
    play_until(
        pupils,
        lambda: all(len(pupil.typed) >= goal for pupil, goal in goals.items()),
        f"{count} more answers each",
    )


class StoredGame:
    """A live game in the database of a server that is running."""

    def __init__(self, database, game):
        self.database = database
        self.game = game

    @property
    def room(self):
        return live.stored_room(self, self.game)

    def skip_to(self, played_ms):
        """Move the game's clock on, so that the test need not sit through it."""
        with live.changing(self, self.game) as room:
            room.played_ms = max(room.played_ms, played_ms)

    def runs_of(self, pupil_id):
        is_theirs = Run.pupil_id == pupil_id, Run.live_game_id == self.game.id
        query = select(Run).where(*is_theirs).options(undefer(Run.record))
        with self.database.session() as db:
            return list(db.scalars(query.order_by(Run.id)))

    def missed_questions(self):
        """Return the right answer to each question that was missed, by its text."""
        query = select(Answer.question, Answer.right_answer).where(
            ~Answer.is_right, Answer.question.is_not(None)
        )
        with self.database.session() as db:
            return dict(db.execute(query).all())

    def answers_of(self, pupil_id):
        """Return every answer that is stored as a pupil's, in any game, in order."""
        query = (
            select(Answer)
            .join(Log)
            .where(Log.pupil_id == pupil_id, Answer.given.is_not(None))
            .order_by(Log.started_at, Answer.number)
        )
        with self.database.session() as db:
            return list(db.scalars(query))
