// The page's end of the painter, which works in studio.js on a thread of its own while Python makes the next frame.
import { HEIGHT, WIDTH, letterbox } from "./letterbox.js";

export class Easel {
  #worker = new Worker(new URL("studio.js", import.meta.url), { type: "module" });
  #waiting = [];
  #unsent = []; // Each picture builds on the one before, so none may be skipped.
  #failure = null;
  #painting = null;
  size = [WIDTH, HEIGHT];

  // `all` is where each sprite lies in its sheet.
  constructor(canvas, all) {
    const surface = (this.canvas = canvas).transferControlToOffscreen();
    this.#worker.postMessage(["open", surface, all], [surface]);
    this.#worker.onmessage = ({ data: failure }) => (failure ? this.#fail(failure) : this.#waiting.shift()?.resolve());
    this.#worker.onerror = (event) => this.#fail(event.message ?? "it did not load");
  }

  addFace(face, data) {
    return this.#ask(["addFace", face, data]);
  }

  // The bitmap is no longer the page's. With none, the sheet is dropped.
  keep(sheet, bitmap) {
    this.#worker.postMessage(["keep", sheet, bitmap], bitmap ? [bitmap] : []);
  }

  replace(...picture) {
    this.#unsent.push(picture);
  }

  // Matches the canvas to its pixels on the screen. Says whether it must be painted again.
  fit() {
    const { clientWidth, clientHeight } = this.canvas;
    const before = this.size;
    this.size = [clientWidth, clientHeight].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    return before[0] !== this.size[0] || before[1] !== this.size[1];
  }

  // Waits for the picture before, so that a slow painter never falls further behind than one.
  async paint() {
    await this.#painting;
    this.#painting = this.#ask(["paint", this.#unsent.splice(0), ...this.size]);
    this.#painting.catch(() => {}); // The next picture reports it.
  }

  // Resolves when the worker has taken the last picture.
  get painted() {
    return this.#painting;
  }

  // For measuring. It reads a pixel back, so that the browser must draw now, and may cost the canvas its GPU.
  finished() {
    return this.#ask(["finish"]);
  }

  toLogical(clientX, clientY) {
    const { x, y, scale } = letterbox(...this.size);
    const bounds = this.canvas.getBoundingClientRect();
    const ratio = this.size[0] / bounds.width;
    return [((clientX - bounds.left) * ratio - x) / scale, ((clientY - bounds.top) * ratio - y) / scale];
  }

  #ask(message) {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#worker.postMessage(message);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #fail(reason) {
    this.#failure = new Error(`The painter failed: ${reason}`);
    for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
  }
}
