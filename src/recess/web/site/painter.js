// Draws the display list that wire.py flattens, letterboxed, at the display's own resolution.
import { isBackdrop } from "./pictures.js";

const [SPRITE, TEXT, BOX, LINE, PREPARE] = [0, 1, 2, 3, 4];
const [WIDTH, HEIGHT] = [1280, 720];
const LETTERBOX = "#140e2b";

const colours = new Map();
function css(colour) {
  if (!colours.has(colour)) colours.set(colour, `#${colour.toString(16).padStart(6, "0")}`);
  return colours.get(colour);
}

// Each operation as [code, its numbers, its texts].
export function parse(numbers, texts) {
  const ops = [];
  for (let at = 0, text = 0; at < numbers.length; ) {
    const code = numbers[at++];
    const size = code === LINE ? 4 + 2 * numbers[at + 3] : [6, 8, 9, 0, 0][code];
    const words = [1, 2, 0, 0, 1][code];
    ops.push([code, numbers.subarray(at, (at += size)), texts.slice(text, (text += words))]);
  }
  return ops;
}

export function spritesIn(ops) {
  const named = (wanted) => ops.filter(([code]) => code === wanted).map(([, , [name]]) => name);
  return { drawn: named(SPRITE), soon: named(PREPARE) };
}

export class Painter {
  #pictures;
  #backdrops = new WeakMap();
  #view = { x: 0, y: 0, width: WIDTH, height: HEIGHT, scale: 1 };

  constructor(canvas, pictures) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d", { alpha: false });
    this.#pictures = pictures;
  }

  toLogical(clientX, clientY) {
    const { x, y, scale } = this.#view;
    const bounds = this.canvas.getBoundingClientRect();
    const ratio = this.canvas.width / bounds.width;
    return [((clientX - bounds.left) * ratio - x) / scale, ((clientY - bounds.top) * ratio - y) / scale];
  }

  // Matches the canvas to its pixels on the screen. Says whether that has blanked it.
  fit() {
    const { canvas } = this;
    const [across, down] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio)),
    );
    if (canvas.width === across && canvas.height === down) return false;
    [canvas.width, canvas.height] = [across, down];
    const scale = Math.min(across / WIDTH, down / HEIGHT);
    const [width, height] = [WIDTH, HEIGHT].map((side) => Math.max(1, Math.round(side * scale)));
    this.#view = { x: (across - width) >> 1, y: (down - height) >> 1, width, height, scale: width / WIDTH };
    this.#backdrops = new WeakMap();
    return true;
  }

  paint(ops) {
    const { context, canvas } = this;
    const { x, y, width, height } = this.#view;
    context.lineJoin = context.lineCap = "round";
    context.textRendering = "geometricPrecision";
    this.#place();
    for (const [code, numbers, texts] of ops) {
      if (code === SPRITE) this.#sprite(texts[0], ...numbers);
      else if (code === TEXT) this.#text(...texts, ...numbers);
      else if (code === BOX) this.#box(...numbers);
      else if (code === LINE) this.#line(...numbers);
    }
    context.resetTransform();
    context.globalAlpha = 1;
    context.fillStyle = LETTERBOX;
    context.fillRect(0, 0, canvas.width, y);
    context.fillRect(0, y + height, canvas.width, canvas.height - y - height);
    context.fillRect(0, 0, x, canvas.height);
    context.fillRect(x + width, 0, canvas.width - x - width, canvas.height);
  }

  #place() {
    const { x, y, scale } = this.#view;
    this.context.setTransform(scale, 0, 0, scale, x, y);
  }

  #sprite(name, x, y, scaleX, scaleY, angle, alpha) {
    const { context } = this;
    const [sheet, cell, box] = this.#pictures.all[name];
    const image = this.#pictures.get(sheet);
    context.globalAlpha = alpha;
    if (isBackdrop(sheet)) {
      context.resetTransform();
      context.drawImage(this.#backdrop(image), this.#view.x, this.#view.y);
    } else {
      context.translate(x, y);
      if (angle) context.rotate((angle * Math.PI) / 180);
      context.scale(scaleX, scaleY);
      // Sheets are at twice the size. Below half of that, plain filtering skips pixels and sparkles.
      context.imageSmoothingQuality = scaleY * this.#view.scale < 0.75 ? "medium" : "low";
      context.drawImage(image, ...cell, ...box);
    }
    this.#place();
  }

  // Scaled once, so that each frame is a plain copy.
  #backdrop(image) {
    if (!this.#backdrops.has(image)) {
      const { width, height } = this.#view;
      const scaled = Object.assign(document.createElement("canvas"), { width, height });
      scaled.getContext("2d", { alpha: false }).drawImage(image, 0, 0, width, height);
      this.#backdrops.set(image, scaled);
    }
    return this.#backdrops.get(image);
  }

  #text(text, face, x, y, width, size, colour, outline, outlineWidth, alpha) {
    const { context } = this;
    context.globalAlpha = alpha;
    context.font = `${Math.round(size * 2) / 2}px ${face}`;
    if (outlineWidth) {
      context.strokeStyle = css(outline);
      context.lineWidth = 2 * outlineWidth;
      context.strokeText(text, x, y, width + 1);
    }
    context.fillStyle = css(colour);
    context.fillText(text, x, y, width + 1);
  }

  #box(x, y, width, height, radius, fill, edge, edgeWidth, alpha) {
    const { context } = this;
    const inset = edgeWidth / 2;
    context.globalAlpha = alpha;
    context.fillStyle = css(fill);
    context.beginPath();
    context.roundRect(x + inset, y + inset, width - edgeWidth, height - edgeWidth, Math.max(0, radius - inset));
    context.fill();
    if (edgeWidth) {
      context.strokeStyle = css(edge);
      context.lineWidth = edgeWidth;
      context.stroke();
    }
  }

  #line(width, colour, alpha, count, ...points) {
    const { context } = this;
    context.globalAlpha = alpha;
    context.strokeStyle = css(colour);
    context.lineWidth = width;
    context.beginPath();
    for (let at = 0; at < 2 * count; at += 2) context.lineTo(points[at], points[at + 1]);
    context.stroke();
  }
}
