// The display list that wire.py flattens: each operation's code, and then its fields.
export const [SPRITE, TEXT, BOX, LINE, PREPARE, CLIP, PLATE, LIGHTS, CROWD] = Array(9).keys();
const SIZES = [8, 9, 10, 5, 2, 5, 5, 2, 7];
const ITEM_SIZES = [0, 0, 0, 2, 0, 0, 0, 0, 4]; // Of the points or pieces that follow. Their count is its first field.
export const sizeAt = (numbers, at) => SIZES[numbers[at]] + ITEM_SIZES[numbers[at]] * numbers[at + 1];

const RETIRED_KEPT = 8;

function fieldOfEach(numbers, code) {
  const found = new Set();
  for (let at = 0, next; at < numbers.length; at = next) {
    next = at + sizeAt(numbers, at);
    if (numbers[at] === code) found.add(numbers[at + 1]);
    else if (code === SPRITE && numbers[at] === CROWD) {
      for (let piece = at + SIZES[CROWD]; piece < next; piece += ITEM_SIZES[CROWD]) found.add(numbers[piece]);
    }
  }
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
    for (const [serial, width, height, opaque, parts, words] of newEngravings) {
      const own = { numbers: new Float32Array(parts), texts: words, uses: fieldOfEach(parts, SPRITE) };
      this.engravings.set(serial, { width, height, opaque, ...own });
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
