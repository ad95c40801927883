// Carries Python's requests to the teacher's server, and brings back the answers. It decides nothing.
import { copyOf } from "./store.js";

const PULSE_MS = 250;

export class Courier {
  #page;

  // A hidden tab's own timers may fire only once a minute, but a worker's keep time. This file is that worker too.
  start(page) {
    this.#page = page;
    const pulse = () => page.pulse();
    const worker = new Worker(import.meta.url, { type: "module" });
    worker.onmessage = pulse;
    worker.onerror = () => setInterval(pulse, PULSE_MS);
    pulse();
  }

  ask(path, bytes, timeoutSeconds) {
    const headers = { "X-Recess": "1", "Content-Type": "application/json" };
    const post = bytes && { method: "POST", headers, body: copyOf(bytes) };
    this.#carry(path, post, timeoutSeconds);
  }

  async #carry(path, post, timeoutSeconds) {
    let answer = [0, new Uint8Array()];
    try {
      const signal = AbortSignal.timeout(Math.round(timeoutSeconds * 1000));
      const response = await fetch(path, { ...post, cache: "no-store", signal });
      answer = [response.status, new Uint8Array(await response.arrayBuffer())];
    } catch {
      // Python hears that there was no answer.
    }
    this.#page.answered(...answer);
  }

  go(path) {
    location.assign(path);
  }
}

if (!globalThis.document) setInterval(() => postMessage(null), PULSE_MS);
