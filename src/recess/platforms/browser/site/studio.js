// The worker that owns the canvas, the fonts and the decoded sheets. easel.js sends it its orders.
import { DisplayList } from "./list.js";
import { Painter } from "./painter.js";

const [list, sheets] = [new DisplayList(), new Map()];
let painter;

const UNANSWERED = {
  open(canvas, all) {
    painter = new Painter(canvas, all, sheets);
  },
  keep(sheet, bitmap) {
    sheets.get(sheet)?.close();
    if (bitmap) sheets.set(sheet, bitmap);
    else sheets.delete(sheet);
  },
};

const ANSWERED = {
  async addFace(face, data) {
    fonts.add(await new FontFace(face, data).load());
  },
  paint(pictures, across, down) {
    for (const picture of pictures) list.replace(...picture);
    painter.fit(across, down);
    painter.paint(list);
  },
  finish: () => painter.context.getImageData(0, 0, 1, 1),
};

onmessage = async ({ data: [order, ...parts] }) => {
  try {
    if (order in UNANSWERED) return UNANSWERED[order](...parts);
    await ANSWERED[order](...parts);
    postMessage(null);
  } catch (error) {
    postMessage(String(error.stack ?? error));
  }
};
