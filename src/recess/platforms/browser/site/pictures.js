// Decodes sprite sheets and backdrops for the easel. A game's are fetched together, the first time that one is needed.
export const isBackdrop = (sheet) => !sheet.endsWith(".webp");
const isForHub = (sheet) => sheet.startsWith("shell/") || sheet.endsWith("/card.webp");
const packOf = (path) => path.split("/")[0];

export class Pictures {
  #downloads;
  #easel;
  #sheets;
  #fetched = new Set();
  #decoding = new Map();
  #decoded = new Set();
  #scene = "";

  constructor(downloads, easel) {
    [this.#downloads, this.#easel] = [downloads, easel];
    this.all = downloads.contents.pictures;
    this.#sheets = [...new Set(Object.values(this.all).map(([sheet]) => sheet))];
  }

  loadHub() {
    return this.#fetch(this.#sheets.filter(isForHub));
  }

  // The game whose art one of these sprites is waiting for, if any.
  missingPack(names) {
    const name = names.find((each) => !this.#fetched.has(this.all[each][0]));
    return name && packOf(name);
  }

  loadPack(pack) {
    return this.#fetch(this.#sheets.filter((sheet) => packOf(sheet) === pack));
  }

  // Gives the easel a typeface, and returns its file's bytes.
  async loadFace(face) {
    const file = await this.#downloads.get(`fonts/${face}.ttf`);
    const data = await file.arrayBuffer();
    await this.#easel.addFace(face, data);
    return data;
  }

  async #fetch(sheets) {
    await Promise.all(sheets.map((sheet) => this.#downloads.get(sheet)));
    sheets.forEach((sheet) => this.#fetched.add(sheet));
  }

  // Takes all that a frame names, and gives a promise if some that it draws are still being decoded.
  // A new backdrop is a new scene, which keeps only its own sheets.
  expect(drawn, soon) {
    const sheetsOf = (names) => names.map((name) => this.all[name][0]);
    const needed = new Set(sheetsOf(drawn));
    const named = new Set([...needed, ...sheetsOf(soon)]);
    const scene = [...named].filter(isBackdrop).join();
    if (scene !== this.#scene) {
      this.#scene = scene;
      for (const sheet of this.#decoding.keys()) if (!named.has(sheet)) this.#drop(sheet);
    }
    for (const sheet of named) if (!this.#decoding.has(sheet)) this.#decoding.set(sheet, this.#decode(sheet));
    const waits = [...needed].filter((sheet) => !this.#decoded.has(sheet));
    return waits.length ? Promise.all(waits.map((sheet) => this.#decoding.get(sheet))) : null;
  }

  async #decode(sheet) {
    const bitmap = await createImageBitmap(await this.#downloads.get(sheet));
    if (!this.#decoding.has(sheet) || this.#decoded.has(sheet)) return bitmap.close();
    this.#decoded.add(sheet);
    this.#easel.keep(sheet, bitmap);
  }

  #drop(sheet) {
    this.#easel.keep(sheet, null);
    this.#decoded.delete(sheet);
    this.#decoding.delete(sheet);
  }
}
