// Shapes that keep being drawn, kept at their size on the screen. Without a GPU, copying one is several times
// quicker than scaling or outlining it again. A shape that is still changing is not worth keeping.
const SIGHTINGS_TO_KEEP = 3;
const SCREENS_KEPT = 5;
const [LARGE_FROM, LARGE_KEPT] = [0.5, 3]; // In screens. These are so slow to make that the latest few are kept apart.
const ENTRY_PIXELS = 1024; // What an entry counts for, so that even those with no picture are bounded.

export class Stamps {
  #entries = new Map();
  #older = new Map();
  #large = new Map();
  #pad = new OffscreenCanvas(1, 1).getContext("2d"); // A canvas for each would keep the collector busy.
  #screenPixels;
  #room;
  #used = 0;

  constructor(screenPixels) {
    this.#screenPixels = screenPixels;
    this.#room = (SCREENS_KEPT * screenPixels) / 2;
  }

  // Gives its image, and where that lies from its pivot, or nothing if it has not been kept.
  find(key) {
    const entry = this.#entries.get(key) ?? this.#large.get(key) ?? this.#admit(key);
    return entry.image && entry;
  }

  // For one that was not found, which it gives if it has now been kept. `draw` takes a context, and the corner to draw at.
  offer(key, width, height, draw, left = 0, top = 0) {
    const entry = this.#entries.get(key);
    if (++entry.sightings >= SIGHTINGS_TO_KEEP && width * height < this.#room / 2) {
      const canvas = Object.assign(this.#pad.canvas, { width, height });
      draw(this.#pad, 0, 0);
      Object.assign(entry, { image: canvas.transferToImageBitmap(), left, top });
      if (width * height > LARGE_FROM * this.#screenPixels) this.#setApart(key);
      else this.#used += width * height;
      return entry;
    }
  }

  #setApart(key) {
    this.#large.set(key, Object.assign(this.#entries.get(key), { isLarge: true }));
    this.#entries.delete(key);
    if (this.#large.size > LARGE_KEPT) {
      const [[oldest, { image }]] = this.#large;
      image.close();
      this.#large.delete(oldest);
    }
  }

  // Between frames. When full, it drops whatever has not been drawn since it was last full.
  tidy() {
    if (this.#used > this.#room) this.#age();
  }

  close() {
    for (const { image } of this.#large.values()) image.close();
    this.#age();
    this.#age();
  }

  #admit(key) {
    const entry = this.#older.get(key) ?? { sightings: 0, image: null, left: 0, top: 0, isLarge: false };
    this.#older.delete(key);
    this.#entries.set(key, entry);
    this.#used += ENTRY_PIXELS + (entry.image ? entry.image.width * entry.image.height : 0);
    return entry;
  }

  #age() {
    for (const { image } of this.#older.values()) image?.close();
    [this.#older, this.#entries, this.#used] = [this.#entries, new Map(), 0];
  }
}
