// Joins a live game at once. Only a form makes a guest, so a link's preview makes none.
const [visit] = performance.getEntriesByType("navigation");
if (visit?.type !== "back_forward") document.querySelector("main form").submit();
