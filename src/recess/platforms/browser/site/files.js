// Downloads, and files that the player chooses or drops.
import { copyOf } from "./store.js";

const LINK_LIFE_MS = 60000;

export class Files {
  #chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });

  constructor(largest, onOpened) {
    const read = async (file) => {
      if (!file) return;
      const data = await file.slice(0, largest + 1).arrayBuffer().catch(() => undefined);
      onOpened(file.name, data && new Uint8Array(data));
    };
    document.body.append(this.#chooser);
    this.#chooser.addEventListener("change", () => read(this.#chooser.files[0]));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      read(event.dataTransfer.files[0]);
    });
  }

  choose() {
    this.#chooser.value = "";
    this.#chooser.click();
  }

  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([copyOf(bytes)], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
  }
}
