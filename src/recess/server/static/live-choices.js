// Shows the options that suit each form's game and mode, and sums up what is chosen.
const FACTS = "Exact facts";

function show(part, isShown) {
  part.hidden = !isShown;
  part.disabled = !isShown;
}

function update(form) {
  const game = form.elements.game.value;
  for (const part of form.querySelectorAll("fieldset[data-game]")) {
    show(part, part.dataset.game === game);
  }
  const mode = form.querySelector("[name=mode]:enabled")?.selectedOptions[0];
  const fixedMinutes = mode?.dataset.minutes;
  show(form.querySelector(".minutes"), !fixedMinutes);

  const lesson = form.querySelector("[name=lesson]:enabled")?.selectedOptions[0];
  const teams = form.querySelector("[name=teams]:checked");
  const chosen = [
    form.elements.game.selectedOptions[0].text,
    mode?.dataset.title,
    lesson && (lesson.value ? lesson.text : FACTS),
    `${fixedMinutes ?? form.elements.minutes.value} minutes`,
    teams?.value > 0 && teams.closest("label").textContent.trim(),
  ];
  form.querySelector(".chosen").textContent = chosen.filter(Boolean).join(" · ");
}

for (const form of document.querySelectorAll(".live-choice form")) {
  for (const type of ["input", "change"]) form.addEventListener(type, () => update(form));
  // Back fills a form in again without any event.
  addEventListener("pageshow", () => update(form));
  update(form);
}
