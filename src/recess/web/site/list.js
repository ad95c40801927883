// The display list that wire.py flattens: each operation's code, and then its fields.
export const [SPRITE, TEXT, BOX, LINE, PREPARE, CLIP, PLATE, SHADOWS, LIGHTS] = Array(9).keys();
const SIZES = [8, 9, 10, 5, 2, 5, 5, 2, 2];
const hasPoints = (code) => code === LINE || code === SHADOWS; // Their count is its first field.
export const sizeAt = (numbers, at) => SIZES[numbers[at]] + (hasPoints(numbers[at]) ? 2 * numbers[at + 1] : 0);

const RETIRED_KEPT = 8;

function fieldOfEach(numbers, code) {
  const found = new Set();
  for (let at = 0; at < numbers.length; at += sizeAt(numbers, at)) if (numbers[at] === code) found.add(numbers[at + 1]);
  return found;
}

export class DisplayList {
  numbers = [];
  texts = [];
  sprites = []; // Names, by number.
  engravings = new Map(); // What its plates show, by number. A painter adds each one's `image`.
  retired = []; // The latest to have gone.
  stale = false; // It has changed since it was painted.

  replace(numbers, texts, newSprites, newEngravings) {
    Object.assign(this, { numbers, texts, stale: true });
    this.sprites.push(...newSprites);
    for (const [serial, width, height, opaque, ghostly, parts, words] of newEngravings) {
      const own = { numbers: new Float32Array(parts), texts: words, uses: fieldOfEach(parts, SPRITE) };
      this.engravings.set(serial, { width, height, opaque, ghostly, ...own });
    }
    const shown = fieldOfEach(numbers, PLATE);
    for (const [serial, engraving] of this.engravings) {
      if (shown.has(serial)) continue;
      this.retired.unshift(engraving);
      this.engravings.delete(serial);
    }
    this.retired.splice(RETIRED_KEPT);
  }

  // The sprites that it draws, and those that it will need soon. Each is given once.
  spritesNamed() {
    const drawn = fieldOfEach(this.numbers, SPRITE);
    for (const { uses } of this.engravings.values()) for (const number of uses) drawn.add(number);
    const names = (numbers) => [...numbers].map((number) => this.sprites[number]);
    return { drawn: names(drawn), soon: names(fieldOfEach(this.numbers, PREPARE)) };
  }
}
