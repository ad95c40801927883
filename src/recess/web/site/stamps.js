// Shapes that keep being drawn, kept at their size on the screen. Without a GPU, copying one is several times
// quicker than scaling or outlining it again. A shape that is still changing is not worth keeping.
const SIGHTINGS_TO_KEEP = 3;
const SCREENS_KEPT = 3;
const ENTRY_PIXELS = 1024; // What an entry counts for, so that even those with no picture are bounded.

export class Stamps {
  #entries = new Map();
  #older = new Map();
  #room;
  #used = 0;

  constructor(screenPixels) {
    this.#room = (SCREENS_KEPT * screenPixels) / 2;
  }

  // Gives nothing until the key has been seen a few times. `draw` takes a context of this size.
  get(key, width, height, draw) {
    const entry = this.#entries.get(key) ?? this.#admit(key);
    if (!entry.image && ++entry.sightings >= SIGHTINGS_TO_KEEP && width * height < this.#room / 2) {
      const canvas = new OffscreenCanvas(width, height);
      draw(canvas.getContext("2d"));
      entry.image = canvas.transferToImageBitmap();
      this.#used += width * height;
    }
    return entry.image;
  }

  // Between frames. When full, it drops whatever has not been drawn since it was last full.
  tidy() {
    if (this.#used > this.#room) this.#age();
  }

  close() {
    this.#age();
    this.#age();
  }

  #admit(key) {
    const entry = this.#older.get(key) ?? { sightings: 0, image: null };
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
