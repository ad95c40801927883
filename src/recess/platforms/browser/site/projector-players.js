// Keeps the list of players up to date. Rows are reused, so that none loses the focus.
import { part, setText } from "./projector-parts.js";

const rows = new Map();

function addRow({ id, name, avatar }) {
  const row = part("player-row").content.firstElementChild.cloneNode(true);
  const picture = part("avatars").content.querySelector(`[data-avatar="${CSS.escape(avatar)}"]`);
  if (picture) row.prepend(picture.cloneNode(true));
  row.querySelector("b").textContent = name;
  row.querySelector("b").id = `name-${id}`;
  row.querySelector("button").value = id;
  row.querySelector("button").setAttribute("aria-describedby", `name-${id}`);

  const list = part("player-list");
  const isLater = (other) => other.querySelector("b").textContent.localeCompare(name) > 0;
  list.insertBefore(row, [...list.children].find(isLater) ?? null);
  rows.set(id, row);
  return row;
}

function showPlayer(player, isRemoved) {
  const row = rows.get(player.id) ?? addRow(player);
  const action = isRemoved ? "readmit" : "remove";
  const isAway = !isRemoved && player.is_present === false;
  row.classList.toggle("removed", isRemoved);
  row.querySelector("button").dataset.action = action;
  setText(row.querySelector("button"), part(`${action}-word`).textContent);
  setText(row.querySelector("small"), isAway ? part("away-word").textContent : "");
}

export function showPlayers(players, removed) {
  for (const player of players) showPlayer(player, false);
  for (const player of removed) showPlayer(player, true);
  const ids = new Set([...players, ...removed].map((player) => player.id));
  for (const [id, row] of rows) {
    if (ids.has(id)) continue;
    row.remove();
    rows.delete(id);
  }
  part("nobody").hidden = ids.size > 0;
}
