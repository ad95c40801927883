// Listens to a live game's server-sent events, and connects again whenever they stop.
// It sends "update" with each message, and "connection" with "open", "lost" or "gone".
const RETRY_MS = 1000;
const PROBE_MS = 5000;
// The server repeats itself well within this, so a longer silence is a dead connection.
const SILENCE_MS = 7000;
const GONE_STATUSES = [401, 403, 404];

export class Feed extends EventTarget {
  #address;
  #source = null;
  #silence = null;
  #latest = "";
  // Resolves with the first message.
  heard = new Promise((resolve) => this.addEventListener("update", resolve));

  constructor(address) {
    super();
    this.#address = address;
    this.#listen();
  }

  // Each message is the whole state, so one that was overtaken is never needed.
  takeLatest() {
    const latest = this.#latest;
    this.#latest = "";
    return latest;
  }

  #listen() {
    this.#source = new EventSource(this.#address);
    this.#source.addEventListener("message", ({ data }) => this.#hear(data));
    // A browser would retry after some faults, but not after a proxy's 502.
    this.#source.addEventListener("error", () => this.#recover());
    this.#expectMore();
  }

  #hear(message) {
    this.#latest = message;
    this.#expectMore();
    this.#say("connection", "open");
    this.#say("update", JSON.parse(message));
  }

  #expectMore() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#recover(), SILENCE_MS);
  }

  async #recover() {
    clearTimeout(this.#silence);
    this.#source.close();
    const state = await this.#probe();
    if (state !== "open") this.#say("connection", state);
    if (state !== "gone") setTimeout(() => this.#listen(), RETRY_MS);
  }

  // An EventSource never says why it failed, so this asks.
  async #probe() {
    try {
      const signal = AbortSignal.timeout(PROBE_MS);
      const response = await fetch(this.#address, { redirect: "manual", signal });
      response.body?.cancel();
      const isSignedOut = response.type === "opaqueredirect";
      if (isSignedOut || GONE_STATUSES.includes(response.status)) return "gone";
      return response.ok ? "open" : "lost";
    } catch {
      return "lost";
    }
  }

  #say(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
