// Carries Python's requests to the teacher's server, and brings back the answers. It decides nothing.
import { Listener } from "./live.js";
import { copyOf } from "./store.js";

const PULSE_MS = 250;

function postOf(bytes) {
  return { method: "POST", headers: { "X-Recess": "1", "Content-Type": "application/json", "Content-Encoding": "gzip" }, body: copyOf(bytes) };
}

export class Courier {
  #page;
  #listener = new Listener((data) => this.#page.heard(data));

  // A hidden tab's own timers may fire only once a minute, but a worker's keep time. This file is that worker too.
  start(page) {
    this.#page = page;
    const pulse = () => page.pulse();
    const worker = new Worker(import.meta.url, { type: "module" });
    worker.onmessage = pulse;
    worker.onerror = () => setInterval(pulse, PULSE_MS);
    pulse();
  }

  seat() {
    return document.cookie.match(/(?:^|; )recess-seat=(\w+)/)?.[1] ?? "";
  }

  giveUpSeat() {
    const root = new URL("..", location).pathname;
    const secure = location.protocol === "https:" ? "; Secure" : "";
    document.cookie = `recess-left=1; Max-Age=31536000; Path=${root}; SameSite=Lax${secure}`;
    document.cookie = `recess-seat=; Max-Age=0; Path=${root}`;
  }

  ask(number, path, bytes, timeoutSeconds) {
    this.#carry(number, path, bytes && postOf(bytes), timeoutSeconds);
  }

  listen(path) {
    this.#listener.listen(path);
  }

  stopListening() {
    this.#listener.stop();
  }

  sendLast(path, bytes) {
    fetch(path, { ...postOf(bytes), keepalive: true }).catch(() => {});
  }

  // A slow answer is waited for as long as it keeps coming.
  async #carry(number, path, post, timeoutSeconds) {
    let answer = [0, new Uint8Array()];
    let timer;
    const patience = new AbortController();
    const waitAfresh = () => {
      clearTimeout(timer);
      timer = setTimeout(() => patience.abort(), timeoutSeconds * 1000);
    };
    try {
      waitAfresh();
      const response = await fetch(path, { ...post, cache: "no-store", signal: patience.signal });
      const reader = response.body.getReader();
      const parts = [];
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        parts.push(part.value);
        waitAfresh();
      }
      answer = [response.status, new Uint8Array(await new Blob(parts).arrayBuffer())];
    } catch {
      // Python hears that there was no answer.
    }
    clearTimeout(timer);
    this.#page.answered(number, ...answer);
  }

  go(path) {
    location.assign(path);
  }
}

if (!globalThis.document) setInterval(() => postMessage(null), PULSE_MS);
