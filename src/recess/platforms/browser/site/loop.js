// Calls Python once a frame. While a picture waits for its art, no time passes in the game.
import { DisplayList } from "./list.js";
import { copyOf } from "./store.js";

const SETTLE_MS = 300;
const SHORTEST_FRAME_MS = 12; // On a fast display, every other refresh is enough.
const [RESTS_AFTER_SECONDS, RESTING_FRAME_MS] = [0.5, 80];
const [DOZES_AFTER_SECONDS, DOZING_FRAME_MS] = [3, 320];

// A live region that waits for its text to settle, so that a score counting up is read once.
function liveRegion(id) {
  let latest, timer;
  return (text) => {
    if (text === latest) return;
    latest = text;
    clearTimeout(timer);
    timer = setTimeout(() => (document.getElementById(id).textContent = text), id === "scene" ? SETTLE_MS : 0);
  };
}

const nextRefresh = () => new Promise(requestAnimationFrame);

export class Loop {
  #parts;
  #python; // Its two methods that every frame calls, since finding one is slow.
  #list = new DisplayList();
  #running = true;
  #stillSeconds = 0;
  #regions = ["scene", "focus"].map(liveRegion);

  constructor(parts) {
    this.#parts = parts;
    this.#python = { frame: parts.page.frame.copy(), numbers: parts.page.numbers.copy() };
  }

  // Resolves when the first frame is on the screen. `ended` is rejected if a later one fails.
  async start() {
    await this.step(0);
    this.ended = this.#run();
  }

  stop() {
    this.#running = false;
    return this.ended;
  }

  async #run() {
    for (let last = await nextRefresh(); this.#running; ) {
      const now = await nextRefresh();
      if (this.#parts.input.poll()) this.#stillSeconds = 0;
      if (this.#running && now - last >= SHORTEST_FRAME_MS) {
        await this.step((now - last) / 1000);
        last = this.#rests ? await this.#rest().then(nextRefresh) : now;
      }
    }
  }

  get #rests() {
    return this.#running && this.#stillSeconds >= RESTS_AFTER_SECONDS && !document.hidden;
  }

  // Asking for refreshes keeps the whole browser awake, so a still picture waits on a timer instead.
  async #rest() {
    const { page, input } = this.#parts;
    for (let last = performance.now(), now; this.#rests; last = now) {
      await input.awaited(this.#stillSeconds < DOZES_AFTER_SECONDS ? RESTING_FRAME_MS : DOZING_FRAME_MS);
      now = performance.now();
      if (input.poll()) this.#stillSeconds = 0;
      if (this.#running) await this.step(page.sleep_off(Math.min(now - last, 2 * DOZING_FRAME_MS) / 1000));
    }
  }

  async step(seconds) {
    const { page, easel, input, sounds, curtain } = this.#parts;
    const frame = JSON.parse(this.#python.frame(seconds, input.drain()));
    this.#stillSeconds = frame.may_rest && !frame.picture ? this.#stillSeconds + seconds : 0;
    sounds.play(frame);
    input.setFullscreen(frame.fullscreen);
    if (frame.language !== document.documentElement.lang) curtain.translate(frame.language, JSON.parse(page.words()));
    if (frame.picture) {
      const numbers = this.#numbers();
      for (const each of [this.#list, easel]) each.replace(numbers, ...frame.picture);
    }
    if (frame.wanted) {
      await this.fetchGame(frame.wanted);
      return this.step(0);
    }
    const stale = this.#list.stale;
    if (stale) await this.#fetchArt();
    if (easel.fit() || stale) await easel.paint();
    this.#list.stale = false;
    if (!curtain.isOpen) {
      await easel.painted;
      curtain.open();
    }
    frame.narration.forEach((text, index) => this.#regions[index](text));
  }

  async fetchGame(id) {
    const { page, downloads, pictures, sounds, curtain } = this.#parts;
    const fetchCode = async () => new Response(await downloads.unpack(`${id}/code.bin`)).arrayBuffer();
    const [code] = await curtain.cover(() => Promise.all([fetchCode(), pictures.loadPack(id), sounds.loadPack(id)]));
    page.install(id, code);
  }

  #numbers() {
    const bytes = this.#python.numbers();
    const numbers = new Float32Array(copyOf(bytes).buffer);
    bytes.destroy();
    return numbers;
  }

  async #fetchArt() {
    const { pictures, sounds, curtain } = this.#parts;
    const { drawn, soon } = this.#list.spritesNamed();
    const pack = pictures.missingPack([...drawn, ...soon]);
    if (pack) await curtain.cover(() => Promise.all([pictures.loadPack(pack), sounds.loadPack(pack)]));
    await pictures.expect(drawn, soon);
  }
}
