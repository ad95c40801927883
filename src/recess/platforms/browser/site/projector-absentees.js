// Lists the class's pupils who have not joined, while the Players dialog is open.
import { part } from "./projector-parts.js";

const REFRESH_MS = 2000;
const FETCH_MS = 5000;

function rowOf({ name, is_in_test: isInTest }) {
  const row = part("absentee-row").content.firstElementChild.cloneNode(true);
  row.querySelector("b").textContent = name;
  row.querySelector("small").textContent = isInTest ? part("in-test-word").textContent : "";
  return row;
}

export class Absentees {
  #address;
  #shown = "";

  constructor(address) {
    this.#address = address;
    setInterval(() => this.refresh(), REFRESH_MS);
  }

  async refresh() {
    if (!part("roster").open) return;
    try {
      const signal = AbortSignal.timeout(FETCH_MS);
      const response = await fetch(this.#address, { redirect: "error", signal });
      if (response.ok) this.#show(await response.text());
    } catch {
      // The page already says when the connection is lost.
    }
  }

  #show(message) {
    if (message === this.#shown) return;
    this.#shown = message;
    const rows = JSON.parse(message).map(rowOf);
    part("absentee-list").replaceChildren(...rows);
    part("absentees").hidden = rows.length === 0;
  }
}
