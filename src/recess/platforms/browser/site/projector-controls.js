// The teacher's bar under the projector's picture. The page holds every word and button,
// and its style shows those that suit the attributes that this keeps on the body.
import { Absentees } from "./projector-absentees.js";
import { part, setText } from "./projector-parts.js";
import { showPlayers } from "./projector-players.js";

const POST_MS = 8000;
const NOTICE_MS = 6000;
const REFRESH_MS = 200;
const MUTED_KEY = "recess-projector-muted";
// A presenter's clicker sends Page Down and Page Up.
const NEXT_KEYS = ["ArrowRight", "ArrowDown", "PageDown"];
const BACK_KEYS = ["ArrowLeft", "ArrowUp", "PageUp"];

const { body } = document;

// This ignores the second half of a double click, which after Start would land on Pause.
function onClick(id, act) {
  part(id).addEventListener("click", (event) => {
    if (event.detail < 2) act(event);
  });
}

function wasMuted() {
  try {
    return localStorage.getItem(MUTED_KEY) === "true";
  } catch {
    return false;
  }
}

function rememberMuted(isMuted) {
  try {
    localStorage.setItem(MUTED_KEY, isMuted);
  } catch {
    // The choice then lasts until the page is left.
  }
}

export class Controls {
  #address;
  #page = null;
  #sounds = null;
  #isMuted = wasMuted();
  #isSounding = false;
  #noticeTimer = null;

  constructor(address, feed) {
    this.#address = address;
    feed.addEventListener("update", ({ detail }) => this.#follow(detail));
    feed.addEventListener("connection", ({ detail }) => (body.dataset.connection = detail));
    this.#listen();
  }

  // Takes the parts that arrive with the picture.
  connect(page, sounds) {
    this.#page = page;
    this.#sounds = sounds;
    page.set_muted(this.#isMuted);
    setInterval(() => this.#refresh(), REFRESH_MS);
    this.#refresh();
  }

  #listen() {
    onClick("start", () => this.#post("start"));
    onClick("pause", () => this.#post(body.dataset.paused === "true" ? "resume" : "pause"));
    onClick("end", () => part("ending").showModal());
    onClick("end-now", () => this.#post("end"));
    const absentees = new Absentees(`${this.#address}/absentees`);
    onClick("players", () => {
      part("roster").showModal();
      absentees.refresh();
    });
    part("next").addEventListener("click", () => this.#turn("next_page"));
    part("back").addEventListener("click", () => this.#turn("previous_page"));
    onClick("sound", () => this.#toggleSound());
    onClick("fullscreen", () => this.#toggleFullscreen());
    onClick("player-list", ({ target }) => {
      const button = target.closest("button");
      if (button) this.#post(button.dataset.action, { pupil: button.value });
    });
    part("fullscreen").hidden = !document.fullscreenEnabled;
    addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("fullscreenchange", () => {
      part("fullscreen").ariaPressed = Boolean(document.fullscreenElement);
    });
  }

  #follow({ phase, clock, players, removed = [] }) {
    const hasMovedOn = body.dataset.phase !== phase;
    body.dataset.phase = phase;
    body.dataset.paused = Boolean(clock.is_paused);
    const presentCount = players.filter((player) => player.is_present !== false).length;
    part("start").disabled = presentCount === 0;
    setText(part("player-count"), presentCount);
    showPlayers(players, removed);
    if (!hasMovedOn) return;
    part("ending").close();
    // The button that had the focus has gone.
    if (!part("roster").open) part(phase === "playing" ? "pause" : "next").focus();
  }

  #refresh() {
    const { label, hasPrevious, hasShownResults, isLast } = JSON.parse(this.#page.paging());
    setText(part("next-label"), label);
    part("next").ariaDisabled = !label;
    part("back").ariaDisabled = !hasPrevious;
    body.dataset.lastPage = isLast;
    // Leaving during the ending would cost the room its awards or its podium.
    const isComing = !hasShownResults && body.dataset.state !== "failed";
    body.dataset.resultsComing = isComing;
    part("finish").disabled = isComing;
    part("again").disabled = isComing;
    this.#isSounding = !this.#isMuted && this.#sounds.isAllowed;
    part("sound").ariaPressed = this.#isSounding;
  }

  #press(event) {
    const isOurs = !(event.repeat || event.altKey || event.ctrlKey || event.metaKey);
    if (!isOurs || document.querySelector("dialog[open]")) return;
    if (NEXT_KEYS.includes(event.key)) this.#turn("next_page");
    if (BACK_KEYS.includes(event.key)) this.#turn("previous_page");
  }

  #turn(method) {
    if (!this.#page || body.dataset.phase !== "results") return;
    this.#page[method]();
    this.#refresh();
  }

  // While the browser blocks sound, the button shows it as off, and a press allows it.
  #toggleSound() {
    this.#isMuted = this.#isSounding;
    rememberMuted(this.#isMuted);
    this.#page?.set_muted(this.#isMuted);
  }

  #toggleFullscreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(console.warn);
  }

  async #post(action, fields = {}) {
    const token = document.querySelector("[name=token]").value;
    try {
      const response = await fetch(`${this.#address}/${action}`, {
        method: "POST",
        body: new URLSearchParams({ token, ...fields }),
        redirect: "error",
        signal: AbortSignal.timeout(POST_MS),
      });
      if (response.ok) return;
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      this.#notify(page.querySelector(".fault").textContent);
    } catch {
      this.#notify(part("unsent").textContent);
    }
  }

  #notify(text) {
    part("roster").close();
    part("notice").textContent = text;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => (part("notice").textContent = ""), NOTICE_MS);
  }
}
