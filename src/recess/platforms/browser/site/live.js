// Listens to a live game's stream of updates, and hands each one to Python.

const RETRY_MS = 1500;
// The server sends the state every two seconds, so a silent stream is dead.
const SILENCE_MS = 8000;

export class Listener {
  #source;
  #timer;
  #onMessage;

  constructor(onMessage) {
    this.#onMessage = onMessage;
  }

  listen(path) {
    this.stop();
    const restartAfter = (milliseconds) => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.listen(path), milliseconds);
    };
    this.#source = new EventSource(path);
    this.#source.addEventListener("message", (event) => {
      restartAfter(SILENCE_MS);
      this.#onMessage(event.data);
    });
    // A browser's own retries stop for good at an error page, such as a proxy's 502.
    this.#source.addEventListener("error", () => {
      this.#source.close();
      restartAfter(RETRY_MS);
    });
    restartAfter(SILENCE_MS);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#source?.close();
  }
}
