// Keeps a whole release for use offline. A release's files never change, so any kept copy is right.
const OFFLINE = $offline;
const PREFIX = `recess ${registration.scope} `;
const RELEASES_KEPT = 2; // A tab that is still open on the release before needs its files.
const PATIENCE_MS = 3000;

async function keepRelease() {
  const cache = await caches.open(PREFIX + OFFLINE.release);
  const keep = async (file) => {
    const response = (await caches.match(file, { ignoreVary: true })) ?? (await fetch(file));
    // A school's sign-in page answers every request with HTML, which must not be kept as ours.
    if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error(file);
    await cache.put(file, response);
  };
  try {
    await Promise.all(OFFLINE.files.map(keep));
  } catch (error) {
    await caches.delete(PREFIX + OFFLINE.release);
    throw error;
  }
  await skipWaiting();
}

async function dropOldReleases() {
  const others = (await caches.keys()).filter((key) => key.startsWith(PREFIX) && key !== PREFIX + OFFLINE.release);
  await Promise.all(others.slice(0, 1 - RELEASES_KEPT).map((key) => caches.delete(key)));
  await clients.claim();
}

// The network's page names the newest release. Ours names the one that is wholly here.
async function page(request) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" }).catch(() => null);
  const response = await Promise.race([fresh, late]);
  if (response?.ok) return response;
  return new Response(OFFLINE.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].slice(registration.scope.length);
  if (event.request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(page(event.request));
  } else if (/^(recess|pyodide)-[0-9a-f]{12}\//.test(path)) {
    event.respondWith(file(event.request));
  }
});
