// Starts the teacher's page that replays an answer. It opens no store, and has no sound.
// The page holds every message. This shows one by naming it in `data-state`.
import { Downloads } from "./downloads.js";
import { Easel } from "./easel.js";
import { Pictures } from "./pictures.js";
import { startPython } from "./python.js";
import { ReplayPlayer } from "./replay-player.js";

const ASK_AGAIN_MS = 1000;
const ASK_AGAIN_SLOWLY_MS = 5000;
// A device that is connected hears the request, and answers it, well within this.
const PATIENCE_MS = 10000;
// A clip that stops too soon after its answer is worth only a short wait.
const PATIENCE_FOR_ENDING_MS = 4000;

const root = document.getElementById("replay");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function show(state) {
  root.dataset.state = state;
}

async function loadGame() {
  const { game } = root.dataset;
  const progress = root.querySelector("progress");
  const downloads = await Downloads.open((share) => (progress.value = share));
  const easel = new Easel(root.querySelector("canvas"), downloads.contents.pictures);
  const pictures = new Pictures(downloads, easel);
  const [python, code] = await Promise.all([
    startPython(downloads),
    downloads.unpack(`${game}/code.bin`).then((zip) => new Response(zip).arrayBuffer()),
    pictures.loadPack(game),
    ...downloads.contents.faces.map((face) => pictures.loadFace(face)),
  ]);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const { ReplayPage } = python.pyimport("recess.platforms.browser.replay_page");
  return { page: ReplayPage(game, code, reducedMotion), easel, pictures };
}

// If the round is unfinished, each request also makes the server ask its device.
async function fetchRecord() {
  const response = await fetch(root.dataset.record, { redirect: "error" });
  if (!response.ok) throw new Error(`The record: ${response.status}`);
  return response.text();
}

async function search(page, message) {
  page.load(message);
  let finding = page.search();
  while (finding === "searching") {
    await pause(0);
    finding = page.search();
  }
  return finding;
}

// Resolves to the last finding, once no longer record is worth waiting for.
async function findAnswer(page) {
  const startedAt = performance.now();
  let searched = "";
  let finding = "too-short";
  for (;;) {
    const message = await fetchRecord();
    const source = JSON.parse(message);
    if (source.record && message !== searched) finding = await search(page, message);
    searched = message;

    const waitedMs = performance.now() - startedAt;
    const isPatient = source.is_connected && waitedMs < PATIENCE_MS;
    const mayGetEnding =
      finding === "found" &&
      page.is_cut_short() &&
      isPatient &&
      waitedMs < PATIENCE_FOR_ENDING_MS;
    if (source.is_whole || !(finding === "too-short" || mayGetEnding)) return finding;

    show(isPatient ? "asking" : "not-here");
    await pause(isPatient ? ASK_AGAIN_MS : ASK_AGAIN_SLOWLY_MS);
  }
}

async function start() {
  const { page, easel, pictures } = await loadGame();
  const finding = await findAnswer(page);
  if (finding !== "found") return show(finding);
  const player = new ReplayPlayer(root, page, easel, pictures);
  await player.showFirstFrame();
  show("found");
  await player.run();
}

start().catch((error) => {
  console.error(error);
  show("failed");
});
