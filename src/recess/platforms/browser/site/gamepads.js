// Reads every gamepad as one. Browsers have no events for their buttons, so they are looked at once a frame.
const [BUTTONS, AXES] = [16, 4]; // Of the standard layout.

function connected() {
  try {
    return [...navigator.getGamepads()].filter(Boolean);
  } catch {
    return []; // A page may be refused them: in a frame, or without HTTPS.
  }
}

export class Gamepads {
  #last = JSON.stringify([[], Array(AXES).fill(0)]);

  get areConnected() {
    return connected().length > 0;
  }

  // Their state, as wire.py reads it, if it has changed.
  poll() {
    const all = document.hasFocus() ? connected() : [];
    // Other devices list themselves too, and may have an axis that rests at one end.
    const standard = all.filter((pad) => pad.mapping === "standard");
    const pads = standard.length ? standard : all;
    const pressed = [...Array(BUTTONS).keys()].filter((index) => pads.some((pad) => pad.buttons[index]?.pressed));
    const axes = [...Array(AXES).keys()].map((index) => {
      const values = index < 2 || standard.length ? pads.map((pad) => pad.axes[index] ?? 0) : [];
      const furthest = values.reduce((one, other) => (Math.abs(other) > Math.abs(one) ? other : one), 0);
      return Math.round(furthest * 50) / 50;
    });
    const state = JSON.stringify([pressed, axes]);
    if (state === this.#last) return null;
    this.#last = state;
    if (pressed.length) dispatchEvent(new Event("padpress")); // It may be the gesture that allows sound.
    return ["pad", pressed, axes];
  }
}
