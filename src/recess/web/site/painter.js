// Draws the display list that wire.py flattens, letterboxed, at the display's own resolution.
import { isBackdrop } from "./pictures.js";
import { Stamps } from "./stamps.js";

const [SPRITE, TEXT, BOX, LINE, PREPARE, CLIP] = [0, 1, 2, 3, 4, 5];
const [WIDTH, HEIGHT] = [1280, 720];
const LETTERBOX = "#140e2b";
const ANGLE_STEP = 5;

const colours = new Map();
function css(colour) {
  if (!colours.has(colour)) colours.set(colour, `#${colour.toString(16).padStart(6, "0")}`);
  return colours.get(colour);
}

function drawBox(context, x, y, width, height, radius, fill, edge, edgeWidth) {
  const inset = edgeWidth / 2;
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

// Each operation as [code, its numbers, its texts].
export function parse(numbers, texts) {
  const ops = [];
  for (let at = 0, text = 0; at < numbers.length; ) {
    const code = numbers[at++];
    const size = code === LINE ? 4 + 2 * numbers[at + 3] : [6, 8, 9, 0, 0, 4][code];
    const words = [1, 2, 0, 0, 1, 0][code];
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
  #stamps = new Stamps(WIDTH * HEIGHT);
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
    this.#stamps.close();
    this.#stamps = new Stamps(width * height);
    return true;
  }

  paint(ops) {
    const { context, canvas } = this;
    const { x, y, width, height } = this.#view;
    context.lineJoin = context.lineCap = "round";
    context.textRendering = "geometricPrecision";
    this.#place();
    context.save();
    for (const [code, numbers, texts] of ops) {
      if (code === SPRITE) this.#sprite(texts[0], ...numbers);
      else if (code === TEXT) this.#text(...texts, ...numbers);
      else if (code === BOX) this.#box(...numbers);
      else if (code === LINE) this.#line(...numbers);
      else if (code === CLIP) this.#clip(...numbers);
    }
    context.restore();
    this.#stamps.tidy();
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

  // Copies a picture to the whole pixel nearest to a logical point, or to an offset from it.
  #copy(image, x, y, left = 0, top = 0) {
    const view = this.#view;
    this.context.resetTransform();
    this.context.drawImage(image, view.x + Math.round(x * view.scale + left), view.y + Math.round(y * view.scale + top));
    this.#place();
  }

  #pixels(length) {
    return Math.max(1, Math.round(length * this.#view.scale));
  }

  #clip(x, y, width, height) {
    const { context } = this;
    const { scale } = this.#view;
    const [left, top, right, bottom] = [x, y, x + width, y + height].map((side) => Math.round(side * scale) / scale);
    context.restore();
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
  }

  #sprite(name, x, y, scaleX, scaleY, angle, alpha) {
    const { context } = this;
    const [sheet, cell, box] = this.#pictures.all[name];
    const image = this.#pictures.get(sheet);
    context.globalAlpha = alpha;
    if (isBackdrop(sheet)) return this.#copy(this.#backdrop(image), 0, 0);

    const [width, height] = [this.#pixels(box[2] * Math.abs(scaleX)), this.#pixels(box[3] * scaleY)];
    const across = (Math.sign(scaleX) * width) / box[2];
    const down = height / box[3];
    const turn = (Math.round(angle / ANGLE_STEP) * ANGLE_STEP) % 360;
    const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
    const draw = (target, pivotX, pivotY) => {
      // Sheets are at twice the size. Below half of that, plain filtering skips pixels and sparkles.
      target.imageSmoothingQuality = down < 0.75 ? "medium" : "low";
      target.setTransform(cos * across, sin * across, -sin * down, cos * down, pivotX, pivotY);
      target.drawImage(image, ...cell, ...box);
    };
    const wide = Math.ceil(Math.abs(cos) * width + Math.abs(sin) * height);
    const tall = Math.ceil(Math.abs(sin) * width + Math.abs(cos) * height);
    const [midX, midY] = [(box[0] + box[2] / 2) * across, (box[1] + box[3] / 2) * down];
    const [left, top] = [cos * midX - sin * midY - wide / 2, sin * midX + cos * midY - tall / 2];
    const key = `${name} ${Math.sign(scaleX) * width} ${height} ${turn}`;
    const stamp = this.#stamps.get(key, wide, tall, (blank) => draw(blank, -left, -top));
    if (stamp) return this.#copy(stamp, x, y, left, top);
    const view = this.#view;
    draw(context, view.x + x * view.scale, view.y + y * view.scale);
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
    const { scale } = this.#view;
    context.globalAlpha = alpha;
    const [across, down] = [this.#pixels(width), this.#pixels(height)];
    if (!radius && !edgeWidth) {
      context.fillStyle = css(fill);
      return context.fillRect(Math.round(x * scale) / scale, Math.round(y * scale) / scale, across / scale, down / scale);
    }
    const shape = [across, down, Math.round(radius * scale), fill, edge, Math.round(edgeWidth * scale * 4) / 4];
    const stamp = this.#stamps.get(shape.join(), across, down, (blank) => drawBox(blank, 0, 0, ...shape));
    if (stamp) this.#copy(stamp, x, y);
    else drawBox(context, x, y, width, height, radius, fill, edge, edgeWidth);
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
