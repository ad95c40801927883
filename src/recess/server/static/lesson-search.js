// Narrows each menu of lessons to those that have every word that the teacher types.
const VISIBLE_ROWS = 9;

function matches(words, group, option) {
  const text = `${group.label} ${option.text}`.toLowerCase();
  const standards = option.dataset.standards.toLowerCase();
  // "4" finds grade 4, "grade 4" finds nothing else, and "4.nf" finds a standard.
  return words.every((word) => text.includes(word) || (isCode(word) && standards.includes(word)));
}

function isCode(word) {
  return /^\d\.|^[a-z]{2,3}(\.|$)/.test(word);
}

function setUp(picker) {
  const search = picker.querySelector("[type=search]");
  const menu = picker.querySelector("select");
  const found = picker.querySelector("[role=status]");
  const about = picker.querySelector(".about-lesson");
  const groups = [...menu.querySelectorAll("optgroup")].map((group) => ({
    group,
    options: [...group.children],
  }));

  // Names the chosen lesson's standards, and links to a sheet of its questions.
  function describeChosen() {
    const standards = menu.selectedOptions[0]?.dataset.standards;
    // A file, or an older version of a set, has no worksheet under this name.
    about.hidden = standards === undefined || menu.value.startsWith("file-");
    about.firstChild.textContent = standards ? `${standards}.` : "";
    const link = about.querySelector("a");
    if (link) link.search = new URLSearchParams({ lesson: menu.value });
  }

  function centreChosen() {
    const chosen = menu.selectedOptions[0]?.getBoundingClientRect();
    const box = menu.getBoundingClientRect();
    if (chosen) menu.scrollTop += chosen.top - box.top - (box.height - chosen.height) / 2;
  }

  function narrow() {
    // A standard's cluster, such as the A of 3.NF.A.2, is not part of its code here.
    const typed = search.value.toLowerCase().replace(/(\d\.[a-z]+)\.[a-d]\b/g, "$1");
    const words = typed.match(/grade \d|\S+/g) ?? [];
    const chosen = menu.value;
    const kept = groups.map(({ group, options }) =>
      options.filter((option) => matches(words, group, option)),
    );
    const all = kept.flat();
    if (all.length === 0) {
      found.textContent = "No lesson matches.";
      return;
    }
    // Safari shows options that are hidden, so the rest are taken out.
    groups.forEach(({ group }, index) => {
      group.remove();
      group.replaceChildren(...kept[index]);
      if (kept[index].length > 0) menu.append(group);
    });
    const staysChosen = words.length === 0 || all.some(({ value }) => value === chosen);
    menu.value = staysChosen ? chosen : all[0].value;
    found.textContent = words.length > 0 ? `${all.length} found.` : "";
    describeChosen();
  }

  search.closest("label").hidden = false;
  menu.size = VISIBLE_ROWS;
  centreChosen();
  describeChosen();
  picker.closest("details")?.addEventListener("toggle", centreChosen);
  menu.addEventListener("change", describeChosen);
  search.addEventListener("input", narrow);
  search.addEventListener("keydown", (event) => {
    // Enter would otherwise send the form.
    if (event.key === "Enter" || event.key === "ArrowDown") {
      event.preventDefault();
      menu.focus();
    }
  });
}

document.querySelectorAll(".lesson-picker").forEach(setUp);
